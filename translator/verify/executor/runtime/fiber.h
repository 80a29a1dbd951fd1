// Switches between stacks on one thread of the operating system.
#pragma once

#include <cstddef>
#include <cstdint>

#if defined(__x86_64__) && defined(__ELF__) && !defined(XLATE_PORTABLE_FIBERS)

// Saves the registers that the System V ABI asks a callee to keep, and swaps the stack pointer.
// swapcontext() does the same plus a system call for the signal mask.
extern "C" void xlate_switch_stack(void **save, void *load);
asm(R"(
  .pushsection .text
  .weak xlate_switch_stack
  .type xlate_switch_stack, @function
xlate_switch_stack:
  pushq %rbp; pushq %rbx; pushq %r12; pushq %r13; pushq %r14; pushq %r15
  movq %rsp, (%rdi)
  movq %rsi, %rsp
  popq %r15; popq %r14; popq %r13; popq %r12; popq %rbx; popq %rbp
  popq %rax
  jmpq *%rax
  .popsection
)");

namespace xlate_executor {

class Context {
public:
  // `entry` never returns: it ends by switching away.
  void prepare(char *stack, size_t bytes, void (*entry)()) {
    constexpr int kSavedRegisters = 6;
    auto top = reinterpret_cast<void **>(reinterpret_cast<uintptr_t>(stack + bytes) & ~15ull);
    *--top = nullptr; // entry's return address, which also stops a debugger's backtrace
    *--top = reinterpret_cast<void *>(entry);
    stackPointer_ = top - kSavedRegisters;
  }
  void switchTo(Context &next) { xlate_switch_stack(&stackPointer_, next.stackPointer_); }

private:
  void *stackPointer_ = nullptr;
};

} // namespace xlate_executor

#else

#include <ucontext.h>

namespace xlate_executor {

class Context {
public:
  void prepare(char *stack, size_t bytes, void (*entry)()) {
    getcontext(&context_);
    context_.uc_stack.ss_sp = stack;
    context_.uc_stack.ss_size = bytes;
    context_.uc_link = nullptr;
    makecontext(&context_, entry, 0);
  }
  void switchTo(Context &next) { swapcontext(&context_, &next.context_); }

private:
  ucontext_t context_;
};

} // namespace xlate_executor

#endif
