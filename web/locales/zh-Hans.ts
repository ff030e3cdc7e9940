export { zhHans as element } from './element/zh-Hans.js';
export { zhHans as errors } from './errors/zh-Hans.js';
export { zhHans as narration } from './narration/zh-Hans.js';
export { zhHans as terms } from './terms/zh-Hans.js';
