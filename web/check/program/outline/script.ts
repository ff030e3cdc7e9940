// Reads a JavaScript file without running it.
import type { AnyNode, Function as FunctionNode, Pattern, Program } from 'acorn';
import type { Outline, Parameter, Routine, Statement } from '../wire.js';
import {
  boundBy,
  DEFAULT_EXPORT,
  declarationIn,
  isFunction,
  lastOf,
  namesIn,
  nodesIn,
  pathOf,
  rootOf,
  specifierOf,
} from './syntax.js';

const MUTATORS = ['push', 'add', 'set', 'unshift', 'fill', 'forEach'];

function parametersOf(pattern: Pattern): Parameter[] {
  const optional = pattern.type === 'AssignmentPattern';
  if (pattern.type !== 'ObjectPattern' || pattern.properties.length < 3) {
    return [{ name: pathOf(optional ? pattern.left : pattern), optional }];
  }
  return pattern.properties.flatMap((each) =>
    each.type === 'Property'
      ? { name: pathOf(each.key), optional: each.value.type === 'AssignmentPattern', keyed: true }
      : [],
  );
}

function localsIn(tree: AnyNode): string[] {
  return nodesIn(tree).flatMap((each) => {
    if (isFunction(each)) return [...each.params, each === tree ? null : (each.id ?? null)].flatMap(boundBy);
    return each.type === 'VariableDeclarator' ? boundBy(each.id) : [];
  });
}

export function globalsIn(tree: AnyNode): string[] {
  const own = localsIn(tree);
  return [...new Set(namesIn(tree))].filter((name) => !own.includes(name));
}

function membersNamedBy(node: AnyNode): string[] {
  if (node.type === 'ObjectPattern')
    return node.properties.flatMap((each) => (each.type === 'Property' ? pathOf(each.key) : []));
  return node.type === 'MemberExpression' && !node.computed ? [pathOf(node.property)] : [];
}

function routineOf(node: AnyNode & FunctionNode, name: string, owner?: string, isStatic?: boolean): Routine {
  const inside = nodesIn(node);
  return {
    name,
    owner,
    static: isStatic,
    parameters: node.params.flatMap(parametersOf),
    globals: globalsIn(node).filter((each) => each !== node.id?.name || namesIn(node.body).includes(each)),
    members: inside.flatMap(membersNamedBy),
    locals: localsIn(node),
    loops: inside.some(({ type }) => /^(While|DoWhile|For|ForOf)Statement$/.test(type)),
  };
}

/** The routines of a value that is given a name: a function, a class, or an object of functions. */
function routinesOf(path: string, value?: AnyNode | null): Routine[] {
  if (value?.type === 'ObjectExpression') {
    return value.properties.flatMap((each) =>
      each.type === 'Property' ? routinesOf(`${path}.${pathOf(each.key)}`, each.value) : [],
    );
  }
  if (value?.type === 'ClassDeclaration' || value?.type === 'ClassExpression') {
    return value.body.body.flatMap((each) =>
      each.type !== 'StaticBlock' && isFunction(each.value)
        ? routineOf(each.value, pathOf(each.key), path, each.static)
        : [],
    );
  }
  // A blank is an owner that has no name, as in `find('button').onclick`.
  if (!isFunction(value) || path.split('.').includes('')) return [];
  const [, owner, prototype, name] = /^(?:(.+?)(\.prototype)?\.)?([^.]*)$/.exec(path) ?? [];
  const isMember = (left: AnyNode) =>
    rootOf(left) === 'this' || pathOf(left).startsWith(`${name}.prototype.`);
  const members = nodesIn(value).flatMap((each) =>
    each.type === 'AssignmentExpression' && isMember(each.left) ? [each] : [],
  );
  if (owner || members.length === 0) return [routineOf(value, name, owner, !!owner && !prototype)];
  const methods = members.flatMap(({ left, right }) =>
    routinesOf(`${name}.prototype.${lastOf(left)}`, right),
  );
  return [routineOf(value, 'constructor', name), ...methods];
}

/** What a statement gives names to. */
function namingsOf(node: AnyNode): [path: string, value: AnyNode | null | undefined][] {
  if (node.type === 'VariableDeclaration') return node.declarations.map(({ id, init }) => [pathOf(id), init]);
  if (node.type === 'ExpressionStatement') return namingsOf(node.expression);
  if (node.type === 'AssignmentExpression')
    return [[pathOf(node.left), node.right], ...namingsOf(node.right)];
  return node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration'
    ? [[node.id?.name ?? DEFAULT_EXPORT, node]]
    : [];
}

function statementOf(node: AnyNode, named: string[], defines: boolean): Statement {
  if (node.type === 'ImportDeclaration') {
    return { binds: node.specifiers.map(({ local }) => local.name), uses: [], calls: [], defines: true };
  }
  const inside = defines ? [] : nodesIn(node);
  const callees = inside.flatMap((each) => ('callee' in each ? [each.callee] : []));
  const binds = [
    ...named.map((path) => path.split('.')[0]),
    ...(node.type === 'VariableDeclaration' ? node.declarations.flatMap(({ id }) => boundBy(id)) : []),
    ...inside.flatMap((each) => (each.type === 'AssignmentExpression' ? boundBy(each.left) : [])),
    ...callees.filter((callee) => MUTATORS.includes(lastOf(callee))).map(rootOf),
  ];
  return { binds, uses: globalsIn(node), calls: callees.map(lastOf), defines };
}

/** `imports` are left to the caller, which knows the other files. */
export function outlineOf({ body }: Program): Omit<Outline, 'imports'> {
  const outline: Omit<Outline, 'imports'> = { routines: [], statements: [], bases: {} };
  for (const top of body) {
    const node = declarationIn(top);
    const isUnnamed = top.type === 'ExportDefaultDeclaration' && !/Declaration/.test(node.type);
    const namings = isUnnamed ? [[DEFAULT_EXPORT, node] as const] : namingsOf(node);
    const routines = namings.flatMap(([path, value]) => routinesOf(path, value));
    outline.routines.push(...routines);
    const named = namings.map(([path]) => path);
    const isRequired = namings.some(([, value]) => value && nodesIn(value).some(specifierOf));
    const statement = statementOf(node, named, routines.length > 0);
    outline.statements.push({
      ...statement,
      defines: statement.defines || isRequired,
      loops: node.type === 'WhileStatement',
    });
    if (node.type === 'ClassDeclaration' && node.id && node.superClass)
      outline.bases[node.id.name] = [lastOf(node.superClass)];
  }
  return outline;
}
