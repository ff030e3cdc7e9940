export { elementText } from '../languages.js';
