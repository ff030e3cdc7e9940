import type { Language, Values } from '../../language/catalogue.js';
import type { Worded } from '../../model/describe-error.js';
import { type ErrorCode, MazeError } from '../../model/errors.js';
import { startOwnWorker } from '../own-files.js';
import { loaded, PageError } from './failure.js';

/** Filled in by the site's worker, which knows the jobs. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to.
export interface Jobs {}

export type JobRequest = { name: keyof Jobs; input: unknown };
/** `words` are those of an error whose catalogue the page may not have. */
type SentError = { code: ErrorCode; details: Values; message: string; words?: Record<Language, string> };
export type JobReply = { progress: number } | { answer: unknown } | SentError | { failure: string };

export type Supervision = { signal?: AbortSignal; onProgress?: (share: number) => void };

function revived({ code, details, message, words }: SentError): MazeError {
  const worded: Worded | undefined = words && { inWords: (language) => words[language] };
  return Object.assign(new MazeError(code, details, ''), { message }, worded);
}

/** A worker for each job: ending it cancels at once, and gives back the memory that wasm never would. */
export async function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  { signal, onProgress }: Supervision = {},
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  signal?.throwIfAborted();
  const worker = await loaded(startOwnWorker('worker.js'));
  try {
    signal?.throwIfAborted();
    return await new Promise<Awaited<ReturnType<Jobs[Name]>>>((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      worker.onerror = () => reject(new PageError('loadFailed'));
      worker.onmessage = ({ data }: MessageEvent<JobReply>) => {
        if ('progress' in data) onProgress?.(data.progress);
        else if ('answer' in data) resolve(data.answer as Awaited<ReturnType<Jobs[Name]>>);
        else reject('code' in data ? revived(data) : new Error(data.failure));
      };
      worker.postMessage({ name, input } satisfies JobRequest);
    });
  } finally {
    worker.terminate();
  }
}
