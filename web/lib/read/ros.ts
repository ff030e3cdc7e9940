// ROS occupancy maps: a grey picture, and YAML that says how to read it.
import { parse, YAMLParseError } from 'yaml';
import { MazeError } from '../errors.js';
import type { Reading } from './index.js';
import type { Picture } from './picture.js';
import { type Note, withoutFence } from './source.js';

export type RosSettings = { image: string; negate: boolean; occupied: number; free: number; raw: boolean };

/** What ROS's map_saver writes; used for a picture that comes without its YAML. */
const DEFAULTS: RosSettings = { image: '', negate: false, occupied: 0.65, free: 0.196, raw: false };
const UNKNOWN_GREY = 205;
const MAX_YAML_LENGTH = 16_384;

export const isRosYaml = (text: string): boolean =>
  /^[ \t{"']*(?:occupied|free)_thresh["']?[ \t]*:/m.test(text.slice(0, 2000));

function parseYaml(text: string): Record<string, unknown> {
  try {
    const tidy = () => withoutFence(text).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
    if (text.length <= MAX_YAML_LENGTH) return parse(tidy(), { logLevel: 'error' }) ?? {};
  } catch (error) {
    const line = error instanceof YAMLParseError ? error.linePos?.[0].line : undefined;
    throw new MazeError('bad-yaml', { line: line ?? 1 });
  }
  throw new MazeError('bad-yaml', { line: 1 });
}

export function readRosYaml(text: string): RosSettings {
  const fields = parseYaml(text);
  const field = (name: string, pattern: RegExp, fallback = '') => {
    const value = fields[name] ?? fallback;
    if (typeof value === 'object' || !pattern.test(String(value))) throw new MazeError('bad-field', { name });
    return String(value);
  };
  const share = /^(?:0(?:\.\d+)?|1(?:\.0+)?)$/;
  const settings = {
    image: field('image', /\S/),
    negate: /1|true/i.test(field('negate', /^(?:0|1|true|false)$/i, '0')),
    occupied: Number(field('occupied_thresh', share)),
    free: Number(field('free_thresh', share)),
    raw: /raw/i.test(field('mode', /^(?:trinary|scale|raw)$/i, 'trinary')),
  };
  if (settings.free > settings.occupied) throw new MazeError('bad-field', { name: 'free_thresh' });
  return settings;
}

function classify(grey: number, { negate, occupied, free, raw }: RosSettings): 'wall' | 'floor' | 'unknown' {
  // In raw mode a pixel is the occupancy itself, in per cent.
  if (raw && grey > 100) return 'unknown';
  const occupancy = raw ? grey / 100 : (negate ? grey : 255 - grey) / 255;
  if (occupancy > occupied) return 'wall';
  return occupancy < free ? 'floor' : 'unknown';
}

export function rosToMaze(
  picture: Picture,
  yaml: RosSettings | undefined,
  unknown: 'wall' | 'floor',
): Reading {
  const { width, height, greys } = picture;
  const settings = yaml ?? DEFAULTS;
  const kinds = Array.from({ length: 256 }, (_, grey) => classify(grey, settings));
  const prices = kinds.map((kind) => Number((kind === 'unknown' ? unknown : kind) === 'floor'));
  const counts = new Uint32Array(256);
  const costs = new Uint8Array(greys.length);
  for (let pixel = 0; pixel < greys.length; pixel++) {
    counts[greys[pixel]]++;
    costs[pixel] = prices[greys[pixel]];
  }

  const notes: Note[] = [];
  if (!yaml)
    notes.push({ key: 'ros-defaults', values: { occupied: settings.occupied, free: settings.free } });
  if (kinds[UNKNOWN_GREY] === 'floor' && counts[UNKNOWN_GREY] > 0) {
    notes.push({ key: 'ros-unknown-floor', values: { free: settings.free, count: counts[UNKNOWN_GREY] } });
  }
  const count = counts.reduce((sum, pixels, grey) => (kinds[grey] === 'unknown' ? sum + pixels : sum), 0);
  if (count > 0 && unknown === 'wall') notes.push({ key: 'ros-unknown', values: { count } });
  return { maze: { width, height, costs, goals: [] }, notes };
}
