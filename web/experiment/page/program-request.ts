// The checker's sandbox, which is fetched only if the learner's program takes part.
import type { ProgramInCheck } from '../../check/page/current-program.js';
import { sandboxRunner } from '../../check/page/sandbox/runner.js';
import { languageOfProgram, modulesOf } from '../../check/page/workbench/files.js';
import type { Request } from '../../check/program/index.js';
import { ExperimentError } from '../errors.js';

export function programRequest({ program, conventions }: ProgramInCheck, signal: AbortSignal): Request {
  const language = languageOfProgram(program);
  if (language === 'other') throw new ExperimentError('language');
  const runner = sandboxRunner(language, { signal, onDownload: () => {} });
  return { source: program.source, files: modulesOf(program), language, conventions, runner, signal };
}
