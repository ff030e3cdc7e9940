// Every path and number in what a search returned or printed, each under a key that says where it stood.
import type { Graph } from '../../../model/graph.js';
import type { Outcome, Plain } from '../wire.js';

export type GraphReadings = { paths: Map<string, string[]>; costs: Map<string, number> };

/** The key of a path that is returned as it is. */
export const RETURNED = 'value';

const escaped = (name: string) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

const partsOf = (item: Plain[] | { entries: [Plain, Plain][] }): Plain[] =>
  Array.isArray(item) ? item : item.entries.flat();

/** `names` are those of all the graphs, so that a word such as “A” is read in the same way on each. */
export function readingsOf({ value, printed }: Outcome, graph: Graph, names: string[]): GraphReadings {
  const [start, goal] = [graph.start as string, graph.goals[0]];
  const { paths, costs }: GraphReadings = { paths: new Map(), costs: new Map() };
  const isName = (each: unknown): each is string => names.includes(each as string);
  const anyName = [...names]
    .sort((a, b) => b.length - a.length)
    .map(escaped)
    .join('|');
  const tokens = new RegExp(
    String.raw`(?:${anyName})(?![A-Za-z\d_*])|\d+(?:\.\d+)?|[A-Za-z_][\w*]*|[\p{L}:：\n]`,
    'gu',
  );

  function addPath(key: string, path: string[]): void {
    if (!path.every((name) => graph.nodes.some((node) => node.name === name))) return;
    for (const [way, nodes] of [
      [key, path],
      [`${key} backwards`, [...path].reverse()],
    ] as const) {
      paths.set(way, nodes);
      paths.set(`${way} after the start`, [start, ...nodes]);
      paths.set(`${way} before the goal`, [...nodes, goal]);
    }
  }

  /** A run of names, or a number, is known by the words before it. The last of its kind counts. */
  function readText(key: string, text: string, breaks: string): void {
    let [label, run, count, previous] = [['', ''], [] as string[], 0, ''];
    // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours begin with one.
    for (const token of text.replace(/\x1b\[[\d;]*m/g, '').match(tokens) ?? []) {
      const isJoined = [start, goal].includes(token[0]) && [...token].every(isName);
      if (isName(token) || isJoined) {
        run.push(...(isName(token) ? [token] : token));
        if (run.length <= 2 * names.length) addPath(`${key} ${breaks}${label}`, [...run]);
        previous = token;
      } else if (/^\d/.test(token)) {
        costs.set(`${key} ${label} ${count++}`, Number(token));
        costs.set(`${key} ${label} last`, Number(token));
        if (previous === goal) costs.set(`${key} ${label} at the goal`, Number(token));
        previous = '';
      } else if (/[:：\n]/.test(token)) {
        if (breaks.includes(token)) run = [];
      } else [label, run, count] = [[label[1], token], [], 0];
      // What an earlier line said must not name this one.
      if (token === '\n' && breaks.includes(token)) [label, count] = [['', ''], 0];
    }
  }

  function read(key: string, each: Plain | undefined): void {
    if (typeof each === 'number') costs.set(key, each);
    else if (typeof each === 'string') for (const breaks of [':：\n', ':：']) readText(key, each, breaks);
    else if (Array.isArray(each)) {
      const steps = each
        .map((item) => (typeof item === 'object' && item ? partsOf(item).find(isName) : item))
        .filter((item) => typeof item !== 'number');
      if (steps.length > 0 && steps.every(isName)) addPath(key, steps);
      for (const [at, item] of each.slice(0, 4).entries()) read(`${key}[${at}]`, item);
      read(`${key}[last]`, each.at(-1));
    } else if (typeof each === 'object' && each) {
      const parents = new Map(each.entries);
      const back = [goal];
      for (let at = parents.get(goal); isName(at) && !back.includes(at); at = parents.get(at)) back.push(at);
      if (back.length > 1) paths.set(`${key} parents`, back.reverse());
      for (const [field, item] of each.entries)
        if (field === goal || !isName(field)) read(`${key}.${field}`, item);
    }
  }

  for (const [key, each] of Object.entries({ [RETURNED]: value, printed })) read(key, each);
  return { paths, costs };
}
