// CUDA's loads and stores with cache hints, for any trivially copyable type.
//
// Programs use the hints that bypass the first cache to see other blocks' writes, so those become
// relaxed atomic accesses of the same reach. The streaming hints become non-temporal accesses.
#ifndef XLATE_CACHE_HINTS_H
#define XLATE_CACHE_HINTS_H

#include "coherent_access.h"
#include "platform.h"
#include "traits.h"

extern "C++" {
namespace xlate {

#if defined(XLATE_NVIDIA)

XLATE_FORWARD(ldca, __ldca)
XLATE_FORWARD(ldcg, __ldcg)
XLATE_FORWARD(ldcs, __ldcs)
XLATE_FORWARD(ldcv, __ldcv)
XLATE_FORWARD(ldlu, __ldlu)
XLATE_FORWARD(stcg, __stcg)
XLATE_FORWARD(stcs, __stcs)
XLATE_FORWARD(stwb, __stwb)
XLATE_FORWARD(stwt, __stwt)

#elif defined(XLATE_AMD)

template <class Value> XLATE_DEVICE Value ldcs(const Value *address) {
  typedef typename detail::access_units<Value>::unit __attribute__((may_alias)) unit;
  detail::access_units<Value> pieces;
  const unit *source = reinterpret_cast<const unit *>(address);
  for (auto &piece : pieces.units)
    piece = __builtin_nontemporal_load(source++);
  return detail::bit_cast<Value>(pieces);
}

template <class Value> XLATE_DEVICE void stcs(Value *address, detail::undeduced<Value> operand) {
  typedef typename detail::access_units<Value>::unit __attribute__((may_alias)) unit;
  const auto pieces = detail::bit_cast<detail::access_units<Value>>(operand);
  unit *target = reinterpret_cast<unit *>(address);
  for (auto piece : pieces.units)
    __builtin_nontemporal_store(piece, target++);
}

template <class Value> XLATE_DEVICE Value ldca(const Value *address) { return *address; }
template <class Value> XLATE_DEVICE Value ldlu(const Value *address) {
  return xlate::ldcs(address);
}
template <class Value> XLATE_DEVICE Value ldcg(const Value *address) {
  return detail::coherent_load<detail::device_wide>(address);
}
template <class Value> XLATE_DEVICE Value ldcv(const Value *address) {
  return detail::coherent_load<detail::system_wide>(address);
}

template <class Value> XLATE_DEVICE void stwb(Value *address, detail::undeduced<Value> operand) {
  *address = operand;
}
template <class Value> XLATE_DEVICE void stcg(Value *address, detail::undeduced<Value> operand) {
  detail::coherent_store<detail::device_wide>(address, operand);
}
template <class Value> XLATE_DEVICE void stwt(Value *address, detail::undeduced<Value> operand) {
  detail::coherent_store<detail::system_wide>(address, operand);
}

#endif

} // namespace xlate
}

#endif // XLATE_CACHE_HINTS_H
