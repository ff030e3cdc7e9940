// What every reader of graphs fills in, and the checks that they share.
import { MazeError } from '../../model/errors.js';
import {
  checkGraph,
  checkGraphSize,
  type Graph,
  type GraphNode,
  MAX_NODES,
  numberOfNode,
} from '../../model/graph.js';
import { quote } from '../../model/validate.js';
import { readError } from '../errors.js';
import { excerpt, lineAt } from '../source.js';
import { type DraftEdge, type EdgeWays, settleWays } from './ways.js';

/** `ways` is how the edges without an arrow were read, where there are any. */
export type GraphReading = { graph: Graph; ways?: EdgeWays };

const MOST_IMPLIED = 100_000;
const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const ENDLESS = /^(?:inf|infinity|∞)$/i;

/** Undefined unless the whole word is a number. */
export const numberIn = (word: string): number | undefined =>
  NUMBER.test(word) ? Number(word) : ENDLESS.test(word) ? Infinity : undefined;

/** Each `at` is an offset in `text`. */
export class GraphDraft {
  /** What the text says of its edges without an arrow, in words or by its form. */
  ways?: EdgeWays;
  readonly #nodes = new Map<string, GraphNode>();
  readonly #edges: DraftEdge[] = [];
  readonly #estimates = new Map<string, number>();
  readonly #places = new Map<string, { x: number; y: number }>();
  readonly #goals = new Set<string>();
  #start?: string;
  #hasCosts = false;
  #firstWithoutCost?: number;

  constructor(readonly text: string) {}

  /** An error that quotes the text from `at` to the end of its line. */
  fault(code: 'bad-graph-line' | 'graph-changed' | 'missing-cost' | 'two-graphs', at: number): MazeError {
    const [rest] = this.text
      .slice(at, at + 80)
      .trim()
      .split(/[\r\n]/);
    return readError(code, { line: lineAt(this.text, at), text: excerpt(rest) });
  }

  get names(): string[] {
    return [...this.#nodes.keys()];
  }

  /** A few marks can stand for many edges, as in DOT's `{A B} -> {C D}`, but not for more than the text has room for. */
  checkRoomFor(edges: number): void {
    const most = Math.max(this.text.length, MOST_IMPLIED);
    if (edges > most) throw new MazeError('graph-too-large', { nodes: MAX_NODES, edges: most });
  }

  has(name: string): boolean {
    return this.#nodes.has(name);
  }

  /** Returns the node's own copy of the name, so that its edges share one string. */
  node(name: string): string {
    const known = this.#nodes.get(name);
    if (known) return known.name;
    checkGraphSize(this.#nodes.size + 1, 0);
    this.#nodes.set(name, { name, h: 0 });
    return name;
  }

  edge(at: number, from: string, to: string, cost?: number, bothWays?: boolean): void {
    if (from === '' || to === '') throw this.fault('bad-graph-line', at);
    if (cost === undefined) this.#firstWithoutCost ??= at;
    else this.#hasCosts = true;
    checkGraphSize(0, this.#edges.length + 1);
    this.#edges.push({ from: this.node(from), to: this.node(to), cost: cost ?? 1, bothWays });
  }

  estimate(name: string, h: number): void {
    if ((this.#estimates.get(name) ?? h) !== h) throw this.#twice(`h(${quote(name)})`);
    this.#estimates.set(name, h);
  }

  place(name: string, x: number, y: number): void {
    const known = this.#places.get(name);
    if (known && (known.x !== x || known.y !== y)) throw this.#twice(`at(${quote(name)})`);
    this.#places.set(name, { x, y });
  }

  start(name: string): void {
    if ((this.#start ?? name) !== name) throw this.#twice('start');
    this.#start = name;
  }

  goal(name: string): void {
    this.#goals.add(name);
  }

  #twice(name: string): MazeError {
    return readError('given-twice', { name });
  }

  /** `answer` is the user's, and outranks what the text says in words. */
  finish(answer?: EdgeWays): GraphReading {
    if (this.#nodes.size === 0) throw readError('no-graph');
    if (this.#hasCosts && this.#firstWithoutCost !== undefined)
      throw this.fault('missing-cost', this.#firstWithoutCost);
    const nodes = [...this.#nodes.values()];
    const graph = {
      nodes,
      edges: this.#edges,
      ...(this.#start !== undefined && { start: this.#start }),
      goals: [...this.#goals],
    } as Graph;
    for (const node of nodes) {
      node.h = this.#estimates.get(node.name) ?? 0;
      Object.assign(node, this.#places.get(node.name));
    }
    const ends: number[] = [];
    const numbers = checkGraph(graph, (from, to) => ends.push(from, to));
    for (const name of this.#estimates.keys()) numberOfNode(numbers, 'h', name);
    for (const name of this.#places.keys()) numberOfNode(numbers, 'at', name);
    const { edges, ways } = settleWays(this.#edges, ends, nodes.length, answer, this.ways);
    return { graph: { ...graph, edges }, ...(ways && { ways }) };
  }
}
