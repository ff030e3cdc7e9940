import { html } from 'lit';
import { checkScenarioFits, matchesPublished, type Scenario } from '../../formats/scenarios.js';
import type { ImportText } from '../../formats/texts/index.js';
import type { Maze, Options } from '../../model/types.js';
import { chosen } from '../../page/controls.js';
import { solve } from '../../solver/pathfinder.js';
import { type ImportSource, numberField } from './source.js';

const RULES: Options = { diagonal: 'no-corners' };

export function scenarioSource(map: Maze, scenarios: Scenario[], t: ImportText, aboutMap = ''): ImportSource {
  let number = 1;
  let verdict: { text: string; matches: boolean } | undefined;
  return {
    read() {
      const scenario = scenarios[number - 1];
      verdict = undefined;
      checkScenarioFits(scenario, map);
      const maze = { ...map, start: scenario.start, goals: [scenario.goal] };
      const { cost, waypoints } = solve(maze, RULES);
      const show = (length: number) => (Number.isFinite(length) ? Number(length.toFixed(8)) : t('no-path'));
      const matches = matchesPublished(scenario, cost);
      const lengths = { ours: show(cost), published: show(scenario.length) };
      verdict = { matches, text: t(matches ? 'lengths-match' : 'lengths-differ', lengths) };
      return {
        maze,
        path: waypoints,
        settings: { options: RULES },
        remark: `${aboutMap} ${t('scenario-rules')}`.trim(),
      };
    },
    controls(changed) {
      const pick = (picked: number) => {
        number = picked;
        changed();
      };
      const label = t('scenario', { count: scenarios.length });
      return html`<div class="import-scenario">
          ${numberField(label, number, [1, scenarios.length], pick)}
          <input type="range" aria-label=${label} min="1" max=${scenarios.length} .value=${String(number)}
            @input=${(event: Event) => pick(Number(chosen(event)))}>
        </div>
        <p role="status" class=${verdict?.matches ? 'note' : 'warning'} .textContent=${verdict?.text ?? ''}></p>`;
    },
  };
}
