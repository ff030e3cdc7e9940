import { version } from '../../package.json';
import { CHECK_FLAGS, runCheck } from '../check/cli/index.js';
import { GRADE_FLAGS, runGrade } from '../classroom/cli/grade.js';
import { MARK_FLAGS, runMark, runWorksheet, WORKSHEET_FLAGS } from '../classroom/cli/index.js';
import { ClassroomError } from '../classroom/errors.js';
import { EXPERIMENT_FLAGS, runExperiment } from '../experiment/cli/index.js';
import { PICTURE_PANELS } from '../export/picture-panels.js';
import { MazeError } from '../model/errors.js';
import { init } from '../solver/wasm/wasm.js';
import {
  checkFlags,
  type Flags,
  MAZE_FLAGS,
  readArguments,
  SEARCH_FLAGS,
  UsageError,
  VIEW_FLAGS,
} from '../terminal/flags.js';
import { print } from '../terminal/output.js';
import { GENERATE_FLAGS, runGenerate } from './generate.js';
import { HELP } from './help.js';
import { runInspect } from './inspect.js';
import { runScen } from './scen.js';
import { runServe } from './serve.js';
import { runExport, runLink } from './share.js';
import { runSolve } from './solve.js';

const BAD_INPUT = 2;
const OWN_FAULT = 3;

/** Most take one FILE. The others name their `operands`, with brackets around any that may be left out. */
type Command = { takes: string[] } & (
  | { run: (file: string, flags: Flags) => Promise<number>; operands?: undefined }
  | { run: (flags: Flags, operands: string[]) => Promise<number>; operands: string[] }
);

const search = Object.keys(SEARCH_FLAGS);
const scene = [...search, ...Object.keys(MAZE_FLAGS)];
const shared = [...scene, ...Object.keys(VIEW_FLAGS), 'step', 'base'];
const COMMANDS = new Map<string, Command>([
  ['solve', { run: runSolve, takes: [...scene, 'json'] }],
  ['inspect', { run: runInspect, takes: ['goal', 'graph', 'edges', 'encoding', 'json'] }],
  ['link', { run: runLink, takes: shared }],
  [
    'export',
    {
      run: runExport,
      takes: [...shared, ...PICTURE_PANELS, 'output', 'format', 'animated', 'lang', 'theme'],
    },
  ],
  ['scen', { run: runScen, takes: [...search, 'json', 'map', 'prepared'] }],
  ['check', { run: runCheck, takes: CHECK_FLAGS }],
  ['generate', { run: runGenerate, takes: GENERATE_FLAGS, operands: [] }],
  ['experiment', { run: runExperiment, takes: EXPERIMENT_FLAGS, operands: [] }],
  ['worksheet', { run: runWorksheet, takes: WORKSHEET_FLAGS, operands: ['[FILE]'] }],
  ['mark', { run: runMark, takes: MARK_FLAGS, operands: ['DIR', 'ANSWERS.csv'] }],
  ['grade', { run: runGrade, takes: GRADE_FLAGS, operands: ['FOLDER_OR_ZIP'] }],
]);

async function main(args: string[]): Promise<number> {
  const { values: flags, positionals } = readArguments(args);
  const [name, ...files] = positionals;
  if (flags.help || flags.version || name === 'help') {
    await print(flags.version ? version : HELP);
    return 0;
  }
  if (name === undefined) {
    checkFlags(flags, ['port'], 'serving the page');
    return runServe(flags);
  }
  const command = COMMANDS.get(name);
  if (!command)
    throw new UsageError(
      `There is no command "${name}". The commands are ${[...COMMANDS.keys()].join(', ')}.`,
    );
  checkFlags(flags, command.takes, `starmaze ${name}`);
  if (command.operands) {
    const needed = command.operands.filter((operand) => !operand.startsWith('['));
    if (files.length < needed.length || files.length > command.operands.length)
      throw new UsageError(
        `starmaze ${name} takes ${command.operands.join(' and ') || 'only flags'}. See starmaze --help.`,
      );
    await init();
    return command.run(flags, files);
  }
  if (files.length !== 1 && (files.length > 1 || flags.run === undefined))
    throw new UsageError(`starmaze ${name} takes one FILE, or - for standard input.`);
  await init();
  return command.run(files[0], flags);
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  const isBadInput =
    error instanceof MazeError || error instanceof UsageError || error instanceof ClassroomError;
  // A message may quote a file, whose control characters must not reach the terminal.
  console.error(isBadInput ? `starmaze: ${error.message.replace(/\p{Cc}/gu, ' ')}` : error);
  process.exitCode = isBadInput ? BAD_INPUT : OWN_FAULT;
}
