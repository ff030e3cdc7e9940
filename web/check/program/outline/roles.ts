// What a name suggests. These are only guesses at what to try first: trying decides.

/** A cell's two numbers are `0` and `1` in the program's own order. `size` is the side of a square. A test is a function of a cell. */
export type ParameterRole =
  | 'grid'
  | `walls${'' | '0' | '1'}`
  | `${'free' | 'blocked'}-test`
  | `${'start' | 'goal'}${'' | '0' | '1'}`
  | 'goals'
  | 'width'
  | 'height'
  | 'size'
  | 'shape'
  | 'estimates'
  | 'prices';

const START =
  'start(ing)?|begin|src|source|init|initial|origin|from|entry|entrance|inicio|debut|depart|qidian|起点|起點';
const GOAL =
  'goal|end(ing)?|target|dest|destination|destino|dst|des|finish|exit|to|stop|final|fin|zhongdian|终点|終點';
const PLACE =
  '(p|pt|pos|position|point|node|cell|loc|location|state|coords?|coordinates?|tile|square|xy|idx|index)?';
const GRID =
  'grid|maze|map|matrix|mat|board|world|field|arr|array|graph|lab[a-z]*|terrain|level|layout|tiles|cells|env|迷宫|迷宮|地图|地圖';
const WALL = 'walls?|obstacles?|obs|barriers?|blocked|blocks?';
const OF_GRID = '(grid|maze|map|board|world|num|n|max|total|numberof)?';

/** A plural, such as `rows` or `tiles`, is not the place of an `s`. */
const end = (words: string, axis = '') =>
  `(the)?(${words})${PLACE}${axis}|(?!.{3,}s$)${axis}${PLACE}(${words})`;

const PATTERNS = (
  [
    ['start', end(`${START}|s|st`)],
    ['goal', end(`${GOAL}|e|g|t|ed`)],
    ['goals', `(${GOAL})s`],
    ['start0', `${end(`${START}|s`, '(x|row|r|i)')}|x[01]|r1`],
    ['start1', `${end(`${START}|s`, '(y|col|column|c|j)')}|y[01]|c1`],
    ['goal0', `${end(`${GOAL}|e|g|t|f|d`, '(x|row|r|i)')}|x[12]|r2`],
    ['goal1', `${end(`${GOAL}|e|g|t|f|d`, '(y|col|column|c|j)')}|y[12]|c2`],
    [
      'width',
      `${OF_GRID}(width|w|cols?|columns?)(count|num|size|s)?|m|c|(max|size|len|n|dim)x|x(max|size|len|dim)`,
    ],
    ['height', `${OF_GRID}(height|h|rows?)(count|num|size|s)?|n|r|(max|size|len|n|dim)y|y(max|size|len|dim)`],
    ['size', `${OF_GRID}(size|dim|dimension|side)|n`],
    ['shape', `${OF_GRID}(size|shape|dims|dimensions|bounds)`],
    ['walls', `(${WALL})(list|set|cells|positions|coords)?`],
    ['walls0', `(${WALL}|o)(x|row)(s|list)?`],
    ['walls1', `(${WALL}|o)(y|col)(s|list)?`],
    [
      'free-test',
      '(is|can)(free|open|valid|enter|walk|move|pass)[a-z]*|(is)?(walk|pass|travers)able(fn|func)?',
    ],
    ['blocked-test', `is(${WALL})[a-z]*`],
    [
      'grid',
      `(?!heur|h(map|grid|matrix)$|visit|cost|dist|closed)[a-z]{0,10}(${GRID})(2d|data|array|list|\\d)?|data|walls|obstacles|m|g`,
    ],
    ['estimates', 'heuristics?(table|values|map|grid|matrix)?|h(table|values|map|grid|matrix)'],
    ['start0', 'x|row|r|i'],
    ['start1', 'y|col|c|j'],
  ] satisfies [ParameterRole, string][]
).map(([role, pattern]) => [role, new RegExp(`^(${pattern})$`)] as const);

const bare = (name: string) => name.toLowerCase().replace(/[_$]/g, '');

/** The likeliest first. */
export const rolesOf = (name: string): ParameterRole[] =>
  PATTERNS.flatMap(([role, pattern]) => (pattern.test(bare(name)) ? role : []));

export const isAStar = (name: string): boolean => /a(star|estrel+a|etoile|stern|星)/.test(bare(name));
export const promisesShortest = (name: string): boolean =>
  isAStar(name) || /bfs|breadth|dijk|ucs|uniform|shortest/.test(bare(name));
export const promisesAnyPath = (name: string): boolean =>
  !isAStar(name) && /dfs|depth|greedy|bestfirst|gbfs|backtrack|weighted/.test(bare(name));
export const isSearchName = (name: string): boolean =>
  /search|solve|find|path|route|plan|run|process|^start$|navigat|寻路|尋路/.test(bare(name));
/** A bare `open` is as often the function that opens a file, or a picture. */
export const isOpenListName = (name: string): boolean =>
  /^((open|opened|unvisited)(set|list|nodes|cells)|pq|heappop|tovisit)$|(frontier|fringe|queue|heap)$/.test(
    bare(name),
  );
export const isHeuristicName = (name: string): boolean =>
  /^h(fn|func|cost)?$|heur|manhat|euclid|octile|chebys|estimate|dist/.test(bare(name));
export const isPriceName = (name: string): boolean =>
  /^(cell|move|movement|step|tile|grid)?(terrain|(terrain)?(cost|weight|price))s?(grid|map|matrix|table|fn|func|of)?$/.test(
    bare(name),
  );
export const isResultName = (name: string): boolean =>
  /path|route|solution|result|trace|^ans|camefrom|parents?$|^prev|路径/.test(bare(name));

export const has = (roles: ParameterRole[], part: string): boolean =>
  roles.some((role) => role.startsWith(part));
export const hasMaze = (roles: ParameterRole[]): boolean =>
  roles.some((role) => /grid|walls|test/.test(role));
