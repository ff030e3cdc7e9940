// A learner's source as a tree. These parsers read on past errors, so a broken program still has a language and imports.
import { parser as javascript } from '@lezer/javascript';
import { parser as python } from '@lezer/python';
import type { ScriptLanguage } from '../program/types.js';

const PARSERS = { python, javascript };

export type SyntaxNode = ReturnType<typeof python.parse>['topNode'];

/** Every node, each before its children. */
export function syntaxNodes(source: string, language: ScriptLanguage): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  PARSERS[language].parse(source).iterate({ enter: ({ node }) => void nodes.push(node) });
  return nodes;
}

export const spelling = (source: string, { from, to }: SyntaxNode): string => source.slice(from, to);
