// The part of Windows with which programs colour, pace and time their output. None of it does anything.
#pragma once
#include <time.h>

typedef void* HANDLE;
typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef struct {
  SHORT X, Y;
} COORD;
typedef struct {
  DWORD dwSize;
  BOOL bVisible;
} CONSOLE_CURSOR_INFO;
typedef struct {
  COORD dwSize, dwCursorPosition;
  WORD wAttributes;
} CONSOLE_SCREEN_BUFFER_INFO;
typedef struct {
  long long QuadPart;
} LARGE_INTEGER;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
enum { STD_ERROR_HANDLE = -12, STD_OUTPUT_HANDLE, STD_INPUT_HANDLE };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };

static inline BOOL starmaze_done(void) { return TRUE; }
static inline HANDLE GetStdHandle(DWORD which) { return 0; }
static inline DWORD GetTickCount(void) { return clock() / (CLOCKS_PER_SEC / 1000); }
static inline BOOL QueryPerformanceCounter(LARGE_INTEGER* count) { return count->QuadPart = clock(), TRUE; }
static inline BOOL QueryPerformanceFrequency(LARGE_INTEGER* rate) { return rate->QuadPart = CLOCKS_PER_SEC, TRUE; }
#define GetTickCount64 GetTickCount
#define Sleep(...) starmaze_done()
#define Beep(...) starmaze_done()
#define SetConsoleCP(...) starmaze_done()
#define SetConsoleOutputCP(...) starmaze_done()
#define SetConsoleTitle(...) starmaze_done()
#define SetConsoleTitleA(...) starmaze_done()
#define SetConsoleTextAttribute(...) starmaze_done()
#define SetConsoleCursorPosition(...) starmaze_done()
#define SetConsoleCursorInfo(...) starmaze_done()
#define GetConsoleCursorInfo(...) starmaze_done()
#define GetConsoleScreenBufferInfo(...) starmaze_done()
#define SetConsoleMode(...) starmaze_done()
#define GetConsoleMode(...) starmaze_done()
