// Runs a learner's code apart from the page: in a worker, inside a frame with no origin and no network.
import type { Interpreter, ProgramLanguage, Runner } from '../../program/types.js';
import { downloadPython, fetchPart, hasPython } from './downloads.js';
import { SandboxError } from './failure.js';
import { LONGEST_REPLY, type Message, type Reply } from './messages.js';

const LONGEST_START_MS = 90_000;

type Supervision = {
  /** Kills every interpreter that was started, and any that is starting. */
  signal: AbortSignal;
  /** The share of Python that has been downloaded; undefined once all has. */
  onDownload(share: number | undefined): void;
};

class Sandbox implements Interpreter {
  readonly #frame = document.createElement('iframe');
  readonly #port: MessagePort;
  #waiting: { resolve(text: string): void; reject(error: Error): void } | undefined;
  #dead = false;

  constructor(script: string) {
    const { port1, port2 } = new MessageChannel();
    const frame = this.#frame;
    this.#port = port1;
    port1.onmessage = ({ data }) => this.#receive(data);
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.hidden = true;
    frame.src = 'sandbox.html';
    // An opaque origin has no name to address.
    frame.addEventListener('load', () => frame.contentWindow?.postMessage(script, '*', [port2]), {
      once: true,
    });
    document.body.append(frame);
  }

  ask(request: string): Promise<string> {
    return this.send({ request });
  }

  send(message: Message): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.#dead) throw new Error('The interpreter has been stopped');
      this.#waiting = { resolve, reject };
      this.#port.postMessage(message);
    });
  }

  /** The worker ends with its frame, whatever it is doing. */
  kill(): void {
    this.#dead = true;
    this.#port.close();
    this.#frame.remove();
  }

  /** The program could have forged this, so anything but one reply of a bearable size ends it. */
  #receive(reply: Reply | undefined): void {
    const waiting = this.#waiting;
    const { text, error }: { text?: unknown; error?: unknown } = reply ?? {};
    this.#waiting = undefined;
    if (waiting && typeof text === 'string' && text.length <= LONGEST_REPLY) waiting.resolve(text);
    else {
      this.kill();
      waiting?.reject(new Error(typeof error === 'string' ? error.slice(0, 500) : 'Unreadable reply'));
    }
  }
}

type Fresh = { sandbox: Sandbox; ready: Promise<unknown> };

async function startSandbox(language: ProgramLanguage, { signal, onDownload }: Supervision): Promise<Fresh> {
  const script = await (await fetchPart('sandbox.js', signal)).text();
  const python = language === 'python' && (await downloadPython(signal, onDownload));
  signal.throwIfAborted();
  onDownload(undefined);
  const sandbox = new Sandbox(script);
  const ready = python ? sandbox.send({ python }) : Promise.resolve();
  // A spare's failure is told when it is used.
  ready.catch(() => {});
  return { sandbox, ready };
}

let spare: Promise<Fresh> | undefined;

/** Python takes seconds to start, and no two programs share one. So the next starts while the learner types. */
export function warmPython(): void {
  if (hasPython())
    spare ??= startSandbox('python', { signal: new AbortController().signal, onDownload: () => {} });
}

export function dropSpare(): void {
  spare?.then(({ sandbox }) => sandbox.kill());
  spare = undefined;
}

export function sandboxRunner(language: ProgramLanguage, supervision: Supervision): Runner {
  const { signal } = supervision;
  return async (harness) => {
    const warm = language === 'python' ? spare : undefined;
    if (warm) spare = undefined;
    const { sandbox, ready } = await (warm ?? startSandbox(language, supervision));
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      signal.throwIfAborted();
      await new Promise((resolve, reject) => {
        timer = setTimeout(reject, LONGEST_START_MS);
        signal.addEventListener('abort', () => {
          sandbox.kill();
          reject();
        });
        ready.then(() => sandbox.send({ harness })).then(resolve, reject);
      });
      return sandbox;
    } catch (error) {
      sandbox.kill();
      signal.throwIfAborted();
      throw new SandboxError('start', error);
    } finally {
      clearTimeout(timer);
    }
  };
}
