import { formatPoint } from '../../model/numbers.js';
import type { Coordinates } from '../../model/scene/view.js';
import type { AnswerPlace, OpenPlace } from './types.js';

/** A cell as its author writes it, or a node's name. No two places have the same. */
export function placeName(place: AnswerPlace | OpenPlace | undefined, coordinates: Coordinates): string {
  if (typeof place !== 'object') return place ?? '';
  return 'name' in place ? place.name : formatPoint(place, coordinates);
}
