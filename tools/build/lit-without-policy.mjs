import { Failure } from '../shell.mjs';

// Chrome 105 to 118 had another setHTML, without parseHTML beside it.
const HAS_SANITIZER = 'globalThis.Document?.parseHTML';
const KEEP_ALL = '{sanitizer:{removeElements:[],comments:true}}';

/** @type {[RegExp, string][]} */
const CHANGES = [
  [/(\w+)\?\1\.createPolicy\(/, `$1&&!${HAS_SANITIZER}?$1.createPolicy(`],
  [/(\w+)\.innerHTML=(\w+)/, `${HAS_SANITIZER}?$1.setHTML($2,${KEEP_ALL}):$&`],
];

/**
 * Lit parses its templates through a Trusted Types policy, which a page that lists its policies refuses.
 * Where the browser has `setHTML`, none is needed. It drops scripts, frames, <use> and on* attributes.
 * @type {import('rolldown').Plugin}
 */
export const litWithoutPolicy = {
  name: 'lit-without-policy',
  transform: {
    filter: { id: /lit-html[\\/]lit-html\.js$/ },
    handler: (source) =>
      CHANGES.reduce((code, [pattern, replacement]) => {
        if (!pattern.test(code)) throw new Failure(`This version of Lit has nothing like ${pattern}.`);
        return code.replace(pattern, replacement);
      }, source),
  },
};
