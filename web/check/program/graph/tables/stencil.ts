// A program with holes where its demo spells out a graph, and what fills them for another graph.
import type { Graph } from '../../../../model/graph.js';
import { rolesOf } from '../../outline/roles.js';
import type { ScriptLanguage } from '../../types.js';
import { readRows, type Span } from './rows.js';
import { type Arc, tablesIn, type WrittenTable, withEdits } from './tables.js';

export type NamedEnds = { start: string; goal: string };
type WrittenFile = ReturnType<typeof readRows> & { path: string; text: string; tables: WrittenTable[] };

/** The program's files as they are written, and the graphs in them. */
export type WrittenTables = { files: WrittenFile[]; graphs: (WrittenTable & { arcs: Arc[] })[] };

export type Stencil = {
  texts: Record<string, string>;
  /** The code for each hole. */
  fillings(graph: Graph): string[];
  hasEstimates: boolean;
  /** The names that the program still spells out, and so may treat apart, as it does a second goal. */
  mentioned: Set<unknown>;
};

export function readWritten(texts: Record<string, string>, language: ScriptLanguage): WrittenTables {
  const files = Object.entries(texts).map(([path, text]) => {
    const rows = readRows(text, language);
    return { ...rows, path, text, tables: tablesIn(text, rows.lists) };
  });
  const tables = files.flatMap((file) => file.tables);
  return { files, graphs: tables.filter((table): table is WrittenTables['graphs'][number] => !!table.arcs) };
}

/** What a table of nodes holds. Nothing, if it is not about all the nodes, or can't be told. */
function meaningOf({ names, numbers = [] }: WrittenTable, { graphs }: WrittenTables, goal: string) {
  const shared = (graph: WrittenTable) => graph.names.filter((name) => names.includes(name)).length;
  const firsts = numbers.map(([first]) => first);
  if (new Set(names).size < names.length) return undefined;
  if (
    numbers[0].length === 0 ||
    numbers.every((row) => row.length === 1 && row[0] === firsts[0] && row[0] !== 1)
  )
    return graphs.some((graph) => shared(graph) === graph.names.length) ? 'nodes' : undefined;
  if (!graphs.some((graph) => shared(graph) > graph.names.length / 2)) return undefined;
  if (numbers[0].length === 2) return 'places';
  return numbers[0].length === 1 && !(firsts[names.indexOf(goal)] > Math.min(...firsts))
    ? 'estimates'
    : undefined;
}

/** Every line keeps its number. */
export function stencilOf(
  written: WrittenTables,
  { start, goal }: NamedEnds,
  language: ScriptLanguage,
): Stencil {
  const isPython = language === 'python';
  const holes: ((graph: Graph) => string)[] = [];
  const mentioned = new Set<unknown>();
  let hasEstimates = false;
  const texts = written.files.map(({ path, text, tables, atoms, prompts }) => {
    const edits: [Span, string][] = [];
    const cut = (span: Span, opening: string, closing = ')') =>
      edits.push([span, opening + text.slice(span.from, span.to).replace(/[^\n]/g, '') + closing]);
    for (const table of tables) {
      const meaning = table.arcs ? 'edges' : meaningOf(table, written, goal);
      if (!meaning) continue;
      hasEstimates ||= meaning === 'estimates' || !!table.hasEstimates;
      const { from, to, inside, rows } = table.list;
      const hole = `${isPython ? '__fillings__' : '$fillings'}[${holes.length}]`;
      if (inside) cut(table.list, `eval(${hole}`);
      else
        for (const row of rows) {
          const opening = row.to < to ? 'void(0' : `eval(${hole}`;
          if (isPython) cut(row, row.to < to ? '(0' : `exec(${hole}`);
          else cut(row, opening, ');');
        }
      holes.push((graph) => {
        const estimate = (name: string) => graph.nodes.filter((node) => node.name === name).map(({ h }) => h);
        // With all nodes in one place, any measure of distance gives an h of 0.
        const spelled = table.spell(graph, (name) =>
          meaning === 'estimates' ? estimate(name) : meaning === 'places' ? [0, 0] : [],
        );
        if (!inside) return spelled.join('\n');
        return `(${text.slice(from, inside.from)}${spelled.join(',')},${text.slice(inside.to, to)})`;
      });
    }
    for (const prompt of prompts) {
      const [role] = rolesOf(prompt.variable);
      if (role === 'start' || role === 'goal') cut(prompt, `(${JSON.stringify({ start, goal }[role])}`);
    }
    for (const { from, value } of atoms)
      if (!edits.some(([span]) => from >= span.from && from < span.to)) mentioned.add(value);
    return [path, withEdits(text, { from: 0, to: text.length }, edits)];
  });
  return {
    texts: Object.fromEntries(texts),
    fillings: (graph) => holes.map((hole) => hole(graph)),
    hasEstimates,
    mentioned,
  };
}
