import styles from './import.css?raw';

export { ImportDialog } from './import-dialog.js';
export { showSaveDialog } from './save-dialog.js';

// The styles load with the dialogs, which most visits never open.
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
