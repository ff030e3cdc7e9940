// The loop, the trace and the narration on a space that is no grid and has no places: a ladder of words.
import { beforeAll, expect, test } from 'vitest';
import { loadLanguage } from '../../web/language/lazy.js';
import { tellStep } from '../../web/session/narration.js';
import { Turns } from '../../web/session/turns.js';
import { GraphState } from '../../web/solver/graph/graph-state.js';
import { GraphTrace } from '../../web/solver/graph/graph-trace.js';
import { init } from '../../web/solver/wasm/wasm.js';

const WORDS = ['cold', 'cord', 'bold', 'card', 'word', 'ward', 'warm'];
const lettersApart = (a, b) => [...a].filter((letter, at) => letter !== b[at]).length;
const node = (word) => WORDS.indexOf(word);
const WORDING = { language: 'en', coordinates: 'xy' };

function ladder(options) {
  const state = new GraphState({
    nodes: WORDS.map((name) => ({ name, h: lettersApart(name, 'warm') })),
    edges: WORDS.flatMap((from) =>
      WORDS.filter((to) => lettersApart(from, to) === 1).map((to) => ({ from, to, cost: 1 })),
    ),
  });
  return new GraphTrace(state, state.check({ start: 'cold', goal: 'warm', tieBreak: 'last', ...options }));
}

beforeAll(() => Promise.all([init(), loadLanguage('en')]));

test('the search climbs the ladder, and goes back', () => {
  const trace = ladder();
  trace.seek(Infinity);
  expect(trace.result.path).toEqual(['cold', 'cord', 'word', 'ward', 'warm']);
  expect(trace.result).toMatchObject({ status: 'found', cost: 4, expanded: 5 });
  trace.seek(1);
  expect(trace.open().map(({ node, g, h, f }) => [WORDS[node], g, h, f])).toEqual([
    ['cord', 1, 3, 4],
    ['bold', 1, 4, 5],
  ]);
  expect(trace.moves(node('word')).map(({ to }) => WORDS[to])).toEqual(['cord', 'ward']);
  expect(trace.walk(['cold', 'cord', 'ward'].map(node))).toEqual([0, 1]);
});

test('the narration names its nodes', () => {
  const trace = ladder();
  const told = (step, tried) => {
    trace.seek(step, tried);
    return tellStep(trace, tried !== undefined, WORDING).join(' ');
  };
  expect(told(0)).toContain('cold');
  expect(told(2)).toMatch(/cord.*f = 1 \+ 3 = <b>4<\/b>.*card, word/);
  expect(told(2, 1)).toMatch(/cold.*closed/);
  expect(told(Infinity)).toMatch(/\b4\b/);
});

test('it follows a choice among ties, even after it has had to run again', () => {
  const trace = ladder();
  const turns = new Turns(trace);
  trace.seek(2);
  const judged = ['word', 'card', 'bold', 'cold', 'warm'].map((word) => turns.judge(node(word), turns.next));
  expect(judged).toEqual(['right', 'tied', 'higher-f', 'closed', 'unseen']);
  expect(trace.take(node('warm'))).toBe(false);
  expect(trace.take(node('card'))).toBe(true);
  trace.dispose();
  trace.seek(Infinity);
  expect(trace.result.path).toEqual(['cold', 'cord', 'card', 'ward', 'warm']);
  expect(trace.history().map((taken) => WORDS[taken])).toEqual(trace.result.path);
  trace.seek(3);
  expect(WORDS[trace.closed(1)[0].node]).toBe('word');
});
