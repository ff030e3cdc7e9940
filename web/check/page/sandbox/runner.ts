// Runs a learner's code apart from the page: in a worker, inside a frame with no origin and no network.
import { ownFileAddress } from '../../../page/own-files.js';
import { type Clang, sharedToolchain } from '../../program/compiled/toolchain.js';
import { isCompiled, type Toolchain } from '../../program/compiled/types.js';
import type { Interpreter, ProgramLanguage, Runner } from '../../program/types.js';
import { downloadTool, fetchPart, hasPython } from './downloads.js';
import { SandboxError } from './failure.js';
import { LONGEST_CLANG_REPLY, LONGEST_REPLY, type Message, type Reply } from './messages.js';

const LONGEST_START_MS = 90_000;

type Supervision = {
  /** Kills every interpreter that was started, and any that is starting. */
  signal: AbortSignal;
  /** The share of Python or Clang that has been downloaded; undefined once all has. */
  onDownload(share: number | undefined): void;
};

/** The frame's address, and the script of its worker. */
type Makings = { address: string; script: string };

const fetchMakings = async (signal: AbortSignal): Promise<Makings> => ({
  script: await (await fetchPart('sandbox.js', signal)).text(),
  address: await ownFileAddress('sandbox.html'),
});

class Sandbox implements Interpreter {
  readonly #frame = document.createElement('iframe');
  readonly #port: MessagePort;
  #waiting: { resolve(text: string): void; reject(error: Error): void } | undefined;
  #dead = false;

  constructor(
    { address, script }: Makings,
    private readonly longestReply = LONGEST_REPLY,
  ) {
    const { port1, port2 } = new MessageChannel();
    const frame = this.#frame;
    this.#port = port1;
    port1.onmessage = ({ data }) => this.#receive(data);
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.hidden = true;
    frame.src = address;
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
    if (waiting && typeof text === 'string' && text.length <= this.longestReply) waiting.resolve(text);
    else {
      this.kill();
      waiting?.reject(new Error(typeof error === 'string' ? error.slice(0, 500) : 'Unreadable reply'));
    }
  }
}

type Fresh = { sandbox: Sandbox; ready: Promise<unknown> };

async function startSandbox(language: ProgramLanguage, { signal, onDownload }: Supervision): Promise<Fresh> {
  const makings = await fetchMakings(signal);
  const python = language === 'python' && (await downloadTool('python', signal, onDownload));
  signal.throwIfAborted();
  onDownload(undefined);
  const sandbox = new Sandbox(makings);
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

/** Once it has been downloaded. It outlasts the check that started it, and no program runs beside it. */
async function startClang(): Promise<Clang> {
  const { signal } = new AbortController();
  const sandbox = new Sandbox(await fetchMakings(signal), LONGEST_CLANG_REPLY);
  const ready = sandbox.send({ clang: await downloadTool('clang', signal, () => {}) });
  const ask = (request: string) =>
    ready.then(() => sandbox.ask(request)).catch((error) => Promise.reject(new SandboxError('start', error)));
  return { ask, kill: () => sandbox.kill() };
}

const callClang = sharedToolchain(startClang);

function pageToolchain({ signal, onDownload }: Supervision): Toolchain {
  return async (call) => {
    await Promise.all([fetchPart('sandbox.js', signal), downloadTool('clang', signal, onDownload)]);
    onDownload(undefined);
    return callClang(call);
  };
}

export function sandboxRunner(language: ProgramLanguage, supervision: Supervision): Runner {
  if (isCompiled(language))
    return Object.assign(sandboxRunner('javascript', supervision), { toolchain: pageToolchain(supervision) });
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
