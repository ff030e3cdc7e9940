// The checker's sandbox, which is fetched only if the learner's program takes part.
import type { ProgramInCheck } from '../../check/page/current-program.js';
import { SandboxError } from '../../check/page/sandbox/failure.js';
import { sandboxRunner } from '../../check/page/sandbox/runner.js';
import { checkText } from '../../check/page/texts/index.js';
import { languageOfProgram, modulesOf } from '../../check/page/workbench/files.js';
import type { Request, Runner } from '../../check/program/index.js';
import { ExperimentError } from '../errors.js';

export function programRequest({ program, conventions }: ProgramInCheck, signal: AbortSignal): Request {
  const language = languageOfProgram(program);
  if (language === 'other') throw new ExperimentError('language');
  const start = sandboxRunner(language, { signal, onDownload: () => {} });
  const runner: Runner = (harness) =>
    start(harness).catch((error) => {
      if (!(error instanceof SandboxError)) throw error;
      throw new ExperimentError('sandbox', (locale) => ({
        reason: checkText(locale)(`failure.${error.reason}`),
      }));
    });
  return { source: program.source, files: modulesOf(program), language, conventions, runner, signal };
}
