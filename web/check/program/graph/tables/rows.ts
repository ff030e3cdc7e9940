// The lists in a program's text that could spell out a graph: a table's items, or statements that begin alike.
import { parser as javascript } from '@lezer/javascript';
import { parser as python } from '@lezer/python';
import type { ScriptLanguage } from '../../types.js';

type Syntax = ReturnType<typeof python.parse>['topNode'];
export type Span = { from: number; to: number };
/** A name or a number that is written out. A `bare` name has no quotes. */
export type Atom = Span & { value: string | number; isBare?: boolean };
export type TableRow = Span & { atoms: Atom[]; lists: RowList[] };
/** `inside` is what lies between a table's brackets. Statements have none. */
export type RowList = Span & { rows: TableRow[]; inside?: Span };
/** A statement or a declaration that asks the user for a value. */
export type Prompt = Span & { variable: string };

const TABLE = /^(Dictionary|Array|Tuple|Set|Object)Expression$/;
const BLOCK = /^(Script|Body|Block)$/;
const ENDLESS = /^(float\(.inf.\)|(\w+\.)?inf|Infinity)$/i;

function childrenOf(node: Syntax): Syntax[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (!child.name.endsWith('Comment')) children.push(child);
  return children;
}

export function readRows(text: string, language: ScriptLanguage) {
  const textOf = ({ from, to }: Span) => text.slice(from, to);
  const isDict = (node?: Syntax | null) =>
    node?.name === 'CallExpression' && text.startsWith('dict(', node.from);
  const prompts: Prompt[] = [];

  function atomOf(node: Syntax): Atom | undefined {
    const { name, from, to } = node;
    if (to - from > 80) return undefined;
    const written = textOf(node);
    if (ENDLESS.test(written)) return { from, to, value: Infinity };
    if (name === 'Number') return { from, to, value: Number(written) };
    if (name === 'String' && /^(["'])[^"'\\]+\1$/.test(written))
      return { from, to, value: written.slice(1, -1) };
    const isKeyword = node.nextSibling?.name === 'AssignOp' && isDict(node.parent?.parent);
    return name === 'PropertyDefinition' || isKeyword
      ? { from, to, value: written, isBare: true }
      : undefined;
  }

  function rowOf(nodes: Syntax[]): TableRow {
    const row: TableRow = { from: nodes[0].from, to: nodes[nodes.length - 1].to, atoms: [], lists: [] };
    for (const node of nodes) gather(node, row);
    return row;
  }

  function tableOf(node: Syntax, brackets: Syntax): RowList {
    const items: Syntax[][] = [[]];
    for (const child of childrenOf(brackets).slice(1, -1)) {
      if (child.name === ',') items.push([]);
      else items[items.length - 1].push(child);
    }
    const rows = items.filter((item) => item.length > 0).map(rowOf);
    return { from: node.from, to: node.to, rows, inside: { from: brackets.from + 1, to: brackets.to - 1 } };
  }

  function statementsOf(block: Syntax): RowList[] {
    const alike = new Map<string, TableRow[]>();
    for (const statement of childrenOf(block)) {
      const row = rowOf([statement]);
      const head = text.slice(row.from, row.atoms[0]?.from ?? row.from).trim();
      const key = /^[\w.]+[([]+(\w+,|\w+=)?$/.test(head) ? head : `${row.from}`;
      alike.set(key, [...(alike.get(key) ?? []), row]);
    }
    return [...alike.values()].map((rows) => ({ from: rows[0].from, to: rows[rows.length - 1].to, rows }));
  }

  function gather(node: Syntax, into: TableRow): void {
    const atom = atomOf(node);
    if (atom) return void into.atoms.push(atom);
    const before = node.prevSibling?.prevSibling;
    if (node.name === 'CallExpression' && before && /^(input|prompt)\(/.test(textOf(node)))
      prompts.push({ from: node.from, to: node.to, variable: textOf(before) });
    const brackets = isDict(node) ? node.lastChild : TABLE.test(node.name) ? node : null;
    if (brackets || BLOCK.test(node.name)) {
      const lists = brackets ? [tableOf(node, brackets)] : statementsOf(node);
      into.lists.push(...lists);
      for (const { rows } of lists)
        for (const { atoms } of rows) for (const each of atoms) into.atoms.push(each);
    } else for (const child of childrenOf(node)) gather(child, into);
  }

  const whole = rowOf([(language === 'python' ? python : javascript).parse(text).topNode]);
  return { ...whole, prompts };
}
