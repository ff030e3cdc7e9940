import { StarMazeElement } from './star-maze.js';

// A page may load the script more than once.
if (!customElements.get('star-maze')) customElements.define('star-maze', StarMazeElement);
