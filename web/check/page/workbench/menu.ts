// The menu of the examples and of the learner's earlier programs.
import { html, nothing } from 'lit/html.js';
import type { Language } from '../../../language/catalogue.js';
import { chosen } from '../../../page/controls.js';
import cpp from '../examples/astar.cpp?raw';
import javascript from '../examples/astar.js?raw';
import python from '../examples/astar.py?raw';
import { checkText } from '../texts/index.js';
import type { LearnerProgram } from './store.js';

export const EXAMPLE_PROGRAMS = {
  python: { source: python, files: {} },
  javascript: { source: javascript, files: {} },
  cpp: { source: cpp, files: {} },
};

export const isExample = (source: string): boolean => [python, javascript, cpp].includes(source);

export function programMenu(
  earlier: LearnerProgram[],
  language: Language,
  open: (program: LearnerProgram) => void,
) {
  const t = checkText(language);
  const choose = (event: Event) => {
    const value = chosen(event);
    (event.target as HTMLSelectElement).value = '';
    open(Reflect.get(EXAMPLE_PROGRAMS, value) ?? earlier[Number(value)]);
  };
  const option = ({ name, source }: LearnerProgram, index: number) => {
    const lines = source.trim().split('\n');
    const label = t('earlier.program', { name: name ?? lines[0].slice(0, 30), count: lines.length });
    return html`<option value=${index}>${label}</option>`;
  };
  const label = t('example');
  return html`<select aria-label=${label} @change=${choose}>
    <option value="" hidden>${label}</option>
    <option value="python">Python</option>
    <option value="javascript">JavaScript</option>
    <option value="cpp">C++</option>
    ${earlier.length > 0 ? html`<optgroup label=${t('earlier')}>${earlier.map(option)}</optgroup>` : nothing}
  </select>`;
}
