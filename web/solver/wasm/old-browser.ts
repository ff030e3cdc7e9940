import { MazeError } from '../../model/errors.js';
import OLDEST from './browsers.json';

export function oldBrowser(): MazeError {
  const names = Object.entries(OLDEST).map((entry) => entry.join(' '));
  return new MazeError('old-browser', { browsers: names.join(' / ') });
}
