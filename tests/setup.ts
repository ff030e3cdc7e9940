// As in every entry point, a language is loaded before its texts are read.
import { loadLanguage } from '../web/language/lazy.js';
import '../web/board/texts/index.js';
import '../web/element/texts/index.js';
import '../web/features/code/texts/index.js';
import '../web/model/texts/errors/index.js';
import '../web/model/texts/terms/index.js';
import '../web/page/texts/index.js';
import '../web/session/texts/index.js';

await loadLanguage('en');
