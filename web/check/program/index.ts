// Checks a learner's own search: see docs/check-programs.md.

import { sourceSubject } from './call/source-subject.js';
import { examine } from './examine.js';
import { HARNESSES } from './harness/index.js';
import { Line } from './harness/line.js';
import { readScript } from './outline/script.js';
import type { Request } from './request.js';
import { Bench } from './trials/bench.js';
import type { Report } from './types.js';

export { type Description, describeConvention, describeReport } from './describe.js';
export type * from './types.js';
export type { Uncallable } from './uncallable/report.js';
export type { Request };

export const MAX_PROGRAM_LENGTH = 200_000;

export async function checkProgram(request: Request): Promise<Report> {
  const { language, runner, signal } = request;
  if (request.source.length > MAX_PROGRAM_LENGTH) return { verdict: 'uncallable', reason: 'too-large' };
  const source = request.source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  let script: ReturnType<typeof readScript> | undefined;
  try {
    if (language === 'javascript') script = readScript(source);
  } catch (error) {
    const thrown = {
      message: String(error).replace(/ \(\d+:\d+\)$/, ''),
      line: (error as { loc?: { line: number } }).loc?.line,
    };
    return { verdict: 'uncallable', reason: 'syntax', thrown };
  }
  request.onProgress?.({ stage: 'starting', tried: 0, share: 0 });
  const line = new Line(runner, HARNESSES[language], script?.source ?? source, signal);
  const began = performance.now();
  try {
    const loaded = await line.open();
    const outline = script?.outline ?? loaded?.outline;
    if (!outline)
      return { verdict: 'uncallable', reason: loaded ? 'syntax' : 'hangs', thrown: loaded?.thrown };
    const subject = await sourceSubject(line, outline, { ...request, source });
    return await examine(
      new Bench(subject, request, () => (performance.now() - began - line.starting) / 1000),
    );
  } finally {
    line.close();
  }
}
