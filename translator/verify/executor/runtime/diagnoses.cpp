// Reports what went wrong at the user's line, in the form that reports.py reads back.
#include "block.h"

#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <unistd.h>

namespace xlate_executor {
namespace {

constexpr int kDiagnosisExitStatus = 70;
constexpr char kLacks[] = "executor-lacks"; // the message is just the name of what is lacking
thread_local int lastStatus;

void onFault(int number) {
  if (!isInKernel()) {
    fflush(stdout);
    signal(number, SIG_DFL);
    raise(number);
    return;
  }
  const char *what = number == SIGFPE                        ? "divided an integer by zero"
                     : number == SIGSEGV || number == SIGBUS ? "accessed an invalid address"
                                                             : "trapped or aborted";
  // The thread's recorded position is that of its last wait, which says nothing about the fault.
  currentThread->positionEnd = currentThread->positionBegin();
  diagnose(*currentThread, "kernel-fault", "a thread of this kernel %s", what);
}

} // namespace

int recordStatus(int status) {
  if (status != kSuccess)
    lastStatus = status;
  return status;
}

int lastError(bool clear) {
  const int status = lastStatus;
  if (clear)
    lastStatus = kSuccess;
  return status;
}

void diagnoseAt(const char *file, int line, const char *code, const char *message) {
  fflush(nullptr);
  fprintf(stderr, "\n%s:%d: executor: %s [%s]\n", file, line, message, code);
  _exit(kDiagnosisExitStatus);
}

void diagnoseLack(const char *what) { diagnoseAt("", 0, kLacks, what); }

Site userSite(const Thread &thread) {
  for (const Step *step = thread.positionEnd; step != thread.positionBegin();)
    if ((--step)->site->isUserCode)
      return *step->site;
  return {running.kernel.file, running.kernel.line, true};
}

void diagnose(const Thread &thread, const char *code, const char *format, ...) {
  char what[2048], message[2200];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(what, sizeof what, format, arguments);
  va_end(arguments);
  const Extent block = currentBlock->index;
  snprintf(message, sizeof message, "%s (block %u,%u,%u; %u lanes)", what, block.x, block.y,
           block.z, running.config.waveWidth);
  const Site site = userSite(thread);
  diagnoseAt(site.file, site.line, code, strcmp(code, kLacks) == 0 ? what : message);
}

void watchForFaults() {
  static bool watching;
  if (watching)
    return;
  watching = true;
  static char handlerStack[1 << 16]; // the fault may be that a stack ran out
  stack_t stack{};
  stack.ss_sp = handlerStack;
  stack.ss_size = sizeof handlerStack;
  sigaltstack(&stack, nullptr);
  for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
    struct sigaction action{};
    sigaction(number, nullptr, &action);
    if (action.sa_handler != SIG_DFL)
      continue;
    action.sa_handler = onFault;
    action.sa_flags = SA_ONSTACK;
    sigaction(number, &action, nullptr);
  }
}

// Stands in for the C library's __assert_fail.
extern "C" [[noreturn]] void xlate_assert_fail(const char *condition, const char *file,
                                               unsigned line, const char *) {
  char message[2048];
  snprintf(message, sizeof message, "assertion `%s' failed in %s code", condition,
           isInKernel() ? "device" : "host");
  diagnoseAt(file, line, "assertion", message);
}

} // namespace xlate_executor
