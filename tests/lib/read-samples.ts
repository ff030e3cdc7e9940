// One maze, as students, spreadsheet users and programmers write it.
import type { Maze } from '../../web/lib/types.js';

export const ROWS = ['S.#....', '..#.##.', '....#..', '.##...#', '....#.E'];

export const WITHOUT_ENDS: Maze = {
  width: 7,
  height: 5,
  costs: Uint8Array.from(ROWS.join(''), (symbol) => Number(symbol !== '#')),
  goals: [],
};
export const WITH_ENDS: Maze = { ...WITHOUT_ENDS, start: { x: 0, y: 0 }, goals: [{ x: 6, y: 4 }] };

/** The rows, with `symbols` for floor, wall, start and goal. Without the last two the ends are floor. */
export function spell(symbols: string | string[], separator = '', rows = ROWS): string[] {
  const [floor, wall, start = floor, goal = floor] = symbols;
  const spelling = { '.': floor, '#': wall, S: start, E: goal };
  return rows.map((row) => [...row].map((cell) => spelling[cell]).join(separator));
}

const lines = (symbols: string | string[], separator = '') => spell(symbols, separator).join('\n');
const wrap = (rows: string[], before: string, after: string, between = '\n') =>
  rows.map((row, y) => before.replace('@', String(y)) + row + after.replace('@', String(y))).join(between);
const PLAIN = ROWS.join('\n');
const BITS = spell('01', ', ');

export const SAMPLES_WITH_ENDS: Record<string, string> = {
  'lower case': lines('.#se'),
  'G for the goal': lines('.#SG'),
  'X and O': lines('OXSE'),
  'x and o in lower case': lines('oxsg'),
  'O as the obstacle': lines('.OSE'),
  'dashes as floor': lines('-#SE'),
  'underscores and W': lines('_WSF', ' '),
  'A to B': lines(' #AB'),
  'a roguelike': lines('.#@$'),
  'a frozen lake': lines('FHSG'),
  'an unheard-of wall': lines('.&SE'),
  'an unheard-of floor': lines('~#SE'),
  emoji: lines(['⬜\ufe0f', '⬛\ufe0f', '🟢', '🏁']),
  'trees and grass': lines(['.', '🌲', 'S', 'E']),
  'Chinese words': lines('路墙起终', ' '),
  'traditional Chinese': lines('空牆起終', '、'),
  'full-width characters': lines('．＃ＳＥ'),
  'full-width digits and spaces': lines('０１ＳＥ', '\u3000'),
  'non-breaking spaces from a web page': lines('.#SE', '\u00a0'),
  'packed digits': lines('01SE'),
  'ones and dots': lines('.1SE'),
  'a byte order mark and CRLF': `\ufeff${ROWS.join('\r\n')}\r\n`,
  'old Mac line ends': lines('.#SE', ' ').replaceAll('\n', '\r'),
  'blank rows': `\n\n${ROWS.join('\n\n')}\n  \n`,
  'an indent that the first row lost': ROWS.join('  \n    '),
  'a title as wide as the maze': `Level 1\n${PLAIN}`,
  'a title made of end symbols': `Test 1\n${PLAIN}`,
  'an underlined title': `My maze\n-------\n${PLAIN}`,
  'a title with brackets': `From (0, 0) to (6, 4) [easy]\n${PLAIN}`,
  'a title in another encoding': `\ufffd\ufffd\ufffd\ufffd:\n${PLAIN}`,
  'a key below': `${PLAIN}\n\nS = start, E = end, # = wall`,
  'comments above and beside': `# the maze\n${wrap(ROWS, '', '  // row @')}`,
  'width before height': `7 5\n${PLAIN}`,
  'a size with an x': `5x7\n${PLAIN}`,
  'a size on two lines': `5\n7\n${PLAIN}`,
  'a contest with a count, a time limit and a terminator': `1\n5 7 12\n${lines('.XSD')}\n0 0 0`,
  'a Markdown page': `## Homework 3\n\nSolve this:\n\n\`\`\`text\n${PLAIN}\n\`\`\`\n\nIt's due on Friday.`,
  'a Markdown table': wrap(spell('.#SE', ' | '), '| ', ' |').replace('\n', `\n${'|---'.repeat(7)}|\n`),
  'spaced, with blank floor': lines(' #SE', ' '),
  'blank floor under a size line': `5 7\n${lines(' *SE')}`,
  'tabs from a spreadsheet': lines('01SE', '\t'),
  'a spreadsheet with floor left empty': lines(['', '1', 'S', 'E'], '\t'),
  'a sheet with a title and floor left empty': `Maze,,,,,,,\n,,,,,,,\n${wrap(spell(['', 'x', 'S', 'E'], ','), ',', '')}\n,,,,,,,`,
  'quoted CSV': wrap(spell('01SE', '","'), '"', '"'),
  'CSV with a sep line and empty columns': `sep=;\n${wrap(spell('01SE', ';'), ';', ';;')}`,
  'CSV with column letters': `A,B,C,D,E,F,G\n${lines('01SE', ',')}`,
  'a Python list of strings': `maze = [\n${wrap(ROWS, '    "', '",')}\n]`,
  'a list of strings on one line': JSON.stringify(ROWS),
  'spaced strings': JSON.stringify(spell('.#SE', ' ')),
  'strings with blank floor': JSON.stringify(spell(' #SE')),
  'list() around each string': `maze = [${wrap(ROWS, "list('", "')", ', ')}]`,
  'a triple-quoted string': `maze = """${PLAIN}""".splitlines()\nprint(solve(maze))`,
  'a template literal': `const level = \`\n${PLAIN}\n\`;`,
  'concatenated strings': `String maze =\n${wrap(ROWS, '  "', '\\n"', ' +\n')};`,
  'one JSON string': JSON.stringify({ name: 'level one', maze: PLAIN }),
  'C strings': `#include <stdio.h>\nchar maze[5][8] = {\n${wrap(ROWS, '  "', '",')}\n};`,
  'Java characters': `char[][] maze = {\n${wrap(spell('.#SE', "', '"), "  {'", "'},")}\n};`,
  toCharArray: `char[][] maze = {\n${wrap(ROWS, '  "', '".toCharArray(),')}\n};`,
  'curly quotes from a word processor': `[${wrap(spell(' #SE', '’, ‘'), '[‘', '’]', ',\n')}]`,
  'bare symbols in brackets': wrap(spell('.#SE', ', '), '[', ']'),
  'named constants': `grid = [\n${wrap(spell(['PATH', 'WALL', 'START', 'END'], ', '), '[', '],')}\n]`,
  'JSON with named ends': `{"start": {"x": 0, "y": 0}, "goal": {"x": 6, "y": 4}, "grid": [${wrap(BITS, '[', ']', ',')}]}`,
  "this library's own maze as JSON": JSON.stringify({ ...WITH_ENDS, costs: [...WITH_ENDS.costs] }),
};

export const SAMPLES_WITHOUT_ENDS: Record<string, string> = {
  'packed digits under a size': `5 7\n${lines('01')}`,
  'spaced digits between a size and coordinates': `5 7\n${lines('01', ' ')}\n0 0 4 6`,
  '-1 as the wall': lines(['0', '-1'], ' '),
  '255 as the wall, in aligned columns': lines(['  0', '255'], ' '),
  'numpy.savetxt': lines(['0.000000000000000000e+00', '1.000000000000000000e+00'], ' '),
  'decimal commas': lines(['0,00', '1,00'], ';'),
  'decimal commas between tabs': lines(['0,0', '1,0'], '\t'),
  'TRUE and FALSE': lines(['FALSE', 'TRUE'], ','),
  'rows that end in commas': BITS.join(',\n'),
  'pandas with its index': `,0,1,2,3,4,5,6\n${wrap(spell('01', ','), '@,', '')}`,
  'pandas without its index': `0,1,2,3,4,5,6\n${lines('01', ',')}`,
  'a printed DataFrame': `   0  1  2  3  4  5  6\n${wrap(spell('01', '  '), '@  ', '')}`,
  'a Moving AI map in a fence': `\`\`\`\ntype octile\nheight 5\nwidth 7\nmap\n${lines('.T')}\n\`\`\``,
  'indented JSON': JSON.stringify(JSON.parse(`[${wrap(BITS, '[', ']', ',')}]`), null, 2),
  'JSON with pairs beside it': `{"start": [0, 0], "grid": [${wrap(BITS, '[', ']', ',')}], "end": [4, 6]}`,
  'a Tiled layer': `{"data": [${BITS.join(', ')}], "height": 5, "name": "walls", "width": 7}`,
  'a NumPy repr': `array([${wrap(spell(['0.', '1.'], ', '), '[', ']', ',\n       ')}], dtype=float32)`,
  'NumPy booleans': `[${wrap(spell(['False', ' True'], ' '), '[', ']', '\n ')}]`,
  'Python tuples': `MAZE = (\n${wrap(BITS, '    (', "),  # it's row @ (of 5)")}\n)`,
  'a Python program': `import heapq\n"""Finds the way out."""\ndirs = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nmaze = [  # 0 1 2\n    # [1, 1, 1, 1, 1, 1, 1],\n${wrap(BITS, '    [', '],')}\n]\nstart, end = (0, 0), (4, 6)\nif maze[x][y] == 1 and n % 2:\n    print("blocked")`,
  'rows printed one by one': wrap(BITS, '[', ']'),
  'a row that lost its brackets': wrap(BITS, '[', '],').replace(`[${BITS[2]}]`, BITS[2]),
  'appended rows': wrap(BITS, 'maze.append([', '])'),
  'a C program': `#include <stdio.h>\n#define N 5\n/* {1, 1},\n   {1, 1} */\nint dx[4] = {0, 1, 0, -1};\nint main(void) {\n  int maze[N][7] = {\n${wrap(BITS, '    /* @ */ {', '},')}\n  };\n  for (int i = 0; i < N; i++) { printf("%d\\n", maze[i][0]); }\n  return 0;\n}`,
  'a flat C array': `static const uint8_t map[] = {\n${wrap(spell(['0x00', '0xFF'], ', '), '  ', ', // row @')}\n};`,
  'a flat C array on one line': `int maze[5][7] = {${BITS.join(', ')}};`,
  'C++ vectors': `std::vector<std::vector<int>> grid{${wrap(BITS, '{', '}', ', ')}};`,
  'a jagged C# array': `int[][] map = new int[][]\n{\n${wrap(BITS, '    new int[7] { ', ' },')}\n};`,
  'Java lists': `var maze = List.of(\n${wrap(BITS, '  Arrays.asList(', ')', ',\n')});`,
  'Rust vectors': `let grid = vec![\n${wrap(BITS, '    vec![', '],')}\n];`,
  Go: `grid := [][]int{\n${wrap(BITS, '\t{', '},')}\n}`,
  'MATLAB on one line': `map = [${spell('01', ' ').join('; ')}];`,
  'MATLAB with comments': `% 1 is a wall\nmap = logical([\n${wrap(spell('01', ' '), '  ', ' % row @')}\n]);\nimagesc(map');`,
  'MATLAB with continuations': `map = [${spell('01', ',').join('; ...\n')}];`,
  'a list of digit strings': JSON.stringify(spell('01')),
  'a comment that calls 0 the wall': `// 1 = path, 0 = wall\n{${wrap(spell('10', ','), '{', '}', ',\n')}}`,
  'a Chinese comment that calls 0 the wall': `# 0表示墙，1表示路\n${lines('10', ' ')}`,
  'a declared wall': `#define WALL 0\nint m[5][7] = {${wrap(spell('10', ','), '{', '}', ',')}};`,
};
