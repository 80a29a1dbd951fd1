// Sets the process up, before any of the program's own initialisers.
#include <cstdio>

// As on a terminal. In a pipe, a crash or the time limit would lose what was printed last.
__attribute__((constructor(101))) static void flushEachLine() {
  setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
}
