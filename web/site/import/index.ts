import { adoptStyles } from '../../ui/adopt-styles.js';
import styles from './import.css?raw';

export { ImportDialog } from './import-dialog.js';
export { showSaveDialog } from './save-dialog.js';

adoptStyles(document, styles);
