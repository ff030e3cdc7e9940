import fc from 'fast-check';

/** From lines such as `S>A 1` and `A-B 2`. The first node is the start, and the last the goal. */
export function graphOf(estimates, lines) {
  const nodes = Object.entries(estimates).map(([name, h]) => ({ name, h }));
  const edges = lines.split(', ').map((line) => {
    const [, from, way, to, cost] = /(\w+)([->])(\w+) (.+)/.exec(line);
    return { from, to, cost: Number(cost), bothWays: way === '-' };
  });
  return { nodes, edges, start: nodes[0].name, goals: [nodes.at(-1).name] };
}

export const INCONSISTENT = graphOf({ S: 7, A: 7, B: 0, G: 0 }, 'S>A 1, S>B 4, A>B 2, B>G 5');

const NAMES = [
  'S',
  'WWWWWWWW',
  'Rimnicu Vilcea',
  '乌鲁木齐',
  '呼和浩特东站南广场',
  '<b>',
  '__proto__',
  '🙂',
  'x'.repeat(90),
];
const number = fc.oneof(fc.nat(12), fc.nat(900), fc.double({ min: 0, max: 1e12, noNaN: true }));
const coordinate = fc.oneof(fc.nat(4), fc.nat(600), fc.double({ noNaN: true, noDefaultInfinity: true }));
const position = fc.record({ x: coordinate, y: coordinate });

/** With loops, parallel edges and awkward names, and positions for no node, some or all. */
export const anyGraph = fc
  .constantFrom(fc.constant({}), fc.oneof(position, fc.constant({})), position)
  .chain((at) =>
    fc.tuple(
      fc.array(fc.tuple(fc.constantFrom(...NAMES), number, at), { minLength: 1, maxLength: 14, size: 'max' }),
      fc.array(fc.tuple(fc.nat(), fc.nat(), number, fc.boolean()), { maxLength: 30, size: 'max' }),
    ),
  )
  .map(([nodeRows, edgeRows]) => {
    const nodes = nodeRows.map(([name, h, at], i) => ({ name: name + i, h, ...at }));
    const nameOf = (i) => nodes[i % nodes.length].name;
    const edges = edgeRows.map(([a, b, cost, bothWays]) => ({
      from: nameOf(a),
      to: nameOf(b),
      cost,
      bothWays,
    }));
    return { nodes, edges, start: nameOf(0), goals: [nodes.at(-1).name] };
  });
