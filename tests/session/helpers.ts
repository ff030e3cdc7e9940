import { Features } from '../../web/features/features.js';
import { MODES } from '../../web/features/modes.js';
import { parseGraph } from '../../web/formats/graph/read.js';
import { parseMaze } from '../../web/index.js';
import { plainSentence } from '../../web/language/stress.js';
import { tellStep } from '../../web/session/narration.js';
import { Session } from '../../web/session/session.js';

export const at = (x: number, y: number) => ({ x, y });

/** A session with its features, driven as the element drives it but without a page. */
export function figureOf(rows: string, rest = {}, view = {}) {
  return figureOfScene({ maze: parseMaze(rows), options: {}, ...rest }, view);
}

export const figureOfGraph = (text: string, rest = {}, view = {}) =>
  figureOfScene({ graph: parseGraph(text), options: {}, ...rest }, view);

function figureOfScene(scene, view) {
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
  session.open(scene);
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
    host,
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
    tapNode: then((name) =>
      features.all.find((each) => each.tapNode).tapNode(session.graphDrawing.state.nodeNamed(name), 0),
    ),
    story: () =>
      plainSentence(
        features.all
          .reduce((told, each) => each.story?.(told) ?? told, tellStep(session.runs.main.trace, false, host))
          .join(' '),
      ).replaceAll('\u00a0', ' '),
  };
}
