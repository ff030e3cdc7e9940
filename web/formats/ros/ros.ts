// ROS occupancy maps: a grey picture, and YAML that says how to read it.
import { parse, YAMLParseError } from 'yaml';
import { readError } from '../errors.js';
import type { Pixels } from '../picture/pixels.js';
import type { MazeReading } from '../read.js';
import { type ReadNote, withoutFence } from '../source.js';

export type RosSettings = { image: string; negate: boolean; occupied: number; free: number; mode: string };

/** What ROS's map_saver writes; used for a picture that comes without its YAML. */
const DEFAULTS: RosSettings = { image: '', negate: false, occupied: 0.65, free: 0.196, mode: 'trinary' };
/** What map savers write for unmapped space. ROS 2 Humble's also writes a `free_thresh` that would call it free. */
const UNKNOWN_GREY = 205;
/** Stands for any pixel that is not opaque, after the 256 greys. */
const TRANSPARENT = 256;
const MAX_YAML_LENGTH = 16_384;

function parseYaml(text: string): Record<string, unknown> {
  try {
    const tidy = () => withoutFence(text).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
    if (text.length <= MAX_YAML_LENGTH) return parse(tidy(), { logLevel: 'error' }) ?? {};
  } catch (error) {
    const line = error instanceof YAMLParseError ? error.linePos?.[0].line : undefined;
    throw readError('bad-yaml', { line: line ?? 1 });
  }
  throw readError('bad-yaml', { line: 1 });
}

export function readRosYaml(text: string): RosSettings {
  const fields = parseYaml(text);
  const field = (name: string, pattern: RegExp, fallback = '') => {
    const value = fields[name] ?? fallback;
    if (typeof value === 'object' || !pattern.test(String(value))) throw readError('bad-field', { name });
    return String(value);
  };
  const share = /^(?:0(?:\.\d+)?|1(?:\.0+)?)$/;
  const settings = {
    image: field('image', /\S/),
    negate: /1|true/i.test(field('negate', /^(?:0|1|true|false)$/i, '0')),
    occupied: Number(field('occupied_thresh', share)),
    free: Number(field('free_thresh', share)),
    mode: field('mode', /^(?:trinary|scale|raw)$/i, 'trinary').toLowerCase(),
  };
  if (settings.free > settings.occupied) throw readError('bad-field', { name: 'free_thresh' });
  return settings;
}

type Kind = 'wall' | 'floor' | 'partly-occupied' | 'unknown';

/** As Nav2's map server does it, down to its single precision, which decides a grey on a threshold. */
function classify(grey: number, { negate, occupied, free, mode }: RosSettings): Kind {
  const { fround } = Math;
  if (mode === 'trinary' && grey === UNKNOWN_GREY) return 'unknown';
  // In raw mode a pixel is the occupancy itself, in per cent.
  if (grey === TRANSPARENT || (mode === 'raw' && grey > 100)) return 'unknown';
  const shade = fround(grey / (mode === 'raw' ? 100 : 255));
  const occupancy = negate || mode === 'raw' ? shade : fround(1 - shade);
  if (occupancy <= fround(free)) return 'floor';
  if (occupancy >= fround(occupied)) return 'wall';
  if (mode !== 'scale') return 'unknown';
  const perCent = Math.round(((occupancy - free) / (occupied - free)) * 100);
  return perCent === 100 ? 'wall' : 'partly-occupied';
}

export function rosToMaze(
  picture: Pixels,
  yaml: RosSettings | undefined,
  unknown: 'wall' | 'floor',
): MazeReading {
  const { width, height, greys } = picture;
  const settings = yaml ?? DEFAULTS;
  const alphas = settings.mode === 'raw' ? undefined : picture.alphas;
  const kinds = Array.from({ length: TRANSPARENT + 1 }, (_, grey) => classify(grey, settings));
  const prices = kinds.map((kind) => Number((kind === 'unknown' ? unknown : kind) !== 'wall'));
  const counts = new Uint32Array(kinds.length);
  const costs = new Uint8Array(greys.length);
  for (let pixel = 0; pixel < greys.length; pixel++) {
    const grey = alphas && alphas[pixel] < 255 ? TRANSPARENT : greys[pixel];
    counts[grey]++;
    costs[pixel] = prices[grey];
  }

  const notes: ReadNote[] = [];
  if (!yaml)
    notes.push({ key: 'ros-defaults', values: { occupied: settings.occupied, free: settings.free } });
  if (kinds[UNKNOWN_GREY] === 'floor' && counts[UNKNOWN_GREY] > 0) {
    notes.push({ key: 'ros-unknown-floor', values: { free: settings.free, count: counts[UNKNOWN_GREY] } });
  }
  const tell = (key: ReadNote['key'], kind: Kind) => {
    const count = counts.reduce((sum, pixels, grey) => (kinds[grey] === kind ? sum + pixels : sum), 0);
    if (count > 0) notes.push({ key, values: { count } });
  };
  tell('ros-partly-occupied', 'partly-occupied');
  if (unknown === 'wall') tell('ros-unknown', 'unknown');
  return { maze: { width, height, costs, goals: [] }, notes };
}
