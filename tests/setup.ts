// As in every entry point, a language is loaded before its texts are read.
import { loadLanguage } from '../web/locales/languages.js';
import '../web/locales/site/index.js';

await loadLanguage('en');
