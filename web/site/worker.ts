import { MazeError } from '../model/errors.js';
import type { JobReply, JobRequest } from '../page/work/run-job.js';
import { init } from '../solver/wasm/wasm.js';
import { JOBS } from './work/jobs.js';

const reply = (message: JobReply) => postMessage(message);

addEventListener('message', async ({ data: { name, input } }: MessageEvent<JobRequest>) => {
  try {
    await init();
    reply({ answer: await JOBS[name](input as never, (progress) => reply({ progress })) });
  } catch (error) {
    if (error instanceof MazeError) reply({ code: error.code, details: error.details });
    // A typed array that cannot be allocated throws a RangeError.
    else if (error instanceof RangeError) reply({ code: 'out-of-memory', details: {} });
    else reply({ failure: String(error) });
  }
});
