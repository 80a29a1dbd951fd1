// Sets the process up, before any of the program's own initialisers.
#include <cstdio>
#include <cstdlib>
#include <cstring>

extern "C" {
int xlate_wave_width = 64;
}

__attribute__((constructor(101))) static void readWaveWidth() {
  const char *width = getenv("XLATE_WAVE");
  if (width && strcmp(width, "32") == 0)
    xlate_wave_width = 32;
}

// As on a terminal. In a pipe, a crash or the time limit would lose what was printed last.
__attribute__((constructor(101))) static void flushEachLine() {
  setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
}
