import { html, nothing } from 'lit';
import {
  canSnap,
  guessPictureSettings,
  type PictureSettings,
  readPicture,
} from '../../formats/picture/picture.js';
import { onPaper, type Pixels } from '../../formats/picture/pixels.js';
import { type RosSettings, rosToMaze } from '../../formats/ros/ros.js';
import type { ImportText } from '../../formats/texts/index.js';
import { checkbox, chosen } from '../../page/controls.js';
import { type ImportSource, numberField } from './source.js';
import { canvasOf } from './underlay.js';
import { unknownChoice } from './unknown-choice.js';

/** A larger picture takes too long to read at each move of the slider, and waits for its release. */
const MOST_LIVE_PIXELS = 1_000_000;

export function pictureSource(decoded: Pixels, t: ImportText): ImportSource {
  const picture = onPaper(decoded);
  const image = canvasOf(picture);
  image.className = 'import-picture';
  image.setAttribute('role', 'img');
  image.setAttribute('aria-label', t('picture'));
  let settings = guessPictureSettings(picture);
  /** What the user has set stays; the rest is guessed again. */
  const given: Partial<PictureSettings> = { invert: settings.invert };
  return {
    read() {
      const doubt = settings.unknown ? undefined : settings.tones?.doubt;
      if (doubt) throw new Error(t('unclear-marks', doubt));
      const { cuts, ...reading } = readPicture(picture, settings);
      const underlay = { image, columns: cuts.columns, rows: cuts.rows };
      return { ...reading, underlay, remark: t(settings.snap ? 'snap-hint' : 'picture-hint') };
    },
    controls(changed) {
      const set = (change: Partial<PictureSettings>) => {
        settings = guessPictureSettings(picture, Object.assign(given, change));
        changed();
      };
      const slide = (event: Event) => {
        const isLive = picture.greys.length <= MOST_LIVE_PIXELS;
        if (isLive === (event.type === 'input')) set({ threshold: Number(chosen(event)) });
      };
      const longest = Math.max(picture.width, picture.height);
      const resize = (cellSize: number) => set({ cellSize, snap: false });
      const marks = settings.tones?.doubt
        ? unknownChoice(t('picture-marks'), settings.unknown, (unknown) => set({ unknown }), t)
        : nothing;
      return html`${marks}<div class="import-picture-controls">${image}<div class="fields">
        <label class="field">${t('threshold', { value: settings.threshold })}
          <input type="range" min="1" max="255" .value=${String(settings.threshold)}
            @input=${slide} @change=${slide}></label>
        ${numberField(t('cell-size'), settings.cellSize, [1, longest], resize)}
        ${checkbox(t('invert'), settings.invert, (invert) => set({ invert }))}
        ${checkbox(t('crop'), settings.crop, (crop) => set({ crop }))}
        ${canSnap(picture, settings) ? checkbox(t('snap'), !!settings.snap, (snap) => set({ snap })) : nothing}
      </div></div>`;
    },
  };
}

export function rosSource(picture: Pixels, yaml: RosSettings | undefined, t: ImportText): ImportSource {
  let unknownIsFloor = false;
  return {
    read: () => rosToMaze(picture, yaml, unknownIsFloor ? 'floor' : 'wall'),
    controls: (changed) =>
      checkbox(t('unknown-floor'), unknownIsFloor, (checked) => {
        unknownIsFloor = checked;
        changed();
      }),
  };
}
