import { transform } from 'esbuild';

/**
 * A classic script is read in its page's encoding, so only ASCII means the same everywhere. The minifier
 * escapes the rest, but not in a tagged template, whose raw text an escape would change. This turns those
 * into calls with ordinary strings.
 * @type {import('rolldown').Plugin}
 */
export const withoutTaggedTemplates = {
  name: 'without-tagged-templates',
  renderChunk: async (code) =>
    (await transform(code, { format: 'iife', supported: { 'template-literal': false } })).code,
};
