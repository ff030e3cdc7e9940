// Where a call can hand a search the prices of cells.
import { isPriceName } from '../outline/roles.js';
import { reachOf } from '../outline/routines.js';
import type { CallWay } from './calls.js';
import type { Survey } from './slots.js';

export function placeOfPrices({ plan: { roles }, cells, graph }: CallWay): 'grid' | 'table' | undefined {
  if (roles.includes('prices')) return 'table';
  return roles.includes('grid') && !cells && !graph ? 'grid' : undefined;
}

/** Whether the search looks something up in what is named for prices, and is not part of the maze that it was given. */
export function keepsPricesApart(survey: Survey, { plan }: CallWay): boolean {
  const filled = [...plan.given, ...plan.globals, ...(plan.owner?.given ?? [])]
    .filter((slot) => 'role' in slot)
    .map(({ name }) => name);
  const reach = plan.routine.name ? reachOf(survey, plan.routine) : survey.routines;
  const names = [
    ...plan.routine.parameters.map(({ name }) => name),
    ...reach.flatMap(({ globals, members }) => [...globals, ...members]),
    ...(plan.routine.name ? [] : survey.statements.flatMap(({ binds }) => binds)),
  ];
  return names
    .filter((name) => /^\w+$/.test(name) && !filled.includes(name))
    .filter((name) => !survey.routines.some((each) => each.name === name))
    .some(
      (name) =>
        isPriceName(name) && new RegExp(String.raw`\b${name}(\?\.)?([[(]|\.?get\()`).test(survey.code),
    );
}
