// The functions that generated code calls, on whole vectors. libm's would run lane by lane.
#pragma once
#include "simd.h"

namespace HYPKERN_ISA {

template <class T> constexpr T pick(double single, double twice) { return T(sizeof(T) == 4 ? single : twice); }

template <class V> HYPKERN_INLINE V abs(V x) { return (V)((Mask<V>)x & ~(Mask<V>)splat(Element<V>(-0.0))); }

template <class V> HYPKERN_INLINE V sqrt(V x) {
#if defined(__SSE2__)
  if constexpr (sizeof(Element<V>) == 4) return HYPKERN_X86(sqrt_ps)(x);
  else return HYPKERN_X86(sqrt_pd)(x);
#else
  HYPKERN_UNROLL for (int i = 0; i < kLanes<Element<V>>; ++i) x[i] = __builtin_sqrt(x[i]);
  return x;
#endif
}

template <class V> HYPKERN_INLINE V cap(V x, Element<V> bound) { return x > bound ? bound : x < -bound ? -bound : x; }

// Highest power first.
template <class V, int N> HYPKERN_INLINE V horner(V x, const double (&powers)[N]) {
  V result = splat(Element<V>(powers[0]));
  HYPKERN_UNROLL for (int i = 1; i < N; ++i) result = result * x + Element<V>(powers[i]);
  return result;
}

template <class T> struct Format {
  static constexpr int fraction = sizeof(T) == 4 ? 23 : 52, bias = sizeof(T) == 4 ? 127 : 1023;
  // Adding this rounds a small number to an integer, and leaves that integer in the low bits.
  static constexpr T rounder = T(3) * T(1LL << (fraction - 1));
  // ln 2 in two parts, the first so short that its product with an exponent is exact.
  static constexpr T ln2_high = pick<T>(0x1.63p-1, 0x1.62e42feep-1);
  static constexpr T ln2_low = pick<T>(-2.1219444005469057e-4, 1.9082149292705877e-10);
};

// e^x = 2^n e^r with |r| <= ln(2)/2. Results below the normal range are 0.
template <class V, class T = Element<V>> HYPKERN_INLINE V exp(V x) {
  using F = Format<T>;
  constexpr T lowest = pick<T>(-87.0, -708.0), highest = pick<T>(88.0, 709.0);
  const V shifted = x * T(1.4426950408889634) + F::rounder;
  const V n = shifted - F::rounder;
  const V r = x - n * F::ln2_high - n * F::ln2_low;
  const V near_one = sizeof(T) == 4
      ? horner(r, {1. / 5040, 1. / 720, 1. / 120, 1. / 24, 1. / 6, 1. / 2, 1., 1.})
      : horner(r, {1. / 6227020800, 1. / 479001600, 1. / 39916800, 1. / 3628800, 1. / 362880, 1. / 40320, 1. / 5040,
                   1. / 720, 1. / 120, 1. / 24, 1. / 6, 1. / 2, 1., 1.});
  const V power = (V)((((Mask<T>)shifted + F::bias) & (2 * F::bias + 1)) << F::fraction);
  return x < lowest ? V{} : x > highest ? splat(T(__builtin_inf())) : near_one * power;
}

// ln(2^n m) = n ln 2 + 2 artanh((m - 1)/(m + 1)) with m within a factor √2 of 1. For positive normal x, and NaN.
template <class V, class T = Element<V>> HYPKERN_INLINE V log(V x) {
  using F = Format<T>;
  using M = Mask<T>;
  const M exponent = (M)(x * T(1.4142135623730951)) & (M)splat(T(__builtin_inf()));
  const V m = x * (V)((M)splat(pick<T>(0x1p127, 0x1p1023)) - exponent);
  const V n = (V)((exponent >> F::fraction) | (M)splat(F::rounder)) - (F::rounder + F::bias);
  const V z = (m - T(1)) / (m + T(1));
  const V series = sizeof(T) == 4
      ? horner(z * z, {2. / 9, 2. / 7, 2. / 5, 2. / 3, 2.})
      : horner(z * z, {2. / 19, 2. / 17, 2. / 15, 2. / 13, 2. / 11, 2. / 9, 2. / 7, 2. / 5, 2. / 3, 2.});
  return n * T(0.6931471805599453) + z * series;
}

}  // namespace HYPKERN_ISA
