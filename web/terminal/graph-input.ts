// A graph's text, and the flags that bear on it.
import { readGraph } from '../formats/graph/read.js';
import { EDGE_WAYS } from '../formats/graph/ways.js';
import { checkGraph, type Graph, type GraphScene, numberOfNode } from '../model/graph.js';
import { checkChoice } from '../model/validate.js';
import { aboutFile } from './files.js';
import type { Flags } from './flags.js';

export async function readGraphText(file: string, text: string, flags: Flags): Promise<GraphScene> {
  const edges = flags.edges === undefined ? undefined : checkChoice('--edges', flags.edges, EDGE_WAYS);
  const { graph, ways } = await aboutFile(file, () => readGraph(text, { edges }));
  if (ways === 'one-way' && !edges)
    console.error('starmaze: The edges were read as one-way. If they run both ways, give --edges both-ways.');
  return { graph, options: {} };
}

/** Whether a text that is no maze would be read as a graph, or ask which way its edges run. */
export function mayBeGraph(text: string): boolean {
  try {
    return readGraph(text, { edges: 'one-way' }).graph.edges.length > 0;
  } catch {
    return false;
  }
}

/** With the ends that `--start` and `--goal` name. */
export function withNamedEnds(graph: Graph, { start, goal }: Flags): Graph {
  if (start === undefined && goal === undefined) return graph;
  const numbers = checkGraph(graph);
  const goals = goal?.flatMap((name) => (numbers.has(name) ? name : name.split(/\s*[,，、]\s*/)));
  if (start !== undefined) numberOfNode(numbers, '--start', start);
  for (const name of goals ?? []) numberOfNode(numbers, '--goal', name);
  return { ...graph, ...(start !== undefined && { start }), ...(goals && { goals }) };
}
