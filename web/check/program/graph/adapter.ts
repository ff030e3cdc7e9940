// A `starmaze_graph_search` for the learner to finish, written with the program's own names.
import type { Language } from '../../../language/catalogue.js';
import { isHeuristicName, rolesOf } from '../outline/roles.js';
import type { ScriptLanguage } from '../types.js';
import type { Routine } from '../wire.js';
import { graphCheckText } from './texts/index.js';

export const GRAPH_ADAPTER_NAMES: Record<ScriptLanguage, string> = {
  python: 'starmaze_graph_search',
  javascript: 'starmazeGraphSearch',
};

/** Until its TODO is gone, a failure on the simplest graph is more likely the adapter's than the search's. */
export const hasUnfinishedGraphAdapter = (source: string): boolean =>
  /starmaze_?graph_?search\(.*\n\s*(#|\/\/) TODO/i.test(source);

export function graphAdapterFor(
  search: Routine | undefined,
  language: ScriptLanguage,
  locale: Language = 'en',
): string {
  const isPython = language === 'python';
  const blank = isPython ? '...' : 'undefined';
  const argumentFor = (name: string) => {
    const [role] = rolesOf(name);
    if (role === 'start' || role === 'goal') return role;
    if (/graph|adj|map|edges/i.test(name)) return 'graph';
    return role === 'estimates' || isHeuristicName(name) ? 'h' : blank;
  };
  const given = search?.parameters.filter(({ optional }) => !optional).map(({ name }) => argumentFor(name));
  const made = search?.static ? `${search.owner}.` : `${isPython ? '' : 'new '}${search?.owner}(graph).`;
  const call = search ? `${search.owner ? made : ''}${search.name}(${given?.join(', ')})` : blank;
  const text = graphCheckText(locale);
  const head = `${GRAPH_ADAPTER_NAMES[language]}(graph, h, start, goal)`;
  const notes = [`TODO: ${text('adapter.given')}`, text('adapter.wanted')];
  const lines = isPython
    ? [`def ${head}:`, ...notes.map((note) => `    # ${note}`), `    return ${call}`]
    : [`function ${head} {`, ...notes.map((note) => `  // ${note}`), `  return ${call};`, '}'];
  return `${lines.join('\n')}\n`;
}
