// For each row of x, the `count` rows of y with the least keys |x − factor·y|²·scale. No matrix is stored.
#include "coarse.h"
#include "heap.h"

namespace HYPKERN_ISA {
namespace {

constexpr int64_t kRows = 512;  // of x, which meet one panel before the next is made

// One thread's share.
template <class T> struct Search {
  using V = Vec<T>;
  static constexpr int L = kLanes<T>, C = kRegisters / 8;
  const T *x, *y, *factors, *scales;
  int64_t width, columns;  // the second is a panel's
  Heap<T> heaps;
  V* memory;

  static bool may_be_coarse(int64_t width, int64_t rows) {
    return sizeof(T) == 4 && kCoarseWidths[0] <= width && width <= kCoarseWidths[1] && rows >= 24;
  }

  // In vectors.
  static int64_t memory_size(int64_t width, int64_t rows, int64_t columns) {
    const int64_t pitch = columns / L + 1;
    if (!may_be_coarse(width, rows)) return width * pitch;
    return width * larger(pitch, kRows / L + 1) + Coarse::lines(width) * (pitch + kRows / L + 1);
  }

  // With no x, the scales are the keys of one row.
  void select(Range js) const {
    int64_t j = js.begin;
    for (; j + C * L <= js.end; j += C * L) {
      V keys[C];
      HYPKERN_EACH(c, C) keys[c] = load(scales + j + c * L);
      heaps.each_below(keys, L, [&](int at, T key) { heaps.offer(key, j + at); });
    }
    for (; j < js.end; ++j) heaps.offer(scales[j], j);
  }

  void exactly(Range is, const Panel<T>& panel) const {
    const auto reduce = [*this](int64_t i, int64_t j, auto& keys, int lanes) HYPKERN_INLINED {
      HYPKERN_EACH(c, sizeof keys / sizeof(V)) keys[c] *= load_some<V>(scales + j + c * L, lanes);
      const Heap<T> heap = heaps.of_row(i);
      heap.each_below(keys, lanes, [&](int at, T key) { heap.offer(key, j + at); });
    };
    panel.template sums<false>(is, x, nullptr, nullptr, reduce);
  }

  // Only a pair whose bound passes gets its key. Returns how many did.
  int64_t coarsely(Range is, const Coarse& of_x, const Panel<float>& panel, Ints* memory) const {
    int64_t passed = 0;
    const int64_t first = panel.js.begin;
    const auto offer = [&](int64_t i, int64_t j) __attribute__((noinline)) {
      heaps.of_row(i).offer(squared_gap(x + i * width, y + j * width, factors[j], width) * scales[j], j), ++passed;
    };
    const auto reduce = [=, *this](int64_t i, int64_t j, auto& bounds) HYPKERN_INLINED {
      HYPKERN_EACH(c, C) bounds[c] *= load(scales + first + j + c * L);
      heaps.of_row(is.begin + i).each_below(bounds, L, [&](int at, T) { offer(is.begin + i, first + j + at); });
    };
    Coarse(panel, memory).bounds<4, C>(of_x, is.size(), panel.js.size() / L, reduce);
    return passed;
  }

  // Where many pairs pass, as at the start and in a tight cluster, a few panels are done exactly before the next try.
  void run(Range rows, Range points) const {
    if (!x) return select(points);
    HYPKERN_PIECES(is, rows, kRows) {
      const auto packed = [&](const T* from, Range js, const T* factors) {
        const Panel<T> panel = {memory, width, js, {0, width}};
        return panel.pack(from, factors), panel;
      };
      if constexpr (sizeof(T) == 4)
        if (may_be_coarse(width, is.size())) {
          Ints* const for_x = (Ints*)memory + width * larger(columns / L + 1, kRows / L + 1);
          const Coarse of_x(packed(x, is, nullptr), for_x);
          Ints* const for_y = for_x + Coarse::lines(width) * of_x.pitch;
          int64_t waits = 1 + 8 * heaps.size / columns;
          HYPKERN_PIECES(js, points, columns) {
            const Panel<T> panel = packed(y, js, factors);
            if (waits || js.size() % (C * L)) exactly(is, panel), waits -= waits > 0;
            else if (8 * coarsely(is, of_x, panel, for_y) > is.size() * columns) waits = 15;
          }
          continue;
        }
      HYPKERN_PIECES(js, points, columns) exactly(is, packed(y, js, factors));
    }
  }
};

// Threads divide the rows of x if each then has enough to pay for its panels. Otherwise each has heaps of its own.
template <class T> Status run(const PairJob& job) {
  using V = Vec<T>;
  void* const* const a = job.arrays;
  const Heap<T> result = {(T*)a[0], (int64_t*)a[1], job.count};
  const int parts = a[3] ? threads_for(job, job.width + 4) : 1, copies = job.n < 128 * parts ? parts - 1 : 0;
  const int64_t panel_bytes = job.n > 16 ? 256 << 10 : 16 << 10;
  const int64_t tiles = larger<int64_t>(panel_bytes / (job.width * sizeof(V) * 4), 1);
  const int64_t columns = least<int64_t>(tiles, 8) * 4 * kLanes<T>;
  const int64_t size = Search<T>::memory_size(job.width, job.n, columns), entries = job.n * job.count;
  const Scratch scratch(parts * size * sizeof(V) + copies * entries * (sizeof(T) + sizeof(int64_t)));
  if (!scratch.data) return kOutOfMemory;
  int64_t* const spare = (int64_t*)((V*)scratch.data + parts * size);
  const Heap<T> others = {(T*)(spare + copies * entries), spare, job.count};

  all_parts(parts, [&](int part) {
    const Heap<T> heaps = copies && part ? others.of_row((part - 1) * job.n) : result;
    const Range rows = copies ? Range{0, job.n} : Range{0, job.n}.share(part, parts);
    for (int64_t i = rows.begin; i < rows.end; ++i) heaps.of_row(i).clear();
    V* const memory = (V*)scratch.data + part * size;
    const Search<T> search = {(T*)a[3], (T*)a[4], (T*)a[5], (T*)a[2], job.width, columns, heaps, memory};
    search.run(rows, copies ? Range{0, job.m}.share(part, parts) : Range{0, job.m});
  });
  for (int64_t at = 0; at < copies * entries; ++at)
    result.of_row(at / job.count % job.n).offer(others.keys[at], others.indices[at]);
  return kDone;
}

// A heapsort of each row by distance and then index. A missing or NaN entry comes last.
template <class T> Status in_order(const PairJob& job) {
  void* const* const a = job.arrays;
  const int parts = threads_for(job, 256);
  bool is_unsure = false;
  all_parts(parts, [&](int part) {
    const Range rows = Range{0, job.n}.share(part, parts);
    const int64_t m = job.m, k = job.count;
    for (int64_t i = rows.begin; i < rows.end; ++i) {
      T *const keys = (T*)a[0] + i * m, *const distances = (T*)a[3] + i * k;
      int64_t *const ties = (int64_t*)a[1] + i * m, *const indices = (int64_t*)a[4] + i * k;
      const auto before = [=](T key, int64_t tie, int64_t at) {
        return (key < keys[at]) | ((key == keys[at]) & (tie < ties[at]));
      };
      const auto sink = [=](T key, int64_t tie, int64_t at, int64_t size) {
        for (int64_t child = 2 * at + 1; child < size; at = child, child = 2 * at + 1) {
          child += before(keys[child], ties[child], least(child + 1, size - 1));
          if (!before(key, tie, child)) break;
          keys[at] = keys[child], ties[at] = ties[child];
        }
        keys[at] = key, ties[at] = tie;
      };
      for (int64_t at = m - 1; at >= 0; --at) {
        const bool is_missing = ties[at] < 0 || keys[at] != keys[at];
        sink(is_missing ? __builtin_inf() : keys[at], is_missing ? INT64_MAX : ties[at], at, m);
      }
      for (int64_t at = m - 1; at >= 0; --at) {
        const bool is_missing = ties[0] == INT64_MAX;
        if (at < k) distances[at] = is_missing ? __builtin_nan("") : keys[0], indices[at] = is_missing ? -1 : ties[0];
        sink(keys[at], ties[at], 0, at);
      }
      if (((T*)a[2])[i] <= distances[k - 1]) __atomic_store_n(&is_unsure, true, __ATOMIC_RELAXED);
    }
  });
  return is_unsure ? kFound : kDone;
}

}  // namespace

Status run_in_order(const PairJob& job) { return job.is_double ? in_order<double>(job) : in_order<float>(job); }

Status run_nearest(const PairJob& job) { return job.is_double ? run<double>(job) : run<float>(job); }

}  // namespace HYPKERN_ISA
