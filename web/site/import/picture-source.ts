import { html } from 'lit';
import { checkSize } from '../../lib/limits.js';
import { isPgm, readPgm } from '../../lib/read/pgm.js';
import {
  guessPictureSettings,
  type Picture,
  type PictureSettings,
  pictureToMaze,
} from '../../lib/read/picture.js';
import { type RosSettings, rosToMaze } from '../../lib/read/ros.js';
import type { ImportText } from '../../locales/import/index.js';
import { checkbox, chosen } from '../controls.js';
import { numberField, type Source } from './source.js';

/** An image knows its size once loaded, before any pixel is decoded. */
async function loadImage(url: string, failure: string): Promise<HTMLImageElement> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.addEventListener('load', resolve);
    image.addEventListener('error', () => reject(new Error(failure)));
    image.src = url;
  });
  checkSize(image.naturalWidth, image.naturalHeight);
  return image;
}

/** Transparent pixels count as white paper. */
function toPicture(image: HTMLImageElement): Picture {
  const { naturalWidth: width, naturalHeight: height } = image;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const greys = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < greys.length; pixel++, at += 4) {
    greys[pixel] = Math.round((data[at] + data[at + 1] + data[at + 2]) / 3);
  }
  return { width, height, greys };
}

export const isPgmFile = async (file: File): Promise<boolean> =>
  isPgm(new Uint8Array(await file.slice(0, 3).arrayBuffer()));

export async function decodePicture(file: File, t: ImportText): Promise<Picture> {
  if (await isPgmFile(file)) return readPgm(new Uint8Array(await file.arrayBuffer()));
  const url = URL.createObjectURL(file);
  try {
    return toPicture(await loadImage(url, t('bad-picture', { name: file.name })));
  } finally {
    URL.revokeObjectURL(url);
  }
}

export function pictureSource(picture: Picture, t: ImportText): Source {
  const settings = guessPictureSettings(picture);
  return {
    read: () => ({ maze: pictureToMaze(picture, settings), remark: t('picture-hint') }),
    controls(changed) {
      const set = (change: Partial<PictureSettings>) => {
        Object.assign(settings, change);
        changed();
      };
      const longest = Math.max(picture.width, picture.height);
      return html`<div class="fields">
        <label class="field">${t('threshold', { value: settings.threshold })}
          <input type="range" min="1" max="255" .value=${String(settings.threshold)}
            @input=${(event: Event) => set({ threshold: Number(chosen(event)) })}></label>
        ${numberField(t('cell-size'), settings.cellSize, [1, longest], (cellSize) => set({ cellSize }))}
        ${checkbox(t('invert'), settings.invert, (invert) => set({ invert }))}
        ${checkbox(t('crop'), settings.crop, (crop) => set({ crop }))}
      </div>`;
    },
  };
}

export function rosSource(picture: Picture, yaml: RosSettings | undefined, t: ImportText): Source {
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
