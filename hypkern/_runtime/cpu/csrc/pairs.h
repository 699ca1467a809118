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
  Range share(int part, int of) const { return {begin + size() * part / of, begin + size() * (part + 1) / of}; }
};

#define HYPKERN_PIECES(name, range, most) \
  for (Range name = range.piece(range.begin, most); name.size() > 0; name = range.piece(name.end, most))

using PairTask = Status(const PairJob&);
PairTask run_products, run_pulls, run_any_close, run_close_gaps, run_close_pulls, run_nearest, run_in_order;

Status run_product(const ProductJob&);

constexpr int kRegisters = HYPKERN_BYTES == 64 ? 32 : 16;

inline int threads_for(const PairJob& job, int64_t work_per_pair) {
  return larger<int64_t>(1, least<int64_t>(job.threads, job.batch * (job.n + 8) * job.m * work_per_pair >> 17));
}

// |x − factor·y|² for one pair. The product is rounded first, as a panel's is.
template <class T> HYPKERN_INLINE T squared_gap(const T* x, const T* y, T factor, int64_t width) {
  Vec<T> sums = {};
  HYPKERN_PIECES(ks, (Range{0, width}), kLanes<T>) {
    Vec<T> d = factor * load_some<Vec<T>>(y + ks.begin, ks.size());
    if (factor != 1) asm("" : "+m"(d));
    d -= load_some<Vec<T>>(x + ks.begin, ks.size());
    sums += d * d;
  }
  HYPKERN_EACH(round, __builtin_ctz(kLanes<T>)) sums += permute(sums, iota<T>() ^ (1 << round));
  return sums[0];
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
  __attribute__((noinline)) void pack(const T* from, const T* factors = nullptr) const {
    const int64_t step = pitch(), down = width, depth = ks.size(), count = js.size();
    const T* rows = from + js.begin * down + ks.begin;
    V* to = data;
    factors += factors ? js.begin : 0;
    for (int64_t j = 0; j < count; j += L, rows += L * down, ++to) {
      const int height = least<int64_t>(L, count - j);
      const V factor = factors ? load_some<V>(factors + j, height) : splat(T(1));
      for (int64_t k = 0; k < depth; k += L) {
        const int lines = least<int64_t>(L, depth - k);
        V tile[L];
        const T* const next = rows + L * down + (depth == down ? k * L : k);  // whole rows are fetched in order
        HYPKERN_EACH(i, L) __builtin_prefetch(next + i * (depth == down ? lines : down), 0, 2);
        HYPKERN_EACH(i, L) tile[i] = load_some<V>(rows + least(i, height - 1) * down + k, lines);
        transpose_registers(tile);
        HYPKERN_EACH(i, L) if (i < lines) to[(k + i) * step] = tile[i] * factor;
      }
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
    const Panel own = *this;  // which no store can change
    constexpr int C = kRegisters / 16 * (Mixed ? 1 : 2);
    int64_t j = 0;
    for (; j + C * L <= own.js.size(); j += C * L) own.template tile<Mixed, R, C>(i, j, x, u, v, L, reduce);
    for (; j < js.size(); j += L)
      own.template tile<Mixed, R, 1>(i, j, x, u, v, least<int64_t>(L, js.size() - j), reduce);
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
