// The words in which keys are written, as patterns. A key in other words is not guessed at: the reader asks.

/** Whole words, with or without a plural, and then words of scripts that have no spaces. */
const anyOf = (spaced: string, unspaced: string): string =>
  `(?<![a-zà-ÿа-я_])(?:${spaced.trim().replace(/\s+/g, '|')})(?:e?s)?(?![a-zà-ÿа-я_])|${unspaced.trim().replace(/\s+/g, '|')}`;

export const MEANINGS = {
  wall: anyOf(
    `wall obstacle obstruction obstructed barrier blocked blockage block occupied solid impassable unwalkable
     dead.end mur muro pared parede obst[aá]culo ostacolo bloqueado wand wände mauer hindernis стен[аы] препятстви[ея]`,
    '墙 牆 壁 障碍 障礙 障害 路障 阻塞 阻挡 阻擋 死路 不通 通れない 벽 장애물',
  ),
  floor: anyOf(
    `floor path pathway passage passageway corridor road free open empty clear unblocked unoccupied walkable passable
     traversable navigable libre livre libero camino caminho chemin vide vac[ií]o frei weg проход путь свободно пусто`,
    '通路 道路 通道 空地 空白 通行 通过 通過 可走 能走 可以走 可通 路 空 道 床 길 통로',
  ),
  start: anyOf(
    'start starting source entrance entry inicio início départ старт начало вход',
    '起点 起點 起始 入口 开始 開始 スタート 시작 출발',
  ),
  goal: anyOf(
    'goal end ending exit finish target destination meta salida saída sortie arrivée ziel финиш цель выход',
    '终点 終點 終点 出口 目标 目標 ゴール 도착 목표 출구',
  ),
};

export const NEGATION =
  /\b(?:no|not|non|cannot|without|pas|sin|sem|não|kein\w*|nicht)\b|n't|нет|не |[不无無非没沒禁없]|ない|なし/i;

/** What stands between a value and its meaning. */
export const LINKS = anyOf(
  'is are for as mean represent representing denote indicate mark stand est es é ist bedeutet significa representa это',
  '表示 代表 为 為 是 は 은 는',
);

/** After these a number counts or measures something, and is no cell. */
export const NUMBERING =
  /(?:\b(?:step|level|lab|row|line|part|task|test|case|problem|exercise|example|figure|returns?|(?:costs?|weight)(?: of| is)?)|第|步骤|步驟|实验|實驗|返回|代价|代價) ?$/i;

/** Words that add nothing to a name's meaning, as in `CELL_WALL` or "an empty cell". */
export const NEUTRAL =
  /\b(?:a|an|the|k|cell|tile|square|node|space|point|value|val|char|symbol|type|code|id|mark|marker|maze|grid|map)s?\b|格子|[单單]元格|[标標][记記]|[物壁值]/gi;

/** Words of a key that any text on searching uses in other senses too. */
export const EVERYDAY = /^(?:(?:path|open|road|clear|block|empty|free)s?|[路道空]|通[过過路]|道路)$/i;

/** "You can only walk on…" and "cannot pass…". */
export const MOVING = String.raw`\b(?:can(?:not|'t)?|may|allowed to|able to)(?: only| not)?(?: be)? (?:walk|pass|move|step|enter|cross|travel|travers|visit|stand|go)\w*|[不只]?[能可]以?(?:[走进進]|通[过過](?!\p{Script=Han}))`;

/** After these a value is the one that the words are not about. */
export const EXCEPTION =
  /(?:\b(?:not|except|other than|(?:any|every)thing but)(?: an?)? |\bnon-|非|不是|不[为為]|除了)$/i;
