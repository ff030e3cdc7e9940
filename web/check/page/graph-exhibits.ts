// How a path and a list of steps are shown on a graph.
import type { GraphFrame, NodeMark } from '../../board/graph/frame.js';
import { graphRouteFrames, replayedPlaces } from '../../board/replay.js';
import type { Page } from '../../page/page.js';
import type { GraphDrawing } from '../../session/graph-drawing.js';
import { retakeSteps } from '../answer/follow.js';
import type { JudgedPath, JudgedSteps } from '../answer/types.js';
import { type Headline, legendFor, routeLegend, telling } from './exhibits.js';
import type { Exhibit } from './replay.js';

/** A drawing, or whatever else knows the nodes of the graph that will be shown. */
type Numbering = { state: Pick<GraphDrawing['state'], 'nodeNamed'> };

const marked = ({ state }: Numbering, kind: NodeMark['kind'], names: (string | undefined)[]): NodeMark[] =>
  names.flatMap((name) => (name === undefined ? [] : { node: state.nodeNamed(name), kind }));

export function graphRouteExhibit(
  page: Page,
  drawing: Numbering,
  judged: Pick<JudgedPath<string>, 'cells' | 'index' | 'shortest'> & { verdict?: string },
  headline: Headline,
): Exhibit {
  const { cells, index, verdict } = judged;
  const route = { path: cells, shortest: verdict === 'shortest' ? [] : judged.shortest, at: index };
  return {
    ...graphRouteFrames(route, (name) => drawing.state.nodeNamed(name)),
    story: telling(page, 'replay.move', replayedPlaces(route), headline),
    legend: () => routeLegend(page, route),
  };
}

export function graphStepsExhibit(
  page: Page,
  drawing: GraphDrawing,
  judged: JudgedSteps<string>,
  headline: Headline,
): Exhibit {
  const { cells, index, allowed } = judged;
  const taken = cells.slice(0, index ?? undefined);
  const nodes = taken.map((name) => drawing.state.nodeNamed(name));
  const verdicts = [...marked(drawing, 'right', allowed), ...marked(drawing, 'wrong', [cells[index ?? -1]])];
  const trace = drawing.search(page.session.setup.options);
  const frameAt = (step: number): Partial<GraphFrame> => {
    const isInStep = retakeSteps(trace, nodes.slice(0, step));
    const marks = step > taken.length ? verdicts : marked(drawing, 'highlight', [taken[step - 1]]);
    // Numbering the steps would run the search again, without the learner's choices.
    return { marks, view: { labels: 'auto' }, ...(isInStep && { trace }) };
  };
  let shown: { step: number; frame: Partial<GraphFrame> } | undefined;
  return {
    steps: taken.length + 1,
    graphFrame(step) {
      if (shown?.step !== step) shown = { step, frame: frameAt(step) };
      return shown.frame;
    },
    story: telling(page, 'replay.take', taken, headline),
    legend: () =>
      legendFor(page, {
        closed: 'legend.taken',
        open: 'legend.open',
        right: allowed.length > 0 && 'legend.allowed',
        wrong: judged.verdict === 'wrong' && 'legend.fault',
      }),
  };
}
