// Starts starmaze.html, as soon as the browser has read as far as the page's own script.
import { ownFileAddress } from '../page/own-files.js';

if (document.documentElement.classList.contains('supported'))
  ownFileAddress('main.js').then((src) =>
    document.head.append(Object.assign(document.createElement('script'), { src })),
  );
