// Instructions that move data between the lanes of a wavefront.
#pragma once

#include "intrinsic.h"

namespace xlate_executor {

// What each lane that is at this instruction gave to it.
class Exchange {
public:
  explicit Exchange(uint64_t own)
      : present_(xlate_meet_lanes(LaneOp::Gather, nullptr, own, 0, 1)), values_(gathered()) {}

  uint64_t present() const { return present_; }
  bool has(int lane) const { return lane >= 0 && present_ >> lane & 1; }
  uint64_t from(int lane, uint64_t otherwise = 0) const {
    return has(lane) ? values_[lane] : otherwise;
  }
  unsigned first() const { return __builtin_ctzll(present_); }

private:
  uint64_t present_;
  const uint64_t *values_;
};

// On the hardware this only stops the compiler. Fibers need it to bring the lanes back in step.
inline void converge() { xlate_meet_lanes(LaneOp::Converge, nullptr, 0, 0, 1); }
INTRINSIC(amdgcn_wave_barrier, converge)

// Runs `move` on each eight bytes of a value, and of the one that stands in for it.
template <class Move>
void moveWords(const Operand &result, const Operand &value, const Operand &old, Move move) {
  for (size_t offset = 0; offset < result.bytes; offset += 8) {
    const size_t bytes = result.bytes - offset < 8 ? result.bytes - offset : 8;
    const auto word = [&](const Operand &whole) { return Operand{whole.start + offset, bytes}; };
    word(result).setBits(move(word(value).bits(), word(old).bits()));
  }
}

inline void shuffle(const Operand &result, const Operand &value, unsigned lane) {
  moveWords(result, value, value, [=](uint64_t word, uint64_t) {
    return xlate_meet_lanes(LaneOp::Shuffle, nullptr, word, lane % xlate_lanes, xlate_lanes);
  });
}

GENERIC_INTRINSIC(amdgcn_ds_bpermute) { shuffle(call.result, call[1], call[0].as<unsigned>() / 4); }
GENERIC_INTRINSIC(amdgcn_readlane) { shuffle(call.result, call[0], call[1].as<unsigned>()); }

GENERIC_INTRINSIC(amdgcn_readfirstlane) {
  moveWords(call.result, call[0], call[0], [](uint64_t word, uint64_t) {
    const Exchange lanes(word);
    return lanes.from(lanes.first());
  });
}

GENERIC_INTRINSIC(amdgcn_writelane) {
  const bool isChosen = laneId() == call[1].as<unsigned>() % xlate_lanes;
  __builtin_memcpy(call.result.start, call[isChosen ? 0 : 2].start, call.result.bytes);
}

// Each lane names where its value goes. The highest of several senders wins.
INTRINSIC(amdgcn_ds_permute, [](unsigned address, uint32_t value) {
  const Exchange lanes(uint64_t(address / 4 % xlate_lanes) << 32 | value);
  for (int lane = xlate_lanes - 1; lane >= 0; --lane)
    if (lanes.has(lane) && lanes.from(lane) >> 32 == laneId())
      return uint32_t(lanes.from(lane));
  return 0u;
})

inline uint64_t ballot(bool vote) { return xlate_meet_lanes(LaneOp::Ballot, nullptr, vote, 0, 1); }

GENERIC_INTRINSIC(amdgcn_ballot) { call.result.setBits(ballot(call[0].as<bool>())); }
GENERIC_INTRINSIC(amdgcn_inverse_ballot) { call.result.set(bool(call[0].bits() >> laneId() & 1)); }

// The predicates are numbered as LLVM's: ==, !=, then >, >=, < and <= without and with a sign.
GENERIC_INTRINSIC(amdgcn_icmp) {
  const int predicate = call[2].as<int>() - 32;
  const uint64_t sign = predicate >= 6 ? 1ull << (8 * call[0].bytes - 1) : 0;
  const uint64_t left = call[0].bits() ^ sign, right = call[1].bits() ^ sign;
  const bool results[] = {left == right, left != right, left > right,
                          left >= right, left < right,  left <= right};
  call.result.setBits(ballot(results[predicate < 6 ? predicate : predicate - 4]));
}

inline unsigned countBelow(uint64_t mask) {
  return __builtin_popcountll(mask & ((1ull << laneId()) - 1));
}
INTRINSIC(amdgcn_mbcnt_lo, [](uint32_t mask, unsigned base) { return base + countBelow(mask); })
INTRINSIC(amdgcn_mbcnt_hi,
          [](uint32_t mask, unsigned base) { return base + countBelow(uint64_t(mask) << 32); })

inline int quadSource(int lane, unsigned selectors) {
  return (lane & ~3) | (selectors >> 2 * (lane & 3) & 3);
}

inline int swizzleSource(int lane, unsigned pattern) {
  const int half = lane & 32, mask = pattern & 31, operand = pattern >> 5 & 31;
  if (pattern >= 0xe000) { // the bits reversed, for an FFT
    const int reversed = __builtin_bitreverse32(lane) >> 27;
    return half | reversed >> __builtin_popcount(mask) | (lane & mask);
  }
  if (pattern >= 0xc000) { // a rotation
    const int moved = lane + (pattern >> 10 & 1 ? -operand : operand);
    return half | (lane & mask) | (moved & ~mask & 31);
  }
  if (pattern >= 0x8000)
    return quadSource(lane, pattern);
  return half | (((lane & mask) | operand) ^ (pattern >> 10 & 31));
}

INTRINSIC(amdgcn_ds_swizzle, [](uint32_t value, unsigned pattern) {
  return uint32_t(Exchange(value).from(swizzleSource(laneId(), pattern & 0xffff)));
})

// The lane that a DPP control reads, or -1 if that lies out of range. A row is 16 lanes.
inline int dppSource(int lane, unsigned control) {
  const int row = lane & ~15, place = lane & 15, count = control & 15;
  if (control < 0x100)
    return quadSource(lane, control);
  switch (control & ~15) {
  case 0x100: // row_shl
    return place + count < 16 ? lane + count : -1;
  case 0x110: // row_shr
    return place >= count ? lane - count : -1;
  case 0x120: // row_ror
    return row | ((place - count) & 15);
  case 0x150: // row_share, row_newbcast
    return row | count;
  case 0x160: // row_xmask
    return lane ^ count;
  }
  switch (control) {
  case 0x130: // wave_shl
    return lane < 63 ? lane + 1 : -1;
  case 0x134: // wave_rol
    return (lane + 1) & 63;
  case 0x138: // wave_shr
    return lane - 1;
  case 0x13c: // wave_ror
    return (lane - 1) & 63;
  case 0x140: // row_mirror
    return lane ^ 15;
  case 0x141: // row_half_mirror
    return lane ^ 7;
  case 0x142: // row_bcast:15
    return row - 1;
  case 0x143: // row_bcast:31
    return lane >= 32 ? 31 : -1;
  }
  xlate_meet_failure("executor-lacks", "this DPP control");
}

// `settings` are the control, the masks of rows and of banks, and whether no source means 0.
inline void dpp(const Operand &result, const Operand &old, const Operand &value,
                const Operand *settings) {
  const unsigned lane = laneId();
  const int source = dppSource(lane, settings[0].as<unsigned>());
  const bool isWritten =
      settings[1].as<unsigned>() >> lane / 16 & settings[2].as<unsigned>() >> lane / 4 % 4 & 1;
  moveWords(result, value, old, [&](uint64_t word, uint64_t kept) {
    const uint64_t moved = Exchange(word).from(source, settings[3].as<bool>() ? 0 : kept);
    return isWritten ? moved : kept;
  });
}

GENERIC_INTRINSIC(amdgcn_update_dpp) { dpp(call.result, call[0], call[1], &call[2]); }
GENERIC_INTRINSIC(amdgcn_mov_dpp) { dpp(call.result, call[0], call[0], &call[1]); }

inline void permute(const Call &call, int source) {
  moveWords(call.result, call[0], call[0],
            [=](uint64_t word, uint64_t) { return Exchange(word).from(source); });
}

GENERIC_INTRINSIC(amdgcn_mov_dpp8) {
  permute(call, (laneId() & ~7) | (call[1].as<unsigned>() >> 3 * (laneId() & 7) & 7));
}
GENERIC_INTRINSIC(amdgcn_permlane64) { permute(call, (laneId() ^ 32) % xlate_lanes); }

// Each lane picks one of its own row, or with `across` 16, of the neighbouring row.
inline void permuteRow(const Call &call, unsigned across, unsigned place, bool zeroIfAbsent) {
  const int source = ((laneId() ^ across) & ~15) | (place & 15);
  moveWords(call.result, call[1], call[0], [=](uint64_t word, uint64_t kept) {
    return Exchange(word).from(source, zeroIfAbsent ? 0 : kept);
  });
}

inline unsigned rowSelector(const Call &call) {
  return call[2 + laneId() / 8 % 2].as<unsigned>() >> 4 * (laneId() % 8);
}

GENERIC_INTRINSIC(amdgcn_permlane16) { permuteRow(call, 0, rowSelector(call), call[5].as<bool>()); }
GENERIC_INTRINSIC(amdgcn_permlanex16) {
  permuteRow(call, 16, rowSelector(call), call[5].as<bool>());
}
GENERIC_INTRINSIC(amdgcn_permlane16_var) {
  permuteRow(call, 0, call[2].as<unsigned>(), call[4].as<bool>());
}
GENERIC_INTRINSIC(amdgcn_permlanex16_var) {
  permuteRow(call, 16, call[2].as<unsigned>(), call[4].as<bool>());
}

// The first value's upper `Lanes` of each pair change places with the second value's lower ones.
template <unsigned Lanes> Vector<uint32_t, 2> swapLanes(uint32_t first, uint32_t second) {
  const bool isUpper = laneId() & Lanes;
  const uint32_t other = Exchange(isUpper ? first : second).from(laneId() ^ Lanes);
  return {isUpper ? other : first, isUpper ? second : other};
}
INTRINSIC(amdgcn_permlane16_swap, swapLanes<16>)
INTRINSIC(amdgcn_permlane32_swap, swapLanes<32>)

} // namespace xlate_executor
