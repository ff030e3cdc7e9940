// Reads a JavaScript program without running it: its outline, and a form of it that the harness can run and stop.
import { type AnyNode, type Function as FunctionNode, type Pattern, type Program, parse } from 'acorn';
import { full } from 'acorn-walk';
import type { Outline, Parameter, Routine, Statement } from '../wire.js';

type Edit = [start: number, end: number, text: string];

const MUTATORS = ['push', 'add', 'set', 'unshift', 'fill', 'forEach'];
const DEFAULT_EXPORT = 'exported';

const isFunction = (node?: AnyNode | null): node is AnyNode & FunctionNode =>
  !!node && /Function/.test(node.type);
const lineOf = (node: AnyNode) => node.loc?.start.line ?? 0;

function nodesIn(tree: AnyNode): AnyNode[] {
  const nodes: AnyNode[] = [];
  full(tree, (node) => void nodes.push(node));
  return nodes;
}

/** `a.b.c` as text, or a blank for what is not a chain of names. */
function pathOf(node: AnyNode): string {
  if (node.type === 'ThisExpression') return 'this';
  if (node.type !== 'MemberExpression') return node.type === 'Identifier' ? node.name : '';
  return node.computed ? pathOf(node.object) : `${pathOf(node.object)}.${pathOf(node.property)}`;
}

const rootOf = (node: AnyNode) => pathOf(node).split('.')[0];
const lastOf = (node: AnyNode) => pathOf(node).split('.').at(-1) as string;
const namesIn = (node: AnyNode) =>
  nodesIn(node).flatMap((each) => (each.type === 'Identifier' ? each.name : []));

function boundBy(pattern: AnyNode | null): string[] {
  if (pattern?.type === 'ObjectPattern') return pattern.properties.flatMap(boundBy);
  if (pattern?.type === 'ArrayPattern') return pattern.elements.flatMap(boundBy);
  if (pattern?.type === 'Property') return boundBy(pattern.value);
  if (pattern?.type === 'AssignmentPattern') return boundBy(pattern.left);
  if (pattern?.type === 'RestElement') return boundBy(pattern.argument);
  return pattern ? [rootOf(pattern)] : [];
}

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

function globalsIn(tree: AnyNode): string[] {
  const own = nodesIn(tree).flatMap((each) => {
    if (isFunction(each)) return [...each.params, each === tree ? null : (each.id ?? null)].flatMap(boundBy);
    return each.type === 'VariableDeclarator' ? boundBy(each.id) : [];
  });
  return [...new Set(namesIn(tree))].filter((name) => !own.includes(name));
}

function routineOf(node: AnyNode & FunctionNode, name: string, owner?: string, isStatic?: boolean): Routine {
  const inside = nodesIn(node);
  return {
    name,
    owner,
    static: isStatic,
    parameters: node.params.flatMap(parametersOf),
    globals: globalsIn(node).filter((each) => each !== node.id?.name || namesIn(node.body).includes(each)),
    members: inside.flatMap((each) =>
      each.type === 'MemberExpression' && !each.computed ? pathOf(each.property) : [],
    ),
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
  const members = nodesIn(value).flatMap((each) =>
    each.type === 'AssignmentExpression' && rootOf(each.left) === 'this' ? [each] : [],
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

/** Every turn of a loop and every call of a function first calls `$step`, which can stop it. */
function metering(node: AnyNode): Edit[] {
  const around = ({ start, end }: AnyNode, before: string, after: string): Edit[] => [
    [start, start, before],
    [end, end, after],
  ];
  if (node.type === 'ThrowStatement') return around(node.argument, ' $raise(', ')');
  if (node.type === 'MetaProperty' && node.meta.name === 'import') return [[node.start, node.end, 'window']];
  if (isFunction(node))
    return node.expression ? [] : [[node.body.start + 1, node.body.start + 1, '$step(0);']];
  if (!/^(While|DoWhile|For\w*)Statement$/.test(node.type)) return [];
  return around((node as { body: AnyNode }).body, `{$step(${lineOf(node)});`, '}');
}

/** Makes each top-level name a `var`, which the harness can replace, and each statement one that may be left out or fail. */
function guarding(
  top: AnyNode,
  node: AnyNode,
  index: number,
  source: string,
): [before: Edit[], after: Edit[]] {
  const replace = (end: number, text: string): Edit => [
    top.start,
    end,
    text + source.slice(top.start, end).replace(/[^\n]/g, ''),
  ];
  if (node.type === 'ImportDeclaration') {
    const names = node.specifiers.map(({ local }) => `var ${local.name}=require(${node.source.raw});`);
    return [[replace(top.end, names.join(''))], []];
  }
  if (node.type.startsWith('Export')) return [[replace(top.end, '')], []];
  if (node.type === 'FunctionDeclaration' && node.id) return [[replace(node.start, '')], []];
  const guard = `;if($runs(${index}))try{`;
  const name = node.type === 'ClassDeclaration' ? node.id?.name : undefined;
  const named = name || top.type === 'ExportDefaultDeclaration' ? `var ${name ?? DEFAULT_EXPORT}=` : '';
  const opening =
    node.type === 'VariableDeclaration'
      ? replace(node.start + node.kind.length, `${guard}var`)
      : replace(node.start, guard + named);
  return [[opening], [[top.end, top.end, '}catch{}']]];
}

function parseEither(source: string): Program {
  const options = { ecmaVersion: 'latest', locations: true, allowImportExportEverywhere: true } as const;
  try {
    return parse(source, { ...options, sourceType: 'module' });
  } catch {
    // Old scripts use what modules forbid, such as a function that is declared twice.
    return parse(source, options);
  }
}

/** Throws acorn's `SyntaxError`. The rewritten text keeps every line's number. */
export function readScript(text: string): { outline: Outline; source: string } {
  const source = text.replace(/^#!/, '//');
  const outline: Outline = { routines: [], statements: [], bases: {} };
  const edits: Edit[] = [];
  for (const [index, top] of parseEither(source).body.entries()) {
    const node: AnyNode = ('declaration' in top && top.declaration) || top;
    const isUnnamed = top.type === 'ExportDefaultDeclaration' && !/Declaration/.test(node.type);
    const namings = isUnnamed ? [[DEFAULT_EXPORT, node] as const] : namingsOf(node);
    const routines = namings.flatMap(([path, value]) => routinesOf(path, value));
    outline.routines.push(...routines);
    outline.statements.push(
      statementOf(
        node,
        namings.map(([path]) => path),
        routines.length > 0,
      ),
    );
    if (node.type === 'ClassDeclaration' && node.id && node.superClass)
      outline.bases[node.id.name] = [pathOf(node.superClass)];
    const [before, after] = guarding(top, node, index, source);
    // A demo may wait at the top of a module, which a plain function can't.
    const waits = routines.length === 0 && nodesIn(node).some(({ type }) => type === 'AwaitExpression');
    if (waits) edits.push([top.start, top.end, source.slice(top.start, top.end).replace(/[^\n]/g, '')]);
    else edits.push(...before, ...nodesIn(node).flatMap(metering), ...after);
  }
  let [rewritten, done] = ['', 0];
  for (const [start, end, insert] of [...edits].sort((a, b) => a[0] - b[0])) {
    rewritten += source.slice(done, start) + insert;
    done = Math.max(done, end);
  }
  return { outline, source: rewritten + source.slice(done) };
}
