// For each row of x, the `count` rows of y with the least keys |x − factor·y|²·scale. No matrix is stored.
#include "pairs.h"

namespace HYPKERN_ISA {
namespace {

// The least keys so far, with the greatest of them first. A place that is not filled has key ∞ and index −1.
template <class T> struct Heap {
  T* keys;
  int64_t* indices;
  int64_t size;

  Heap of_row(int64_t i) const { return {keys + i * size, indices + i * size, size}; }

  void clear() const {
    for (int64_t at = 0; at < size; ++at) keys[at] = __builtin_inf(), indices[at] = -1;
  }

  HYPKERN_INLINE void offer(T key, int64_t index) const {
    if (!(key < keys[0])) return;
    int64_t at = 0;
    for (int64_t child = 1; child < size; at = child, child = 2 * at + 1) {
      child += keys[least(child + 1, size - 1)] > keys[child];
      if (keys[child] <= key) break;
      keys[at] = keys[child], indices[at] = indices[child];
    }
    keys[at] = key, indices[at] = index;
  }

  __attribute__((noinline)) void offer(const Vec<T>* many, int vectors, int lanes, int64_t first) const {
    uint64_t chosen = 0;
    for (int c = 0; c < vectors; ++c) chosen |= bits_below(many[c], splat(keys[0]), lanes) << c * kLanes<T>;
    for (; chosen; chosen &= chosen - 1) offer(((const T*)many)[__builtin_ctzll(chosen)], first + __builtin_ctzll(chosen));
  }
};

template <class T> Status run(const PairJob& job) {
  using V = Vec<T>;
  constexpr int L = kLanes<T>;
  const T *x = (T*)job.arrays[0], *y = (T*)job.arrays[1], *factors = (T*)job.arrays[2], *scales = (T*)job.arrays[3];
  const Heap<T> result = {(T*)job.arrays[4], (int64_t*)job.arrays[5], job.count};

  // Threads divide the rows of x if each then has enough to pay for its panels. Otherwise each has heaps of its own.
  const int parts = threads_for(job, job.width + 4), copies = job.n < 128 * parts ? parts - 1 : 0;
  const int64_t panel_bytes = job.n > 16 ? 256 << 10 : 16 << 10;
  const int64_t columns = least<int64_t>(larger<int64_t>(panel_bytes / (job.width * sizeof(V) * 4), 1) * 4, 32) * L;
  const int64_t panel_size = job.width * (columns / L + 1), entries = job.n * job.count;
  const Scratch scratch(parts * panel_size * sizeof(V) + copies * entries * (sizeof(T) + sizeof(int64_t)));
  if (!scratch.data) return kOutOfMemory;
  int64_t* const spare = (int64_t*)((V*)scratch.data + parts * panel_size);
  const Heap<T> others = {(T*)(spare + copies * entries), spare, job.count};

  all_parts(parts, [&](int part) {
    const Heap<T> heaps = copies && part ? others.of_row((part - 1) * job.n) : result;
    const Range rows = copies ? Range{0, job.n} : Range{0, job.n}.share(part, parts);
    const Range points = copies ? Range{0, job.m}.share(part, parts) : Range{0, job.m};
    for (int64_t i = rows.begin; i < rows.end; ++i) heaps.of_row(i).clear();
    HYPKERN_PIECES(is, rows, 1024) HYPKERN_PIECES(js, points, columns) {
      const Panel<T> panel = {(V*)scratch.data + part * panel_size, job.width, js, {0, job.width}};
      panel.pack(y, factors);
      panel.template sums<false>(is, x, nullptr, nullptr, [=](int64_t i, int64_t j, auto& sums, int lanes) HYPKERN_INLINED {
        constexpr int C = sizeof sums / sizeof(V);
        V keys[C], lowest = splat(T(__builtin_inf()));
        HYPKERN_EACH(c, C) keys[c] = sums[c] * (C > 1 ? load(scales + j + c * L) : load_some<V>(scales + j, lanes));
        HYPKERN_EACH(c, C) lowest = lesser(keys[c], lowest);
        const Heap<T> heap = heaps.of_row(i);
        if (__builtin_expect(bits_below(lowest, splat(heap.keys[0]), lanes) != 0, false)) {
          V stored[C];
          HYPKERN_EACH(c, C) stored[c] = keys[c];
          heap.offer(stored, C, lanes, j);
        }
      });
    }
  });
  for (int64_t at = 0; at < copies * entries; ++at)
    result.of_row(at / job.count % job.n).offer(others.keys[at], others.indices[at]);
  return kDone;
}

}  // namespace

Status run_nearest(const PairJob& job) { return job.is_double ? run<double>(job) : run<float>(job); }

}  // namespace HYPKERN_ISA
