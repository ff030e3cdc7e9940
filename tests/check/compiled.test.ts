// Every program here is model-written. Most include only C's headers, which compile in a fraction of the time.
import { beforeAll, describe, expect, test } from 'vitest';
import { machineRunner } from '../../web/check/cli/runner.js';
import { buildProgram } from '../../web/check/program/compiled/build.js';
import { checkCompiled, executorOf } from '../../web/check/program/compiled/index.js';
import { sharedToolchain } from '../../web/check/program/compiled/toolchain.js';

const SLOW = 300_000;
const runner = machineRunner('cpp');

const build = (source, language = 'cpp', files = {}) =>
  buildProgram({ ...files, '': source }, language, runner.toolchain);

/** What it does with each input. */
async function endings(built, ...inputs) {
  expect(built.errors ?? []).toEqual([]);
  const { execute, close } = executorOf(built.binary, { runner });
  const all = [];
  for (const input of inputs) all.push(await execute(input, 1500));
  close();
  return all;
}

const printed = async (built, input = '') => {
  const [{ output, failure }] = await endings(built, input);
  expect(failure).toEqual({});
  return output;
};

describe('programs as students write them', { timeout: SLOW }, () => {
  test('C from Visual Studio', async () => {
    const source = `#include "stdafx.h"
      #include <Windows.h>
      #include <conio.h>
      int open[3], close[3], y1, index;
      int big[5000][5000];
      depth(n) { return n ? 1 + depth(n - 1) : 0; }
      void main() {
        char word[9], mark;
        printf("请输入：");
        scanf_s("%s %c", word, 9, &mark, 1);
        fflush(stdin);
        scanf_s("%d", &y1);
        SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);
        Sleep(100000);
        big[4999][4999] = open[0] = close[0] = depth(y1);
        fclose(fopen("log.txt", "w"));
        printf("%s %c %d", word, mark, big[4999][4999]);
        system("pause");
        getch();
        exit(0);
      }`;
    expect(await printed(await build(source, 'c'), 'maze # 5000')).toBe('请输入：maze # 5000');
  });

  test('pasted C that is not C++', async () => {
    const source =
      '#include <stdio.h>\nint time = 7;\nint main() { int *new = malloc(4); *new = time; printf("%d", *new); }';
    expect(await printed(await build(source))).toBe('7');
  });

  test('any file that it reads holds the input, and one that it writes is output', async () => {
    const source = `int main() {
      int a, b;
      fscanf(fopen("D:\\\\data\\\\maze.txt", "r"), "%d", &a);
      freopen("in.txt", "r", stdin);
      freopen("out.txt", "w", stdout);
      scanf("%d", &b);
      printf("%d", a + b);
    }`;
    expect(await printed(await build(source, 'c'), '21')).toBe('42');
  });

  test('each run starts afresh, with the same clock', async () => {
    const source = 'int runs; int main() { srand(time(0)); printf("%d %d", ++runs, rand()); }';
    const all = await endings(await build(source, 'c'), ...Array(300).fill(''));
    expect([...new Set(all.map(({ output }) => output))]).toEqual([expect.stringMatching(/^1 \d+$/)]);
  });

  test.each([
    ['as one', ''],
    ['apart, where their own names clash', 'static int own;'],
  ])('sources are compiled %s', async (_, clash) => {
    const files = {
      'lib/网格.h': 'int twice(int);',
      'lib/a.cpp': `#include "网格.h"\n${clash}int twice(int n) { return 2 * n; }`,
    };
    const source = `#include "lib/网格.h"\n${clash}int main() { printf("%d", twice(4)); }`;
    expect(await printed(await build(source, 'cpp', files))).toBe('8');
  });

  test('C++20', async () => {
    const source = 'consteval int two() { return 2; } int main() { printf("%d", two()); }';
    expect(await printed(await build(source))).toBe('2');
  });

  test('an exception finds its handler', async () => {
    const source = `struct Base { int code; }; struct Other { int other; }; struct Both : Other, Base {};
      struct Noisy { ~Noisy() { printf("gone "); } };
      void fail() { Noisy noisy; try { throw Both{{1}, {2}}; } catch (int) { printf("wrong"); } catch (...) { throw; } }
      int main() {
        try { fail(); } catch (const char*) { printf("wrong"); } catch (const Base& base) { printf("%d ", base.code); }
        try { try { throw "text"; } catch (int) { printf("wrong"); } } catch (const char* text) { printf("%s", text); }
      }`;
    expect(await printed(await build(source))).toBe('gone 2 text');
  });

  test('C++ from Dev-C++, with exceptions', async () => {
    const source = `#include <bits/stdc++.h>
      using namespace std;
      int size = 2, data[2];
      vector<int> close;
      struct Noisy { ~Noisy() { cout << "gone "; } };
      int forgets() { data[0] = size; }
      void fail() { Noisy noisy; try { close.at(size); } catch (int) { cout << "wrong"; } catch (...) { throw; } }
      main() {
        int choice;
        cin >> choice;
        forgets();
        if (choice == 1) throw runtime_error("no path");
        if (choice == 2) cout << close[0];
        if (choice == 3) fail();
        try { fail(); } catch (const char*) { cout << "wrong"; } catch (const logic_error& error) { cout << error.what(); }
        try { throw 5; } catch (double) { cout << "wrong"; } catch (int five) { cout << five + data[0]; }
      }`;
    const [caught, own, unchecked, ofLibrary] = await endings(await build(source), '0', '1', '2', '3');
    expect(caught).toMatchObject({ output: 'gone vector7', failure: {} });
    expect(own.failure.thrown).toEqual({
      message: 'An exception was not caught: no path',
      line: 12,
      deliberate: true,
    });
    expect(unchecked.failure.thrown).toEqual({
      message: 'It crashed: vector[] index out of bounds',
      line: 13,
      deliberate: false,
    });
    expect(ofLibrary.failure.thrown).toMatchObject({ line: 7, deliberate: false });
  });
});

describe('a crash is named, at its line', { timeout: SLOW }, () => {
  const source = `int cells[4], *nowhere, zero;
    int deep(int n) { return deep(n + 1) + 1; }
    int main() { int choice = getchar();
      if (choice == 'i') cells[choice] = 1;
      if (choice == 'n') *nowhere = 1;
      if (choice == 'd') return choice / zero;
      if (choice == 'r') deep(0);
      if (choice == 'l') for (;;) {}
      if (choice == 'o') for (;;) puts("again and again and again and again");
      if (choice == 'm') for (;;) *(char*)malloc(1 << 26) = 1;
      if (choice == 'p') *(int*)0x7ffffff0 = 1;
      if (choice == 'e') return 3;
      return 0 * cells[zero - 1]; }`;
  let built: unknown;
  beforeAll(async () => {
    built = await build(source, 'c');
  }, SLOW);

  test.each([
    ['i', 4, "An index lies outside its array: 'int[4]' [105]"],
    ['n', 5, 'A null pointer was used.'],
    ['d', 6, 'Division by zero.'],
    ['r', 2, 'The recursion went too deep.'],
    ['m', 10, 'A null pointer was used.'],
    ['p', 11, 'A pointer or an index led outside the program’s memory.'],
  ])('%s', async (input, line, message) => {
    const [crashed, next] = await endings(built, input, '-');
    expect(crashed.failure).toEqual({ thrown: { message, line, deliberate: false } });
    expect(next.failure).toEqual({});
  });

  test('as is an endless loop; an exit status is no crash', async () => {
    const [silent, printing, exiting] = await endings(built, 'l', 'o', 'e');
    expect(silent.failure).toEqual({ hung: true, thrown: { message: '', line: 8 } });
    expect(printing.failure).toEqual({ hung: true, thrown: { message: '', line: 9 } });
    expect(exiting.failure).toEqual({ thrown: { message: 'Exit status 3', deliberate: true } });
  });
});

describe('compile errors', { timeout: SLOW }, () => {
  test('are at their lines, or name their file', async () => {
    const source = '#include "a.h"\nint main() {\n  int a = 1\n  return 0;\n}\nint f() { return 步数; }';
    expect((await build(source, 'c', { 'a.h': '\nint b = ;' })).errors).toEqual([
      { message: 'a.h:2 expected expression' },
      { message: "expected ';' at end of declaration", line: 3 },
      { message: "use of undeclared identifier '步数'", line: 6 },
    ]);
  });

  test('are not claimed of a program on which the compiler gave up', async () => {
    const toolchain = sharedToolchain(async () => ({ ask: async () => undefined, kill() {} }));
    const report = await checkCompiled({ '': 'int main() {}' }, 'c', { runner: { toolchain } });
    expect(report).toEqual({ verdict: 'uncallable', reason: 'compile-limit' });
  });

  test('name a function that is missing', async () => {
    const { errors } = await build('int search(); int main() { return search(); }', 'c');
    expect(errors).toEqual([{ message: 'undefined symbol: search' }]);
  });

  test('show that the compiler sees none of the machine’s files', async () => {
    const { errors } = await build(`#include "${import.meta.filename}"`, 'c');
    expect(errors).toEqual([{ message: expect.stringContaining('file not found'), line: 1 }]);
  });
});
