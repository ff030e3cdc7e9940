// Cells for a search whose grid is made elsewhere in its page or its game: plain records, with the members that it names.
import { rolesOf } from '../outline/roles.js';
import { FIELDS, type Named, type Value } from '../wire.js';
import type { CellStyle } from './calls.js';
import { BLOCKED, PASSABLE } from './cells.js';
import type { Survey } from './slots.js';

type Kind = Parameters<CellStyle['make']>[2];

const NEIGHBOURS = /^(neighbou?rs?|adjacents?)(list|nodes|cells)?$/i;
const LINK = /^(prev|parent|pred|father|came_?from)/i;
const FLAG = /^(is|in|has)[A-Z_]|visited|closed|opened|explored|checked|seen/;
const ESTIMATE = /^h(_?(score|cost|val|value))?$|heur/i;
const COST = /^[fg](_?(score|cost|val|value|n))?$|dist|score|cost/i;
const WALL_WORD = /wall|obstacle|block|barrier/i;
const FLOOR_WORD = /empty|unvisited|normal|default|blank|none|free|floor/i;
/** A text, or a constant such as `TYPES.WALL`. */
const COMPARED = /\.(\w+)\s*[!=]==?\s*(?:['"`]([\w -]*)['"`]|((?:\w+\.)*[A-Z][A-Z_]+)\b)/g;

const endOf = (name: string) =>
  rolesOf(name.replace(/^is_?/, '')).find((role) => name.length > 2 && /^(start|goal)$/.test(role));

/** The member that says what a cell is, as in `cell.status === 'wall'`. */
function kindMember(code: string): ((kind: Kind) => Named[number]) | undefined {
  const tests = [...code.matchAll(COMPARED)].map(([, member, text, name]) => ({
    member,
    word: text ?? name.replace(/.*\./, ''),
    value: text ?? ({ kind: 'global', name } as const),
  }));
  const wall = tests.find(({ word }) => WALL_WORD.test(word));
  if (!wall) return undefined;
  const own = tests.filter(({ member }) => member === wall.member);
  const floor = own.find(({ word }) => FLOOR_WORD.test(word));
  return (kind) => [
    wall.member,
    (kind === 'wall' ? wall : (own.find(({ word }) => endOf(word) === kind) ?? floor))?.value ?? '',
  ];
}

/**
 * What a cost or a weight is at first can't be seen, so there is a style for each usual value. A fault must show under them all.
 * There are none for a search that does not tell a wall by a member of its cells.
 */
export function recordStyles({ routines, code }: Survey): CellStyle[] {
  const names = [...new Set(routines.flatMap(({ members }) => members))].filter((name) => /^\w+$/.test(name));
  const isCalled = (name: string) => new RegExp(`\\.${name}\\(`).test(code);
  const fields = names.filter((name) => !isCalled(name));
  const link = fields.find((name) => NEIGHBOURS.test(name));
  const kindOf = kindMember(code);
  const flags = names.filter((name) => BLOCKED.test(name) || PASSABLE.test(name));
  if (flags.length === 0 && !kindOf && !link) return [];
  const named = FIELDS.pairs.filter((pair) => pair.every((name) => fields.includes(name)));
  const pairs = named.length > 0 ? named : FIELDS.pairs.slice(0, 1);
  const holders = fields.filter((name) => /^(pos|position|coords?|location|index)$/.test(name));

  const styleOf = (cost: Value, weight: number): CellStyle => {
    const initial = (name: string, kind: Kind): Value | undefined => {
      if (flags.includes(name)) return BLOCKED.test(name) === (kind === 'wall');
      if (name === link) return kind === 'wall' ? null : [];
      if (/^(is_?)?(start|end|finish|goal|target|source|dest)/i.test(name)) return endOf(name) === kind;
      if (/^weight$/i.test(name)) return weight;
      if (LINK.test(name) || ESTIMATE.test(name)) return null;
      if (FLAG.test(name)) return false;
      if (/^cost$/.test(name) && !/\.cost\s*=[^=]/.test(code)) return weight;
      return COST.test(name) ? (kind === 'start' ? 0 : cost) : undefined;
    };
    const make: CellStyle['make'] = (first, second, kind) => {
      const place = pairs.flatMap(
        ([a, b]): Named => [
          [a, first],
          [b, second],
        ],
      );
      const members = [...new Set([...fields, ...flags])].flatMap((name): Named => {
        const value = initial(name, kind);
        if (value === undefined) return [];
        // A test of no cells always gives the same answer.
        return [[name, isCalled(name) ? { kind: 'test', cells: [], among: !value } : value]];
      });
      const held = holders.map((name): Named[number] => [name, { kind: 'record', members: place }]);
      const id: Named = fields.includes('id') ? [['id', `${first}-${second}`]] : [];
      return {
        kind: 'record',
        members: [...members, ...held, ...id, ...place, ...(kindOf ? [kindOf(kind)] : [])],
      };
    };
    return { make, link, isSquare: false, isMadeUp: true };
  };
  const costs: Value[] = fields.some((name) => COST.test(name))
    ? [{ kind: 'global', name: 'Infinity' }, 0, null]
    : [0];
  const weights = fields.some((name) => /^(weight|cost)$/i.test(name)) ? [1, 0] : [1];
  return weights.flatMap((weight) => costs.map((cost) => styleOf(cost, weight)));
}
