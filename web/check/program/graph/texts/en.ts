export const en = {
  'stage.testing': 'Trying graphs…',
  'stage.shrinking': 'Shrinking the graph…',
  'verdict.passes': 'No fault found in {count} graphs.',
  'verdict.illegal': 'On this graph its answer can’t be right.',
  'verdict.longer': 'On this graph its path is not a shortest one.',
  'verdict.missed': 'On this graph it misses a path that exists.',
  'verdict.throws': 'On this graph it stops with an error.',
  'verdict.hangs': 'On this graph it does not finish, so it was stopped.',
  'verdict.unclear': 'One question before a verdict.',
  'passes.shortest': 'Every answer was that of a shortest path.',
  'passes.any-path':
    'Every path followed the edges to the goal. This kind of search promises no cheapest path, so that was not checked.',
  'relies.consistent-h':
    'It needs a consistent h: with one that is only admissible, it can miss the shortest path. That is no fault, and is so for any A* that never reopens a closed node.',
  'relies.no-cycles':
    'On a graph with a cycle it may not finish, as with any tree search. Such graphs were left out.',
  'relies.no-dead-ends':
    'It can stop with an error where no edge leaves a node. Its own graph has no such dead end, so those graphs were left out.',
  'relies.a-path':
    'It takes for granted that the goal can be reached. Where it can’t, it fails, does not finish, or makes up a path.',
  'edges.one-way': 'The edges ran one way.',
  'edges.both-ways': 'The edges ran both ways.',
  'own-h': 'Each graph came with a consistent h. The program’s own table of h was not judged.',
  'not-proved':
    'That is evidence, not proof: graphs of more than {count} nodes, and edges that cost 0, were not tried.',
  path: 'Its path: {path}.',
  'path-and-cost': 'Its path: {path}, which costs {cost}.',
  claimed: 'It gives the cost as {cost}.',
  shortest: 'A shortest path: {path}, which costs {cost}.',
  'bad-start': 'It begins at {to}, not at the start.',
  'no-edge': 'No edge leads from {from} to {to}.',
  'stops-short': 'It ends at {to}, not at the goal.',
  'h-is-sound': 'The h of this graph is admissible and consistent.',
  'no-cause':
    'No cause is given, as no experiment singled one out. Put this graph in your program, and step through the search.',
  likeness:
    'A search with just that mistake gave a path of the same cost on {same} of the {of} graphs where either went wrong.',
  'cause.stop-on-sight':
    'It seems to stop when it first sees the goal. Stop only when the goal is taken from the open list.',
  'cause.no-reparent':
    'A node seems to keep the first route that reaches it. When a cheaper one turns up, its g, its parent and its place in the open list must all change.',
  'cause.ignores-g':
    'It seems to take nodes by h alone, as a greedy search does. Order the open list by f = g + h.',
  'cause.ignores-costs':
    'It seems to count edges, whatever they cost. A node’s g is its parent’s g plus the cost of the edge between them.',
  'cause.overestimate':
    'h seems to count for more than it should. Check that it is added once, and is not multiplied.',
  'ask.promise':
    'Its paths follow the edges, but are not always shortest. Is it meant to find a shortest one?',
  'ask.surcharge':
    'Some of its paths cost more than they need, but none does once the edges’ costs are made far larger. So it seems to add something of its own, such as a toll for each edge. Is it meant to?',
  'ask.time':
    'No fault was found, but it answered only {count} graphs in the time, and a pass needs {least}. May the check take longer?',
  graph: 'The graph that it was given: {lines}',
  answer: 'What came back: {answer}',
  'no-answer': 'Nothing came back.',
  advice:
    'It needs a demo that writes out its graph and h, runs the search, and returns or prints the path or its cost. Otherwise it needs an adapter.',
  'adapter.given':
    'fit this to your search. graph[name] lists (neighbour, cost) pairs; h[name] is the estimate.',
  'adapter.wanted': 'Return the names from start to goal. If the search reads globals, set them here.',
};
