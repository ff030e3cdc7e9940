import { CONVENTION_VALUES } from '../check/program/choices.js';
import { LAYOUT_VALUES } from '../check/program/piped/layout.js';
import { LEVEL_NAMES } from '../classroom/sheets/levels.js';
import { MAX_SHEETS } from '../classroom/sheets/sheets.js';
import { EXPERIMENT_LIMITS } from '../experiment/plan.js';
import { TEXT_ENCODINGS } from '../formats/encodings.js';
import { EDGE_WAYS } from '../formats/graph/ways.js';
import { MAZE_FORMATS } from '../formats/write/index.js';
import { LANGUAGES } from '../language/catalogue.js';
import { entryOf, kebabCase, OPTION_NAMES, type OptionEntry } from '../model/options/schema.js';
import { VIEW_FIELDS } from '../model/scene/view.js';
import { MAZE_KINDS } from '../solver/generate.js';
import { FLAGGED_VIEW } from '../terminal/flags.js';
import { DEFAULT_PORT, HOST } from './serve.js';

function usage(entry: OptionEntry): [argument: string, values?: string] {
  switch (entry.kind) {
    case 'choice':
      return ['NAME', entry.values.join(', ')];
    case 'number':
      return [
        'N',
        `${entry.default}, or any ${entry.whole ? `whole number up to ${entry.whole[1]}` : 'number from 0 up'}`,
      ];
    case 'flag':
      return [''];
    case 'list':
    case 'sequence':
      return ['LIST', `any of ${entry.values.join(', ')}`];
  }
}

const searchFlags = OPTION_NAMES.map((name) => {
  const entry = entryOf(name);
  const [argument, values] = usage(entry);
  return `  --${`${kebabCase(name)} ${argument}`.padEnd(16)} ${[entry.help, values].filter(Boolean).join(': ')}`;
});

const VIEW_HELP: Record<(typeof FLAGGED_VIEW)[number], string> = {
  coordinates: 'how cells are written (flags stay X,Y)',
  labels: 'the numbers in the cells',
  rulers: 'number the rows and columns',
  layer: 'what colours the cells in place of the search',
};

const viewFlags = FLAGGED_VIEW.map((name) => {
  const values = VIEW_FIELDS[name];
  return values[0] === false
    ? `  --${name.padEnd(16)} ${VIEW_HELP[name]}; --no-${name} does not`
    : `  --${`${name} NAME`.padEnd(16)} ${VIEW_HELP[name]}: ${values.join(', ')}`;
});

const flagsWith = (choices: Record<string, readonly string[]>) =>
  Object.entries(choices)
    .map(([name, values]) => `  --${kebabCase(name).padEnd(16)} ${values.join(', ')}`)
    .join('\n');

export const HELP = `Usage:
  starmaze [--port N]               serve the page on ${HOST}, at PORT or ${DEFAULT_PORT}
  starmaze solve FILE [--json]      find a path
  starmaze inspect FILE [--json]    say whether a graph's h is admissible and consistent
  starmaze link FILE --base URL     print a link to the page at URL
  starmaze export FILE -o OUT       write .svg, .gif, .png, .html, or steps as .md or .csv
  starmaze scen FILE.scen [--json]  run Moving AI scenarios and check every length
  starmaze check PROGRAM [--json]   test a .py, .ipynb, .js, .c or .cpp search on mazes or graphs
  starmaze check --run COMMAND      the same in any language: a maze in, a path out
  starmaze check FILE --path FILE   check a path, or with --steps the order of a search
  starmaze generate --kind KIND     print a maze of --width N and --height N
  starmaze experiment --kind KIND   compare settings on --count N such mazes
  starmaze worksheet -o DIR         write --count N sheets to trace by hand, and their key
  starmaze mark DIR ANSWERS.csv     mark a table with the columns name, sheet and steps
  starmaze grade CLASS -o DIR       grade a folder or a zip of programs, one for each student

FILE is maze text, an array, CSV, JSON, a Moving AI map, a ROS map (.yaml or .pgm),
a Tiled or LDtk map, a PNG picture, a scene file or a link. - reads standard input.
Or it is a graph: lines such as "S -> A 1", tables in Python or JavaScript, CSV, a matrix or DOT.

The maze (solve, link, export, check):
  --start X,Y        the column and the row, from 0 at the top left
  --goal X,Y         repeat it for several goals
  --wall VALUE       the number or symbols that mark a wall; other numbers are costs
  --map-layer NAME   the layers of a Tiled or LDtk map that hold the walls; --wall 3,10-12 picks tiles
  --unknown KIND     unmapped ROS cells, one-way tiles, a picture's pale or coloured marks: wall, floor
  --as-written       take an array as it is written, whatever the code does to it later
  --encoding NAME    of the text: ${TEXT_ENCODINGS.join(', ')}

The graph (solve, inspect, link, export, check):
  --start NAME       a node; likewise --goal
  --edges WAY        how edges without an arrow run: ${EDGE_WAYS.join(', ')}
  --graph            read a table of numbers as a graph, not as a maze

The search (the first value is the default, but scen has no-corners, a graph has name and reopen,
and ids and idastar have reopen on a maze and tree on a graph):
${searchFlags.join('\n')}

link and export:
  --step N           the moment to show
  --base URL         where the page is served; an export links back to it
${viewFlags.join('\n')}

export:
  -o, --output OUT   - writes to standard output
  --format NAME      svg, gif, png, html, md, csv, in place of OUT's extension
  --animated         an SVG that plays the search
  --narration        put what the step did under a picture
  --open-list        put the open list beside a picture
  --tree             put the search tree under a picture
  --lang NAME        ${LANGUAGES.join(', ')}
  --theme NAME       light, dark

check FILE:
  --path FILE        cells, moves such as R R D, or the maze with the path drawn in; on a graph, names
  --steps FILE       the cells or nodes in the order taken; any tie is right without --tie-break
  --coordinates NAME how the answer writes cells: xy, row-col; by default, whichever fits
  --json             print the verdict as JSON
  --lang NAME        the language of the verdict

scen:
  --map FILE         the map, if it is not beside the scenario file
  --prepared         index each map first, then answer from the index

check PROGRAM runs it and the modules that it imports in a sandbox: no other files,
processes or network. --run has none, and runs COMMAND with your rights.
  --terrain          give the mazes prices from 1 to 9, as happens if its demo has prices
  --no-terrain       never do so
The report gives the conventions that were inferred. Each has a flag that corrects it:
  --call NAME        the function or method that is the search
  --wall, --floor    the marks in its grid: 1, true, "#"
${flagsWith(CONVENTION_VALUES)}
  --lang NAME        the language of the report
  -o, --output OUT   draw its own search as .png, .svg or .gif
  --encoding NAME    of its files, if they are not UTF-8 and have no coding line
For C, C++ and --run, these give the layout of standard input:
${flagsWith(LAYOUT_VALUES)}
  --input-fixed RxC  the rows and columns that are written in its code
  --input-marks SE   the marks of the start and the goal
  --layout confirmed the layout that was shown is its own

generate:
  --kind KIND        ${MAZE_KINDS.join(', ')}
  --seed N           1 by default
  --density X        from 0 to 1, for random and caves
  --terrain          give the floor prices from 1 to 9
  --format NAME      ${MAZE_FORMATS.join(', ')}; -o writes a file

experiment takes generate's flags, --lang, and the search's flags for its first row:
  --count N          mazes that have a path, up to ${EXPERIMENT_LIMITS.mazes}
  --compare "A; B"   more rows, each with what differs: "dijkstra; heuristic=euclidean&weight=2"
  --program FILE     your own search as the last row; --encoding names its encoding
  --json             print the means and their spread as JSON
  -o, --output OUT   write .csv, or a chart as .svg or .png; --format NAME in place of the extension

worksheet takes --coordinates, --lang and the search's flags. Ties default to reading, or name:
  --kind KIND        maze, graph; only graphs take ids, idastar and --revisit
  --seed N           makes a set again; a fresh one by default, which is printed
  --count N          up to ${MAX_SHEETS}
  --level NAME       ${LEVEL_NAMES.join(', ')}; medium by default
  --terrain          cells with prices, so that a search has to change a parent
  --algorithm A,B    a sheet for each, on the same maze; --count is then of mazes
  FILE               your own maze, in place of --kind, --seed, --level and --terrain; --count is of copies

mark reads CSV or .xlsx. It prints CSV, in the language of --lang, and a summary on standard error:
  --encoding NAME    of ANSWERS.csv: ${TEXT_ENCODINGS.join(', ')}
  --name-column C    a heading, a letter or a number; likewise --sheet-column and --steps-column
  --keep-column C    add it to the marks; repeat it for several. By default, all that identify a student
  -o, --output OUT   write the CSV as a file for Excel

grade writes grades.csv and a page of feedback for each student. It takes the conventions
of check PROGRAM, which then hold for everyone, and --lang:
  --terrain          give the mazes prices from 1 to 9
  --seed N           chooses the class's mazes; 1 by default
  --encoding NAME    of the names in a zip and the programs that are not UTF-8; gbk by default

  -h, --help         -v, --version

Exit status: 0 done, 1 no path, a wrong length or a fault found,
2 bad input, a failed write or a program that could not be judged.`;
