export { cpp } from './cpp/index.js';
export { python } from './python/index.js';
