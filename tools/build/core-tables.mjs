/** @param {string} spelled Enumerators as wasm/tables.cpp joins them. */
const enumerators = (spelled) => spelled.split(']').slice(0, -1);
/** @param {string} name Such as `NoCorners` or `kNoMaze`. */
const kebabCase = (name) =>
  name
    .replace(/^k/, '')
    .replace(/\B[A-Z]/g, '-$&')
    .toLowerCase();

/**
 * Asks the built wasm for its names and traits. The JSON of each table is both its value and its exact type.
 * @param {string} glue
 * @param {BufferSource} binary
 */
export async function coreTables(glue, binary) {
  const { default: createCore } = await import(`data:text/javascript,${encodeURIComponent(glue)}`);
  const core = await createCore({
    instantiateWasm(/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ receive) {
      WebAssembly.instantiate(binary, imports).then(({ instance }) => receive(instance));
      return {};
    },
  });
  /** @type {Record<string, Record<string, unknown>>} */
  const { options, enums, layouts, traits } = { options: {}, enums: {}, layouts: {}, traits: {} };
  core.describe(
    (/** @type {string} */ table, /** @type {string} */ key, /** @type {string | number} */ value) => {
      if (typeof value === 'number') {
        const names = /** @type {string[] | undefined} */ (enums[key]);
        traits[table] = {
          .../** @type {object} */ (traits[table]),
          [key]: names ? names[value] : value === 1,
        };
      } else if (table === 'layouts') {
        const places = enumerators(value).map((name, place) => [
          name[0].toLowerCase() + name.slice(1),
          place,
        ]);
        layouts[key] = Object.fromEntries(places);
      } else if (table === 'options') {
        // Points of the compass keep their capitals.
        options[key] = enumerators(value).map((name) => (/[a-z]/.test(name) ? kebabCase(name) : name));
      } else {
        enums[key] = enumerators(value).map(kebabCase);
      }
    },
  );
  options.algorithm = Object.keys(traits);
  const tables = { OPTION_VALUES: options, ENUMS: enums, LAYOUTS: layouts, TRAITS: traits };
  return Object.entries(tables).map(([name, table]) => [name, JSON.stringify(table)]);
}
