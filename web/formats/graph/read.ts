import type { Graph } from '../../model/graph.js';
import { checkChoice, checkKeys } from '../../model/validate.js';
import { decodeText } from '../decode-text.js';
import { checkEncoding, type TextEncoding } from '../encodings.js';
import { checkMazeText, withoutFence } from '../source.js';
import { readProgram } from './code/program.js';
import { isDot, isProgram } from './detect.js';
import { readDot } from './dot.js';
import { GraphDraft, type GraphReading } from './draft.js';
import { readLines } from './lines.js';
import { DOUBLE_QUOTED, foldOutside, QUOTED } from './strings.js';
import { EDGE_WAYS, type EdgeWays } from './ways.js';

export type ParseGraphOptions = {
  /** How the edges run that are written without an arrow. Needed only where that is open. */
  edges?: EdgeWays;
  /** The encoding of a file that is given as bytes. The default is UTF-8. */
  encoding?: TextEncoding;
};

export function readGraph(source: string, { edges }: ParseGraphOptions = {}): GraphReading {
  checkMazeText(source);
  if (edges !== undefined) checkChoice('edges', edges, EDGE_WAYS);
  const bare = withoutFence(source.replace(/^\ufeff/, ''));
  const text = foldOutside(bare, DOUBLE_QUOTED);
  const read = isDot(text) ? readDot : isProgram(text) ? readProgram : readLines;
  // In a line an apostrophe is part of a name, as in S'.
  const draft = new GraphDraft(read === readProgram ? foldOutside(bare, QUOTED) : text);
  read(draft);
  return draft.finish(edges);
}

/** Reads starmaze's own text, tables in Python or JavaScript, edge lines, CSV, an adjacency matrix or DOT. */
export function parseGraph(
  source: string | Uint8Array | ArrayBuffer,
  options: ParseGraphOptions = {},
): Graph {
  checkKeys(options, ['edges', 'encoding']);
  const encoding = checkEncoding('encoding', options.encoding);
  const isFile = source instanceof Uint8Array || source instanceof ArrayBuffer;
  return readGraph(isFile ? decodeText(source, encoding) : source, options).graph;
}
