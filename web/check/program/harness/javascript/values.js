// Builds arguments from the recipes of wire.ts.
import { fields, MOST_ITEMS, plain } from './results.js';
import { standIn } from './surroundings.js';

/** @typedef {import('../../wire.js').Value} Value */

/** Makes the values of one call, and remembers its grids to see what was read and written. */
export class Builder {
  /** @type {[grid: any[][], marks: any[][]][]} */
  grids = [];
  /** @type {Record<string, any>[][] | undefined} */
  cells;
  /** @type {unknown[][]} The arguments of each call of the last stand-in, which may be a callback for the result. */
  told = [];

  /**
   * @param {(name: string) => any} find
   * @param {import('../../wire.js').Call['cells']} cellRecipes
   */
  constructor(find, cellRecipes, trace = false) {
    this.find = find;
    this.cellRecipes = cellRecipes;
    /** @type {[number, number][] | undefined} */
    this.reads = trace ? [] : undefined;
  }

  /** @type {(given: import('../../wire.js').Named) => any[]} */
  buildAll(given) {
    return given.map(([, value]) => this.build(value));
  }

  /** @type {(recipe: Value) => any} */
  build(recipe) {
    if (Array.isArray(recipe)) return recipe.map((item) => this.build(item));
    if (typeof recipe !== 'object' || recipe === null) return recipe;
    if (recipe.kind === 'grid') return this.grid(recipe);
    if (recipe.kind === 'cells') {
      this.cells ??= this.linkedCells();
      return recipe.at ? this.cells[recipe.at[0]][recipe.at[1]] : this.cells;
    }
    if (recipe.kind === 'test') {
      const cells = new Set(recipe.cells.map(String));
      return (/** @type {unknown[]} */ ...at) =>
        cells.has(String(at.length > 1 ? at : plain(at[0], 1, false))) === recipe.among;
    }
    if (recipe.kind === 'global') return this.find(recipe.name);
    if ('items' in recipe) return recipe.kind === 'set' ? new Set(recipe.items) : this.build(recipe.items);
    if (!('members' in recipe)) return recipe.kind === 'stand-in' ? this.callback() : undefined;
    const made =
      recipe.kind === 'instance' ? this.make(this.find(recipe.name), this.buildAll(recipe.given)) : {};
    for (const [name, value] of recipe.members) made[name] = this.build(value);
    if ('mark' in recipe) made[String(recipe.mark)]();
    return made;
  }

  /**
   * `new` serves for a function that returns an object too, unless it is an arrow.
   * @type {(maker: any, given: unknown[]) => any}
   */
  make(maker, given) {
    return maker.prototype ? new maker(...given) : maker(...given);
  }

  callback() {
    /** @type {unknown[][]} */
    const told = [];
    this.told = told;
    return new Proxy(standIn(), { apply: (target, _owner, given) => told.push(given) && target });
  }

  /** @returns {Record<string, any>[][]} */
  linkedCells() {
    const { rows = [], link, linking, isMadeUp } = this.cellRecipes ?? {};
    const cells = this.build(rows);
    if (!link) return cells;
    this.cells = cells;
    for (const [y, row] of cells.entries()) {
      for (const [x, cell] of row.entries()) {
        if (!isMadeUp) cell[link](...(linking?.length ? this.buildAll(linking) : [cells]));
        // A wall has no list.
        else
          cell[link]?.push(
            ...[cells[y + 1]?.[x], cells[y - 1]?.[x], row[x + 1], row[x - 1]].filter((each) => each?.[link]),
          );
      }
    }
    return cells;
  }

  /** @param {Extract<Value, { kind: 'grid' }>} recipe */
  grid({ rows: marks, form, padding }) {
    const unspelled = (/** @type {unknown} */ mark) => (mark === '∞' ? Infinity : mark === '∅' ? null : mark);
    let rows = marks.map((row) => row.map(unspelled));
    if (padding) {
      const walls = Array(padding.width).fill(unspelled(padding.mark));
      rows = Array.from(
        { length: padding.height },
        (_, y) => rows[y]?.concat(walls.slice(rows[y].length)) ?? walls,
      );
    }
    if (form === 'text') return rows.map((row) => row.join('')).join('\n');
    if (form === 'strings') return rows.map((row) => row.join(''));
    const grid = rows.map((row, y) => (y < marks.length ? [...row] : row));
    if (!padding) this.grids.push([grid, rows]);
    const { reads } = this;
    if (!reads) return grid;
    /** @type {(y: number) => ProxyHandler<any[]>} */
    const noting = (y) => ({
      get(row, key) {
        if (typeof key === 'string' && /^\d+$/.test(key) && reads.length < 100 * MOST_ITEMS)
          reads.push([y, Number(key)]);
        return Reflect.get(row, key);
      },
    });
    return grid.map((row, y) => new Proxy(row, noting(y)));
  }

  /** The grid, if the program wrote in it; of a grid of objects, their colours. */
  written() {
    const changed = this.grids.find(([grid, rows]) =>
      rows.some((row, y) => row.some((mark, x) => grid[y]?.[x] !== mark)),
    );
    const colours = this.cells?.map((row) =>
      row.map((cell) => fields.colours.map((name) => cell[name]).join()),
    );
    return colours ?? plain(changed?.[0]);
  }
}
