// Comes before every source file: what Dev-C++ and Visual Studio give a program without being asked.
#pragma once
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Programs take these names of the C library's for coordinates and counters.
#define y0 y0_
#define y1 y1_
#define yn yn_
#define j0 j0_
#define j1 j1_
#define jn jn_
#define index index_

#ifdef __cplusplus
extern "C" {
#endif
int scanf_s(const char* format, ...);
int fscanf_s(FILE* file, const char* format, ...);
int sscanf_s(const char* text, const char* format, ...);
char* gets(char* line);
#ifdef __cplusplus
}
#endif

typedef int errno_t;
typedef char _TCHAR;
#define __int64 long long
#define printf_s printf
#define fprintf_s fprintf
#define gets_s(line, ...) gets(line)
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
#define memcpy_s(to, room, from, size) memcpy(to, from, size)
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define _sleep(milliseconds) ((void)0)
// The size may be left out.
#define STARMAZE_SECOND(first, second, ...) second
#define strcpy_s(to, ...) strcpy(to, STARMAZE_SECOND(__VA_ARGS__, __VA_ARGS__))
#define strcat_s(to, ...) strcat(to, STARMAZE_SECOND(__VA_ARGS__, __VA_ARGS__))
