// A graph in Python, JavaScript or JSON: its edges, and the h, positions and ends that stand beside them.
import type { GraphDraft } from '../draft.js';
import type { EdgeWays } from '../ways.js';
import { wordAmong } from '../words.js';
import { type Literal, nameIn } from './literals.js';
import {
  addListedEdge,
  edgeSource,
  fieldIn,
  flagIn,
  isNumeric,
  itemsIn,
  nameAt,
  numberAt,
  placeIn,
  tableRowsOf,
} from './shapes.js';
import { type NamedLiteral, type ProgramCall, type ProgramFacts, readFacts } from './statements.js';

const ADDS_EDGE = /^(?:add_?(?:weighted_?|(?:un)?directed_?)?(?:edge|link|road)|connect)$/i;
const ADDS_NODE = /^add_?(?:node|vertex|city)$|^(?:add|set)_?(?:h|heuristic)$/i;
const REMOVES = /^(?:remove|delete)_?(?:edge|link|node|vertex)/i;
const SEARCHES = /search|star|ucs|bfs|dfs|ids|dijkstra|greedy|best|uniform|path|route|problem|solve/i;

const isWrittenOut = ({ items, entries }: ProgramCall) => nameIn(items[0] ?? entries[0]?.[1]) !== undefined;

/** The same for two values that are written alike. */
const spelling = (value: Literal) => JSON.stringify(value, (key, part) => (key === 'at' ? undefined : part));

function theOnly<Found extends NamedLiteral>(draft: GraphDraft, found: Found[]): Found | undefined {
  const first = found.length > 1 && spelling(found[0].value);
  const other = found.slice(1).find(({ value }) => spelling(value) !== first);
  if (other) throw draft.fault('two-graphs', other.value.at);
  return found[0];
}

function checkUnchanged(draft: GraphDraft, { changes }: ProgramFacts, { name, value }: NamedLiteral): void {
  // A function that stands above the table may still be called below it, but what the name held before is gone.
  const isReplaced = (at: number) => at < value.at && /= ?$/.test(draft.text.slice(Math.max(0, at - 2), at));
  const change = changes.find((each) => each.name === name && !isReplaced(each.at));
  if (change) throw draft.fault('graph-changed', change.at);
}

/** What the program says in so many words: networkx's classes, or `directed=False`. */
function declaredWays(text: string, { values }: ProgramFacts): EdgeWays | undefined {
  const said = new Set(
    values.flatMap(({ name, value }) => (/^(?:is_?)?directed$/i.test(name) ? (flagIn(value) ?? []) : [])),
  );
  if (/\bDiGraph\(/.test(text)) said.add(true);
  if (/\b(?:nx|networkx)\.Graph\(/.test(text)) said.add(false);
  return said.size === 1 ? (said.has(true) ? 'one-way' : 'both-ways') : undefined;
}

function addNode(
  draft: GraphDraft,
  name: string,
  record: Pick<ProgramCall, 'entries'>,
  given?: Literal,
): void {
  const h = given ?? fieldIn(record, 'h');
  const place = placeIn(fieldIn(record, 'at') ?? { kind: 'table', at: 0, entries: record.entries });
  if (h) draft.estimate(name, numberAt(draft, h));
  if (place) draft.place(name, ...place);
}

function readEdges(draft: GraphDraft, facts: ProgramFacts): void {
  const sources = facts.values.flatMap((value) => edgeSource(value) ?? []);
  const adding = facts.calls.filter(({ name }) => ADDS_EDGE.test(name));
  const calls = adding.filter(isWrittenOut);
  const sure = sources.filter((source) => source.sure);
  const source = theOnly(draft, sure.length > 0 || calls.length > 0 ? sure : sources);
  const computed = calls.length > 0 && adding.find((call) => !isWrittenOut(call) && !call.isOnSelf);
  const change = computed || facts.calls.find((call) => REMOVES.test(call.name) && !call.isOnSelf);
  if (change) throw draft.fault('graph-changed', change.at);
  if (source?.isByNode && calls.length > 0) throw draft.fault('graph-changed', calls[0].at);

  const listed = facts.values.find(
    ({ name, value }) => wordAmong(name, 'nodes') && itemsIn(value).length > 0,
  );
  const nodes = itemsIn(listed?.value);
  const names = nodes.flatMap(
    (node) => nameIn(node.kind === 'table' ? fieldIn(node, /^(?:id|name)$/) : node) ?? [],
  );
  if (source) checkUnchanged(draft, facts, source);
  if (!source?.isByNode) for (const name of names) draft.node(name);
  source?.add(draft, names);
  for (const call of calls) {
    const bothWays = /directed/i.test(call.name) ? /undirected/i.test(call.name) : undefined;
    addListedEdge(draft, call.at, call, { bothWays });
  }
  nodes.forEach((node, at) => {
    if (node.kind === 'table' && names.length === nodes.length) addNode(draft, names[at], node);
  });
  for (const call of facts.calls.filter((each) => ADDS_NODE.test(each.name) && isWrittenOut(each))) {
    const [first, ...rest] = call.items;
    if (!first || rest.length > 1) throw draft.fault('bad-graph-line', call.at);
    const name = nameAt(draft, first);
    addNode(draft, /h$|heuristic$/i.test(call.name) ? name : draft.node(name), call, rest[0]);
  }

  const ways = declaredWays(draft.text, facts);
  // A list of neighbours runs one way, unless the program speaks of turning it round.
  if (!source?.isByNode) draft.ways = ways;
  else if (source.value.kind === 'table' && /^undirected/i.test(source.value.wrapper ?? ''))
    draft.ways = 'both-ways';
  else
    draft.ways =
      ways === 'both-ways' || /undirected|symmetri|[无無]向/i.test(draft.text) ? undefined : 'one-way';
}

function readEstimates(draft: GraphDraft, facts: ProgramFacts): void {
  const members = (value: Literal) =>
    value.kind === 'table' ? value.entries.map(([, h]) => h) : itemsIn(value);
  const named = facts.values.filter(
    ({ name, value }) => wordAmong(name, 'h') && members(value).some(isNumeric),
  );
  // Under another name, only a finite number for each of several nodes is an h: a search's own tables start at 0 or infinity.
  const isLikeEstimates = ({ value }: NamedLiteral) =>
    value.kind === 'table' &&
    value.entries.filter(([key]) => draft.has(nameIn(key, true) ?? '')).length > 1 &&
    members(value).every((h) => h.kind === 'number') &&
    members(value).some((h) => h.kind === 'number' && h.value > 0 && h.value < Infinity);
  const table = theOnly(draft, named.length > 0 ? named : facts.values.filter(isLikeEstimates));
  if (!table) {
    const unread = facts.values.find(({ name, value }) => /heuri/i.test(name) && members(value).length > 0);
    if (unread) throw draft.fault('bad-graph-line', unread.value.at);
    return;
  }
  checkUnchanged(draft, facts, table);
  const { value } = table;
  if (value.kind === 'table') {
    for (const [name, h] of tableRowsOf(draft, value)) draft.estimate(name, numberAt(draft, h));
    return;
  }
  // A list goes by the nodes' numbers, or by their order in a list of names.
  const list = itemsIn(value);
  const names = draft.has('0') ? list.map((_, at) => String(at)) : draft.names;
  const isListed = draft.has('0') || facts.values.some(({ name }) => wordAmong(name, 'nodes'));
  if (!isListed || names.length !== list.length) throw draft.fault('bad-graph-line', value.at);
  for (const [at, h] of list.entries()) draft.estimate(names[at], numberAt(draft, h));
}

function readPlaces(draft: GraphDraft, { values }: ProgramFacts): void {
  const table = values.find(({ name, value }) => wordAmong(name, 'at') && value.kind === 'table')?.value;
  for (const [key, value] of table?.kind === 'table' ? table.entries : []) {
    const [name, place] = [nameIn(key, true), placeIn(value)];
    if (name !== undefined && place && draft.has(name)) draft.place(name, ...place);
  }
}

/** From variables, and from the program's own call of its search. An end that is given in two ways is left open. */
function readEnds(draft: GraphDraft, { values, calls }: ProgramFacts): void {
  const ends = { start: new Map<string, string[]>(), goal: new Map<string, string[]>() };
  const note = (end: keyof typeof ends, given: Literal[]) => {
    // A number may be a counter or a time, so it counts only if it is a node.
    const names = given
      .flatMap((part) => nameIn(part) ?? [])
      .filter((name, at) => name !== '' && (!isNumeric(given[at]) || draft.has(name)));
    if (names.length > 0 && names.length === given.length) ends[end].set(JSON.stringify(names), names);
  };
  for (const { name, value } of values) {
    const end = wordAmong(name, 'start', 'goal');
    // Python's print has an `end` of its own.
    const isPrinted =
      name === 'end' && !draft.has(nameIn(value) ?? '') && !/^[\p{L}\d]/u.test(nameIn(value) ?? '');
    if (end && !isPrinted) note(end, value.kind === 'list' && end === 'goal' ? value.items : [value]);
  }
  for (const { name, items } of calls) {
    const given = items.filter((item) => nameIn(item) !== undefined);
    const strings = given.filter(({ kind }) => kind === 'string');
    const pair = strings.length > 0 ? strings : given;
    if (!SEARCHES.test(name) || pair.length !== 2 || !pair.some((item) => draft.has(nameIn(item) ?? '')))
      continue;
    note('start', [pair[0]]);
    note('goal', [pair[1]]);
  }
  for (const end of ['start', 'goal'] as const) {
    if (ends[end].size === 1) for (const name of [...ends[end].values()][0]) draft[end](name);
  }
}

export function readProgram(draft: GraphDraft): void {
  const facts = readFacts(draft.text);
  readEdges(draft, facts);
  if (draft.names.length === 0) return;
  readEstimates(draft, facts);
  readPlaces(draft, facts);
  readEnds(draft, facts);
}
