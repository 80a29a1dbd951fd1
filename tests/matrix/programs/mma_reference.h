// Checks one `mma` instruction against the PTX manual's formulas for where each element is.
#pragma once

#include "warps.h"

#include <algorithm>
#include <string>

// A lane's registers. Any operand fits, and narrow ones use the start.
struct Lane {
  union Registers {
    unsigned r[16];
    float f[16];
    double d[8];
  } a, b, c, d;
  unsigned e;
};

struct Form {
  const char *name;
  int m, k;
  std::string d, a, b, c;
  int selector; // negative if the instruction is dense
};

inline int bits_of(const std::string &type) {
  return type[0] == 'e' ? 8 : std::stoi(type.substr(type.find_first_of("123468")));
}

// The fields of a real type: the bits of its exponent, and of its fraction.
inline std::pair<int, int> fields_of(const std::string &type) {
  const int exponent = type == "f64" ? 11 : type == "f16" || type == "e5m2" ? 5 : type == "e4m3" ? 4 : 8;
  return {exponent, bits_of(type) - 1 - exponent};
}

inline bool is_integer(const std::string &type) {
  return type[0] == 's' || type[0] == 'u' || type == "b1";
}

inline unsigned long long encode(const std::string &type, long long number) {
  if (is_integer(type) || number == 0)
    return number;
  const auto [exponent, fraction] = fields_of(type);
  int power;
  const double leading = 2 * std::frexp(double(std::llabs(number)), &power);
  const unsigned long long biased = (number < 0) << exponent | (power - 2 + (1 << (exponent - 1)));
  return biased << fraction | static_cast<unsigned long long>(std::ldexp(leading - 1, fraction));
}

inline void put(Lane::Registers &registers, const std::string &type, int index, long long number) {
  const unsigned long long pattern = encode(type, number);
  for (int bit = 0, at = index * bits_of(type), bits = bits_of(type); bit < bits; ++bit, ++at)
    registers.r[at / 32] = (registers.r[at / 32] & ~(1u << at % 32)) | (pattern >> bit & 1) << at % 32;
}

// Integers use their whole range, and real numbers stay small enough for every sum to be exact.
inline int pick(const std::string &type) {
  if (!is_integer(type))
    return int(next_random() % 7) - 3;
  const int range = 1 << std::min(bits_of(type), 12);
  return int(next_random() % range) - (type[0] == 's' ? range / 2 : 0);
}

struct Product {
  long long a[16][256], b[256][8], c[16][8];

  long long at(const Form &form, int row, int column) const {
    long long sum = c[row][column];
    for (int k = 0; k < form.k; ++k)
      sum += strstr(form.name, ".xor") ? a[row][k] ^ b[k][column] : a[row][k] * b[k][column];
    return strstr(form.name, "satfinite") ? std::min(sum, 0x7fffffffll) : sum;
  }
};

// Makes two cells of every four the stored ones, and records their places in the metadata.
inline void thin_out(const Form &form, Product &product, long long (&stored)[16][256], Lane *lanes) {
  const int bits = bits_of(form.a), chunk = bits == 32 ? 2 : bits == 4 ? 8 : 4;
  const int chunks = form.k / chunk, cell = std::max(chunk / 4, 1);
  for (int row = 0; row < 16; ++row)
    for (int each = 0; each < chunks; ++each) {
      const int first = bits == 32 ? next_random() % 2 * 2 : next_random() % 3;
      const int second = bits == 32 ? first + 1 : first + 1 + next_random() % (3 - first);
      for (int k = 0, kept = 0; k < chunk; ++k) {
        const int place = bits == 32 ? 2 * k : k / cell;
        if (place == first || place == second)
          stored[row][each * chunk / 2 + kept++] = product.a[row][each * chunk + k];
        else
          product.a[row][each * chunk + k] = 0;
      }
      const int givers = chunks / 4, by_row = bits <= 8;
      const int giver = form.selector * givers + (by_row ? each / 8 * 2 + row / 8 : each / 4);
      const int shift = 4 * (by_row ? each % 8 : row / 8 * 4 + each % 4);
      unsigned &metadata = lanes[row % 8 * 4 + giver].e;
      metadata = (metadata & ~(15u << shift)) | unsigned(second << 2 | first) << shift;
    }
}

struct Position {
  int row, column;
};

inline bool is_in_quads(const Form &form) { return form.m == 8 && form.a == "f16"; }

inline Position of_sum(const Form &form, const std::string &type, int lane, int i) {
  if (!is_in_quads(form))
    return {lane / 4 + i / 2 * 8, lane % 4 * 2 + i % 2};
  if (type == "f16")
    return {lane % 4 + (lane < 16 ? 0 : 4), i};
  return {(lane & 1) + (i & 2) + (lane < 16 ? 0 : 4), (i & 4) + (lane & 2) + (i & 1)};
}

inline void deal(const Form &form, const Product &product, const long long (&left)[16][256], int lane,
                 Lane &own) {
  if (is_in_quads(form)) {
    const int upper = lane < 16 ? 0 : 4, t = lane % 4;
    const bool a_by_rows = strstr(form.name, "k4.row"), b_by_columns = strstr(form.name, ".col.f");
    for (int i = 0; i < 4; ++i) {
      put(own.a, form.a, i, a_by_rows ? left[t + upper][i] : left[i + upper][t]);
      put(own.b, form.b, i, b_by_columns ? product.b[i][t + upper] : product.b[t][i + upper]);
    }
    return;
  }
  const int each = std::max(32 / bits_of(form.a), 1), bands = form.m / 8;
  const auto inner = [&](int step, int i) { return (step * 4 + lane % 4) * each + i % each; };
  for (int i = 0; i < form.m * form.k / (form.selector < 0 ? 32 : 64); ++i)
    put(own.a, form.a, i, left[lane / 4 + i / each % bands * 8][inner(i / each / bands, i)]);
  for (int i = 0; i < form.k / 4; ++i)
    put(own.b, form.b, i, product.b[inner(i / each, i)][lane / 4]);
}

// Fills the lanes of one warp, and gives the results that they should get.
inline void prepare(const Form &form, Lane *lanes, Lane *wanted) {
  static Product product;
  static long long stored[16][256];
  for (int quad = 0; quad < (is_in_quads(form) ? 4 : 1); ++quad) {
    for (int line = 0; line < 16; ++line) {
      for (int k = 0; k < form.k; ++k)
        product.a[line][k] = pick(form.a), product.b[k][line % 8] = pick(form.b);
      for (long long &addend : product.c[line])
        addend = strstr(form.name, "satfinite") ? 0x7fffffff - int(next_random() % 99) : pick(form.c);
    }
    if (form.selector >= 0)
      thin_out(form, product, stored, lanes);
    for (int lane = 0; lane < 32; ++lane) {
      if (is_in_quads(form) && lane / 4 % 4 != quad)
        continue;
      deal(form, product, form.selector < 0 ? product.a : stored, lane, lanes[lane]);
      for (int i = 0; i < (is_in_quads(form) ? 8 : form.m / 4); ++i) {
        const Position from = of_sum(form, form.c, lane, i), to = of_sum(form, form.d, lane, i);
        put(lanes[lane].c, form.c, i, product.c[from.row][from.column]);
        put(wanted[lane].d, form.d, i, product.at(form, to.row, to.column));
      }
    }
  }
}

template <class Launch> void check(const Form &form, Launch launch) {
  static Lane *lanes = shared_with_device<Lane>(THREADS), wanted[THREADS];
  memset(lanes, 0, sizeof wanted);
  memset(wanted, 0, sizeof wanted);
  for (int warp = 0; warp < WARPS; ++warp)
    if (warp != IDLE)
      prepare(form, lanes + 32 * warp, wanted + 32 * warp);
  for (int lane = 0; lane < 32; ++lane)
    memset(&lanes[32 * POISONED + lane], 0xff, 3 * sizeof(Lane::Registers));
  launch(lanes);
  cudaDeviceSynchronize();
  bool is_right = true;
  for (int thread = 32; thread < THREADS; ++thread)
    is_right &= !memcmp(&lanes[thread].d, &wanted[thread].d, sizeof(Lane::Registers));
  expect(is_right, form.name);
}
