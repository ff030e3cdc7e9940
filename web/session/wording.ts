// How the same things are said of a maze and of a graph.
import type { Language, Translate } from '../language/catalogue.js';
import { unmarked } from '../language/stress.js';
import { GRID_SPACE } from '../model/grid-space.js';
import { formatPoint, formatScore } from '../model/numbers.js';
import type { SpaceKind } from '../model/options/schema.js';
import type { Coordinates } from '../model/scene/view.js';
import type { Point } from '../model/types.js';
import type { Trace } from '../solver/trace/types.js';

type Catalogue<Key extends string> = ((language: Language) => Translate<Key>) & {
  has(key: string): key is Key;
};

export const spaceKindOf = ({ space }: Trace): SpaceKind => (space === GRID_SPACE ? 'maze' : 'graph');

/** On a graph, the text `KEY.graph` stands in for `KEY`, where there is one. */
export function textsFor<Key extends string>(
  catalogue: Catalogue<Key>,
  language: Language,
  kind: SpaceKind,
): Translate<Key> {
  return (key, values) => {
    const own = `${key}.${kind}`;
    return catalogue(language)(catalogue.has(own) ? own : key, values);
  };
}

/** A cell, or a node by its name, as a sentence holds it. */
export const placeInSentence = (place: Point | string, coordinates: Coordinates): string =>
  typeof place === 'string' ? unmarked(place) : formatPoint(place, coordinates);

const finely = (score: number) =>
  Number.isFinite(score) ? String(Number(score < 1 ? score.toPrecision(4) : score.toFixed(4))) : '∞';

/** A graph's costs are as somebody wrote them, and two decimals could make different ones look alike. */
export const scoreWriter = (kind: SpaceKind): ((score: number) => string) =>
  kind === 'graph' ? finely : formatScore;
