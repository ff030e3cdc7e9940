// Whether one answer on a graph is right.
import type { Graph } from '../../../model/graph.js';
import type { Conventions } from '../types.js';
import type { Outcome } from '../wire.js';
import type { GraphReadings } from './readings.js';
import { cheapest } from './samples.js';
import { arcsOf } from './tables/tables.js';
import type { GraphFinding } from './types.js';

export type GraphTrial = { graph: Graph; outcome: Outcome; readings: GraphReadings };
/** The keys of the readings that were right on the probes. */
export type AnswerKeys = { paths: string[]; costs: string[] };

const stepCosts = ({ edges }: Graph, path: string[]) =>
  path
    .slice(1)
    .map((to, at) => arcsOf(edges).find((arc) => arc.from === path[at] && arc.to === to)?.cost ?? NaN);

export const costAlong = (graph: Graph, path: string[]): number =>
  stepCosts(graph, path).reduce((sum, cost) => sum + cost, 0);

/** Nothing, if the answer is right wherever it may be read. */
export function findingOn(
  { graph, outcome, readings }: GraphTrial,
  keys: AnswerKeys,
  promise: Conventions['promise'],
): GraphFinding | undefined {
  const { path: shortest, cost: best } = cheapest(graph);
  const facts = { graph, shortest, path: [], ...(shortest.length > 0 && { best }) };
  const thrown = outcome.thrown && {
    message: outcome.hung ? '' : outcome.thrown.message,
    line: outcome.thrown.line,
  };
  if (outcome.hung) return { ...facts, verdict: 'hangs', thrown };
  if (thrown && !outcome.thrown?.deliberate) return { ...facts, verdict: 'throws', thrown };
  const claims = keys.costs.flatMap((key) => readings.costs.get(key) ?? []);
  const paths = keys.paths.map((key) => readings.paths.get(key) ?? []);
  if (shortest.length === 0) {
    const isWhole = (path: string[]) => path[0] === graph.start && path.at(-1) === graph.goals[0];
    return paths.length > 0 && paths.every(isWhole)
      ? { ...facts, verdict: 'illegal', path: paths[0] }
      : undefined;
  }

  const byCost = (cost: number, path: string[] = []): GraphFinding | undefined =>
    cost < best || (cost > best && promise === 'shortest')
      ? { ...facts, verdict: cost < best ? 'illegal' : 'longer', path, cost }
      : undefined;
  const byPath = (path: string[]): GraphFinding | undefined => {
    if (path.length === 0) return { ...facts, verdict: 'missed', thrown };
    const at = path[0] === graph.start ? stepCosts(graph, path).findIndex(Number.isNaN) + 1 || undefined : 0;
    if (at !== undefined) return { ...facts, verdict: 'illegal', path, at };
    if (path.at(-1) !== graph.goals[0]) return { ...facts, verdict: 'missed', path, at: path.length - 1 };
    const cost = costAlong(graph, path);
    const isMiscounted = claims.length > 0 && !claims.includes(cost);
    return (
      byCost(cost, path) ??
      (isMiscounted ? { ...facts, verdict: 'illegal', path, cost, claimed: claims[0] } : undefined)
    );
  };
  const findings =
    paths.length > 0
      ? paths.map(byPath)
      : claims.length > 0
        ? claims.map((cost) => byCost(cost))
        : [byPath([])];
  return findings.every(Boolean) ? findings[0] : undefined;
}
