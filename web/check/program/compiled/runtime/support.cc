// Linked into every program. It includes no header of C++'s, each of which takes seconds to compile.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// A program may define any of these itself.
#define SUPPLIED extern "C" __attribute__((weak))

extern "C" __attribute__((import_name("stepped"))) void starmaze_stepped();

// Clang calls this at every branch. machine.js counts in the same lots.
SUPPLIED void __sanitizer_cov_trace_pc() {
  static unsigned short steps;
  if (++steps == 0) starmaze_stepped();
}

SUPPLIED int system(const char*) { return 0; }

SUPPLIED char* gets(char* line) {
  int next = getchar();
  if (next == EOF) return nullptr;
  for (char* end = line;; next = getchar()) {
    *end++ = next == EOF || next == '\n' ? 0 : next;
    if (next == EOF || next == '\n') return line;
  }
}

namespace {

// Where a `scanf_s` is to store, without the size that follows each text. In WebAssembly this is a `va_list`.
struct Targets {
  void* places[64] = {};

  Targets(const char* format, va_list given) {
    for (void** next = places; (format = strchr(format, '%')) && next < places + 64; ++format) {
      if (*++format == '%' || *format == '*') continue;
      format += strspn(format, "0123456789hlLjzt");
      if (!*format) break;
      *next++ = va_arg(given, void*);
      if (strchr("cs[", *format)) va_arg(given, unsigned);
    }
  }
};

}  // namespace

SUPPLIED int scanf_s(const char* format, ...) {
  va_list given;
  va_start(given, format);
  return vscanf(format, Targets(format, given).places);
}

SUPPLIED int fscanf_s(FILE* file, const char* format, ...) {
  va_list given;
  va_start(given, format);
  return vfscanf(file, format, Targets(format, given).places);
}

SUPPLIED int sscanf_s(const char* text, const char* format, ...) {
  va_list given;
  va_start(given, format);
  return vsscanf(text, format, Targets(format, given).places);
}
