// `[words](figure)` shows a figure, and `{figure_measure}` is a number from the solver: see web/site/lessons.
export const en = {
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
};
