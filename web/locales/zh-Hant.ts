export { zhHant as element } from './element/zh-Hant.js';
export { zhHant as errors } from './errors/zh-Hant.js';
export { zhHant as narration } from './narration/zh-Hant.js';
export { zhHant as terms } from './terms/zh-Hant.js';
