import { html } from 'lit';
import type { ReadNote } from '../../formats/source.js';
import type { Graph } from '../../model/graph.js';
import type { Maze, Point, Scene } from '../../model/types.js';
import type { Underlay } from './underlay.js';

/** What would be imported as the controls now stand. */
export type Candidate = {
  maze: Maze;
  notes?: ReadNote[];
  remark?: string;
  /** Says of each end that the source gives outside the maze that it was not used. */
  offGrid?: string[];
  /** Other ways to read the source, where this one puts the start on a wall. */
  otherReadings?: { label: string; choose(): void }[];
  /** Settings that come with the maze. */
  settings?: Omit<Scene, 'maze'>;
  /** The ends belong to the source, which may also have a path between them to show. */
  path?: Point[];
  underlay?: Underlay;
};

export type GraphCandidate = Pick<Candidate, 'remark' | 'settings'> & {
  graph: Graph;
  /** It is shown, but cannot be taken until the source's question is answered. */
  isUnsettled?: boolean;
};

/** One kind of input, with the choices that it leaves to the user. */
export type ImportSource = {
  /** Throws what is wrong, in a form that `describeError` can show. */
  read(): Candidate | GraphCandidate;
  /** `changed` is to be called after each choice. */
  controls?(changed: () => void): unknown;
};

/** Follows the typing while it is in range, and shows the value in force when the field is left. */
export function numberField(
  label: string,
  value: number,
  [min, max]: number[],
  set: (value: number) => void,
  outOfRange?: (value: number) => void,
) {
  const input = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    if (field.validity.valid) set(field.valueAsNumber);
    else if (field.validity.rangeOverflow || field.validity.rangeUnderflow) outOfRange?.(field.valueAsNumber);
  };
  const settle = ({ target }: Event) => {
    (target as HTMLInputElement).valueAsNumber = value;
  };
  return html`<label class="field">${label}
    <input type="number" inputmode="numeric" required min=${min} max=${max} .value=${String(value)}
      @input=${input} @blur=${settle}></label>`;
}
