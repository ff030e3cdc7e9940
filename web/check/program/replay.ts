// What a report has to show: the maze or graph that it is about, and what the program did there.
import type { ReplaySettings } from '../../export/replay.js';
import type { Language } from '../../language/catalogue.js';
import type { AnyScene } from '../../model/graph.js';
import { describeReport } from './describe.js';
import type { GraphReport } from './graph/types.js';
import type { Report } from './types.js';

/** The scene and the `replay` setting for `exportScene`, unless the report has no maze or graph. */
export function pictureOfReport(
  report: Report | GraphReport,
  language: Language,
): { scene: AnyScene; replay: ReplaySettings } | undefined {
  const caption = describeReport(report, language).headline;
  if ('graph' in report) {
    const { graph, path, shortest, at } = report;
    return { scene: { graph, options: {} }, replay: { route: { path, shortest, at }, caption } };
  }
  if (!('maze' in report)) return undefined;
  const { maze, path, reads, conventions } = report;
  const fault = report.verdict === 'passes' ? { shortest: [] } : { shortest: report.shortest, at: report.at };
  return {
    scene: { maze, options: {}, view: { coordinates: conventions.coordinates, rulers: true } },
    replay: { route: { path, reads, ...fault }, caption },
  };
}
