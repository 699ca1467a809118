// Copies between a tensor's rows and a block, for whatever a sweep cannot use where it lies: half types, strides,
// narrow rows that need padding, and row numbers.
#pragma once
#include "block.h"
#include "storage.h"

namespace HYPKERN_ISA {

constexpr int kMostRows = 256;  // in a block

// Where some rows of one operand are, in elements.
struct Rows {
  int count;
  int64_t first, step;    // if they are evenly spaced,
  const int64_t* listed;  // or else each one
  int64_t column;

  HYPKERN_INLINE int64_t operator[](int row) const { return listed ? listed[row] : first + row * step; }
  bool are_dense(int64_t width) const { return !listed && column == 1 && (step == width || count == 1); }
  bool are_transposed() const { return !listed && step == 1 && column > 1; }
};

// A tile has a vector to spare at its end. Rows are stored in order and as whole vectors, so what spills past one is
// zeros, which the next row overwrites or which pad the last group.
template <class T> struct Staging {
  using V = Vec<T>;
  static constexpr int L = kLanes<T>;

  template <class S> HYPKERN_INLINE static void read_line(const S* from, int64_t stride, int64_t length, T* to) {
    int64_t at = 0;
    if (stride == 1) for (; at + L <= length; at += L) store(to + at, read_some<T>(from + at, L));
    for (; at < length; at += L)
      store(to + at, read_some<T>(from + at * stride, least<int64_t>(length - at, L), stride));
  }

  template <class S> HYPKERN_INLINE static void write_line(S* to, int64_t stride, int64_t length, const T* from) {
    int64_t at = 0;
    if (stride == 1) for (; at + L <= length; at += L) write_some<T>(to + at, load(from + at), L);
    for (; at < length; at += L)
      write_some<T>(to + at * stride, load(from + at), least<int64_t>(length - at, L), stride);
  }

  template <class S> static void gather(const S* data, Rows rows, Space space, T* tile) {
    const int64_t width = space.width, size = space.row_size;
    if (rows.are_dense(width) && size == width) {
      read_line(data + rows.first, 1, rows.count * width, tile);
    } else if (rows.are_dense(width) && width < L) {
      const Mask<T> lane = iota<T>() & (space.pitch - 1), live = lane < int(width);
      const Mask<T> from = (iota<T>() >> __builtin_ctz(space.pitch)) * int(width) + lane;
      const int per_group = L / space.pitch * width;
      int left = rows.count * width;
      for (data += rows.first; left >= L; left -= per_group, data += per_group, tile += L)
        store(tile, live ? permute(read_some<T>(data, L), from) : V{});
      for (; left > 0; left -= per_group, data += per_group, tile += L)
        store(tile, live ? permute(read_some<T>(data, left), from) : V{});
    } else if (rows.are_transposed()) {
      for (int64_t at = (width - 1) / L * L; at >= 0; at -= L)  // backwards, so that what spills is overwritten
        for (int row = 0; row < rows.count; row += L) {
          const int n = least(rows.count - row, L);
          const S* from = data + rows[row] + at * rows.column;
          transpose<T>([&](int i) { return read_some<T>(from + i * rows.column, n); }, least<int64_t>(width - at, L), n,
                       [&](int i, V lanes) { store(tile + (row + i) * size + at, lanes); });
        }
    } else {
      for (int row = 0; row < rows.count; ++row) read_line(data + rows[row], rows.column, width, tile + row * size);
    }
  }

  template <class S> static void scatter(S* data, Rows rows, Space space, const T* tile) {
    const int64_t width = space.width, size = space.row_size;
    if (rows.are_dense(width) && size == width) {
      write_line(data + rows.first, 1, rows.count * width, tile);
    } else if (rows.are_dense(width) && width < L) {
      Mask<T> from = iota<T>();
      for (int end = width; end < L; end += width) from += (iota<T>() >= end) & (space.pitch - int(width));
      const int per_group = L / space.pitch * width;
      int left = rows.count * width;
      for (data += rows.first; left >= L; left -= per_group, data += per_group, tile += L)
        write_some<T>(data, permute(load(tile), from), L);
      for (; left > 0; left -= per_group, data += per_group, tile += L)
        write_some<T>(data, permute(load(tile), from), left);
    } else if (rows.are_transposed()) {
      for (int64_t at = 0; at < width; at += L)
        for (int row = 0; row < rows.count; row += L) {
          const int n = least(rows.count - row, L);
          S* to = data + rows[row] + at * rows.column;
          transpose<T>([&](int i) { return load(tile + (row + i) * size + at); }, n, least<int64_t>(width - at, L),
                       [&](int i, V lanes) { write_some<T>(to + i * rows.column, lanes, n); });
        }
    } else {
      for (int row = 0; row < rows.count; ++row) write_line(data + rows[row], rows.column, width, tile + row * size);
    }
  }

  // For a block that lies across: some evenly spaced rows of one band, into its lanes from `lane` on. Rows that start a
  // band clear the rest of it. The elements `ahead` of these are prefetched, as the CPU follows too few streams.
  template <class S>
  static void gather_across(const S* data, Rows rows, int64_t width, int lane, int64_t ahead, T* band) {
    const int n = rows.count;
    const S* from = data + rows.first;
    const auto put = [&](int64_t column, V lanes) {
      lane ? store_some(band + column * L + lane, lanes, n) : store(band + column * L, lanes);
    };
    if (rows.step == 1 && n == L) {
      for (int64_t column = 0; column < width; ++column, from += rows.column) {
        __builtin_prefetch(from + ahead, 0, 2);
        store(band + column * L, read_some<T>(from, L));
      }
    } else if (rows.column == 1 && rows.step > 1) {
      for (int64_t at = 0; at < width; at += L) {
        const int m = least<int64_t>(width - at, L);
        transpose<T>([&](int i) { return read_some<T>(from + i * rows.step + at, m); }, n, m,
                     [&](int i, V lanes) { put(at + i, lanes); });
      }
    } else {
      for (int64_t column = 0; column < width; ++column)
        put(column, read_some<T>(from + column * rows.column, n, rows.step));
    }
  }

  template <class S>
  static void scatter_across(S* data, Rows rows, int64_t width, int lane, int64_t ahead, const T* band) {
    S* to = data + rows.first;
    if (rows.step == 1 && rows.count == L) {
      for (int64_t column = 0; column < width; ++column, to += rows.column) {
        __builtin_prefetch(to + ahead, 0, 2);
        write_some<T>(to, load(band + column * L), L);
      }
    } else {
      for (int64_t column = 0; column < width; ++column)
        write_some<T>(to + column * rows.column, load(band + column * L + lane), rows.count, rows.step);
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

  // Adds up `count` vectors that are `step` elements apart, the last only in its first `last` lanes, into doubles.
  HYPKERN_INLINE static void add_up(const T* from, int count, int64_t step, int last, double* sums) {
    typedef double Wide __attribute__((vector_size(L * sizeof(double)), aligned(sizeof(double))));
    V sum = iota<T>() < last ? load(from + (count - 1) * step) : V{};
    for (int i = 0; i < count - 1; ++i) sum += load(from + i * step);
    *(Wide*)sums += __builtin_convertvector(sum, Wide);
  }
};

}  // namespace HYPKERN_ISA
