// Guesses, from a program's text, at what it writes in a grid.
import type { ProgramLanguage } from '../types.js';
import { type GridMark, INFINITY, NULL_MARK } from '../wire.js';

export type Marks = { wall: GridMark; floor: GridMark };

/** A start without a mark is on the floor. */
export type EndMarks = [start: GridMark | undefined, goal: GridMark];

const MARK = String.raw`-?\d+|[Tt]rue|[Ff]alse|'[^'\n]'|"[^"\n]"`;
const ROW = String.raw`\[\s*(?:(?:${MARK})\s*,\s*){2,}(?:${MARK})[\s,]*\]|'[^'\n]{3,}'|"[^"\n]{3,}"`;
const USUAL: [wall: GridMark, floor: GridMark][] = [
  [1, 0],
  [0, 1],
  ['#', '.'],
  ['#', ' '],
  ['1', '0'],
  [-1, 1],
  [-1, 0],
  ['0', '1'],
  [true, false],
  [false, true],
];

const ENDLESS_PRICES: typeof USUAL = [
  [INFINITY, 1],
  [INFINITY, 0],
];

const READS_DIGITS = /\b(int|float|Number|parseInt)\([\w.]+\[.*\]\[/;
const TESTS_FOR_NULL = /(\bis( not)?|[!=]==?) *(None|null)\b/;

export function withoutComments(source: string, language: ProgramLanguage): string {
  const strings = String.raw`('(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*")`;
  const pattern =
    language === 'python'
      ? `(?<!= *)(?:"""[^]*?"""|'''[^]*?''')|#.*|${strings}`
      : String.raw`/\*[^]*?\*/|//.*|${strings}`;
  return source.replace(new RegExp(pattern, 'g'), '$1');
}

/** Reads `1`, `true`, `"#"`, or a bare `#`. */
export function markFrom(text: string): GridMark {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return /^-?\d+$/.test(text) ? Number(text) : text.replace(/^(['"])(.+)\1$/, '$2');
}

const marksIn = (text: string) => (text.match(new RegExp(MARK, 'g')) ?? []).map(markFrom);

const isGrid = (rows: GridMark[][]) =>
  rows.every((row) => row.length === rows[0].length) && new Set(rows.flat()).size <= 6;
/** Such as `[0, 1, 10]`, with its cost. */
const isMoves = (rows: GridMark[][]) =>
  rows[0].length === 3 && rows.some(([dx]) => dx === -1) && rows.some(([, dy]) => dy === -1);

/** The first table of few different marks that is written out. */
export function demoIn(code: string): GridMark[][] | undefined {
  return (code.match(new RegExp(String.raw`(?:(?:${ROW})\s*,\s*)+(?:${ROW})`, 'g')) ?? [])
    .map((table) =>
      (table.match(new RegExp(ROW, 'g')) ?? []).map((row) =>
        row[0] === '[' ? marksIn(row) : [...row.slice(1, -1)],
      ),
    )
    .find((rows) => isGrid(rows) && !isMoves(rows));
}

/** A maze that is drawn in a string of several lines. */
export function drawingIn(source: string): GridMark[][] | undefined {
  return [...source.matchAll(/("""|'''|`)\\?([^`]*?)\1/g)]
    .map(([, , text]) =>
      text
        .split('\n')
        .map((line) => [...line.trim()])
        .filter((row) => row.length > 0),
    )
    .find((rows) => rows.length > 2 && isGrid(rows));
}

/** The marks that the demo holds, the commonest first, and then those that the code compares with or names. */
export function marksOf(code: string, demo: GridMark[][] = []): GridMark[] {
  const cells = demo.flat();
  const count = (mark: GridMark) => cells.filter((each) => each === mark).length;
  const compared = code.match(
    new RegExp(
      String.raw`(?:(?:[\])]|\]\.\w+)\s*(?:[!=]==?|[<>]=?)|\b(?:wall|obstacle|block|empty|free|floor|road)\w*\s*[=:]+)\s*(?:${MARK})|'[^'\n]'|"[^"\n]"`,
      'gi',
    ),
  );
  // A bare character may be anything, such as the mode of a file.
  const isBare = (text: string) => Number(/^['"]/.test(text));
  const written = [...(compared ?? [])]
    .sort((a, b) => isBare(a) - isBare(b))
    .flatMap((text) => marksIn(text).slice(-1));
  const words = [...code.matchAll(/\](?:\.\w+)?\s*[!=]==?\s*(['"])(\S{2,10}?)\1/g)].map(([, , word]) => word);
  const overLimits = [...code.matchAll(/\]\s*(?:<=|>)\s*(\d+)/g)].map(([, limit]) => Number(limit) + 1);
  written.push(...words, ...overLimits);
  return [...new Set([...[...new Set(cells)].sort((a, b) => count(b) - count(a)), ...written])];
}

const pairsOf = (marks: GridMark[]) =>
  marks.flatMap((second, at) =>
    marks.slice(0, at).flatMap((first): [GridMark, GridMark][] =>
      typeof first === typeof second
        ? [
            [second, first],
            [first, second],
          ]
        : [],
    ),
  );

const distinct = <Item>(items: Item[]) => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

export function likelyMarks(code: string, demo: GridMark[][] | undefined, given: Partial<Marks>): Marks[] {
  const own = marksOf(code, demo);
  const usual = USUAL.filter(([wall]) => typeof wall === 'number' || own.includes(wall));
  const alone = own.flatMap((mark) => {
    const others = typeof mark === 'string' ? ['.', ' ', '#'] : [0, 1];
    return others.flatMap((other) => (other === mark ? [] : pairsOf([other, mark])));
  });
  const guesses = [
    ...(demo ? pairsOf(own.slice(0, 2)) : []),
    ...(READS_DIGITS.test(code)
      ? own
          .filter((mark) => /^\D$/.test(`${mark}`))
          .slice(0, 2)
          .map((wall) => [wall, '1'])
      : []),
    ...(own.includes(1) ? [] : alone.slice(0, 2)),
    ...usual.slice(0, 4),
    ...(/\binf(inity)?\b|isFinite/i.test(code) ? ENDLESS_PRICES : []),
    ...(TESTS_FOR_NULL.test(code)
      ? [
          [NULL_MARK, 1],
          [NULL_MARK, 0],
        ]
      : []),
    ...pairsOf(own.slice(0, 6)),
    ...alone,
    ...USUAL,
  ];
  const marks = guesses.map(([wall, floor]) => ({ wall, floor, ...given }));
  return distinct(marks)
    .filter(({ wall, floor }) => wall !== floor)
    .slice(0, 40);
}

/** The mark at which the search stops, if it knows its goal by one. */
export function stoppingMark(code: string): GridMark | undefined {
  const stops = String.raw`\]\s*\[[^\n]*\]\s*===?\s*(${MARK})[\s:){]*(?:break|return +(?!(?:[Ff]alse|[Tt]rue|None|null|float|Infinity)\b|[-\d[])[a-z])`;
  const [, mark] = new RegExp(stops).exec(code) ?? [];
  return mark === undefined || /^(0|1|'#'|"#")$/.test(mark) ? undefined : markFrom(mark);
}

/** What may mark the start and the goal in a grid. */
export function likelyEndMarks(code: string, demo?: GridMark[][]): EndMarks[] {
  const own = marksOf(code, demo);
  const single = own.filter((mark) => demo?.flat().filter((each) => each === mark).length === 1);
  const usual = [
    ...'SE SG AB ST SF SD se sg PG SX'.split(' ').map((pair) => [...pair]),
    [2, 3],
    [3, 2],
    [2, 9],
    [3, 4],
  ];
  const known = usual.filter(([, goal]) => own.includes(goal)) as [GridMark, GridMark][];
  const both = known.filter(([start]) => own.includes(start));
  return distinct([...both, ...pairsOf(single.slice(0, 3)), ...known]).slice(0, 6);
}
