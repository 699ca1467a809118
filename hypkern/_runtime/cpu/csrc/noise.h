// For dropout, uniform whole numbers below 2^16: four from each word of Steele, Lea and Flood's SplitMix64.
#pragma once
#include <stdint.h>
#include <string.h>

inline void fill_with_noise(float* to, int64_t count, uint64_t state) {
  typedef uint16_t Shorts __attribute__((vector_size(8)));
  typedef int32_t Ints __attribute__((vector_size(16)));
  typedef float Floats __attribute__((vector_size(16)));
  const auto next = [&] {
    uint64_t word = state += 0x9E3779B97F4A7C15;
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
    word = (word ^ word >> 27) * 0x94D049BB133111EB;
    return __builtin_convertvector(__builtin_convertvector((Shorts)(word ^ word >> 31), Ints), Floats);
  };
  for (; count >= 4; count -= 4, to += 4) {
    const Floats four = next();
    memcpy(to, &four, sizeof four);
  }
  const Floats last = next();
  memcpy(to, &last, count * sizeof(float));
}
