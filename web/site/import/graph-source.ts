// A graph's text, with what it may leave to the user: which way its edges run, and its ends.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { EDGE_WAYS, type EdgeWays } from '../../formats/graph/ways.js';
import type { Graph } from '../../model/graph.js';
import type { DialogText } from '../texts/index.js';
import type { PastedGraph } from './graph-readings.js';
import type { ImportSource } from './source.js';

/** A longer list would make the dialog crawl. Other ends can be written in the text. */
const MOST_LISTED = 1000;

export type GraphChoices = { ways?: EdgeWays; start?: string; goal?: string };

/** The user's ends outrank the text's. Failing both, they are the first node and the last. */
function withChosenEnds(graph: Graph, choices: GraphChoices) {
  const known = (name?: string) => graph.nodes.find((node) => node.name === name)?.name;
  const [chosenStart, chosenGoal] = [known(choices.start) ?? graph.start, known(choices.goal)];
  const chosenGoals = chosenGoal === undefined ? graph.goals : [chosenGoal];
  const names = graph.nodes.map(({ name }) => name);
  const start = chosenStart ?? names.find((name) => !chosenGoals.includes(name)) ?? names[0];
  const goals =
    chosenGoals.length > 0 ? chosenGoals : [names.reverse().find((name) => name !== start) ?? start];
  return { ...graph, start, goals };
}

export function graphSource(readings: PastedGraph, t: DialogText, choices: GraphChoices): ImportSource {
  const ways = () => choices.ways ?? ('said' in readings ? readings.said : undefined);
  const written = () => ('graph' in readings ? readings.graph : readings.byWays[ways() ?? 'one-way']);

  function question(changed: () => void) {
    const answer = (value: EdgeWays) => {
      const choose = () => {
        choices.ways = value;
        changed();
      };
      return html`<label class="check">
        <input type="radio" name="ways" .checked=${live(value === ways())} @change=${choose}>${t(`graph.${value}`)}
      </label>`;
    };
    return html`<fieldset class="import-ways ${ways() ? 'note' : 'warning'}" aria-label=${t('graph.ways')}>
      <b>${t('graph.ways')}</b> <div class="row">${EDGE_WAYS.map(answer)}</div>
    </fieldset>`;
  }

  /** The text's own ends come first, since they may be several, or beyond the list. */
  function endList(end: 'start' | 'goal', given: string[], shown: string[], changed: () => void) {
    const names = written()
      .nodes.slice(0, MOST_LISTED)
      .map(({ name }) => name);
    const usual = given.length > 0 ? given : shown;
    const lists = [
      ...(usual.length === 1 && names.includes(usual[0]) ? [] : [usual]),
      ...names.map((name) => [name]),
    ];
    const choose = ({ target }: Event) => {
      const list = lists[(target as HTMLSelectElement).selectedIndex];
      choices[end] = list.length === 1 ? list[0] : undefined;
      changed();
    };
    const isShown = (list: string[]) => list.length === shown.length && list[0] === shown[0];
    return html`<label class="field">${t(`graph.${end}`)}
      <select name=${end} @change=${choose}>
        ${lists.map((list) => html`<option .selected=${live(isShown(list))}>${list.join(', ')}</option>`)}
      </select>
      ${given.length === 0 ? html`<span class="hint reason">${t(`graph.${end}.missing`)}</span>` : nothing}</label>`;
  }

  return {
    read: () => ({ graph: withChosenEnds(written(), choices), isUnsettled: 'byWays' in readings && !ways() }),
    controls(changed) {
      const { start, goals } = written();
      const graph = withChosenEnds(written(), choices);
      return html`${'byWays' in readings ? question(changed) : nothing}
        <div class="fields">
          ${endList('start', start === undefined ? [] : [start], [graph.start], changed)}
          ${endList('goal', goals, graph.goals, changed)}
        </div>`;
    },
  };
}
