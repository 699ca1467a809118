// Copies between a tensor's rows and a block, for whatever a sweep cannot use where it lies: half types, strided
// columns, narrow rows that need padding, and row numbers.
#pragma once
#include "block.h"
#include "storage.h"

namespace HYPKERN_ISA {

constexpr int kMostRows = 256;  // in a block

// Where some rows of one operand start, in elements.
struct Rows {
  int count;
  int64_t first, step;   // if they are evenly spaced,
  const int64_t* listed;  // or else each one

  HYPKERN_INLINE int64_t operator[](int row) const { return listed ? listed[row] : first + row * step; }
};

template <class T> struct Staging {
  using V = Vec<T>;
  static constexpr int L = kLanes<T>;

  // Elements from one staged row to the next.
  static int64_t row_size(Space space) { return space.is_packed<T>() ? space.pitch : (space.width + L - 1) / L * L; }

  static bool is_dense(const Rows& rows, Space space, int64_t column) {
    return !rows.listed && column == 1 && rows.step == space.width;
  }

  template <class S> static void gather(const S* data, Rows rows, int64_t column, Space space, T* tile) {
    const int64_t width = space.width, size = row_size(space);
    if (size < L && is_dense(rows, space, column)) {
      const Mask<T> lane = iota<T>() & (space.pitch - 1), live = lane < int(width);
      const Mask<T> from = (iota<T>() >> __builtin_ctz(space.pitch)) * int(width) + lane;
      const int per_group = L / space.pitch * width;
      data += rows.first;
      for (int left = rows.count * width; left > 0; left -= per_group, data += per_group, tile += L)
        store(tile, live ? permute(read_some<T>(data, least(left, per_group)), from) : V{});
    } else if (size == L && is_dense(rows, space, column)) {  // the next case, with its tests out of the loop
      data += rows.first;
      for (int row = 0; row < rows.count; ++row) store(tile + row * L, read_some<T>(data + row * width, width));
    } else if (size <= L) {  // each store's zeros are overwritten by the next row, or pad the last group
      for (int row = 0; row < rows.count; ++row) store(tile + row * size, read_some<T>(data + rows[row], width, column));
    } else {
      for (int row = 0; row < rows.count; ++row, tile += size) {
        const S* from = data + rows[row];
        int64_t at = 0;
        for (; at + L <= width; at += L) store(tile + at, read_some<T>(from + at * column, L, column));
        if (at < width) store(tile + at, read_some<T>(from + at * column, width - at, column));
      }
    }
  }

  template <class S> static void scatter(S* data, Rows rows, int64_t column, Space space, const T* tile) {
    const int64_t width = space.width, size = row_size(space);
    if (size < L && is_dense(rows, space, column)) {
      Mask<T> from = iota<T>();
      for (int end = width; end < L; end += width) from += (iota<T>() >= end) & (space.pitch - int(width));
      const int per_group = L / space.pitch * width;
      data += rows.first;
      for (int left = rows.count * width; left > 0; left -= per_group, data += per_group, tile += L)
        write_some<T>(data, permute(load(tile), from), least(left, per_group));
    } else if (size == L && is_dense(rows, space, column)) {
      data += rows.first;
      for (int row = 0; row < rows.count; ++row) write_some<T>(data + row * width, load(tile + row * L), width);
    } else {
      for (int row = 0; row < rows.count; ++row, tile += size) {
        S* to = data + rows[row];
        int64_t at = 0;
        for (; at + L <= width; at += L) write_some<T>(to + at * column, load(tile + at), L, column);
        if (at < width) write_some<T>(to + at * column, load(tile + at), width - at, column);
      }
    }
  }

  template <class S> static void gather_numbers(const S* data, Rows rows, V* slot, int slots_per_band) {
    for (int row = 0; row < rows.count; row += L, slot += slots_per_band) {
      const int n = least(rows.count - row, L);
      *slot = rows.listed ? V{} : read_some<T>(data + rows[row], n, rows.step);
      if (rows.listed) for (int i = 0; i < n; ++i) (*slot)[i] = read_one<T>(data + rows[row + i]);
    }
  }

  template <class S> static void scatter_numbers(S* data, Rows rows, const V* slot, int slots_per_band) {
    for (int row = 0; row < rows.count; row += L, slot += slots_per_band) {
      const int n = least(rows.count - row, L);
      if (rows.listed) for (int i = 0; i < n; ++i) write_one<T>(data + rows[row + i], (*slot)[i]);
      else write_some<T>(data + rows[row], *slot, n, rows.step);
    }
  }

  // Adds up `count` vectors that are `step` apart, the last only in its first `last` lanes, into doubles.
  static void add_up(const V* from, int count, int64_t step, int last, double* sums) {
    typedef double Wide __attribute__((vector_size(L * sizeof(double)), aligned(sizeof(double))));
    V sum = iota<T>() < last ? from[(count - 1) * step] : V{};
    for (int i = 0; i < count - 1; ++i) sum += from[i * step];
    *(Wide*)sums += __builtin_convertvector(sum, Wide);
  }
};

}  // namespace HYPKERN_ISA
