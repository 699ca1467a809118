// The pair skeleton: lanes run over j, in a transposed panel of y that stays in the cache while the rows of x pass by.
// ../../pairs.py has the definitions.
#pragma once
#include "block.h"
#include "resources.h"

namespace HYPKERN_ISA {

struct Range {
  int64_t begin, end;
  int64_t size() const { return end - begin; }
  Range piece(int64_t start, int64_t most) const { return {start, least(start + most, end)}; }
  Range share(int part, int parts) const { return {begin + size() * part / parts, begin + size() * (part + 1) / parts}; }
};

#define HYPKERN_PIECES(name, range, most) \
  for (Range name = range.piece(range.begin, most); name.size() > 0; name = range.piece(name.end, most))

using PairTask = Status(const PairJob&);
PairTask run_products, run_pulls, run_close_gaps, run_close_pulls, run_nearest;

constexpr int kRegisters = HYPKERN_BYTES == 64 ? 32 : 16;

inline int threads_for(const PairJob& job, int64_t work_per_pair) {
  return larger<int64_t>(1, least<int64_t>(job.threads, job.batch * (job.n + 8) * job.m * work_per_pair >> 17));
}

// Coordinates `ks` of the rows `js`, with a line of vectors for each coordinate.
template <class T> struct Panel {
  using V = Vec<T>;
  static constexpr int L = kLanes<T>;
  V* data;
  int64_t width;
  Range js, ks;

  // An odd number of vectors per line keeps the lines from sharing cache sets.
  int64_t pitch() const { return (js.size() + L - 1) / L | 1; }

  // Row j is multiplied by factors[j], if there are any.
  void pack(const T* from, const T* factors = nullptr) const {
    for (int64_t j = 0; j < js.size(); j += L) {
      const int rows = least<int64_t>(L, js.size() - j);
      const V factor = factors ? load_some<V>(factors + js.begin + j, rows) : splat(T(1));
      for (int64_t k = 0; k < ks.size(); k += L)
        transpose(from + (js.begin + j) * width + ks.begin + k, width, rows, least<int64_t>(L, ks.size() - k),
                  [&](int line, V lanes) { data[(k + line) * pitch() + j / L] = lanes * factor; });
    }
  }

  // Gives `reduce(i, j, sums, lanes)` a few vectors of Σ (x − y)² at a time, or if `Mixed` of Σ (x − y)·(u − v).
  template <bool Mixed, class Reduce> void sums(Range rows, const T* x, const T* u, const V* v, Reduce reduce) const {
    int64_t i = rows.begin;
    for (; i + 4 <= rows.end; i += 4) strip<Mixed, 4>(i, x, u, v, reduce);
    for (; i < rows.end; ++i) strip<Mixed, 1>(i, x, u, v, reduce);
  }

 private:
  template <bool Mixed, int R, class Reduce>
  void strip(int64_t i, const T* x, const T* u, const V* v, Reduce reduce) const {
    constexpr int C = kRegisters / 16 * (Mixed ? 1 : 2);
    int64_t j = 0;
    for (; j + C * L <= js.size(); j += C * L) tile<Mixed, R, C>(i, j, x, u, v, L, reduce);
    for (; j < js.size(); j += L) tile<Mixed, R, 1>(i, j, x, u, v, least<int64_t>(L, js.size() - j), reduce);
  }

  template <bool Mixed, int R, int C, class Reduce>
  HYPKERN_INLINE void tile(int64_t i, int64_t j, const T* x, const T* u, const V* v, int lanes, Reduce reduce) const {
    V sums[R][C] = {};
    const int64_t step = pitch(), first = i * width;
    for (int64_t k = ks.begin, at = j / L; k < ks.end; ++k, at += step) HYPKERN_EACH(r, R) HYPKERN_EACH(c, C) {
      const V d = x[first + r * width + k] - data[at + c];
      sums[r][c] += d * (Mixed ? u[first + r * width + k] - v[at + c] : d);
    }
    HYPKERN_EACH(r, R) reduce(i + r, js.begin + j, sums[r], lanes);
  }
};

}  // namespace HYPKERN_ISA
