// Reads the wavefront's width from the environment, before any of the program's own initialisers.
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
