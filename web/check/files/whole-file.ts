// Whether pasted text is a whole program, or a piece for the one that is there.
import { isCompiled } from '../program/compiled/types.js';
import type { ScriptLanguage } from '../program/types.js';
import { hasMain } from './includes.js';
import { languageOfSource } from './language.js';
import { spelling, syntaxNodes } from './syntax.js';

const FEWEST_LINES = 9;
const DEFINING = ['FunctionDefinition', 'ClassDefinition', 'ImportStatement'];
const CALLING = ['CallExpression', 'NewExpression'];
const LOOPS = ['WhileStatement', 'ForStatement', 'DoStatement'];
const ROUTINES = [
  'FunctionDefinition',
  'FunctionDeclaration',
  'FunctionExpression',
  'ArrowFunction',
  'ClassBody',
];

function survey(source: string, language: ScriptLanguage) {
  const nodes = syntaxNodes(source, language);
  const namesWithin = (parents: string[]) =>
    nodes.filter(({ name, parent }) => name === 'VariableName' && parents.includes(parent?.name ?? ''));
  const definitions = [
    ...namesWithin(DEFINING),
    ...nodes.filter(({ name }) => name === 'VariableDefinition'),
  ];
  const defined = new Set(definitions.map((node) => spelling(source, node)));
  const has = (kinds: string[]) => nodes.some(({ name }) => kinds.includes(name));
  return {
    defined,
    lacking: namesWithin(CALLING)
      .map((node) => spelling(source, node))
      .filter((name) => !defined.has(name)),
    loops: has(LOOPS),
    hasRoutines: has(ROUTINES),
    // A Python method, however much of its first line's indentation was copied with it.
    isMethod: language === 'python' && /^\s*def \w+\(self\b/.test(source),
  };
}

/** `around` is the program that it was pasted into, if any. */
export function isWholeFile(text: string, around?: string): boolean {
  if (text.trim().split('\n').length < FEWEST_LINES) return false;
  const language = languageOfSource(text);
  if (isCompiled(language)) return around === undefined || hasMain(text);
  // Its braces tell a program in C# or Java from a maze or prose.
  if (language === 'other') return around === undefined && /;\s*\}/.test(text);
  const pasted = survey(text, language);
  if (around === undefined) return pasted.loops || pasted.hasRoutines;
  if (!pasted.loops || !pasted.hasRoutines || pasted.isMethod || /^[ \t]+\S/.test(text)) return false;
  if (languageOfSource(around) !== language) return true;
  const old = survey(around, language);
  const leansOnOld = pasted.lacking.some((name) => old.defined.has(name));
  const onlyFillsAGap = old.lacking.some((name) => pasted.defined.has(name)) && text.length < around.length;
  return !leansOnOld && !onlyFillsAGap;
}
