// The host's part in device code's printf, the profiler's markers, and the compiler's helpers.
#include "../code_object.h"

#include <cmath>
#include <cstdio>
#include <cstring>
#include <string>
#include <vector>

namespace xlate_executor {

// The format comes first. Every number arrives as 64 bits, and every string as its text.
struct Message {
  struct Part {
    uint64_t word;
    std::string text;
  };
  FILE *stream;
  std::vector<Part> parts;
};

namespace {

class Printer {
public:
  explicit Printer(const Message &message) : message_(message) {}

  int print() {
    const std::string format = next().text;
    for (size_t at = 0; at < format.size();) {
      const size_t start = format.find('%', at);
      const size_t end = format.find_first_of("diouxXcfFeEgGaAspn%", start + 1);
      if (start == format.npos || end == format.npos)
        return printed_ + fprintf(message_.stream, "%s", &format[at]);
      printed_ += fwrite(&format[at], 1, start - at, message_.stream);
      convert(format.substr(start, end + 1 - start));
      at = end + 1;
    }
    return printed_;
  }

private:
  Message::Part next() {
    return used_ < message_.parts.size() ? message_.parts[used_++] : Message::Part{};
  }

  void convert(std::string specifier) {
    for (size_t star; (star = specifier.find('*')) != specifier.npos;)
      specifier.replace(star, 1, std::to_string(int(next().word)));
    const auto write = [&](auto value) {
      printed_ += fprintf(message_.stream, specifier.c_str(), value);
    };
    if (specifier.back() == '%')
      write(0);
    else if (specifier.back() == 's')
      write(next().text.c_str());
    else if (strchr("fFeEgGaA", specifier.back()))
      write(__builtin_bit_cast(double, next().word));
    else if (const uint64_t word = next().word; specifier.back() != 'n')
      write(word);
  }

  const Message &message_;
  size_t used_ = 0;
  int printed_ = 0;
};

// In place of the finished message, device code gets printf's result.
Message *finishIf(bool isLast, Message *message) {
  if (!isLast)
    return message;
  const intptr_t printed = Printer(*message).print();
  delete message;
  return reinterpret_cast<Message *>(printed);
}

} // namespace

Message *beginMessage(FILE *stream) { return new Message{stream, {}}; }

Message *addText(Message *message, const char *text, bool isLast) {
  message->parts.push_back({0, text ? text : "(null)"});
  return finishIf(isLast, message);
}

Message *addWords(Message *message, unsigned count, const uint64_t *words, bool isLast) {
  for (unsigned index = 0; index < count; ++index)
    message->parts.push_back({words[index], {}});
  return finishIf(isLast, message);
}

} // namespace xlate_executor

extern "C" {

// Every vendor's function that has no definition here calls this with its name.
[[noreturn]] void xlate_lacks(const char *name) { xlate_executor::diagnoseLack(name); }

// In place of the C library's, so that a failure in host code is told at its line too.
[[noreturn]] void xlate_assert_fail(const char *, const char *, unsigned, const char *);
void __assert_fail(const char *condition, const char *file, unsigned line,
                   const char *function) noexcept {
  xlate_assert_fail(condition, file, line, function);
}

// With no profiler attached, AMD's own markers do nothing either.
void roctxMarkA(const char *) {}
int roctxRangePushA(const char *) { return 0; }
int roctxRangePop() { return 0; }
uint64_t roctxRangeStartA(const char *) { return 0; }
void roctxRangeStop(uint64_t) {}

// The host's code for bfloat16 calls these, and libgcc has them only from GCC 13.
__bf16 __truncsfbf2(float value) {
  const auto bits = __builtin_bit_cast(uint32_t, value);
  const uint16_t upper =
      std::isnan(value) ? bits >> 16 | 0x40 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
  return __builtin_bit_cast(__bf16, upper);
}

// Rounding to an odd float first keeps the second rounding from making a tie of what was none.
__bf16 __truncdfbf2(double value) {
  const float nearest = value;
  auto bits = __builtin_bit_cast(uint32_t, nearest);
  if (nearest != value && !std::isnan(value) && !(bits & 1))
    bits += std::fabs(value) > std::fabs(nearest) ? 1 : -1;
  return __truncsfbf2(__builtin_bit_cast(float, bits));
}
}
