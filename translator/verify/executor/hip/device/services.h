// What device code asks of the host, and the checks that retargeting adds.
#pragma once

#include "intrinsic.h"

#include <stdio.h>

namespace xlate_executor {

// In host/services.cpp. A message is printed when its last part has been added.
struct Message;
Message *beginMessage(FILE *stream);
Message *addText(Message *message, const char *text, bool isLast);
Message *addWords(Message *message, unsigned count, const uint64_t *words, bool isLast);

inline Message *appendText(Message *message, const char *text, uint64_t, int isLast) {
  return addText(message, text, isLast);
}

inline void appendWords(const Call &call) {
  uint64_t words[7];
  for (int index = 0; index < 7; ++index)
    words[index] = call[2 + index].bits();
  call.result.set(addWords(call[0].as<Message *>(), call[1].bits(), words, call[9].bits()));
}

INTRINSIC(ockl_printf_begin, [] { return beginMessage(stdout); })
INTRINSIC(ockl_fprintf_stdout_begin, [] { return beginMessage(stdout); })
INTRINSIC(ockl_fprintf_stderr_begin, [] { return beginMessage(stderr); })
INTRINSIC(ockl_printf_append_string_n, appendText)
INTRINSIC(ockl_fprintf_append_string_n, appendText)
GENERIC_INTRINSIC(ockl_printf_append_args) { appendWords(call); }
GENERIC_INTRINSIC(ockl_fprintf_append_args) { appendWords(call); }

INTRINSIC(ockl_dm_alloc, [](size_t bytes) {
  void *const memory = bytes ? __builtin_malloc(bytes) : nullptr;
  return memory ? __builtin_memset(memory, kPoisonByte, bytes) : nullptr;
})
INTRINSIC(ockl_dm_dealloc, [](void *memory) { __builtin_free(memory); })

INTRINSIC(lack, [](const char *what) { xlate_meet_failure("executor-lacks", what); })

INTRINSIC(bad_mask, [] {
  xlate_meet_failure("bad-mask", "the mask is not the set of lanes that are here, so HIP traps");
})

INTRINSIC(bad_tile, [] {
  xlate_meet_failure("bad-width", "a tile's size must be a power of two that fits the wavefront");
})

struct ShiftSite {
  int line;
  char file[];
};

INTRINSIC(check_shift, [](bool differs, const ShiftSite *site) {
  if (differs && site)
    diagnoseAt(site->file, site->line, "shift-past-width",
               "this shifts by the operand's width or more, which gives another result than on "
               "NVIDIA's GPUs");
})

INTRINSIC(failed_assertion, [](const char *condition) {
  char message[2048];
  snprintf(message, sizeof message, "assertion `%s' failed in device code", condition);
  xlate_meet_failure("assertion", message);
})

INTRINSIC(bad_width, [](int width) {
  char message[80];
  snprintf(message, sizeof message, "a shuffle's width must be a power of two, not %d", width);
  xlate_meet_failure("bad-width", message);
})

} // namespace xlate_executor
