// Pictures of mazes as generators, screenshots and cameras make them.
import { encode } from 'fast-png';
import { generateMaze } from '../../../web/solver/generate.js';

/** A perfect maze of 10 × 8 rooms, open at the top left and the bottom right. */
export function openMaze(seed: number) {
  const [width, height] = [21, 17];
  const { costs } = generateMaze({ kind: 'backtracker', width: 19, height: 15, seed });
  const opened = new Uint8Array(width * height);
  for (let y = 0; y < 15; y++) opened.set(costs.subarray(y * 19, (y + 1) * 19), (y + 1) * width + 1);
  opened[1] = opened[opened.length - 2] = 1;
  return { width, height, costs: opened, start: { x: 1, y: 0 }, goals: [{ x: width - 2, y: height - 1 }] };
}

/** Anti-aliased. `isWall` takes a place measured from the picture's middle. */
export function render(width: number, height: number, isWall, { ink = 0, paper = 255, noise = 0 } = {}) {
  const greys = Uint8Array.from({ length: width * height }, (_, at) => {
    let dark = 0;
    for (let part = 0; part < 9; part++) {
      const [x, y] = [
        (at % width) + ((part % 3) + 0.5) / 3,
        Math.floor(at / width) + (Math.floor(part / 3) + 0.5) / 3,
      ];
      if (isWall(x - width / 2, y - height / 2)) dark++;
    }
    return Math.round(paper + ((ink - paper) * dark) / 9 + noise * Math.sin(at * at));
  });
  return { width, height, greys };
}

export function drawMaze(
  maze,
  { wall = 2, corridor = 14, scale = 1, margin = 12, degrees = 0, title = false, ...tones },
) {
  const pitch = wall + corridor;
  const [wide, high] = [maze.width, maze.height].map((cells) => (cells >> 1) * pitch + wall);
  const cellAt = (along: number) => 2 * Math.floor(along / pitch) + Number(along % pitch >= wall);
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const isWall = (right: number, down: number) => {
    const [x, y] = [
      (right * cos + down * sin) / scale + wide / 2,
      (down * cos - right * sin) / scale + high / 2,
    ];
    if (title && y > -22 && y < -12 && x > 30 && x < 110) return x % 8 < 5;
    return x >= 0 && y >= 0 && x < wide && y < high && maze.costs[cellAt(y) * maze.width + cellAt(x)] === 0;
  };
  return render(Math.round(wide * scale) + 2 * margin, Math.round(high * scale) + 2 * margin, isWall, tones);
}

/** Five rings, whose gaps are by turns at the top and at the bottom. */
export const drawRings = () =>
  render(240, 240, (x, y) => {
    const [ring, past] = [Math.floor(Math.hypot(x, y) / 20), Math.hypot(x, y) % 20];
    return ring >= 1 && ring <= 5 && past < 3 && !(Math.abs(x) < 8 && y < 0 === (ring % 2 === 1));
  });

export const pngOf = ({ width, height, greys }) =>
  Buffer.from(encode({ width, height, data: greys, channels: 1 }));
