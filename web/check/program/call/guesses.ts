// Every way in which a search might take a maze, the likeliest first.

import { likelyEndMarks, likelyMarks, type Marks } from '../outline/marks.js';
import { has, hasMaze } from '../outline/roles.js';
import { fullName } from '../outline/routines.js';
import type { ProgramLanguage } from '../types.js';
import type { Size } from '../ways.js';
import { GRAPH_FORMS, type Mark } from '../wire.js';
import { type CallWay, type CellStyle, callText, TUPLE } from './calls.js';
import type { Plan } from './plans.js';
import { rolesIn, type Survey } from './slots.js';
import { cellStyles, holders, pointStyles } from './styles.js';

export type Clues = {
  survey: Survey;
  language: ProgramLanguage;
  code: string;
  demo?: Mark[][];
  marks: Partial<Marks>;
  hasNumpy: boolean;
};

type Guess = Partial<CallWay>;
/** The guesses on each matter, the likeliest first. A way takes one of each. */
type Matters = Guess[][];

const MOST_WAYS = 900;

/** The sizes that a program may have written into its code. */
export function likelySizes(code: string, demo?: Mark[][]): Size[] {
  if (demo) return [{ width: demo[0].length, height: demo.length }];
  const bounds = [...code.matchAll(/(?:[<>]=?|range\(|\w =)\s*(\d+)\b/g)].map(([, digits]) => Number(digits));
  const sides = new Set(bounds.filter((side) => side >= 4 && side <= 60).flatMap((side) => [side, side + 1]));
  return [...sides].slice(0, 4).map((side) => ({ width: side, height: side }));
}

const holdsEnds = (form: CallWay['form']) =>
  typeof form !== 'string' &&
  ['start', 'goal'].every((end) => has(rolesIn([...form.given, ...form.members]), end));

/** A grid of `cells` settles the points and the marks. */
function mattersOf(clues: Clues, plan: Plan, cells?: CellStyle): Matters {
  const { survey, language, code, demo } = clues;
  const { roles } = plan;
  const hasMarks = has(roles, 'grid') && !cells;
  const forms = [
    'lists',
    ...(clues.hasNumpy ? (['numpy'] as const) : []),
    ...holders(survey, plan),
    'strings',
  ] as const;
  const marked = (hasMarks ? likelyEndMarks(code, demo) : []).map(
    (endMarks): Guess => ({ ends: 'marked', endMarks }),
  );
  const given: Guess = { ends: 'given', endMarks: undefined };
  const isGiven = has(roles, 'start') && has(roles, 'goal');
  const mayTakeGraph =
    hasMarks && isGiven && language === 'python' && /graph|adj|\.(get_)?neighbou?rs\(/i.test(code);
  const graphs = (mayTakeGraph ? GRAPH_FORMS : []).map(
    (graph): Guess => ({ form: 'lists', graph, ...given }),
  );
  const square = !!cells?.isSquare || roles.includes('size') || has(roles, 'width') !== has(roles, 'height');
  const frames = [undefined, ...likelySizes(code, demo)].flatMap((fixed) =>
    (fixed || !isGiven ? [true, false] : [true]).map((walled) => ({ frame: { walled, square, fixed } })),
  );
  const takesPoints =
    !cells && (forms.some(holdsEnds) || roles.some((role) => /^(start|goals?|walls)$/.test(role)));
  const isEndless = !cells && !roles.some((role) => /grid|width|height|size|shape/.test(role));
  return [
    [
      {
        plan,
        call: callText(plan),
        name: fullName(plan.routine),
        coordinates: 'row-col',
        swapped: false,
        isEndless,
        cells,
      },
    ],
    frames,
    (takesPoints ? pointStyles(survey, language, code) : [TUPLE]).map((point) => ({ point })),
    hasMarks ? likelyMarks(code, demo, clues.marks) : [{ wall: true, floor: false }],
    isGiven ? [given, ...marked.slice(0, 2)] : [...marked, { ...given, ends: 'corners' }],
    [
      ...(hasMarks ? forms : forms.slice(0, 1)).map((form) => ({
        form,
        graph: undefined,
        ...(holdsEnds(form) && given),
      })),
      ...graphs,
    ],
  ];
}

/** The ways that differ from one in a single guess. */
export function rivalsOf(clues: Clues, way: CallWay, plans: Plan[]): CallWay[] {
  const [, , ...matters] = mattersOf(clues, way.plan, way.cells);
  const guesses: Guess[] = [
    { swapped: !way.swapped },
    ...plans.map((plan) => ({ plan, call: callText(plan) })),
    ...matters.flatMap((matter) => matter.slice(0, 16)),
  ];
  return guesses.map((guess) => ({ ...way, ...guess })).filter(isPossible);
}

const isPossible = ({ form, wall, floor }: CallWay): boolean =>
  form !== 'strings' || [wall, floor].every((mark) => typeof mark === 'string' && mark.length === 1);

/** Doubt grows with the logarithm of a guess's rank, so a long list of marks is tried before two unlikely guesses at once. */
export function waysOf(clues: Clues, plans: Plan[]): CallWay[] {
  const styles = cellStyles(clues.survey);
  const starts = plans.flatMap((plan, planRank) =>
    [...(hasMaze(plan.roles) ? [undefined] : []), ...styles].map((cells) => ({ plan, planRank, cells })),
  );
  const ways = starts.flatMap(({ plan, planRank, cells }) => {
    let found = [{ guesses: [] as Guess[], doubt: (planRank + 1) ** 2 }];
    for (const matter of mattersOf(clues, plan, cells)) {
      found = found
        .flatMap(({ guesses, doubt }) =>
          matter.map((guess, rank) => ({ guesses: [...guesses, guess], doubt: doubt * (rank + 1) })),
        )
        .sort((a, b) => a.doubt - b.doubt)
        .slice(0, MOST_WAYS / (planRank + 1));
    }
    return found;
  });
  return ways
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ guesses }): CallWay => Object.assign({}, ...guesses))
    .filter(isPossible)
    .slice(0, MOST_WAYS);
}
