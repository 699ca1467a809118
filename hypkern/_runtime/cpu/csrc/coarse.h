// Lower bounds of squared gaps from 16-bit integers, of which x86 multiplies twice as many at a time as of floats.
//
// A row v is scaled to length 32,000 and rounded, which moves it by at most ρ|v| with ρ = √width/64,000. So the product
// of two rows is off by at most (2ρ + ρ²)|x||y|, and |x − y|² ≥ (1 − 2ρ − ρ²)(|x|² + |y|²) − 2·that product.
#pragma once
#include "pairs.h"
#include "vecmath.h"

namespace HYPKERN_ISA {

#if defined(__SSE2__)
constexpr int64_t kCoarseWidths[] = {12, 1 << 14};  // the least and the most
#else
constexpr int64_t kCoarseWidths[] = {1, 0};
#endif

// In each lane, the sum of the products of its two halves.
HYPKERN_INLINE Ints multiply_halves(Ints a, Ints b) {
#if defined(__SSE2__)
  typedef long long Words __attribute__((vector_size(HYPKERN_BYTES)));
  return (Ints)HYPKERN_X86(madd_epi16)((Words)a, (Words)b);
#else
  return (a << 16 >> 16) * (b << 16 >> 16) + (a >> 16) * (b >> 16);
#endif
}

// A panel's rows, with two coordinates to a lane. The lines are those of `pairs`, then `unit` and `squared`.
struct Coarse {
  Ints* data;
  int64_t pairs, pitch;

  static int64_t lines(int64_t width) { return (width + 1) / 2 + 2; }
  Floats* unit() const { return (Floats*)data + pairs * pitch; }  // the length that 1 stands for, times √2
  Floats* squared() const { return unit() + pitch; }              // the row's part of the bound

  Coarse(const Panel<float>& panel, Ints* to) : data(to), pairs((panel.width + 1) / 2), pitch(panel.pitch()) {
    const int64_t width = panel.width, step = pitch;
    const float rho = __builtin_sqrtf(width) / 64000, keeps = 1 - 2.1f * rho - (width + 16) * 0x1p-23f;
    for (int64_t j = 0; j * kLanes<float> < panel.js.size(); ++j) {
      const Floats* const from = panel.data + j;
      Floats sums[2] = {splat(0x1p-100f)};  // so that a row of zeros has a length
      for (int64_t k = 0; k < width; ++k) sums[k & 1] += from[k * step] * from[k * step];
      const Floats total = sums[0] + sums[1], factor = 32000 / sqrt(total);
      const auto whole = [&](int64_t k) { return (Bits)(from[k * step] * factor + Format<float>::rounder); };
      for (int64_t k = 0; k < width; k += 2)
        to[k / 2 * step + j] = (Ints)((whole(k) & 0xffff) | (k + 1 < width ? whole(k + 1) << 16 : Bits{}));
      unit()[j] = 1.41421356f / factor, squared()[j] = keeps * total - 0x1p-99f;
    }
  }

  // Gives `reduce(i, j, bounds)` C vectors at a time, for the first `rows` of x and `vectors` of these.
  template <int R, int C, class Reduce>
  void bounds(const Coarse x, int64_t rows, int64_t vectors, Reduce reduce) const {
    constexpr int L = kLanes<float>;
    const Coarse y = *this;
    for (int64_t i = 0; i < rows; i += R)
      for (int64_t j = 0; j < vectors; j += C) {
        Ints sums[R][C] = {};
        const int32_t* own = (const int32_t*)x.data + i;
        const Ints* line = y.data + j;
        for (int64_t k = 0; k < y.pairs; ++k, own += x.pitch * L, line += y.pitch)
          HYPKERN_EACH(r, R) HYPKERN_EACH(c, C) sums[r][c] += multiply_halves(own[r] - Ints{}, line[c]);
        HYPKERN_EACH(r, R) if (i + r < rows) {
          const float unit = ((const float*)x.unit())[i + r], squared = ((const float*)x.squared())[i + r];
          Floats found[C];
          HYPKERN_EACH(c, C) found[c] = __builtin_convertvector(sums[r][c], Floats) * y.unit()[j + c];
          HYPKERN_EACH(c, C) found[c] = squared + y.squared()[j + c] - unit * found[c];
          reduce(i + r, j * L, found);
        }
      }
  }
};

}  // namespace HYPKERN_ISA
