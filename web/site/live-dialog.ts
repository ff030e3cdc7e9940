import { render } from 'lit/html.js';
import type { Language } from '../locales/catalogue.js';
import { type Dialog, openDialog } from './dialog.js';

type Spec = { title: string; language: Language; narrow?: boolean };

/** A dialog whose content is a template, drawn again by `redraw`. */
export function openLiveDialog(spec: Spec, view: () => unknown): Dialog & { redraw(): void } {
  const content = document.createElement('div');
  const redraw = () => void render(view(), content);
  redraw();
  return { ...openDialog({ ...spec, content }), redraw };
}
