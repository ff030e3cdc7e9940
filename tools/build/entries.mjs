/**
 * The package's modules: each name in dist/, and its source in web/. A new one also needs a line in the
 * `exports` of package.json.
 */
export const ENTRIES = {
  index: 'index',
  element: 'element/index',
  check: 'check/index',
  prepared: 'solver/prepared/index',
};
