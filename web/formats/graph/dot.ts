// Graphviz's DOT language.
import { type GraphDraft, numberIn } from './draft.js';
import { isQuoted, Scanner } from './scanner.js';
import { wordAmong } from './words.js';

type Attributes = ReadonlyMap<string, string>;
type DotEdge = { at: number; from: string; to: string; attributes: Attributes };

const ESTIMATE_IN_LABEL = /(?:^|\\n|\W)h\s*(?:\([^()]{0,80}\))?\s*[=:]\s*(-?[\d.]+)/i;
const ARROW_ENDS = new Map([
  ['forward', false],
  ['back', false],
  ['both', true],
  ['none', true],
]);

class DotReader {
  readonly #scanner: Scanner;
  /** A strict graph's edges wait here by their ends, for an edge that is repeated is the same one. */
  readonly #edges = new Map<string, DotEdge>();
  #written = 0;
  readonly #isStrict: boolean;
  readonly #isDirected: boolean;

  constructor(private readonly draft: GraphDraft) {
    const scanner = new Scanner(draft.text);
    this.#scanner = scanner;
    this.#isStrict = this.#takeWord('strict');
    this.#isDirected = this.#takeWord('digraph');
    if (!this.#isDirected && !this.#takeWord('graph')) throw this.#fault();
    if (!scanner.is('{')) this.#id();
  }

  read(): void {
    this.#block(new Map(), 0);
    this.#scanner.take(';');
    if (!this.#scanner.is('')) throw this.#fault();
    for (const edge of this.#edges.values()) this.#addEdge(edge);
  }

  #fault(at = this.#scanner.at) {
    return this.draft.fault('bad-graph-line', at);
  }

  #takeWord(word: string): boolean {
    return this.#scanner.token.toLowerCase() === word && this.#scanner.next() !== '';
  }

  #id(): string {
    const scanner = this.#scanner;
    if (isQuoted(scanner.token)) return scanner.next().slice(1, -1).replaceAll('\\"', '"');
    const sign = scanner.take('-') ? '-' : '';
    if (!/^(?:[\p{L}\d_]|\.\d)/u.test(scanner.token)) throw this.#fault();
    return sign + scanner.next();
  }

  #attributes(inherited: Attributes = new Map()): Attributes {
    const scanner = this.#scanner;
    const attributes = new Map(inherited);
    while (scanner.take('[')) {
      while (!scanner.take(']')) {
        attributes.set(this.#id().toLowerCase(), scanner.take('=') ? this.#id() : 'true');
        scanner.take(',', ';');
      }
    }
    return attributes;
  }

  /** Returns the nodes in it, for a block may be the end of an edge. */
  #block(outer: Attributes, depth: number): string[] {
    const scanner = this.#scanner;
    scanner.checkDepth(depth);
    if (!scanner.take('{')) throw this.#fault();
    const members = new Set<string>();
    let defaults = outer;
    while (!scanner.take('}')) {
      if (scanner.take(';')) continue;
      if (this.#takeWord('edge')) defaults = this.#attributes(defaults);
      else if (this.#takeWord('node')) this.#attributes();
      else if (this.#takeWord('graph')) for (const pair of this.#attributes()) this.#setEnd(...pair);
      else for (const name of this.#statement(defaults, depth)) members.add(name);
    }
    return [...members];
  }

  #statement(defaults: Attributes, depth: number): string[] {
    const scanner = this.#scanner;
    const { at } = scanner;
    const groups: string[][] = [];
    do {
      if (this.#takeWord('subgraph') && !scanner.is('{')) this.#id();
      if (scanner.is('{')) {
        groups.push(this.#block(defaults, depth + 1));
        continue;
      }
      const names = [this.#id()];
      if (groups.length === 0 && scanner.take('=')) {
        this.#setEnd(names[0], this.#id());
        return [];
      }
      while (scanner.is(',', ':')) {
        // After a colon comes a port, which only says where the line is drawn.
        if (scanner.next() === ',') names.push(this.#id());
        else this.#id();
      }
      groups.push(names.map((name) => this.draft.node(name)));
    } while (scanner.take(this.#isDirected ? '->' : '--'));

    const attributes = this.#attributes(groups.length > 1 ? defaults : undefined);
    if (groups.length === 1) for (const name of groups[0]) this.#describeNode(at, name, attributes);
    groups.slice(1).forEach((heads, place) => {
      for (const from of groups[place]) for (const to of heads) this.#keep({ at, from, to, attributes });
    });
    return groups.flat();
  }

  #keep(edge: DotEdge): void {
    this.draft.checkRoomFor(++this.#written);
    if (!this.#isStrict) {
      this.#addEdge(edge);
      return;
    }
    const ends = [edge.from, edge.to];
    const key = JSON.stringify(this.#isDirected ? ends : ends.sort());
    const old = this.#edges.get(key);
    this.#edges.set(
      key,
      old ? { ...old, attributes: new Map([...old.attributes, ...edge.attributes]) } : edge,
    );
  }

  #setEnd(name: string, value: string): void {
    // Graphviz has a `start` of its own, which seeds the layout.
    if (name === 'start' && !/^(?:regular|self|random)\d*$/.test(value)) this.draft.start(value);
    if (name === 'goal') for (const goal of value.split(',')) this.draft.goal(goal.trim());
  }

  #number(at: number, text: string): number {
    const value = numberIn(text.trim());
    if (value === undefined) throw this.#fault(at);
    return value;
  }

  #describeNode(at: number, name: string, attributes: Attributes): void {
    for (const [key, value] of attributes) {
      const h = wordAmong(key, 'h') ? value : key.endsWith('label') && ESTIMATE_IN_LABEL.exec(value)?.[1];
      if (h) this.draft.estimate(name, this.#number(at, h));
      if (key !== 'pos') continue;
      const [x, y = ''] = value.replace('!', '').split(',');
      // In Graphviz, y grows upwards.
      this.draft.place(name, this.#number(at, x), 0 - this.#number(at, y));
    }
  }

  /** To Graphviz a weight is only a hint for the layout, so the number that it would print comes first. */
  #addEdge({ at, from, to, attributes }: DotEdge): void {
    if (attributes.get('style')?.includes('invis')) return;
    const given = ['cost', 'label', 'xlabel', 'weight', 'distance', 'len'].flatMap(
      (key) => attributes.get(key) ?? [],
    );
    const cost =
      given.find((text) => numberIn(text.trim()) !== undefined) ?? given.find((text) => /\d/.test(text));
    const arrows = attributes.get('dir') ?? '';
    const [tail, head] = arrows === 'back' ? [to, from] : [from, to];
    const bothWays = ARROW_ENDS.get(arrows) ?? !this.#isDirected;
    this.draft.edge(at, tail, head, cost === undefined ? cost : this.#number(at, cost), bothWays);
  }
}

export const readDot = (draft: GraphDraft): void => new DotReader(draft).read();
