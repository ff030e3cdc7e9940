// Which of the core's deliberate mistakes goes wrong on the same mazes as a program, and by as much.

import { indexOf, pointAt } from '../../../model/maze.js';
import { COST_MODELS } from '../../../model/options/schema.js';
import type { CostModel, Direction, Maze, Options, Point } from '../../../model/types.js';
import { Pathfinder } from '../../../solver/pathfinder.js';
import { costOf, shortestPath } from '../judge/costs.js';
import { judge, slackOfLength, type Trial } from '../judge/judge.js';
import type { ResultReading } from '../judge/rules.js';
import type { Cause, Likeness } from '../types.js';
import { goalOf, startOf, withoutPrices } from '../ways.js';
import { type SuspectedCause, suspectsUnder } from './suspects.js';

export type Match = { cause: Cause; likeness: Likeness };

/**
 * How a program breaks ties. Comparing (x, y) pairs is reading order in the `mirrored` maze.
 * A `nudge` to the weight puts the lowest g, or the lowest h, before the rule for ties.
 */
type Habit = { options: Options; mirrored?: boolean; nudge?: number };
type Model = { suspect: SuspectedCause; habit: Habit };

const ORDERS = ['E S W N', 'E W S N', 'W E N S', 'S N E W', 'N S W E', 'N E S W', 'S E N W', 'N W E S'].map(
  (order) => order.split(' ') as Direction[],
);
const PLAIN_HABITS: Habit[] = [
  { options: { tieBreak: 'reading' } },
  { options: { tieBreak: 'reading' }, mirrored: true },
  ...(['first', 'last'] as const).flatMap((tieBreak) =>
    ORDERS.map((order) => ({ options: { tieBreak, order } })),
  ),
];
const HABITS = [
  ...PLAIN_HABITS,
  ...[0.998, 1.002].flatMap((nudge) => PLAIN_HABITS.slice(0, 6).map((habit) => ({ ...habit, nudge }))),
];

const MOST_WRONG = 50;
const LEAST_SAME = 4;
/** Of the mazes on which either goes wrong, the share on which both must give the same cost. */
const LEAST_LIKENESS = 0.5;
/** To rule another cause out, a cause must match better by this share, and by more where it matches loosely itself. */
const LEAST_LEAD = 0.1;
const LEAST_LEAD_IN_MAZES = 2;

function mirror(maze: Maze): Maze {
  const size = { width: maze.height, height: maze.width };
  const flip = ({ x, y }: Point) => ({ x: y, y: x });
  const costs = maze.costs.map((_, index) => maze.costs[indexOf(maze, flip(pointAt(size, index)))]);
  return { ...size, costs, start: flip(startOf(maze)), goals: [flip(goalOf(maze))] };
}

/** For each model, on how many of the trials its path costs what the program's answer does. */
function agreements(models: Model[], trials: Trial[], { reader, rules }: ResultReading): number[] {
  const counts = models.map(() => 0);
  for (const { maze, outcome } of trials) {
    const { path = [], cost } = reader.read(outcome, maze);
    const [own, slack] = cost === undefined ? [costOf(path, rules, maze), 1e-6] : [cost, slackOfLength(cost)];
    const mazes = [maze, mirror(maze)];
    const finders = mazes.map((each) => new Pathfinder(each));
    for (const [at, { suspect, habit }] of models.entries()) {
      const weight = (suspect.options.weight ?? 1) * (habit.nudge ?? 1);
      const side = habit.mirrored ? 1 : 0;
      const found = finders[side].solve({ ...suspect.options, ...habit.options, weight });
      if (Math.abs(costOf(found.path, rules, mazes[side]) - own) < slack) counts[at]++;
    }
    for (const finder of finders) finder.dispose();
  }
  return counts;
}

/** The best model of each cause, where a diagonal costs what the reading says. */
function matchesUnder(trials: Trial[], reading: ResultReading, costModel: CostModel): Match[] {
  const { reader, rules } = reading;
  const allWrong = trials.filter((trial) => judge(trial, reader, rules)?.verdict === 'longer');
  const wrong = allWrong.slice(0, MOST_WRONG);
  // The right answers up to the same point, so that wrong ones are as frequent as in all.
  const right = trials
    .slice(0, allWrong.length > MOST_WRONG ? trials.indexOf(allWrong[MOST_WRONG]) : undefined)
    .filter((trial) => !judge(trial, reader, rules) && shortestPath(trial.maze, rules).length > 1);

  // There are few wrong answers, so only the models that do best on those meet the right ones.
  const leaders = (suspects: SuspectedCause[], habits: Habit[], most: number) => {
    const models = suspects.flatMap((suspect) => habits.map((habit) => ({ suspect, habit })));
    const ranked = agreements(models, wrong, reading)
      .map((same, at) => ({ ...models[at], same }))
      .sort((a, b) => b.same - a.same);
    const causes = [...new Set(ranked.map(({ suspect }) => suspect.cause))];
    return causes.flatMap((cause) => ranked.filter(({ suspect }) => suspect.cause === cause).slice(0, most));
  };
  const likely = leaders(suspectsUnder({ diagonal: rules.diagonal, costModel }), HABITS.slice(0, 1), 4);
  const finalists = leaders(
    likely.map(({ suspect }) => suspect),
    HABITS,
    4,
  ).filter(({ same }) => same > 0 && same >= wrong.length / 3);
  return agreements(finalists, right, reading).map((agreed, at) => {
    const { suspect, same } = finalists[at];
    return { cause: suspect.cause, likeness: { same, of: wrong.length + right.length - agreed } };
  });
}

/** Matching takes seconds, and both the doubts and the cause ask for it. By the last of the trials. */
const recalled = new WeakMap<Trial, { key: string; reader: ResultReading['reader']; matches: Match[] }[]>();

function recalledMatches(trials: Trial[], reading: ResultReading, costModel: CostModel): Match[] {
  const last = trials.at(-1);
  if (!last) return [];
  const key = JSON.stringify([trials.length, reading.rules]);
  const known = recalled.get(last) ?? [];
  const found = known.find((each) => each.key === key && each.reader === reading.reader);
  const matches = found?.matches ?? matchesUnder(trials, reading, costModel);
  if (!found) recalled.set(last, [...known, { key, reader: reading.reader, matches }]);
  return matches;
}

const shareOf = ({ likeness }: Match) => likeness.same / likeness.of;

/** Whether some answers are too dear, and every one is right for the same maze without its prices. */
export function ignoresPrices(trials: Trial[], { reader, rules }: ResultReading): boolean {
  const flat = { ...rules, charge: undefined };
  return (
    !!rules.charge &&
    trials.some((trial) => judge(trial, reader, rules)) &&
    trials.every(({ maze, outcome }) => !judge({ maze: withoutPrices(maze), outcome }, reader, flat))
  );
}

/** The causes that match the answers well, the best first. There are several if the answers can't tell them apart. */
export function matchingMistakes(
  trials: Trial[],
  { reader, rules }: ResultReading,
  isCostGiven: boolean,
): Match[] {
  const own = COST_MODELS.find((model) => model === rules.costModel);
  if (rules.board || rules.tariff || !own) return [];
  // A faulty search's answers leave open whether a diagonal costs more than a straight move.
  const others: CostModel[] =
    rules.diagonal === 'never' || isCostGiven ? [] : [own === 'moves' ? 'exact' : 'moves'];
  const matches = [own, ...others]
    .flatMap((costModel) => recalledMatches(trials, { reader, rules: { ...rules, costModel } }, costModel))
    .sort((a, b) => shareOf(b) - shareOf(a))
    .filter((match, at, all) => all.findIndex(({ cause }) => cause === match.cause) === at);
  const [best] = matches;
  if (!best || best.likeness.same < LEAST_SAME || shareOf(best) < LEAST_LIKENESS) return [];
  const lead = Math.max(LEAST_LEAD, (1 - shareOf(best)) / 2, LEAST_LEAD_IN_MAZES / best.likeness.of);
  return matches.filter((match) => shareOf(match) > shareOf(best) - lead);
}
