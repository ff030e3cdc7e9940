import { expect, test } from 'vitest';
import { readScripts } from '../../web/check/program/outline/scripts.js';

const SEARCH = '\nfunction astar(open) { while (open.length) open.pop(); }\n';
const routinesOf = (source) => readScripts({ '': source }).outline.routines.map(({ name }) => name);

test.each([
  `(function () {${SEARCH}})();`,
  `$(() => {${SEARCH}})`,
  `window.onload = function () {${SEARCH}};`,
  `(function (make) { module.exports = make(); })(function () {${SEARCH}return { astar };\n});`,
])('the search is found in %j, on its own line', (source) => {
  expect(routinesOf(source)).toEqual(['astar']);
  expect(readScripts({ '': source }).files['']).toContain('$step(2)');
});

test.each([
  'while (open.length) open.sort((a, b) => { return a - b; }).pop();',
  'rows.forEach((row) => { for (const cell of row) console.log(cell); });',
])('%j is no wrapper', (source) => {
  expect(readScripts({ '': source }).files['']).toMatch(/\.(sort|forEach)\(/);
});
