import { figure } from './report.mjs';

const [WIDTH, LABELS, ROW, TOP] = [760, 250, 26, 44];

/** Bars of `[name, milliseconds]` on a logarithmic scale, as SVG. */
export function chart(bars) {
  const sorted = bars.toSorted((a, b) => a[1] - b[1]);
  const low = Math.floor(Math.log10(sorted[0][1]));
  const high = Math.ceil(Math.log10(sorted.at(-1)[1]));
  const xOf = (ms) => Math.round(LABELS + ((Math.log10(ms) - low) / (high - low)) * (WIDTH - LABELS - 70));
  const bottom = TOP + sorted.length * ROW;
  const ticks = Array.from({ length: high - low + 1 }, (_, at) => 10 ** (low + at)).map(
    (ms) =>
      `<path d="M${xOf(ms)} ${TOP - 4}V${bottom}" stroke="#e2e4e8"/><text x="${xOf(ms)}" y="${bottom + 18}" text-anchor="middle" fill="#5b6474">${figure(ms)} ms</text>`,
  );
  const rows = sorted.map(([name, ms], at) => {
    const y = TOP + at * ROW;
    const colour = name.startsWith('starmaze') ? '#1f56d6' : '#a3abb9';
    return `<text x="${LABELS - 10}" y="${y + 15}" text-anchor="end">${name}</text><rect x="${LABELS}" y="${y + 2}" width="${xOf(ms) - LABELS}" height="18" rx="3" fill="${colour}"/><text x="${xOf(ms) + 6}" y="${y + 15}">${figure(ms)}</text>`;
  });
  const title = 'Time per query, geometric mean over the speed suite (log scale; shorter is faster)';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 32}" font-family="system-ui, sans-serif" font-size="13" fill="#1c2333">`,
    `<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>`,
    `<text x="16" y="24" font-weight="600">${title}</text>`,
    ...ticks,
    ...rows,
    '</svg>\n',
  ].join('\n');
}
