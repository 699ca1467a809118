// The least keys so far, with the greatest of them first. A place that is not filled has key ∞ and index −1.
#pragma once
#include "simd.h"

namespace HYPKERN_ISA {

template <class T> struct Heap {
  T* keys;
  int64_t* indices;
  int64_t size;

  Heap of_row(int64_t i) const { return {keys + i * size, indices + i * size, size}; }

  void clear() const {
    for (int64_t at = 0; at < size; ++at) keys[at] = __builtin_inf(), indices[at] = -1;
  }

  HYPKERN_INLINE void offer(T key, int64_t index) const {
    const Heap own = *this;
    if (!(key < own.keys[0])) return;
    int64_t at = 0;
    for (int64_t child = 1; child < own.size; at = child, child = 2 * at + 1) {
      child += own.keys[least(child + 1, own.size - 1)] > own.keys[child];
      if (own.keys[child] <= key) break;
      own.keys[at] = own.keys[child], own.indices[at] = own.indices[child];
    }
    own.keys[at] = key, own.indices[at] = index;
  }

  // Calls `use(place, bound)` for each of C vectors' first lanes whose bound is below the greatest key.
  template <int C, class Use> HYPKERN_INLINE void each_below(const Vec<T> (&bounds)[C], int lanes, Use use) const {
    Vec<T> lowest = splat(T(__builtin_inf()));
    HYPKERN_EACH(c, C) lowest = lesser(bounds[c], lowest);
    if (__builtin_expect(!bits_below(lowest, splat(keys[0]), lanes), true)) return;
    T stored[C * kLanes<T>];
    uint64_t chosen = 0;
    HYPKERN_EACH(c, C) {
      store(stored + c * kLanes<T>, bounds[c]);
      chosen |= bits_below(bounds[c], splat(keys[0]), lanes) << c * kLanes<T>;
    }
    for (; chosen; chosen &= chosen - 1) use(__builtin_ctzll(chosen), stored[__builtin_ctzll(chosen)]);
  }
};

}  // namespace HYPKERN_ISA
