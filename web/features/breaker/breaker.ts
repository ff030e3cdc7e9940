import { html, nothing } from 'lit/html.js';
import { translator } from '../../language/catalogue.js';
import { formatScore } from '../../model/numbers.js';
import type { Deadline } from '../../model/slices.js';
import type { Maze, Options } from '../../model/types.js';
import { rulesOf } from '../../session/runs.js';
import { solve } from '../../solver/pathfinder.js';
import { button } from '../../ui/controls.js';
import type { Feature, Host } from '../feature.js';
import { Hunt } from './hunt.js';
import { en } from './texts/en.js';
import { zhHans } from './texts/zh-Hans.js';
import { zhHant } from './texts/zh-Hant.js';

const text = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

/** The note takes the narration's place, and on a phone the Result card is out of sight, so it has to tell them. */
const costsOn = (maze: Maze, options: Options) => ({
  cost: formatScore(solve(maze, options).cost),
  best: formatScore(solve(maze, rulesOf(options)).cost),
});

/** "Find a maze that breaks this", in the Result card. */
export class Breaker implements Feature {
  #hunt: Hunt | undefined;

  constructor(private readonly host: Host) {}

  get busy(): string {
    return text(this.host.language)('busy');
  }

  get progress(): number | undefined {
    return this.#hunt?.progress;
  }

  result(shown: unknown): unknown {
    const { session, language } = this.host;
    const start = () => {
      this.#hunt = new Hunt(session.setup.options);
      session.workload.resume();
      this.host.wake();
    };
    const broken = session.runs.main && session.runs.truth(session.runs.main)?.excess;
    return html`${shown}${broken ? nothing : button(text(language)('find'), start, { idle: !!this.#hunt })}`;
  }

  work(deadline: Deadline): boolean {
    const { host } = this;
    if (!this.#hunt) return true;
    if (!this.#hunt.advance(deadline)) return false;
    const { found, tried } = this.#hunt;
    this.#hunt = undefined;
    if (found) host.session.open({ ...host.session.setup, maze: found, step: Infinity }, 'found');
    const values = { count: tried, ...(found && costsOn(found, host.session.setup.options)) };
    host.notify({ text: () => text(host.language)(found ? 'found' : 'none', values), undoable: !!found });
    return true;
  }

  cancel(): void {
    this.#hunt = undefined;
  }

  changed(): void {
    this.cancel();
  }
}
