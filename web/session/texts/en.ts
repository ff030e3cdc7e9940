// What each step did. <b> marks the words to stress.
export const en = {
  comma: ', ',
  begin: 'The open list holds only the start, <b>{start}</b>.',
  'begin.jps':
    'Only the start, <b>{start}</b>, is open. Scans will leap over open floor to the cells where a path may turn.',
  'begin.bidirectional':
    'Two searches begin: one from the start, <b>{start}</b>, and one back from the goal.',
  'begin.rsr':
    'Open floor is merged into rectangles. From <b>{start}</b>, only their borders will be searched.',
  'begin.hpa':
    'The map is cut into chunks. From <b>{start}</b>, the search will leap from entrance to entrance.',
  'begin.dstar-lite':
    'D* Lite searches back from the goal to <b>{start}</b>, so its costs stay true as the start moves.',
  'begin.theta':
    'Only the start, <b>{start}</b>, is open. Any cell in sight can be a parent, so the path may run at any angle.',
  'take.astar': 'Take <b>{cell}</b>: its {sum} is the lowest in the open list.',
  'take.dijkstra': 'Take <b>{cell}</b>: its g = <b>{g}</b> is the lowest in the open list.',
  'take.bfs': 'Take <b>{cell}</b>, with g = <b>{g}</b>: it has waited longest in the queue.',
  'take.dfs': 'Go on to <b>{cell}</b>, with g = <b>{g}</b>: it is on top of the stack.',
  'take.backtrack': 'Dead end. Backtrack to {from} and try <b>{cell}</b>, with g = <b>{g}</b>.',
  'take.greedy':
    'Take <b>{cell}</b>: its h = <b>{h}</b> is the lowest, whatever it cost to get there (g = {g}).',
  'take.jps': 'Take jump point <b>{cell}</b>: its {sum} is the lowest in the open list.',
  'take.bidirectional':
    'The search from the start takes <b>{cell}</b>: its {sum} is the lowest on that side.',
  'take.backward': 'The search from the goal takes <b>{cell}</b>: its {sum} is the lowest on that side.',
  'take.rsr': 'Take <b>{cell}</b>: its {sum} is the lowest. Moves from it leap across its rectangle.',
  'take.hpa': 'Take <b>{cell}</b>: its {sum} is the lowest. Moves from it lead to entrances.',
  'take.dstar-lite': 'Settle <b>{cell}</b>, {g} from the goal: its {sum} is the lowest in the open list.',
  'take.theta':
    'Take <b>{cell}</b>: its {sum} is the lowest. Neighbours that see {from} can come straight from there.',
  nearest: 'No goal can be reached, so A* is looking for the nearest cell.',
  add: 'Add <b>{cell}</b> to the open list: it is new, with {sum}.',
  'add.in-sight': 'Add <b>{cell}</b>: it sees {from}, so that is its parent, with {sum}.',
  improve: 'Give <b>{cell}</b> a cheaper parent, {from}: its g falls from {oldG} to <b>{g}</b>.',
  'improve.dfs': 'Move <b>{cell}</b> to the top of the stack, now reached from {from} with g = <b>{g}</b>.',
  'skip-closed': 'Skip <b>{cell}</b>: it is already closed.',
  'skip-open': 'Skip <b>{cell}</b>: g = {g} this way is no better than the <b>{oldG}</b> it has.',
  'skip-cheaper': '<b>{cell}</b> keeps its parent and g = {oldG}, although this way costs only <b>{g}</b>.',
  'skip-wall': 'Skip <b>{cell}</b>: it is a wall.',
  'skip-corner': 'Skip <b>{cell}</b>: the move would cut a corner.',
  meet: 'The two sides meet at <b>{cell}</b>, on a route costing <b>{g}</b>. They go on until none can be cheaper.',
  added: 'Add {cells}.',
  addedMany: 'Add {count} cells.',
  skipped: 'Neighbours skipped: {count}.',
  scanned: 'Lines scanned: {count}.',
  found: 'Reached the goal <b>{cell}</b>. The path costs <b>{cost}</b>; cells expanded: <b>{expanded}</b>.',
  straightened: 'The route by the entrances had g = {g}; straightened, it costs {cost}.',
  partial:
    'No path to the goal. The nearest cell that can be reached is <b>{cell}</b>, at a cost of <b>{cost}</b>.',
  unreachable:
    '<b>No path</b>: the goal is walled off from the start. The open list ran out; cells expanded: {expanded}.',
  'start-blocked': '<b>No path</b>: the start is on a wall.',
  'goal-blocked': '<b>No path</b>: the goal is on a wall.',
  'unreachable.unit':
    '<b>No path</b>: no way is wide enough for a {size} × {size} unit. Cells expanded: {expanded}.',
  'start-blocked.unit': '<b>No path</b>: a {size} × {size} unit does not fit with its top left on the start.',
  'goal-blocked.unit': '<b>No path</b>: a {size} × {size} unit does not fit with its top left on the goal.',

  'truth.shortest': 'Shortest path',
  'truth.lucky': 'Shortest this time, but not guaranteed',
  'truth.unchecked': 'Not guaranteed to be shortest',
  'truth.longer': 'Not the shortest: it costs {excess} more than {best} (+{percent}%).',
  'truth.shorter': '{saving} shorter than the best path in 8 directions ({best})',
  'sure.estimate': 'The estimate ({heuristic}) never exceeds the true cost.',
  'sure.order': 'Cells are taken in order of their cost.',
  'sure.bfs': 'Every move costs the same, so the fewest moves cost the least.',
  'doubt.dfs': 'Algorithm: depth-first search keeps the first path that it finds.',
  'doubt.greedy': 'Algorithm: greedy search follows h and ignores the cost walked.',
  'doubt.hpa': 'Algorithm: HPA* crosses between chunks only at their entrances.',
  'doubt.theta': 'Algorithm: Theta* tries only some straight lines, so a shorter path may exist.',
  'doubt.algorithm': 'Algorithm: {algorithm} makes no promise with these settings.',
  'doubt.diagonal': 'Diagonals: {counter} counts moves, but a diagonal one costs more.',
  'doubt.terrain': 'Terrain: {counter} counts moves, but some cells cost more.',
  'doubt.heuristic': 'Heuristic: {heuristic} can overestimate when moves may be diagonal.',
  'doubt.squared': 'Heuristic: dx² + dy² has no square root, so it can overestimate by far.',
  'doubt.weight': 'Weight: {weight} × h can overestimate.',
  'doubt.g-is-distance': 'Mistake: g is the distance from the start, not the cost walked.',
  'doubt.no-reparent': 'Mistake: an open cell never takes a cheaper parent.',
  'doubt.stop-on-sight': 'Mistake: the search stops on seeing the goal, before its g is final.',
  'blame.weight': 'Weight: {weight} × h misleads the search on this maze.',
  'blame.heuristic': 'Heuristic: {heuristic} misleads the search on this maze.',
  'flaw.overestimate': 'At {cell}, on the shortest path, it says {estimate} where only {remaining} remains.',
  'flaw.inconsistent':
    'The estimate is inconsistent: from {from} to {to} it falls by {fall}, but the move costs {cost}. So a cell was closed before its cheapest way was found.',
  'take.ids': 'Go on to <b>{cell}</b>, with g = <b>{g}</b>: it is on top of the stack, within {bound} moves.',
  'take.idastar':
    'Go on to <b>{cell}</b>: it is on top of the stack, and its {sum} is within the bound of {bound}.',
  'round.depth': 'A round begins at <b>{cell}</b>, with {sum}. Its depth limit is <b>{bound}</b>.',
  'round.f': 'A round begins at <b>{cell}</b>, with {sum}. It takes nothing whose f is above <b>{bound}</b>.',
  reopen:
    'Reopen <b>{cell}</b>: it was closed with g = {oldG}, but the way from {from} costs only <b>{g}</b>.',
  'skip-loop': 'Skip <b>{cell}</b>: it is already on this path.',
  'skip-bound': 'Leave <b>{cell}</b> for a later round: it lies past the bound of {bound}.',
  'skip-dearer': 'Skip <b>{cell}</b>: another way to it is already known.',
  limit:
    '<b>Stopped</b> after {expanded} steps with no answer: this search takes the same nodes again and again.',
  'doubt.revisit': 'Closed nodes: one is never taken again, even when a cheaper way to it is found.',
  'add.path': 'Add the path to <b>{cell}</b> by way of {from}, with {sum}.',
  'skip-no-cheaper':
    'Skip <b>{cell}</b>: it is closed with g = <b>{oldG}</b>, and g = {g} this way is no better.',
  'stay-closed': '<b>{cell}</b> stays closed with g = {oldG}, although this way costs only <b>{g}</b>.',
  deferred: 'Left for a later round: {cells}.',
  deferredMany: 'Neighbours left for a later round: {count}.',
  'truth.dearer': 'Not the shortest: it costs {excess}, and another path costs nothing.',
  'sure.rounds': 'Each round raises the bound only as far as it must, so no cheaper path is passed over.',
  'counter.queue': 'breadth-first search',
  'counter.rounds': 'iterative deepening',
  'doubt.inconsistent':
    'Closed nodes: none is reopened, which is safe only if h is consistent, and this h is not.',

  'addedMany.graph': 'Add {count} nodes.',
  'found.graph':
    'Reached the goal <b>{cell}</b>. The path costs <b>{cost}</b>; nodes expanded: <b>{expanded}</b>.',
  'unreachable.graph':
    '<b>No path</b>: no edges lead from the start to a goal. The open list ran out; nodes expanded: {expanded}.',
  'sure.estimate.graph': 'h is admissible: it never exceeds the true cost.',
  'sure.order.graph': 'Nodes are taken in order of their cost.',
  'sure.bfs.graph': 'Every edge costs the same, so the fewest edges cost the least.',
  'doubt.terrain.graph': 'Costs: {counter} finds the fewest edges, and those need not cost the least.',
  'doubt.heuristic.graph': 'Heuristic: h is not admissible, as it overestimates at some node.',
  'doubt.no-reparent.graph': 'Mistake: an open node never takes a cheaper parent.',
  'blame.weight.graph': 'Weight: {weight} × h misleads the search on this graph.',
  'blame.heuristic.graph': 'Heuristic: h misleads the search on this graph.',
  'flaw.inconsistent.graph':
    'From {from} to {to} the estimate falls by {fall}, but the edge costs {cost}. So a node was closed before its cheapest way was found.',
};
