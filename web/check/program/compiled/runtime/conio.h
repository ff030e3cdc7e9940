// The keyboard, on which Enter is always pressed. It takes nothing from standard input.
#pragma once

static inline int getch(void) { return '\r'; }
static inline int kbhit(void) { return 1; }
#define _getch getch
#define getche getch
#define _getche getch
#define _kbhit kbhit
#define clrscr() ((void)0)
