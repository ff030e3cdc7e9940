import { decodeImage } from '../../formats/picture/decode.js';
import { fromSamples, type Pixels } from '../../formats/picture/pixels.js';
import { checkWhole } from '../../formats/picture/whole.js';
import type { ImportText } from '../../formats/texts/index.js';
import { checkSize } from '../../model/limits.js';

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

async function decodeInBrowser(file: File, t: ImportText): Promise<Pixels> {
  const url = URL.createObjectURL(file);
  try {
    const image = await loadImage(url, t('bad-picture', { name: file.name }));
    const { naturalWidth: width, naturalHeight: height } = image;
    // A colour profile would shift the greys that a ROS map's thresholds are for.
    const source =
      file.type === 'image/svg+xml' ? image : await createImageBitmap(file, { colorSpaceConversion: 'none' });
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    context.drawImage(source, 0, 0, width, height);
    return fromSamples(width, height, context.getImageData(0, 0, width, height).data, 4);
  } finally {
    URL.revokeObjectURL(url);
  }
}

export async function decodePicture(file: File, t: ImportText): Promise<Pixels> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  checkWhole(bytes);
  return decodeImage(bytes) ?? decodeInBrowser(file, t);
}
