// Vectors as wide as the instruction set that this file is compiled for, and their loads, stores and shuffles.
//
// Everything lives in the namespace HYPKERN_ISA and no standard template is used, so the linker can never hand code
// for one instruction set to a caller built for another.
#pragma once
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__SSE2__)
#include <emmintrin.h>  // which takes half a second less to read
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

#define HYPKERN_INLINE inline __attribute__((always_inline))
#define HYPKERN_INLINED __attribute__((always_inline))  // for a lambda
#define HYPKERN_UNROLL _Pragma("GCC unroll 64")
#define HYPKERN_EACH(i, n) HYPKERN_UNROLL for (int i = 0; i < (n); ++i)

namespace HYPKERN_ISA {

#if defined(__AVX512F__)
#define HYPKERN_BYTES 64
#define HYPKERN_X86(name) _mm512_##name
#elif defined(__AVX2__)
#define HYPKERN_BYTES 32
#define HYPKERN_X86(name) _mm256_##name
#else
#define HYPKERN_BYTES 16
#if defined(__SSE2__)
#define HYPKERN_X86(name) _mm_##name
#endif
#endif

typedef float Floats __attribute__((vector_size(HYPKERN_BYTES)));
typedef double Doubles __attribute__((vector_size(HYPKERN_BYTES)));
typedef int32_t Ints __attribute__((vector_size(HYPKERN_BYTES)));
typedef uint32_t Bits __attribute__((vector_size(HYPKERN_BYTES)));
typedef uint16_t Shorts __attribute__((vector_size(HYPKERN_BYTES / 2)));
typedef decltype(Doubles{} < Doubles{}) Longs;

template <class> struct Traits;
template <> struct Traits<float> { using T = float; using V = Floats; using M = Ints; };
template <> struct Traits<double> { using T = double; using V = Doubles; using M = Longs; };
template <> struct Traits<Floats> : Traits<float> {};
template <> struct Traits<Doubles> : Traits<double> {};

template <class V> using Element = typename Traits<V>::T;
template <class T> using Vec = typename Traits<T>::V;
template <class T> using Mask = typename Traits<T>::M;
template <class T> constexpr int kLanes = HYPKERN_BYTES / sizeof(T);

constexpr bool kMasksAreFree = HYPKERN_BYTES == 64;  // whether loading or storing some lanes costs no more than all

template <class T> HYPKERN_INLINE T least(T a, T b) { return a < b ? a : b; }
template <class T> HYPKERN_INLINE T larger(T a, T b) { return a < b ? b : a; }
template <class T> HYPKERN_INLINE Vec<T> splat(T x) { return x - Vec<T>{}; }

template <class T> HYPKERN_INLINE Mask<T> iota() {
  Mask<T> lanes = {};
  HYPKERN_UNROLL for (int i = 0; i < kLanes<T>; ++i) lanes[i] = i;
  return lanes;
}

template <class M> HYPKERN_INLINE bool any(M mask) {
#if defined(__AVX512F__)
  return _mm512_test_epi32_mask((__m512i)mask, (__m512i)mask);
#elif defined(__SSE2__)
  return HYPKERN_X86(movemask_ps)((Floats)mask);
#else
  return ((Longs)mask)[0] | ((Longs)mask)[1];
#endif
}

// A bit for each of the first n lanes in which a < b.
template <class V> HYPKERN_INLINE uint64_t bits_below(V a, V b, int n) {
  uint64_t bits = 0;
#if defined(__AVX512F__)
  if constexpr (sizeof(Element<V>) == 4) bits = _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
  else bits = _mm512_cmp_pd_mask(a, b, _CMP_LT_OQ);
#elif defined(__SSE2__)
  if constexpr (sizeof(Element<V>) == 4) bits = HYPKERN_X86(movemask_ps)((V)(a < b));
  else bits = HYPKERN_X86(movemask_pd)((V)(a < b));
#else
  HYPKERN_EACH(i, kLanes<Element<V>>) bits |= uint64_t(a[i] < b[i]) << i;
#endif
  return n < kLanes<Element<V>> ? bits & ((1 << n) - 1) : bits;
}

// b where a is NaN.
template <class V> HYPKERN_INLINE V lesser(V a, V b) {
#if defined(__SSE2__)
  if constexpr (sizeof(Element<V>) == 4) return HYPKERN_X86(min_ps)(a, b);
  else return HYPKERN_X86(min_pd)(a, b);
#else
  return a < b ? a : b;
#endif
}

template <class T> HYPKERN_INLINE Vec<T> load(const T* from) {
  Vec<T> v;
  memcpy(&v, from, sizeof v);
  return v;
}

template <class T> HYPKERN_INLINE void store(T* to, Vec<T> v) {
  typedef T Unaligned __attribute__((vector_size(HYPKERN_BYTES), aligned(sizeof(T))));
  *(Unaligned*)to = v;
}

// The first n elements, then zeros. Memory past them is not touched.
template <class W, class S> HYPKERN_INLINE W load_some(const S* from, int n) {
#if defined(__AVX512F__)
  if constexpr (sizeof(S) == 2) return (W)_mm256_maskz_loadu_epi16((1u << n) - 1, from);
  else if constexpr (sizeof(S) == 4) return _mm512_maskz_loadu_ps((1u << n) - 1, from);
  else return _mm512_maskz_loadu_pd((1u << n) - 1, from);
#else
#if defined(__AVX2__)
  if constexpr (sizeof(S) > 2)
    return (W)_mm256_maskload_ps((const float*)from, (__m256i)(iota<float>() < n * int(sizeof(S) / 4)));
#endif
  W v = {};
  if (n * sizeof(S) == sizeof v) memcpy(&v, from, sizeof v);
  else HYPKERN_UNROLL for (int i = 0; i < int(sizeof v / sizeof(S)) - 1; ++i) v[i] = i < n ? from[i] : 0;
  return v;
#endif
}

template <class W, class S> HYPKERN_INLINE void store_some(S* to, W v, int n) {
#if defined(__AVX512F__)
  if constexpr (sizeof(S) == 2) _mm256_mask_storeu_epi16(to, (1u << n) - 1, (__m256i)v);
  else if constexpr (sizeof(S) == 4) _mm512_mask_storeu_ps(to, (1u << n) - 1, v);
  else _mm512_mask_storeu_pd(to, (1u << n) - 1, v);
#else
  if (n * sizeof(S) == sizeof v) return (void)memcpy(to, &v, sizeof v);
#if defined(__AVX2__)
  if constexpr (sizeof(S) > 2)
    return _mm256_maskstore_ps((float*)to, (__m256i)(iota<float>() < n * int(sizeof(S) / 4)), (Floats)v);
#endif
  HYPKERN_UNROLL for (int i = 0; i < int(sizeof v / sizeof(S)) - 1; ++i) if (i < n) to[i] = v[i];
#endif
}

template <class T> HYPKERN_INLINE void add_some(T* to, Vec<T> lanes, int n) {
  store_some(to, load_some<Vec<T>>(to, n) + lanes, n);
}

template <class T> HYPKERN_INLINE void add_to(T* to, const T* from, int64_t size) {
  for (int64_t at = 0; at < size; at += kLanes<T>) {
    const int n = least<int64_t>(kLanes<T>, size - at);
    add_some(to + at, load_some<Vec<T>>(from + at, n), n);
  }
}

// Lane i of the result is v[from[i]].
template <class V, class M> HYPKERN_INLINE V permute(V v, M from) {
#if defined(__AVX512F__)
  if constexpr (sizeof(Element<V>) == 4) return _mm512_permutexvar_ps((__m512i)from, v);
  else return _mm512_permutexvar_pd((__m512i)from, v);
#elif defined(__AVX2__)
  if constexpr (sizeof(Element<V>) == 8) from = (from << 1) + (from << 33) + (1LL << 32);
  return (V)_mm256_permutevar8x32_ps((Floats)v, (__m256i)from);
#else
  constexpr int lanes = kLanes<Element<V>>;
  V result = {};
  HYPKERN_UNROLL for (int i = 0; i < lanes; ++i) result[i] = v[from[i] & (lanes - 1)];
  return result;
#endif
}

template <int... N> struct Numbers {
  static constexpr int size = sizeof...(N);
  static constexpr int at[size + 1] = {N..., 0};
};

// Lane i of the result is lane `Pattern::from(i)` of a followed by b.
template <class Pattern, class V, int... Lane> HYPKERN_INLINE V shuffle(V a, V b, Numbers<Lane...> = {}) {
  if constexpr (sizeof...(Lane) < kLanes<Element<V>>)
    return shuffle<Pattern>(a, b, Numbers<Lane..., sizeof...(Lane)>{});
#if defined(__clang__)
  else return __builtin_shufflevector(a, b, Pattern::from(Lane)...);
#else
  else return __builtin_shuffle(a, b, Mask<V>{Pattern::from(Lane)...});
#endif
}

template <int Odd> struct EveryOther {
  static constexpr int from(int lane) { return 2 * lane + Odd; }
};

template <class V, int L> HYPKERN_INLINE void transpose_registers(V (&v)[L]) {
  V w[L];
  HYPKERN_EACH(round, __builtin_ctz(L)) {
    HYPKERN_EACH(i, L / 2) w[i] = shuffle<EveryOther<0>>(v[2 * i], v[2 * i + 1]);
    HYPKERN_EACH(i, L / 2) w[L / 2 + i] = shuffle<EveryOther<1>>(v[2 * i], v[2 * i + 1]);
    HYPKERN_EACH(i, L) v[i] = w[i];
  }
}

template <class V, int L> __attribute__((noinline)) void transpose(V (&tile)[L]) {
  V v[L];
  HYPKERN_EACH(i, L) v[i] = tile[i];
  transpose_registers(v);
  HYPKERN_EACH(i, L) tile[i] = v[i];
}

// Calls `use(j, column j)` for a tile of at most a vector's length each way, given as `row(i)`. Missing rows are 0.
template <class T, class Row, class Use> HYPKERN_INLINE void transpose(Row row, int rows, int columns, Use use) {
  Vec<T> tile[kLanes<T>];
  for (int i = 0; i < kLanes<T>; ++i) tile[i] = i < rows ? row(i) : Vec<T>{};
  transpose(tile);
  for (int j = 0; j < columns; ++j) use(j, tile[j]);
}

template <class T, class Use>
HYPKERN_INLINE void transpose(const T* from, int64_t step, int rows, int columns, Use use) {
  transpose<T>([&](int i) { return load_some<Vec<T>>(from + i * step, columns); }, rows, columns, use);
}

}  // namespace HYPKERN_ISA
