import { Features } from '../../web/features/features.js';
import { MODES } from '../../web/features/modes.js';
import { parseMaze } from '../../web/index.js';
import { tellStep } from '../../web/session/narration.js';
import { Session } from '../../web/session/session.js';

export const at = (x: number, y: number) => ({ x, y });

/** A session with its features, driven as the element drives it but without a page. */
export function figureOf(rows: string, rest = {}, view = {}) {
  const session = new Session(MODES);
  const heard: string[] = [];
  const notes = [];
  const host = {
    session,
    language: 'en',
    coordinates: 'xy',
    panels: ['result'],
    wake() {},
    notify: (note) => notes.push(note),
  };
  const features = new Features(host);
  function settle() {
    do {
      features.update();
      session.work(Infinity);
      features.update();
    } while (session.workload.pending);
  }
  session.open({ maze: parseMaze(rows), options: {}, ...rest });
  settle();
  session.changeView(view);
  settle();
  session.on(({ type }) => type !== 'stale' && heard.push(type));

  const then =
    (command) =>
    (...given) => {
      command(...given);
      settle();
    };
  return {
    session,
    features,
    heard,
    notes,
    settle,
    run: then((command) => command(session)),
    draw: then((cells, erase = false) => {
      session.editor.paint(cells, erase);
      session.editor.finish(false);
    }),
    tap: then((cell, board = 0) => features.all.find((each) => each.tap).tap(cell, board)),
    story: () =>
      features.all
        .reduce((told, each) => each.story?.(told) ?? told, tellStep(session.runs.main.trace, false, host))
        .join(' ')
        .replace(/<\/?b>/g, '')
        .replaceAll('\u00a0', ' '),
  };
}
