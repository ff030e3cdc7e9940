// Gives a JavaScript file a form that the harness can run, watch and stop. Every line keeps its number.
import type { AnyNode, Literal, Program } from 'acorn';
import { ancestor } from 'acorn-walk';
import { FIELDS } from '../wire.js';
import { globalsIn } from './script.js';
import {
  boundBy,
  DEFAULT_EXPORT,
  declarationIn,
  isFunction,
  lastOf,
  namesIn,
  nodesIn,
  pathOf,
  specifierOf,
} from './syntax.js';

type Edit = [start: number, end: number, text: string];
/** Gives the path of the learner's file that a specifier means, or else the specifier. */
type Resolve = (specifier: Literal) => string;

/** What a value may be made with and still count as written out or typed in. */
const PLAIN_NAMES = ['prompt', 'parseInt', 'Number', 'Infinity'];

/** Functions that only show something or wait: those of p5.js, and those that a page's other scripts usually give. */
const SHOWING =
  /^((draw|animate|render|paint|show|display|visuali[sz]e|highlight)\w*|sleep|delay|wait|\$|create(Canvas|P|Div|Button)|(no)?(fill|stroke)(Weight)?|background|color|rect|square|ellipse|circle|line|point|text(Size)?|(begin|end)Shape|vertex|frameRate|loop|redraw)$/i;

const isLoop = ({ type }: AnyNode) => /^(While|DoWhile|For\w*)Statement$/.test(type);
const quoted = (node: AnyNode) => JSON.stringify(node.type === 'Literal' ? node.value : lastOf(node));
const around = ({ start, end }: AnyNode, before: string, after: string): Edit[] => [
  [start, start, before],
  [end, end, after],
];

/** Every turn of a loop and every call of a function first calls `$step`, which can stop it. */
function metering(node: AnyNode): Edit[] {
  if (node.type === 'ThrowStatement') return around(node.argument, ' $raise(', ')');
  if (node.type === 'MetaProperty' && node.meta.name === 'import') return [[node.start, node.end, 'window']];
  if (isFunction(node))
    return node.expression ? [] : [[node.body.start + 1, node.body.start + 1, '$step(0);']];
  return isLoop(node)
    ? around((node as { body: AnyNode }).body, `{$step(${node.loc?.start.line});`, '}')
    : [];
}

/** Each assignment outside every loop passes its value through `$seen`. */
function marking(tree: AnyNode, path: string): Edit[] {
  const site = (target: AnyNode | null, value?: AnyNode | null): Edit[] => {
    if (!target || !value || isFunction(value) || /Class|Sequence|Spread/.test(value.type)) return [];
    if (target.type === 'ArrayPattern' && value.type === 'ArrayExpression')
      return target.elements.flatMap((each, at) => site(each, value.elements[at]));
    if (target.type !== 'Identifier' && (target.type !== 'MemberExpression' || target.computed)) return [];
    const isWritten = namesIn(value).every((name) => PLAIN_NAMES.includes(name));
    return around(
      value,
      `$seen(${JSON.stringify(`${path}:${target.start}`)},${quoted(target)},${isWritten},`,
      ')',
    );
  };
  const edits: Edit[] = [];
  ancestor(tree, {
    VariableDeclarator: ({ id, init }, _, above) => above.some(isLoop) || edits.push(...site(id, init)),
    AssignmentExpression: ({ left, operator, right }, _, above) =>
      above.some(isLoop) || operator !== '=' || edits.push(...site(left, right)),
  });
  return edits;
}

/** A variable that is named like a path passes its value through `$trace`. */
function tracing(node: AnyNode): Edit[] {
  const [target, value] =
    node.type === 'VariableDeclarator'
      ? [node.id, node.init]
      : node.type === 'AssignmentExpression'
        ? [node.left, node.right]
        : [];
  const isPath = target?.type === 'Identifier' && FIELDS.paths.includes(target.name);
  return isPath && value && value.type !== 'SequenceExpression' ? around(value, '$trace(', ')') : [];
}

/** An import, or an export from another file, as calls of `require`. */
function requiring(node: AnyNode, module: string): string {
  if (node.type === 'ExportAllDeclaration')
    return node.exported
      ? `exports[${quoted(node.exported)}]=${module};`
      : `Object.assign(exports,${module});`;
  const lines = ('specifiers' in node ? node.specifiers : []).map((each) => {
    if (each.type === 'ExportSpecifier')
      return `exports[${quoted(each.exported)}]=${module}[${quoted(each.local)}]`;
    if (each.type === 'ImportSpecifier') return `var ${each.local.name}=${module}[${quoted(each.imported)}]`;
    return `var ${each.local.name}=${each.type === 'ImportDefaultSpecifier' ? `$default(${module})` : module}`;
  });
  return `;${module};${lines.join(';')};`;
}

/** What a statement exports of the file's own, as assignments for the file's end. */
function exporting(top: AnyNode): string[] {
  const node = declarationIn(top);
  const own = 'id' in node && /Declaration/.test(node.type) && node.id ? boundBy(node.id) : [];
  if (top.type === 'ExportDefaultDeclaration') return [`exports.default=${own[0] ?? DEFAULT_EXPORT};`];
  if (top.type !== 'ExportNamedDeclaration' || top.source) return [];
  const names =
    node.type === 'VariableDeclaration' ? node.declarations.flatMap(({ id }) => boundBy(id)) : own;
  return [
    ...names.map((name) => `exports.${name}=${name};`),
    ...top.specifiers.map(({ local, exported }) => `exports[${quoted(exported)}]=${lastOf(local)};`),
  ];
}

/** Makes each top-level name a `var`, which the harness can replace, and each statement one that may be left out or fail. */
function statementEdits(top: AnyNode, index: number, source: string, path: string, resolve: Resolve): Edit[] {
  const node = declarationIn(top);
  const replace = (end: number, text: string): Edit => [
    top.start,
    end,
    text + source.slice(top.start, end).replace(/[^\n]/g, ''),
  ];
  const specifier = specifierOf(node);
  if (specifier && node.type !== 'CallExpression')
    return [replace(top.end, requiring(node, `require(${JSON.stringify(resolve(specifier))})`))];
  if (node.type.startsWith('Export') || waitsAtTop(node)) return [replace(top.end, '')];
  const inside = nodesIn(node);
  const required = inside.flatMap((each) => specifierOf(each) ?? []);
  const edits = [
    ...marking(node, path),
    ...inside.flatMap(tracing),
    ...inside.flatMap(metering),
    ...required.map((each): Edit => [each.start, each.end, JSON.stringify(resolve(each))]),
  ];
  if (node.type === 'FunctionDeclaration' && node.id) return [replace(node.start, ''), ...edits];
  const guard = `;if($runs(${index}))try{`;
  const name = node.type === 'ClassDeclaration' ? node.id?.name : undefined;
  const named = name || top.type === 'ExportDefaultDeclaration' ? `var ${name ?? DEFAULT_EXPORT}=` : '';
  const opening =
    node.type === 'VariableDeclaration'
      ? replace(node.start + node.kind.length, `${guard}var`)
      : replace(node.start, guard + named);
  return [opening, ...edits, [top.end, top.end, `}catch($error){$failed(${index},$error)}`]];
}

/** A demo may wait at the top of a module, which a plain function can't. */
function waitsAtTop(tree: AnyNode): boolean {
  let waits = false;
  ancestor(tree, {
    AwaitExpression(_node, _state, above) {
      waits ||= !above.some((each) => isFunction(each));
    },
  });
  return waits;
}

/** Declares as stand-ins the functions for showing that the file calls but does not have. */
function standIns(tree: Program): string {
  const called = nodesIn(tree).flatMap((each) => (each.type === 'CallExpression' ? pathOf(each.callee) : []));
  return globalsIn(tree)
    .filter((name) => SHOWING.test(name) && called.includes(name))
    .map((name) => `var ${name}=window;`)
    .join('');
}

export function rewritten(tree: Program, source: string, path: string, resolve: Resolve): string {
  const { body } = tree;
  const edits = body.flatMap((top, index) => statementEdits(top, index, source, path, resolve));
  let [text, done] = [standIns(tree), 0];
  for (const [start, end, insert] of edits.sort((a, b) => a[0] - b[0])) {
    text += source.slice(done, start) + insert;
    done = Math.max(done, end);
  }
  const exports = body.flatMap(exporting).map((assignment) => `try{${assignment}}catch{}`);
  return `${text}${source.slice(done)}\n;${exports.join('')}`;
}
