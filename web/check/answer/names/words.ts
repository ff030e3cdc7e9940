// The words that may stand among the names of an answer. Any other is taken for a name that the graph lacks.
import type { Wanted } from '../read/written.js';

/** `closed` lists are the steps only if nothing else is, since a trace may repeat them at each step. */
export type NameTopic = Wanted | 'closed' | 'aside';

/** A heading; a word before one name that is no step (`relation`) or that may be none (`end`); or of no weight. */
export type WordRole = NameTopic | 'relation' | 'end' | 'filler';

const WORDS: Record<WordRole, [english: string, chinese: string]> = {
  path: ['paths?|route|solution', '路[径徑线線]|解'],
  steps: [
    'order|sequence|trace|traversal|expand(?:ed|ing|s)?|expansions?|visit(?:ing|s)?|takes?|taken|took|taking|pop(?:ped|s)?|current|select(?:ed)?|choose|chosen|pick(?:ed)?|dequeued?',
    '[顺順次]序|序列|[扩擴]展|展[开開]|[访訪][问問]|遍[历歷]|取出|[当當目]前|[选選][择擇]',
  ],
  closed: ['closed?|visited|explored', '[关關封][闭閉]|已[访訪][问問]|已[扩擴]展'],
  aside: [
    'open|frontier|fringe|queue|stack|agenda|neighbou?rs?|child(?:ren)?|successors?|add(?:ed|s)?|push(?:ed)?|generated?|updated?|pruned?|cut ?off',
    '[开開][放启啟]|[邻鄰]居|子[节節结結][点點]|[后後][继繼]|加入|更新|[队隊佇]列|[栈棧]|堆疊',
  ],
  relation: ['parent|from|via', '父[节節结結][点點]|[来來]自|[从從]'],
  end: ['start|source|goal|end|target|destination', '起[点點]|[终終][点點]|目[标標]'],
  filler: [
    'steps?|nodes?|states?|vertex|vertices|list|set|answer|result|final|shortest|optimal|cheapest|best|found|reached|done|stop|total|cost|length|distance|my|using|at|for|the|of|is|are|was|in|by|with|to|then|and|next|finally|so|search|algorithm|tie|reopened|again|none|null|nil|empty|inf|astar|dijkstra|ucs|bfs|dfs|ids|greedy|a|[fgh]',
    '步[骤驟]|[节節结結顶頂][点點]|列?表|答案?|[结結]果|最[短优優佳终終后後]|找到|到[达達]|[结結]束|[总總]|代[价價]|成本|搜[索尋]|算法|演算法|依次|依序|然[后後]|[的是为為到再至和无無空]',
  ],
};

const wordPattern = ([english, chinese]: string[]) => String.raw`(?:${english})(?![a-z\d])|${chinese}`;

export const WORD_PATTERNS = Object.entries(WORDS).map(
  ([role, words]) => [role as WordRole, new RegExp(wordPattern(words), 'iy')] as const,
);

const NUMBER = String.raw`(?:\d+(?:\.\d+)?|∞|inf\b)`;
const SUM = `${NUMBER}(?: ?[+=] ?${NUMBER}){0,6}`;
const MEASURE = `(?:(?:total|path)[ _])?(?:cost|length|distance|dist)|total|depth(?: limit)?|limit|bound|threshold|round|iteration|(?:路[径徑]|[总總])?(?:代[价價]|成本|[长長]度|距[离離])|深度|[阈閾]值|界限|上限`;

/** f = 1 + 3 = 4, h(A) = 3, cost 7, depth: 2, = 7 */
export const NAMED_NUMBER = new RegExp(
  [
    String.raw`[fgh](?:\([^()\n]{1,40}\))?["']? ?[:=] ?(?:g ?\+ ?h ?= ?)?${SUM}`,
    `(?:${MEASURE})["']?(?: is| of|[是为為])? ?[:=]? ?${SUM}`,
    `= ?${SUM}`,
    String.raw`\d+ ?(?:steps|moves|nodes|km)\b|第 ?[\d一二三四五六七八九十]+ ?[轮輪]`,
  ].join('|'),
  'iy',
);

/** Step 3, 第3步, #3, Q3: */
export const STEP_NUMBER =
  /(?:path|q|question) ?\d+:|q\d+[.)]|step ?#?\d+(?![\d,])[.):]?|第 ?[\d一二三四五六七八九十]+ ?[步次]:?|步[骤驟] ?\d+:?|#\d+/iy;

/** The search's name, in a heading. */
export const STARRED = /(?:id)?a\*(?= ?[:\p{Ll}\p{sc=Han}])/iuy;
