export { terms } from '../languages.js';
