import { html } from 'lit/html.js';
import { encode } from 'uqr';

/** Past this many modules a side, a camera needs the code drawn larger. */
const DENSE = 70;

export function qrCode(text: string, label: string) {
  const { data, size } = encode(text, { ecc: 'L', border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg class="qr ${size > DENSE ? 'dense' : ''}" role="img" aria-label=${label}
    viewBox="0 0 ${size} ${size}"><path d=${squares.join('')}></path></svg>`;
}
