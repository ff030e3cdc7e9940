export { en as element } from './element/en.js';
export { en as errors } from './errors/en.js';
export { en as narration } from './narration/en.js';
export { en as terms } from './terms/en.js';
