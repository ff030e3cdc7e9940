import { paletteCss } from '../../board/palette.js';
import controls from './controls.css?raw';
import layout from './layout.css?raw';
import panels from './panels.css?raw';

const boardColours = `.light{${paletteCss('light')}}.dark{${paletteCss('dark')}}`;

/** One sheet for every figure. Unlike a <style>, it needs no leave from a security policy. */
export const styles = new CSSStyleSheet();
styles.replaceSync(boardColours + layout + controls + panels);
