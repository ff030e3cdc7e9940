// `starmaze check PROGRAM -o FILE`: a picture or a GIF of the program's own search.

import { extname } from 'node:path';
import { REPLAY_FORMATS } from '../../export/replay.js';
import type { Language } from '../../language/catalogue.js';
import { UsageError } from '../../terminal/flags.js';
import { writeOutput } from '../../terminal/output.js';
import type { GraphReport, Report } from '../program/index.js';
import { pictureOfReport } from '../program/replay.js';

/** Refuses a bad name at once, before the check takes its time. */
export function replayWriter(file: string, asked: Language): (report: Report | GraphReport) => Promise<void> {
  const format = REPLAY_FORMATS.find((name) => `.${name}` === extname(file).toLowerCase());
  if (!format)
    throw new UsageError(`Cannot tell how to write ${file}: end its name with .png, .svg or .gif.`);
  const language = format === 'svg' ? asked : 'en';
  return async (report) => {
    const picture = pictureOfReport(report, language);
    if (!picture)
      return console.error(`starmaze: ${file} was not written: this report has no search to show.`);
    const { exportScene } = await import('../../export/index.js');
    await writeOutput(file, await exportScene(picture.scene, format, { replay: picture.replay, language }));
    if (language !== asked)
      console.error(
        `starmaze: The command letters a ${format} in English. For Chinese, write an svg or use the page.`,
      );
  };
}
