// This goes by types, since a name alone does not say whether `with` is an array's.
import { join, relative } from 'node:path';
import { SyntaxKind } from 'typescript/ast';
import { API } from 'typescript/sync';
import { data, faultsOf } from './data.mjs';

/** @typedef {import('./data.mjs').Feature} Feature */
/** @typedef {import('typescript/ast').Node} Node */

/**
 * The data's entry for a member of one of TypeScript's built-in types, or else for a global.
 * @param {string | undefined} type
 * @param {string} name
 * @returns {Feature | undefined}
 */
function featureOf(type, name) {
  const { api, javascript } = data;
  const owner = type
    ?.replace(/^Readonly|Constructor$/g, '')
    .replace(/^(Big)?(Ui|I|Floa)n?t\d+\w*Array$/, 'TypedArray');
  const holders = owner ? [javascript.builtins[owner], api[owner]] : [javascript.builtins, api, api.Window];
  if (owner === 'Window') holders.push(api);
  if (owner?.startsWith('CSSStyle')) return data.css.properties[name.replace(/[A-Z]/g, '-$&').toLowerCase()];
  const keys = [name, `${name}_static`, `${name.replace(/^on/, '')}_event`];
  return holders.flatMap((holder) => keys.map((key) => holder?.[key])).find((entry) => entry?.__compat);
}

/**
 * @param {Node} node
 * @param {import('typescript/ast').Identifier[]} found
 */
function identifiersIn(node, found = []) {
  if (node.kind === SyntaxKind.TypeReference || node.kind === SyntaxKind.MethodSignature) return found;
  if (node.kind === SyntaxKind.Identifier)
    found.push(/** @type {import('typescript/ast').Identifier} */ (node));
  node.forEachChild((child) => void identifiersIn(child, found));
  return found;
}

/** @param {Node} use As in `event.getCoalescedEvents?.()`. */
function isCalledIfPresent({ parent }) {
  const call = /** @type {import('typescript/ast').CallExpression | undefined} */ (parent.parent);
  return call?.kind === SyntaxKind.CallExpression && call.expression === parent && call.questionDotToken;
}

/** @param {import('typescript/sync').Symbol | undefined} symbol */
const isBuiltIn = (symbol) => symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));

/**
 * A line for each use of something that the oldest browsers lack.
 * @param {string} folder Where tsconfig.json and web/ are.
 */
export function checkScripts(folder) {
  const compiler = new API({ cwd: folder });
  try {
    const [{ program, checker }] = compiler
      .createSnapshot({ openProjects: [join(folder, 'tsconfig.json')] })
      .getProjects();
    /** @param {import('typescript/sync').Type | undefined} type @returns {string[]} Its name and its bases'. */
    const lineage = (type) => {
      if (type?.isUnionType() || type?.isIntersectionType()) return type.getTypes().flatMap(lineage);
      const symbol = type?.getSymbol();
      if (!symbol) return [];
      const declared = checker.getDeclaredTypeOfSymbol(symbol);
      return [
        symbol.name,
        ...(declared.isClassOrInterface() ? checker.getBaseTypes(declared).flatMap(lineage) : []),
      ];
    };
    /** @param {Node} use @param {import('typescript/sync').Symbol} symbol */
    const featureAt = ({ parent }, symbol) => {
      const { expression, name } = /** @type {import('typescript/ast').PropertyAccessExpression} */ (parent);
      const declared = featureOf(symbol.getParent()?.name, symbol.name);
      if (declared || parent.kind !== SyntaxKind.PropertyAccessExpression || name.text !== symbol.name)
        return declared;
      // The data lists a static member under its class, and a mixin's under each class that has it.
      const owners = [expression.getText(), ...lineage(checker.getTypeAtLocation(expression))];
      return owners.map((owner) => featureOf(owner, symbol.name)).find(Boolean);
    };
    return program.getSourceFileNames().flatMap((name) => {
      const path = relative(folder, name);
      const file = /^web\/(?!(check\/)?cli\/)/.test(path) && program.getSourceFile(name);
      if (!file) return [];
      const uses = identifiersIn(file);
      return checker.getSymbolAtLocation(uses).flatMap((symbol, index) => {
        const use = uses[index];
        if (!symbol || !isBuiltIn(symbol) || isCalledIfPresent(use)) return [];
        return faultsOf(use.text, featureAt(use, symbol), { path, text: file.text, offset: use.end });
      });
    });
  } finally {
    compiler.close();
  }
}
