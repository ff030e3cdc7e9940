// The headers that students' compilers have and this one lacks.
import conio from './runtime/conio.h?raw';
import prelude from './runtime/prelude.h?raw';
import windows from './runtime/windows.h?raw';

export const HEADERS_FOLDER = 'starmaze';

/** Each of C++'s headers, with the words that call for it. All at once would take three times as long to compile. */
const WORDS_OF_HEADER = {
  'algorithm cassert climits cmath cstdio cstdlib cstring ctime iostream limits string utility vector': /^/,
  any: /\bany_cast\b/,
  array: /\barray\s*</,
  bitset: /\bbitset\b/,
  chrono: /\bchrono/,
  complex: /\bcomplex\s*</,
  'deque queue stack': /(queue|deque|stack)\s*</,
  filesystem: /\bfilesystem\b/,
  'forward_list list': /list\s*</,
  fstream: /fstream\b/,
  functional: /\b(function|reference_wrapper)\s*<|\b(bind|c?ref)\(/,
  iomanip: /\b(set(w|fill|precision|base|iosflags)|put_time|quoted)\b/,
  iterator: /stream_iterator\b|inserter\b/,
  map: /\b(multi)?map\s*</,
  memory: /_ptr\b|\bmake_(shared|unique)\b/,
  numeric: /\b(accumulate|iota|gcd|lcm|partial_sum|inner_product|reduce|adjacent_difference)\b/,
  numbers: /numbers::/,
  optional: /\boptional\s*<|\bnullopt\b/,
  random: /\b(mt19937|random_device|minstd_rand)|_(engine|distribution)\b/,
  ranges: /\b(ranges|views)::/,
  regex: /regex/,
  set: /\b(multi)?set\s*</,
  span: /\bspan\s*</,
  sstream: /stringstream\b/,
  stdexcept: /\b(throw|catch)\b/,
  'mutex thread': /_thread::|\bmutex\b/,
  tuple: /tuple\b|\btie\b/,
  unordered_map: /\bunordered_(multi)?map\b/,
  unordered_set: /\bunordered_(multi)?set\b/,
  valarray: /\bvalarray\b/,
  variant: /\bvariant\s*</,
};

function standardLibraryFor(code: string): string {
  const includes = Object.entries(WORDS_OF_HEADER)
    .flatMap(([names, words]) => (words.test(code) ? names.split(' ') : []))
    .map((name) => `#include <${name}>\n`);
  const gcd = 'namespace std { template <class T> T __gcd(T a, T b) { return b ? __gcd(b, a % b) : a; } }\n';
  return `#pragma once\n${includes.join('')}${/\b__gcd\b/.test(code) ? gcd : ''}`;
}

/** By their paths. `code` is all of the program's. */
export function suppliedHeaders(code: string): Record<string, string> {
  const headers = {
    // Only where it is used, since `time` is also a name for a counter.
    'prelude.h': /\b(time|clock)(_t\b|\s*\()/.test(code) ? `#include <time.h>\n${prelude}` : prelude,
    'bits/stdc++.h': standardLibraryFor(code),
    // So that the library says which of its checks failed.
    __assertion_handler:
      '#include <__verbose_abort>\n#define _LIBCPP_ASSERTION_HANDLER(text) _LIBCPP_VERBOSE_ABORT("%s", text)',
    'conio.h': conio,
    'windows.h': windows,
    'Windows.h': '#include <windows.h>',
    'iostream.h': '#include <iostream>\nusing namespace std;',
    // Visual Studio writes the first two for every project.
    ...Object.fromEntries(
      ['stdafx', 'pch', 'tchar', 'io', 'process', 'SDKDDKVer'].map((name) => [`${name}.h`, '']),
    ),
  };
  return Object.fromEntries(
    Object.entries(headers).map(([name, text]) => [`${HEADERS_FOLDER}/${name}`, text]),
  );
}
