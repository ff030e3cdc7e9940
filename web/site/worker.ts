import { LANGUAGES } from '../language/catalogue.js';
import { describeError } from '../model/describe-error.js';
import { MazeError } from '../model/errors.js';
import type { JobReply, JobRequest } from '../page/work/run-job.js';
import { init } from '../solver/wasm/wasm.js';
import { JOBS } from './work/jobs.js';

const reply = (message: JobReply) => postMessage(message);

function refuse(error: MazeError): void {
  const { code, details, message } = error;
  const words = 'inWords' in error && LANGUAGES.map((language) => [language, describeError(error, language)]);
  reply({ code, details, message, ...(words && { words: Object.fromEntries(words) }) });
}

addEventListener('message', async ({ data: { name, input } }: MessageEvent<JobRequest>) => {
  try {
    await init();
    reply({ answer: await JOBS[name](input as never, (progress) => reply({ progress })) });
  } catch (error) {
    if (error instanceof MazeError) refuse(error);
    // A typed array that cannot be allocated throws a RangeError.
    else if (error instanceof RangeError) refuse(new MazeError('out-of-memory'));
    else reply({ failure: String(error) });
  }
});
