// Every way in which a search might take a maze, the likeliest first.

import { type EndMarks, likelyEndMarks, likelyMarks, type Marks, stoppingMark } from '../outline/marks.js';
import { has, hasMaze } from '../outline/roles.js';
import { fullName } from '../outline/routines.js';
import { likelySizes } from '../outline/sizes.js';
import type { ScriptLanguage } from '../types.js';
import { GRAPH_FORMS, type GridMark } from '../wire.js';
import { type CallWay, type CellStyle, callText, TUPLE } from './calls.js';
import { cellStyles } from './cells.js';
import type { Plan } from './plans.js';
import { recordStyles } from './records.js';
import { rolesIn, type Survey } from './slots.js';
import { cellFields, classesOf, holders, pointStyles } from './styles.js';

export type Clues = {
  survey: Survey;
  language: ScriptLanguage;
  demo?: GridMark[][];
  marks: Partial<Marks>;
  hasNumpy: boolean;
};

type Guess = Partial<CallWay>;
/** The guesses on each matter, the likeliest first. A way takes one of each. */
type Matters = Guess[][];

/** A cell holds its own coordinates, so the wrong order gives no path at all. */
const CELL_ORDERS: Guess[] = [{}, { coordinates: 'xy' }];
const MOST_WAYS = 900;
/** A program that draws need not return its path. */
const SHOWS =
  /\b(pygame|tkinter|turtle|matplotlib|cv2|canvas|document|draw\w*|(print|show|display)_?[a-z]\w*)\b/i;
const USES_COORDINATES = /\b(abs|hypot|sqrt|dist|norm)\(|\*\* ?(2|0?\.5)/;

const holdsEnds = (form: CallWay['form']) =>
  typeof form !== 'string' &&
  ['start', 'goal'].every((end) => has(rolesIn([...form.given, ...form.members]), end));

/** A grid of `cells` settles the points and the marks. */
function mattersOf(clues: Clues, plan: Plan, cells?: CellStyle): Matters {
  const { survey, language } = clues;
  const { code } = survey;
  const demo = plan.demo?.table ?? clues.demo;
  const { roles } = plan;
  const settled = plan.demo?.settled;
  const hasMarks = has(roles, 'grid') && !cells;
  // The demo's own values have settled the forms.
  const forms = plan.demo
    ? (['lists'] as const)
    : ([
        'lists',
        ...(clues.hasNumpy ? (['numpy'] as const) : []),
        ...holders(survey, plan),
        'strings',
      ] as const);
  const marked = (hasMarks ? likelyEndMarks(code, demo) : []).map(
    (endMarks): Guess => ({ ends: 'marked', endMarks }),
  );
  const given: Guess = { ends: 'given', endMarks: undefined };
  const stop = hasMarks ? stoppingMark(code) : undefined;
  const endMarks = plan.demo?.endMarks ?? (stop === undefined ? undefined : ([undefined, stop] as EndMarks));
  const shown: Guess[] = endMarks ? [{ ends: 'marked', endMarks }] : [];
  const isGiven = has(roles, 'start') && has(roles, 'goal');
  const mayTakeGraph =
    hasMarks &&
    isGiven &&
    !plan.demo &&
    language === 'python' &&
    /graph|adj|\.(get_)?neighbou?rs\(/i.test(code) &&
    USES_COORDINATES.test(code);
  const graphs = (mayTakeGraph ? GRAPH_FORMS : []).map(
    (graph): Guess => ({ form: 'lists', graph, isGraph: true, field: undefined, ...given }),
  );
  const square = !!cells?.isSquare || roles.includes('size') || has(roles, 'width') !== has(roles, 'height');
  const frames = [undefined, ...likelySizes(code, demo)].flatMap((fixed) =>
    ((fixed || !isGiven) && !settled?.isEndless ? [true, false] : [true]).map((walled) => ({
      frame: { walled, square, fixed },
    })),
  );
  const takesPoints =
    !cells && (forms.some(holdsEnds) || roles.some((role) => /^(start|goals?|walls)$/.test(role)));
  const isEndless = !cells && !roles.some((role) => /grid|width|height|size|shape|test/.test(role));
  return [
    [
      {
        plan,
        call: callText(plan),
        name: fullName(plan.routine),
        coordinates: 'row-col',
        swapped: false,
        isEndless,
        shows: SHOWS.test(code),
        cells,
        isWatched: !!plan.demo,
        ...settled,
      },
    ],
    frames,
    cells && !cells.isMadeUp ? CELL_ORDERS : [{}],
    cells?.isMadeUp
      ? [false, true].map((takesPlaces) => ({ point: TUPLE, takesPlaces }))
      : (takesPoints ? pointStyles(survey, language, code) : [TUPLE]).map((point) => ({ point })),
    settled?.wall ? [{}] : hasMarks ? likelyMarks(code, demo, clues.marks) : [{ wall: true, floor: false }],
    settled?.ends
      ? [{}]
      : isGiven
        ? [...shown, given, ...marked.slice(0, 2)]
        : [...shown, ...marked, { ...given, ends: 'corners' }],
    [
      ...forms
        .filter(
          (form) =>
            hasMarks ||
            cells?.isMadeUp ||
            form === 'lists' ||
            (has(roles, 'grid') && typeof form !== 'string'),
        )
        .map((form) => ({
          form,
          graph: undefined,
          isGraph: false,
          field: undefined,
          ...(holdsEnds(form) && given),
        })),
      ...graphs,
      ...(hasMarks && !plan.demo && cellStyles(survey, plan).length === 0 ? cellFields(survey) : []).map(
        (field): Guess => ({ form: 'lists', field }),
      ),
    ],
  ];
}

/** The ways that differ from one in a single guess. */
export function rivalsOf(clues: Clues, way: CallWay, plans: Plan[]): CallWay[] {
  const [, , , ...matters] = mattersOf(clues, way.plan, way.cells);
  const guesses: Guess[] = [
    { swapped: !way.swapped },
    ...(way.cells?.isMadeUp ? recordStyles(clues.survey) : []).map((cells) => ({ cells })),
    ...plans
      .filter((plan) => isRival(plan, way.plan))
      .map((plan): Guess => ({ plan, call: callText(plan), isWatched: !!plan.demo })),
    ...matters.flatMap((matter) => matter.slice(0, 16)),
  ];
  const rivals = guesses.map((guess) => ({ ...way, ...guess })).filter(isPossible);
  // Without the mark at which it stops, a search would look at every cell, and be right by brute force.
  const stopsAtMark = way.endMarks && way.endMarks[1] === stoppingMark(clues.survey.code);
  return stopsAtMark ? rivals.filter(({ endMarks }) => endMarks === way.endMarks) : rivals;
}

/** What the demo passes, and the program's own estimates, outrank any guess at them. */
function isRival(other: Plan, plan: Plan): boolean {
  if (!!other.demo?.settled !== !!plan.demo?.settled) return false;
  if (other.roles.includes('estimates') && !plan.roles.includes('estimates')) return false;
  const makes = ({ given }: Plan) => given.some((slot) => 'made' in slot);
  if (makes(plan) && !makes(other)) return false;
  return !plan.demo || plan.demo.isPlain || !!other.demo;
}

function isPossible({ form, plan, wall, floor, endMarks = [wall, wall] }: CallWay): boolean {
  const forms = [form, ...(plan.demo?.sites ?? []).map((slot) => 'form' in slot && slot.form)];
  const isText = forms.includes('strings') || forms.includes('text');
  return !isText || [wall, floor, endMarks[1]].every((mark) => typeof mark === 'string' && mark.length === 1);
}

/** Doubt grows with the logarithm of a guess's rank, so a long list of marks is tried before two unlikely guesses at once. */
export function waysOf(clues: Clues, plans: Plan[]): CallWay[] {
  const stylesFor = (plan: Plan) => {
    const own = cellStyles(clues.survey, plan);
    const mayLackCells = clues.language === 'javascript' || classesOf(clues.survey).length === 0;
    return own.length === 0 && mayLackCells ? recordStyles(clues.survey) : own;
  };
  const starts = plans.flatMap((plan, planRank) =>
    [...(hasMaze(plan.roles) ? [undefined] : []), ...(plan.demo ? [] : stylesFor(plan))].map((cells) => ({
      plan,
      planRank,
      cells,
    })),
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
