// Reading and writing the four storage types as the type T in which a kernel computes.
#pragma once
#include "job.h"
#include "vecmath.h"

namespace HYPKERN_ISA {

struct Float16 {
  uint16_t bits;

  HYPKERN_INLINE static Floats widen(Shorts h) {
#if defined(__AVX512F__)
    return _mm512_cvtph_ps((__m256i)h);
#elif defined(__AVX2__)
    return _mm256_cvtph_ps((__m128i)h);
#else
    const Bits wide = __builtin_convertvector(h, Bits), shifted = (wide & 0x7fff) << 13;
    const Bits magnitude = shifted >= 0x0f800000 ? shifted | 0x7f800000 : (Bits)((Floats)shifted * 0x1p112f);
    return (Floats)(magnitude | (wide & 0x8000) << 16);
#endif
  }

  HYPKERN_INLINE static Shorts narrow(Floats x) {
#if defined(__AVX2__)
    return (Shorts)HYPKERN_X86(cvtps_ph)(x, _MM_FROUND_TO_NEAREST_INT);
#else
    const Floats size = abs(x);
    const Bits bits = (Bits)size;
    const Bits normal = (bits - 0x38000000 + 0xfff + (bits >> 13 & 1)) >> 13;
    const Bits subnormal = (Bits)(size + 0.5f) & 0x7ff;  // the addition rounds to a multiple of 2^-24
    const Bits half = size < 0x1p-14f ? subnormal : size < 65520.f ? normal : size == size ? Bits{} + 0x7c00 : 0x7e00;
    return __builtin_convertvector(half | ((Bits)x >> 16 & 0x8000), Shorts);
#endif
  }
};

struct Bfloat16 {
  uint16_t bits;

  HYPKERN_INLINE static Floats widen(Shorts h) {
#if defined(__AVX512F__)
    return (Floats)((Bits)_mm512_cvtepu16_epi32((__m256i)h) << 16);
#elif defined(__AVX2__)
    return (Floats)((Bits)_mm256_cvtepu16_epi32((__m128i)h) << 16);
#else
    return (Floats)(__builtin_convertvector(h, Bits) << 16);
#endif
  }

  HYPKERN_INLINE static Shorts narrow(Floats x) {
    const Bits bits = (Bits)x;
    const Bits rounded = x == x ? (bits + 0x7fff + (bits >> 16 & 1)) >> 16 : 0x7fc0;
#if defined(__AVX512F__)
    return (Shorts)_mm512_cvtepi32_epi16((__m512i)rounded);
#else
    return __builtin_convertvector(rounded, Shorts);
#endif
  }
};

template <class T, class S> HYPKERN_INLINE T read_one(const S* from) {
  if constexpr (sizeof(S) == 2) return S::widen(Shorts{from->bits})[0];
  else return T(*from);
}

template <class T, class S> HYPKERN_INLINE void write_one(S* to, T x) {
  if constexpr (sizeof(S) == 2) to->bits = S::narrow(Floats{float(x)})[0];
  else *to = S(x);
}

// The first n lanes from n elements `stride` apart; the other lanes are 0.
template <class T, class S> HYPKERN_INLINE Vec<T> read_some(const S* from, int n, int64_t stride = 1) {
  if constexpr (sizeof(S) == sizeof(T)) {
    if (stride == 1) return load_some<Vec<T>>(from, n);
  } else if constexpr (sizeof(S) == 2 && sizeof(T) == 4) {
    if (stride == 1) return S::widen(load_some<Shorts>(&from->bits, n));
  }
  if (stride == 0) return iota<T>() < n ? splat(read_one<T>(from)) : Vec<T>{};
  T lanes[kLanes<T>] = {};
  for (int i = 0; i < n; ++i) lanes[i] = read_one<T>(from + i * stride);
  return load(lanes);
}

template <class T, class S> HYPKERN_INLINE void write_some(S* to, Vec<T> v, int n, int64_t stride = 1) {
  if constexpr (sizeof(S) == sizeof(T)) {
    if (stride == 1) return store_some(to, v, n);
  } else if constexpr (sizeof(S) == 2 && sizeof(T) == 4) {
    if (stride == 1) return store_some(&to->bits, S::narrow(v), n);
  }
  for (int i = 0; i < n; ++i) write_one<T>(to + i * stride, v[i]);
}

// Calls `use` with `data` as a pointer to its real type.
template <class Use> HYPKERN_INLINE void with_type(Dtype dtype, void* data, Use use) {
  switch (dtype) {
    case kFloat32: return use((float*)data);
    case kFloat64: return use((double*)data);
    case kFloat16: return use((Float16*)data);
    case kBfloat16: return use((Bfloat16*)data);
  }
}

}  // namespace HYPKERN_ISA
