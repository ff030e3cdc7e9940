import { unsafeCSS } from 'lit';
import { paletteCss } from '../../board/palette.js';
import controls from './controls.css?raw';
import layout from './layout.css?raw';
import panels from './panels.css?raw';

const boardColours = `.light{${paletteCss('light')}}.dark{${paletteCss('dark')}}`;

export const styles = unsafeCSS(boardColours + layout + controls + panels);
