import { paletteCss } from '../../board/paint/palette.js';
import unseen from '../../ui/unseen.css?raw';
import controls from './controls.css?raw';
import layout from './layout.css?raw';
import panels from './panels.css?raw';

export const FIGURE_CSS = `.light{${paletteCss('light')}}.dark{${paletteCss('dark')}}${layout}${unseen}${controls}${panels}`;
