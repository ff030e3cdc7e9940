import { deflateAsync } from '@gfx/zopfli';

/**
 * Base64 hides repeats from gzip, so data is deflated before it goes into a script.
 * @param {Uint8Array | string} data
 */
export async function deflateToBase64(data) {
  return Buffer.from(await deflateAsync(Buffer.from(data), { numiterations: 5 })).toString('base64');
}
