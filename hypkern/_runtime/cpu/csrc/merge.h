// Adds up the entries of a sparse gradient that belong to one row. Hashing is several times faster than PyTorch's sort.
#pragma once
#include <stdint.h>
#include <string.h>

#include "resources.h"

enum : int64_t { kRowOutOfRange = -1, kNoMemoryToMerge = -2 };

// Writes the distinct row numbers, in order of first appearance, and their sums. Returns how many, or an error above.
template <class T>
int64_t merge_rows(const int64_t* index, const T* values, int64_t count, int64_t width, int64_t rows, int64_t* distinct,
                   T* sums) {
  int bits = 4;
  while ((int64_t(1) << bits) < 4 * count) ++bits;
  const Scratch scratch(sizeof(int64_t) << bits);
  if (!scratch.data) return kNoMemoryToMerge;
  int64_t* const places = (int64_t*)memset(scratch.data, -1, sizeof(int64_t) << bits);  // in `distinct`; -1 if free
  const uint64_t mask = (uint64_t(1) << bits) - 1;

  int64_t found = 0;
  for (int64_t entry = 0; entry < count; ++entry, values += width) {
    const int64_t row = index[entry];
    if (row < 0 || row >= rows) return kRowOutOfRange;
    uint64_t slot = uint64_t(row) * 0x9E3779B97F4A7C15 >> (64 - bits);  // Fibonacci hashing
    while (places[slot] >= 0 && distinct[places[slot]] != row) slot = (slot + 1) & mask;
    if (places[slot] < 0) {
      distinct[found] = row;
      memcpy(sums + found * width, values, width * sizeof(T));
      places[slot] = found++;
    } else {
      T* const sum = sums + places[slot] * width;
      for (int64_t column = 0; column < width; ++column) sum[column] += values[column];
    }
  }
  return found;
}
