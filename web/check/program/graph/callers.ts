// The ways to run a program's search on a graph of ours: through its adapter, or in the place of its demo's graph.
import type { Graph } from '../../../model/graph.js';
import { declaredWay } from '../call/declared.js';
import type { HarnessLine } from '../harness/line.js';
import { promisesAnyPath, promisesShortest, rolesOf } from '../outline/roles.js';
import { fullName, searchesIn, withoutOthers } from '../outline/routines.js';
import { readScripts } from '../outline/scripts.js';
import type { ScriptLanguage } from '../types.js';
import { watchDemo } from '../watch/watching.js';
import type { Call, Outline, Value, Watched } from '../wire.js';
import { GRAPH_ADAPTER_NAMES } from './adapter.js';
import { type Family, hasCycle, hasDeadEnd } from './samples.js';
import { type NamedEnds, stencilOf, type WrittenTables } from './tables/stencil.js';
import { arcsOf, isListedBothWays } from './tables/tables.js';
import type { Reliance } from './types.js';

export type GraphCaller = {
  /** The search's name, and the others that could be checked. */
  name: string;
  rivals: string[];
  family: Family;
  /** What nothing shows it to do without. */
  mayRelyOn: Reliance[];
  callFor(graph: Graph): Call;
};
export type LoadedProgram = { line: HarnessLine; outline: Outline; language: ScriptLanguage };

/** The name of a search that is in no function. */
export const WHOLE_PROGRAM = 'main';
const SPARE_NAMES = [...'ABCDEFHJKLMNPQRUVW'];
const BLANK_CALL = { globals: [], given: [], kept: [], tracers: [] };

export function adapterCaller({ outline, language }: LoadedProgram): GraphCaller | undefined {
  const name = GRAPH_ADAPTER_NAMES[language];
  const declared = declaredWay(outline, language, name);
  if (!declared) return undefined;
  const callFor = ({ nodes, edges, start = '', goals }: Graph): Call => {
    const table = (entry: (node: Graph['nodes'][number]) => Value): Value => ({
      kind: 'record',
      members: nodes.map((node) => [node.name, entry(node)]),
    });
    const graph = table((node) =>
      arcsOf(edges).flatMap(({ from, to, cost }): Value[] =>
        from === node.name ? [{ kind: 'tuple', items: [to, cost] }] : [],
      ),
    );
    const given = Object.entries({ graph, h: table(({ h }) => h), start, goal: goals[0] });
    return { ...BLANK_CALL, statements: declared.plan.statements, name, given };
  };
  return {
    name: declared.name,
    rivals: [],
    family: {
      start: 'S',
      goal: 'G',
      others: SPARE_NAMES,
      bothWays: false,
      hasCosts: true,
      hasEstimates: true,
    },
    mayRelyOn: ['no-cycles'],
    callFor,
  };
}

/** The ends that the search was given, or else that variables name, or else the first node and the one whose h is 0. */
function endsOf({ bound }: Watched, search: string | undefined, { graphs, files }: WrittenTables): NamedEnds {
  const held = bound.flatMap(({ site, name, shape }) =>
    shape.kind === 'mark' && graphs.some(({ names }) => names.includes(shape.value as string))
      ? { isGiven: site.startsWith(`${search}#`), role: rolesOf(name)[0], value: shape.value as string }
      : [],
  );
  const given = held.filter(({ isGiven }) => isGiven);
  const named = (role: string, among: typeof held) => among.find((each) => each.role === role)?.value;
  const unnamed = given.filter(({ role }) => role !== 'start' && role !== 'goal').map(({ value }) => value);
  const start = named('start', given) ?? unnamed.shift() ?? named('start', held) ?? graphs[0].names[0];
  const { names } = graphs.find((graph) => graph.names.includes(start)) ?? graphs[0];
  const atZero = files.flatMap(({ tables }) =>
    tables.flatMap((table) => table.names.filter((_, at) => `${table.numbers?.[at]}` === '0')),
  );
  const goals = [named('goal', given), ...unnamed, named('goal', held), ...atZero, ...[...names].reverse()];
  return { start, goal: goals.find((name) => name && name !== start) as string };
}

/** The likeliest first. Each leaves the harness loaded with the program as it needs it. */
export async function* demoCallers(
  { line, outline, language }: LoadedProgram,
  written: WrittenTables,
  wanted?: string,
): AsyncGenerator<GraphCaller> {
  const searches = searchesIn(outline);
  const watched = await watchDemo(line, outline, searches);
  const hasBegun = (name: string) => watched.begun.some(({ search }) => search === name);
  const isNamed = (name: string) => promisesShortest(name) || promisesAnyPath(name);
  const named = searches.filter(({ name }) => isNamed(name)).map(fullName);
  const all = searches.map(fullName);
  const likeliest = withoutOthers(outline, searches).map(fullName);
  // A demo that asks for its ends may get no further than that, until it is given them.
  const ranked = [...likeliest.filter(hasBegun), ...likeliest.filter((name) => !hasBegun(name))];
  const chosen =
    wanted && wanted !== WHOLE_PROGRAM
      ? all.filter((name) => name === wanted || name.endsWith(`.${wanted}`))
      : [...ranked.slice(0, 3), ...(named.length === 0 ? [undefined] : [])];
  for (const search of chosen) {
    const ends = endsOf(watched, search, written);
    const { texts, fillings, hasEstimates, mentioned } = stencilOf(written, ends, language);
    const scripts = language === 'javascript' ? readScripts(texts) : { files: texts };
    const loaded = 'files' in scripts && (await line.load(scripts.files));
    if (!loaded || loaded.thrown) return;
    const graphs = written.graphs.filter(({ names }) => names.includes(ends.start));
    const others = [...new Set([...graphs[0].names, ...SPARE_NAMES])].filter(
      (name) => name !== ends.start && name !== ends.goal && !mentioned.has(name),
    );
    const family = {
      ...ends,
      others,
      hasEstimates,
      bothWays: graphs.some(({ arcs }) => isListedBothWays(arcs)),
      hasCosts: graphs.some(({ arcs }) => arcs[0].cost !== undefined),
    };
    const mayRelyOn: Reliance[] = [
      ...(hasCycle(graphs[0].arcs) ? [] : ['no-cycles' as const]),
      ...(hasDeadEnd(graphs[0].arcs, ends.goal) ? [] : ['no-dead-ends' as const]),
    ];
    // The demo may trace and print the path once the search has returned.
    for (const until of search ? [undefined, [search, ...named]] : [undefined])
      yield {
        name: search ?? WHOLE_PROGRAM,
        rivals: named.filter(hasBegun),
        family,
        mayRelyOn,
        callFor: (graph) => ({
          ...BLANK_CALL,
          name: '',
          statements: [...outline.statements.keys()],
          replay: { sites: [], search, until, failed: watched.failed },
          fillings: fillings(graph),
        }),
      };
  }
}
