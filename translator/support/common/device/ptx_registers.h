// What translated inline PTX needs to treat C++ values as PTX treats registers: as bits, to which
// each instruction gives a type.
#ifndef XLATE_PTX_REGISTERS_H
#define XLATE_PTX_REGISTERS_H

#include "platform.h"
#include "traits.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
namespace ptx {

// The same bits as another type.
template <class Target, class Source> XLATE_HOST_DEVICE Target as(Source source) {
  return detail::bit_cast<Target>(source);
}

// A 64-bit output operand, which may be a pointer: out(pointer) = bits.
template <class Target> struct output {
  Target &target;
  XLATE_DEVICE void operator=(unsigned long long bits) const {
    target = (detail::plain<Target>)bits;
  }
};
template <class Target> XLATE_DEVICE output<Target> out(Target &target) { return {target}; }

// The registers between the braces of a destination: tie(a, b) = results.
template <class... Targets> struct outputs {
  template <class Results> XLATE_DEVICE void assign(const Results &, int) const {}
};
template <class First, class... Others> struct outputs<First, Others...> {
  First &first;
  outputs<Others...> others;

  template <class Results> XLATE_DEVICE void assign(const Results &results, int position) const {
    first = ptx::as<detail::plain<First>>(results[position]);
    others.assign(results, position + 1);
  }
  template <class Results> XLATE_DEVICE void operator=(const Results &results) const {
    assign(results.template in_registers<detail::plain<First>>(), 0);
  }
};
XLATE_DEVICE outputs<> tie() { return {}; }
template <class First, class... Others>
XLATE_DEVICE outputs<First, Others...> tie(First &first, Others &...others) {
  return {first, ptx::tie(others...)};
}

// The operand of a .v2 or .v4 load or store.
template <class Element, int Count> struct alignas(sizeof(Element) * Count) vector_of {
  Element elements[Count];
  XLATE_DEVICE Element operator[](int position) const { return elements[position]; }
};
template <class Element> using v2 = vector_of<Element, 2>;
template <class Element> using v4 = vector_of<Element, 4>;

// mov d, {a, b}: the first part is the lowest.
template <class Whole> XLATE_DEVICE Whole pack(Whole low, Whole high) {
  constexpr int shift = 4 * sizeof(Whole);
  return (low & ((Whole(1) << shift) - 1)) | high << shift;
}
template <class Whole>
XLATE_DEVICE Whole pack(Whole first, Whole second, Whole third, Whole fourth) {
  constexpr int shift = 2 * sizeof(Whole);
  constexpr Whole quarter = (Whole(1) << shift) - 1;
  return (first & quarter) | (second & quarter) << shift | (third & quarter) << 2 * shift |
         fourth << 3 * shift;
}

// mov {a, b}, d, and the byte and half-word selectors of the video instructions.
template <class Part> XLATE_DEVICE Part part(unsigned long long whole, int position) {
  return static_cast<Part>(whole >> (8 * sizeof(Part) * position));
}

// Picks the variant of an asm statement that a macro's arguments make.
XLATE_HOST_DEVICE constexpr bool is_spelled(const char *argument, const char *spelling) {
  return *argument == *spelling && (!*argument || is_spelled(argument + 1, spelling + 1));
}

// An empty asm statement that may change its operand: the optimiser forgets what it knew of it.
template <class Value> XLATE_HOST_DEVICE void opaque(Value &operand) {
#ifdef __AMDGCN__
  if constexpr (sizeof(Value) >= 4) {
    asm volatile("" : "+v"(operand));
    return;
  }
#endif
  volatile Value copy = operand;
  operand = copy;
}

// An empty asm statement that reads its operand: the optimiser has to compute it.
template <class Value> XLATE_HOST_DEVICE void keep(Value operand) { ptx::opaque(operand); }

// An empty asm statement that clobbers memory.
XLATE_HOST_DEVICE void compiler_barrier() { XLATE_COMPILER_BARRIER(); }

} // namespace ptx
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_PTX_REGISTERS_H
