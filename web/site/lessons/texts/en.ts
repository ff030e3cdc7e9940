// `[words](figure)` shows a figure, and `{figure_measure}` is a number from the solver: see web/site/lessons.
export const en = {
  title: 'Lessons',
  intro:
    'From a first walk through a maze to the searches that games and robots use. Each takes a few minutes, and your own maze waits where you left it.',
  basics: 'Learn A*',
  beyond: 'Beyond plain A*',
  'part.graphs': 'Searching graphs',
  all: 'All lessons',
  next: 'Next lesson',
  experiment: 'Experiment with this maze',
  'experiment.graph': 'Experiment with this graph',
  openCheck: 'Check my A*',
  outcome: 'Path cost: {cost} · Cells taken: {expanded}',
  'outcome.graph': 'Path cost: {cost} · Nodes taken: {expanded}',
  'outcome.longer': 'Path cost: {cost} · Shortest: {best}',
  howTo: 'Press the blue phrases as you read: they drive the figure.',
  unknown: 'There is no lesson by that name. Here are the ones there are.',

  'first-paths.title': 'A path, or the shortest path?',
  'first-paths.about': 'Backtracking and breadth-first search.',
  'first-paths.1':
    'How do you get from S to the star? Inside the maze you would pick a corridor and keep going. That is **depth-first search**. [Watch it set off](dfs): it tries east, south, west and north, and takes the first cell that it has not visited.',
  'first-paths.2':
    'At [a dead end](deadEnd) it goes back to the last fork and tries the next way, which is why it is also called **backtracking**. If there is a path, it will find one. But it settles for the first, and [this one](found) is {dfs_moves} moves long.',
  'first-paths.3':
    '**Breadth-first search** [spreads like water](bfs): first every cell one move away, then every cell two moves away. When it reaches the goal, all shorter routes have been tried already, so its {bfs_moves} moves are the fewest possible. Each cell remembers the cell it was reached from, its **parent**. Follow the arrows back from the goal and you have the path.',
  'first-paths.4':
    '[Side by side](both), they are one loop. Both keep a list of cells waiting their turn. Depth-first takes the newest, from a stack; breadth-first takes the oldest, from a queue. Dijkstra and A* are just better answers to the same question: which cell next?',

  'terrain.title': 'Terrain, and Dijkstra',
  'terrain.about': 'The fewest moves are not always the cheapest.',
  'terrain.1':
    'Now there is a swamp. Stepping onto dry ground costs 1, and stepping into mud costs the number on it. Breadth-first search counts only moves, so it [wades straight through](bfs): {bfs_moves} moves, at a cost of {bfs_cost}.',
  'terrain.2':
    '**Dijkstra’s algorithm** changes one thing. Each cell carries **g**, the cost of the cheapest known way to it from the start, and the waiting cell with the lowest g goes next. The search still spreads like water, but [slowly through the mud](dijkstra).',
  'terrain.3':
    '[This muddy cell](waiting) was seen early, but with g = {waiting_g} it waits while cheaper cells go first. When a cell’s turn comes, its g is final: any other way to it would pass through a waiting cell that already costs as much or more.',
  'terrain.4':
    '[The answer](done) goes round the swamp: more moves, but a cost of only {done_cost}. Look at the price, though. Dijkstra took {done_expanded} cells, some of them behind the start, because it has no idea where the goal is.',

  'f-g-h.title': 'f = g + h',
  'f-g-h.about': 'A* step by step, with the open and closed lists.',
  'f-g-h.1':
    'A* gives Dijkstra a sense of direction. To **g**, the cost so far, it adds **h**, an estimate of the cost still to go. Their sum **f** estimates the whole trip through that cell. Here h is columns plus rows to the goal, ignoring walls, so [the start](start) has f = {start_g} + {start_h} = {start_f}.',
  'f-g-h.2':
    'Cells waiting their turn are in the **open list** (amber). Cells already dealt with are in the **closed list** (blue). [Each step](one) takes the open cell with the lowest f, closes it, and looks at its neighbours. Walls and closed cells are skipped. A new cell joins the open list. An open cell takes a new g and parent if this way to it is cheaper.',
  'f-g-h.3':
    'At the fork in the middle, both ways have the same g. [Towards the goal](toward), f = {toward_g} + {toward_h} = {toward_f}. [Away from it](away), f = {away_g} + {away_h} = {away_f}. The second cell stays in the open list in case the first leads nowhere, and here its turn never comes.',
  'f-g-h.4':
    'The search ends when the goal is taken from the open list. [A* gets there](astar) after {astar_expanded} cells, where [Dijkstra](dijkstra) needs {dijkstra_expanded}, for the same cost of {astar_cost}. Now [be the algorithm yourself](quiz): tap the cell that is taken next.',

  'heuristics.title': 'Choosing a heuristic',
  'heuristics.about': 'Four distances, weights, greed and ties.',
  'heuristics.1':
    'The rule that gives h is the **heuristic**. A good one is the exact cost on a map with no walls, so it depends on how you may move. Say the goal is dx columns and dy rows away. In four directions that is the [Manhattan distance](manhattan), `dx + dy`.',
  'heuristics.2':
    'In eight directions it is the [octile distance](octile), `max(dx, dy) + (√2 − 1) × min(dx, dy)`, and A* takes {octile_expanded} cells. Lower estimates find an equally short path, with more work. The straight-line [Euclidean distance](euclidean) takes {euclidean_expanded}; [Chebyshev](chebyshev), `max(dx, dy)`, takes {chebyshev_expanded}; and [h = 0](zero), which is Dijkstra again, takes {zero_expanded}.',
  'heuristics.3':
    'Higher estimates trade quality for speed. **Weighted A*** multiplies h: [with a weight of 2](weighted) it takes {weighted_expanded} cells, and its path can be at most twice the shortest. [Greedy search](greedy) drops g altogether and has no such limit. It takes {greedy_expanded} cells, and pays {greedy_cost} where {octile_cost} would do.',
  'heuristics.4':
    'Last, **ties**. On this open floor every cell has the same f. [Take the earliest first](earliest) and A* visits all {earliest_expanded}. [Prefer the lowest h](closest) and it visits {closest_expanded}, just the path itself. That is one line of code, and the path is no longer.',

  'guarantee.title': 'When A* is sure to be right',
  'guarantee.about': 'Four conditions, and what happens with no path.',
  'guarantee.1':
    'A* returns a shortest path when four things hold: a path exists, the map is finite, every move costs more than zero, and **h never overestimates** the cost that really remains. Such an h is called admissible.',
  'guarantee.2':
    'Why? When the goal is taken, its f is the real cost of the path, and no open cell has a lower f. If h never overestimates, each of those f values is the best that its cell could possibly do. So [nothing left can beat {safe_cost}](safe). To close cells for good, h must also be **consistent**: one move never lowers it by more than that move costs. The exact cost on a map without walls always is.',
  'guarantee.3':
    'Break the rule and the proof goes with it. Manhattan distance counts a diagonal move as 2 when it costs √2, so with diagonals it [overestimates in the marked cells](over). The best route looks worse than it is, and A* [settles for {misled_cost}](misled).',
  'guarantee.4':
    'And if [there is no path](noPath)? No heuristic can help. A* takes every one of the {noPath_expanded} cells it can reach, and the open list runs empty. That is the proof that there is no way through, so your loop must test for it. On an endless map it would never stop.',

  'diagonals.title': 'Diagonals, 10 and 14',
  'diagonals.about': 'Corners, and an h in the wrong units.',
  'diagonals.1':
    'A diagonal move is √2 times as long as a straight one, about 1.414. Many tutorials keep to whole numbers by charging **10** for a straight move and **14** for a diagonal. In those units, crossing this maze [in four directions](four) costs {four_cost}.',
  'diagonals.2':
    'With diagonals you must decide about corners. A character with a body needs [both cells beside the move free](strict): {strict_cost}. Let it [graze one corner](graze): {graze_cost}. Check nothing, and it [slips between two walls that touch](squeeze): {squeeze_cost}. If your hero walks through walls, this is why.',
  'diagonals.3':
    'Now a slip that is easy to miss: the moves cost 10 and 14, but h still counts cells. It is then ten times too small, the same as [a weight of 0.1](slip). The path is still the shortest, so every test passes. But the search takes {slip_expanded} cells, nearly [Dijkstra’s {blind_expanded}](blind).',
  'diagonals.4':
    'Keep g and h in the same units. With `h = 10 × max(dx, dy) + 4 × min(dx, dy)`, the same maze [takes {right_expanded} cells](right).',

  'mistakes.title': 'Three classic mistakes',
  'mistakes.about': 'Bugs that still find a path, only not the shortest.',
  'mistakes.1':
    'These three bugs turn up in published tutorials, and they survive because the code still finds a path, often the right one. Each needs only a tiny maze to give itself away. The code panel shows the faulty line.',
  'mistakes.2':
    '**g as the distance from the start.** h may ignore walls, but g may not: it is the cost actually walked, the parent’s g plus one move. Work it out from coordinates and detours look free, so no route to a cell ever seems better than the first. [That gives {distance_cost}](distance), where [the shortest is {walked_cost}](walked).',
  'mistakes.3':
    '**Never taking a cheaper parent.** “Already in the open list, so skip it” sounds sensible, but the first way found to a cell need not be the best. [Skipping costs {kept_cost}](kept). [Comparing the two g values](updated), and keeping the lower, costs {updated_cost}.',
  'mistakes.4':
    '**Stopping on seeing the goal.** When the goal enters the open list, you have found a path. Only when it leaves do you know that none is better. [Stop at first sight](hasty) and you pay {hasty_cost}; [wait for its turn](patient) and you pay {patient_cost}. To catch all three in your own code, compare its costs with Dijkstra’s on many small random mazes.',

  'check.title': 'Is your own A* right?',
  'check.about': 'Test it against Dijkstra, and shrink what fails.',
  'check.1':
    'Your program finds a path, and the path looks fine. That shows very little. [This search](lucky) never takes a cheaper parent, which is a real bug, and it still finds a shortest path here. Most bugs in A* hide on most mazes.',
  'check.2':
    'So you need a second opinion, and Dijkstra makes a good judge: it has no h to get wrong. Check that each move is legal, then **compare costs, never cells**. [This path](one) and [this one](other) both cost {one_cost}, and both are right.',
  'check.3':
    'Now try thousands of small random mazes, and the awkward ones too: [no path at all](walled), a start that is the goal, a grid wider than it is tall. When one fails, **shrink** it: remove a row, a column or a wall, and keep the change if the fault stays. The same bug [pays {caught_cost} on this maze](caught), where [Dijkstra pays {judge_cost}](judge), and that is small enough to follow on paper.',
  'check.4':
    '**Check** does all of this for a Python or JavaScript file, and replays your search on the maze that breaks it. It also takes a path, or the steps that you worked out by hand. A pass is good evidence, but not a proof: it speaks only for the mazes that were tried.',

  'big-maps.title': 'Big maps: heaps and jumps',
  'big-maps.about': 'Make each step cheaper, then take fewer steps.',
  'big-maps.1':
    'On a big map the open list grows long. [At this moment](midway) it holds {midway_open} cells, and a plain array would be searched from end to end for the lowest f at every step. A **binary heap** keeps the lowest on top, and puts itself right by moving through its levels: here, only {midway_levels}. For “is this cell open or closed?”, keep a flag in the cell and never search a list.',
  'big-maps.2':
    'That makes each step cheap, but [A* still takes {astar_expanded} of them](astar). Open floor is the trouble: “east, then south-east” and “south-east, then east” cost the same, and A* dutifully looks into every such ordering.',
  'big-maps.3':
    '**Jump point search** keeps one ordering and ignores the rest. From each cell it [scans along straight lines](rays), queueing nothing, until the end of a wall opens a way that it could not have reached better otherwise. Only those **jump points** enter the open list.',
  'big-maps.4':
    '[On the same warehouse](jps) it takes {jps_expanded} cells and finds a path just as short. The catch is that every cell must cost the same, or the skipped ones would matter. To see the difference in milliseconds, go back to the maze and choose Mazes → Warehouse.',

  'bidirectional.title': 'Searching from both ends',
  'bidirectional.about': 'Bidirectional A*, and when it may stop.',
  'bidirectional.1':
    'This goal sits in a pocket that opens the wrong way. [Plain A*](one) piles up against the back wall and takes {one_expanded} cells. Seen from the goal, the way out is easy to find. **Bidirectional A*** [grows a search from each end](both), in two colours, and takes {both_expanded} in all.',
  'bidirectional.2':
    'It is tempting to stop as soon as the two touch. But [the first meeting](meeting) proves only that there is a path, and here it is not the best one. Keep the cheapest meeting so far, and go on until the open lists show that nothing can beat it. [That gives {proven_cost}](proven).',
  'bidirectional.3':
    'Two searches are not always less work than one, so measure on your own maps. And mind the mud: a move costs what the cell it enters costs, so the backward search must charge each move as it will be walked, forwards.',

  'moving-obstacles.title': 'When the walls move',
  'moving-obstacles.about': 'D* Lite repairs a path instead of starting again.',
  'moving-obstacles.1':
    'A robot plans a route, sets off, and finds a door shut. It could run A* again, but most of what it worked out is still true. **D* Lite** keeps that work. It [searches backwards from the goal](backwards), so each cell learns its cost to the goal, which stays the same as the robot moves.',
  'moving-obstacles.2':
    'When a wall appears or goes, the cells beside it no longer agree with their neighbours. Only those go back into the open list, and the correction spreads only as far as it matters. [Start the walker](walk) and draw a wall in its way: the repaired cells light up, beside the count that a fresh A* would have needed.',
  'moving-obstacles.3':
    'Now [let the obstacles drift](drift). Every repaired path is as short as a fresh one. A change near the walker, where a robot’s sensors find it, is usually cheap to repair. A change beside the goal, where so many routes pass, can upset far more.',

  'super-nodes.title': 'Super-nodes',
  'super-nodes.about': 'Merge empty floor, and search only its edges.',
  'super-nodes.1':
    'Nothing happens in the middle of an empty room. Any way across is as good as any other that makes the same moves in a different order. Yet [A* fills these rooms](astar) cell by cell, {astar_expanded} of them.',
  'super-nodes.2':
    '**Rectangular symmetry reduction** first [merges the floor into empty rectangles](rectangles). The search then keeps to their borders, and crosses a rectangle in one long move whose cost is known without looking. [It takes {rsr_expanded} cells](rsr), and the path costs {rsr_cost}, exactly as before.',
  'super-nodes.3':
    'The bigger the rooms, the more inside there is to skip. In narrow corridors every cell is on a border, and nothing is saved. Like jump point search, it needs every cell to cost the same.',

  'hierarchy.title': 'Plan roughly, then fill in',
  'hierarchy.about': 'Chunks and entrances: hierarchical search.',
  'hierarchy.1':
    'You plan a long drive from town to town, not street by street. **HPA*** does the same. It [cuts the map into chunks](chunks), marks a few **entrances** where one chunk opens into the next, and works out the costs between the entrances of each chunk.',
  'hierarchy.2':
    'A query then [hops from entrance to entrance](hpa), and takes {hpa_expanded} of them where [A* takes {astar_expanded} cells](astar). Last, each hop is [refined into single moves](refined), by a small search that stays inside one chunk.',
  'hierarchy.3':
    'The price is the detour to the entrances: this path costs {hpa_cost}, against the shortest, {astar_cost}. It always finds a path if there is one, and a new wall means rebuilding only the chunks that it touches. For a game with hundreds of units, that is often a good bargain.',

  'landmarks.title': 'Landmarks',
  'landmarks.about': 'An estimate that knows about walls.',
  'landmarks.1':
    'Manhattan distance cannot see walls. [Deep in this bay](start) it says that {start_h} are left, though the only way on is back out. So [A* searches the whole bay](fooled), and takes {fooled_expanded} cells.',
  'landmarks.2':
    'Choose a few far cells as **landmarks**, and work out once the true cost from each to every cell. If a landmark is 50 from the goal and 20 from here, then at least 30 are left: otherwise the way through here would beat 50. On even ground the two numbers may also change places. Let h be the best such bound. [With eight landmarks](marked), the same cell says {marked_h}.',
  'landmarks.3':
    'That h is never too high, so the path is still shortest, and [A* takes only {guided_expanded} cells](guided). It [knows about terrain](marsh) too. The price is memory, and one search of the map for each landmark. A new wall leaves the bounds true, but when a wall goes or a price falls they must be worked out again.',

  'several-goals.title': 'Several goals',
  'several-goals.about': 'The one that looks nearest may not be.',
  'several-goals.1':
    'There are two exits, and either will do. It is tempting to pick the one that looks nearer and run A* to that. The left one is only {start_h} cells away as the crow flies, but a wall is in between, and [the walk costs {left_cost}](left).',
  'several-goals.2':
    'There is no need to choose, or to search once for each. Let h be [the least of the estimates](start) to all the goals, and stop when any goal is taken. That h is no more than the true cost to the best goal, whichever it turns out to be, so the guarantee holds.',
  'several-goals.3':
    '[Watch it change its mind](both). It heads left first, the wall drives f up, and the right-hand goal wins at a cost of {both_cost}.',

  'nearest.title': 'As near as possible',
  'nearest.about': 'What to do when the goal cannot be reached.',
  'nearest.1':
    'A player clicks inside a locked keep, or on a wall. [“No path”](refused) is correct, but a character who just stands there seems broken. Players expect it to walk as close as it can.',
  'nearest.2':
    'The failed search has already done the work: it visited every cell that can be reached. So [remember the one nearest the goal](nearest) along the way, and when the open list runs empty, return the path to that. Here it [ends at ({end_x}, {end_y})](end), at a cost of {end_cost}.',
  'nearest.3':
    'Such a result is marked `partial`, so that your code can tell it from arriving. It is also the slowest kind of query: all {nearest_expanded} reachable cells had to be taken before A* could be sure.',

  'any-angle.title': 'Straight across',
  'any-angle.about': 'Theta* leaves the eight directions behind.',
  'any-angle.1':
    '[This path](grid) is the shortest in eight directions, at {grid_cost}. But nobody crosses a yard like that: a person looks at the corner of the wall and walks straight for it.',
  'any-angle.2':
    '**Theta*** is A* with one more question. Before it makes the cell just taken a neighbour’s parent, it asks whether that neighbour can see the cell’s own parent. If so, it skips the cell in between. [Watch the parents](theta): whole patches point back to one corner.',
  'any-angle.3':
    '[The path](straight) turns less, and costs {straight_cost}. A line that so much as touches a wall’s corner is not allowed, so nothing slips through. Theta* tries only some of the lines, though, so it does not promise the very shortest.',

  'armies.title': 'Big units, and many of them',
  'armies.about': 'A unit’s size, and one flow field for a crowd.',
  'armies.1':
    'A soldier [slips through the narrow gate](small), at a cost of {small_cost}. A tank of 2 × 2 cells cannot. Follow only its top-left cell, and [grey out every cell where the tank would not fit](large). What is left is an ordinary maze, on which [A* finds the wide gate](around), at {around_cost}.',
  'armies.2':
    'Now send five hundred soldiers to the same goal. Instead of five hundred searches, run Dijkstra once, backwards from the goal, and never stop early. Every cell then knows its best next move. That is a [flow field](field): wherever a soldier stands, it follows the arrows.',
  'armies.3':
    'A field is for one size of unit, so [the tanks get their own](tanks). When the goal or a wall moves, make it again.',

  'graphs.title': 'From mazes to graphs',
  'graphs.about': 'Nodes, edges, and the road to Bucharest.',
  'graphs.1':
    'A* never looks at a grid. It asks only where it can go from here, and at what cost. So take [this maze](maze), draw each floor cell as a **node**, and each move as an **edge**. That is a **graph**, and [the search is the same](nodes), with the same cost of {nodes_cost}.',
  'graphs.2':
    'In a graph, any two nodes may be joined, at any cost. [This map of Romania](map) is from chapter 3 of Russell and Norvig’s Artificial Intelligence: A Modern Approach. There are no rows to count, so h comes from a table: the straight-line distance to Bucharest. For Arad it is {map_h}.',
  'graphs.3':
    'Of Arad’s three neighbours, [Sibiu has the lowest f](sibiu): {sibiu_g} + {sibiu_h} = {sibiu_f}. Three steps later [Bucharest is in sight](seen), through Fagaras, at {seen_g}. But Pitesti has a lower f, so it goes first, and [finds a way that costs {astar_cost}](astar).',
  'graphs.4':
    'The other searches carry over too. [Greedy search](greedy) takes only {greedy_expanded} towns, but pays {greedy_cost}. Dijkstra, which courses call **uniform-cost search**, finds the shortest way, but [takes {uniform_expanded} towns](uniform) where A* takes {astar_expanded}.',

  'consistent.title': 'Admissible and consistent',
  'consistent.about': 'Why a closed node may have to open again.',
  'consistent.1':
    'An h is **admissible** if it is never more than the cost that really remains. [From A](start) that cost is {start_h}, and so is h. [Raise it to {over_h}](over), and the best route looks too dear to try: A* pays {over_cost} where {done_cost} would do.',
  'consistent.2':
    'An h is **consistent** if no edge lowers it by more than that edge costs: `h(A) ≤ cost(A, B) + h(B)`. This one is admissible, but it [drops from {start_h} to {drop_h}](drop) on both edges into B, and each costs less than that. So B looks better than it is, and [is closed too early](early), with g = {early_g}.',
  'consistent.3':
    'Then A offers a cheaper way to B. If [closed nodes stay closed](never), the offer is lost and the path costs {never_cost}, although h never overestimates. If [B is reopened](reopened), with g = {reopened_g}, it is taken a second time, and [the path costs {done_cost}](done).',
  'consistent.4':
    'So either reopen, or mend h. [With h(B) = {mended_h}](mended) it is consistent: f never falls along a path, so each node is first taken by its cheapest way, and may stay closed. Courses differ on this, and Rules → Closed nodes lets you follow yours.',

  'tree-search.title': 'Tree search and graph search',
  'tree-search.about': 'What the closed list saves.',
  'tree-search.1':
    'Every search grows a **search tree**: the start is its root, and each branch is a path. **Tree search** keeps no closed list, and never asks whether another path has been here already. There are two ways to C, so [C waits twice](twice), once for each.',
  'tree-search.2':
    'Everything beyond C is then searched twice, and each further fork doubles the paths again. [Uniform-cost search as a tree search](tree) takes {tree_expanded} nodes here. **Graph search** keeps only the cheapest way to each node, and [takes {graph_expanded}](graph), each of them once. Both pay {graph_cost}.',
  'tree-search.3':
    'In return, tree search cannot close a node too early, so an admissible h is enough: on the last lesson’s graph, A* [finds the shortest path, {safe_cost}](safe). One check is still made here: a path never returns to a node that it has passed, or it could go round a loop for ever. Some textbooks leave that out, and their trees have more branches.',

  'deepening.title': 'Iterative deepening',
  'deepening.about': 'Trade time for memory, by depth and by f.',
  'deepening.1':
    'This tree has two goals. [Breadth-first search](bfs) finds the nearer, {bfs_moves} moves down, but it holds a whole level at once, and in a large problem each level is many times the last. [Depth-first search](dfs) needs only one path and the turnings off it, but it settles for the goal {dfs_moves} moves down.',
  'deepening.2':
    '**Iterative deepening** has the best of both. It searches depth-first within a limit: first 0 moves, [then {round_bound}](round), and so on, starting afresh each time. So [the first goal that it finds](ids) is the fewest moves away. It takes {ids_expanded} nodes where breadth-first takes {bfs_expanded}, but the repeats matter little in a bushy tree, since most nodes are in the last level.',
  'deepening.3':
    '**IDA*** limits f instead of depth. In Romania, [the first bound](first) is Arad’s own f, {first_bound}. Each new bound is the lowest f that was turned away, so [the second is Sibiu’s](second), {second_bound}. With an admissible h, no bound passes the cost of the shortest path, and [the last round finds it](idastar): {idastar_cost}.',
  'deepening.4':
    'Here every town has an f of its own, so each round gains just one, and IDA* takes {idastar_expanded} nodes where [A* takes {astar_expanded}](astar). It is at its best in puzzles, where many nodes share an f and A* would run out of memory.',
};
