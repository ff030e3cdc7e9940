import OLDEST from './browsers.json';
import { MazeError } from './errors.js';

export function oldBrowser(): MazeError {
  const names = Object.entries(OLDEST).map((entry) => entry.join(' '));
  return new MazeError('old-browser', { browsers: names.join(' / ') });
}
