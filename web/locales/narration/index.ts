export { narrationText } from '../languages.js';
