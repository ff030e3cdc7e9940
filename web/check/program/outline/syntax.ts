// Questions about the syntax tree of a JavaScript file.
import type { AnyNode, Function as FunctionNode, Literal } from 'acorn';
import { full } from 'acorn-walk';

/** The name that is given to a default export which has none. */
export const DEFAULT_EXPORT = 'exported';

export const isFunction = (node?: AnyNode | null): node is AnyNode & FunctionNode =>
  !!node && /Function/.test(node.type);

export function nodesIn(tree: AnyNode): AnyNode[] {
  const nodes: AnyNode[] = [];
  full(tree, (node) => void nodes.push(node));
  return nodes;
}

/** `a.b.c` as text, or a blank for what is not a chain of names. */
export function pathOf(node: AnyNode): string {
  if (node.type === 'ThisExpression') return 'this';
  if (node.type !== 'MemberExpression') return node.type === 'Identifier' ? node.name : '';
  return node.computed ? pathOf(node.object) : `${pathOf(node.object)}.${pathOf(node.property)}`;
}

export const rootOf = (node: AnyNode) => pathOf(node).split('.')[0];
export const lastOf = (node: AnyNode) => pathOf(node).split('.').at(-1) as string;
export const namesIn = (node: AnyNode) =>
  nodesIn(node).flatMap((each) => (each.type === 'Identifier' ? each.name : []));

export function boundBy(pattern: AnyNode | null): string[] {
  if (pattern?.type === 'ObjectPattern') return pattern.properties.flatMap(boundBy);
  if (pattern?.type === 'ArrayPattern') return pattern.elements.flatMap(boundBy);
  if (pattern?.type === 'Property') return boundBy(pattern.value);
  if (pattern?.type === 'AssignmentPattern') return boundBy(pattern.left);
  if (pattern?.type === 'RestElement') return boundBy(pattern.argument);
  return pattern ? [rootOf(pattern)] : [];
}

/** What a top-level statement exports, or else itself. */
export const declarationIn = (top: AnyNode): AnyNode => ('declaration' in top && top.declaration) || top;

/** The text in an import, an export from another file, or a call of `require`. */
export function specifierOf(node: AnyNode): Literal | undefined {
  const isRequire = node.type === 'CallExpression' && pathOf(node.callee) === 'require';
  const source = isRequire
    ? node.arguments[0]
    : node.type !== 'ImportExpression' && 'source' in node && node.source;
  return source && source.type === 'Literal' && typeof source.value === 'string' ? source : undefined;
}
