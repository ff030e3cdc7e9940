// `starmaze inspect`: is a graph's h admissible, and consistent?
import { spellName } from '../formats/graph/write.js';
import type { Graph } from '../model/graph.js';
import { GraphState } from '../solver/graph/graph-state.js';
import { reviewHeuristic } from '../solver/graph/inspect.js';
import { MOST_LISTED } from '../terminal/draw-path.js';
import { type Flags, UsageError } from '../terminal/flags.js';
import { loadAnyScene } from '../terminal/input.js';
import { print } from '../terminal/output.js';
import { formatCost, toPlainJson } from './solve.js';

type Review = ReturnType<typeof reviewHeuristic>;

function listed<Item>(items: Item[], line: (item: Item) => string): string[] {
  const more = items.length - MOST_LISTED;
  const lines = [
    ...items.slice(0, MOST_LISTED).map(line),
    ...(more > 0 ? [`… and ${more} more (--json lists them all)`] : []),
  ];
  return lines.map((text) => `  ${text}`);
}

function describe({ nodes, edges }: Graph, review: Review): string[] {
  const { admissible, consistent, overestimates, inconsistent, ranges } = review;
  const estimates = new Map(nodes.map(({ name, h }) => [name, h]));
  const remaining = new Map(ranges.map((range) => [range.name, range.remaining]));
  const h = (name: string) => `h(${spellName(name)}) = ${estimates.get(name)}`;
  const cheapest = (from: string, to: string) =>
    edges
      .filter(
        (edge) =>
          (edge.from === from && edge.to === to) || (edge.bothWays && edge.from === to && edge.to === from),
      )
      .reduce((least, { cost }) => Math.min(least, cost), Infinity);
  const upTo = (least: number, most: number) =>
    least > most
      ? 'no value'
      : most === Infinity
        ? `${formatCost(least)} or more`
        : `${formatCost(least)} to ${formatCost(most)}`;
  return [
    `h is ${admissible ? '' : 'not '}admissible.`,
    ...listed(
      overestimates,
      (name) => `${h(name)}, but a goal costs only ${formatCost(remaining.get(name) ?? 0)} from there.`,
    ),
    `h is ${consistent ? '' : 'not '}consistent.`,
    ...listed(
      inconsistent,
      ({ from, to }) => `${h(from)} falls to ${h(to)} along an edge that costs ${cheapest(from, to)}.`,
    ),
    'Where each h may lie, while the others stay:',
    ...listed(
      ranges,
      ({ name, remaining, least, most }) =>
        `${h(name)}: admissible at ${upTo(0, remaining)}, consistent at ${upTo(least, most)}`,
    ),
  ];
}

export async function runInspect(file: string, flags: Flags): Promise<number> {
  const scene = await loadAnyScene(file, flags);
  if (!('graph' in scene))
    throw new UsageError(
      "starmaze inspect judges a graph's h, and this was read as a maze. If it is a matrix, give --graph.",
    );
  if (scene.graph.goals.length === 0) throw new UsageError('The graph has no goal: give --goal NAME.');
  const state = new GraphState(scene.graph);
  const review = reviewHeuristic(state);
  state.dispose();
  await print(flags.json ? toPlainJson(review) : describe(scene.graph, review).join('\n'));
  return review.consistent ? 0 : 1;
}
