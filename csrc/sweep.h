// The loops around a generated kernel's arithmetic, over one block of rows.
#pragma once
#include "block.h"
#include "vecmath.h"

namespace HYPKERN_ISA {

template <class... Steps> struct Sequence {};

template <class T, class Step> struct Sweep {
  using V = Vec<T>;
  static constexpr int L = kLanes<T>;
  static constexpr int R = Step::Reads::size, S = Step::Takes::size, K = Step::Keeps::size, W = Step::Writes::size;
  // Plain sums of this many vectors are added with compensation, so the error does not grow with the width.
  static constexpr int64_t kRun = 32 * L;

  Tile<T> reads[R + 1], writes[W + 1];
  bool by_c;

  // One vector of each operand, or its first n lanes.
  template <bool Whole> HYPKERN_INLINE void visit(int64_t column, int n, const V* numbers, V* sums, Mask<T> live) {
    V in[R + 1], out[W + 1];
    HYPKERN_EACH(i, R) in[i] = Whole ? load(reads[i].data + column) : load_some<V>(reads[i].data + column, n);
    HYPKERN_EACH(i, W) out[i] = V{};
    Step::apply(in, numbers, sums, out, live, by_c);
    HYPKERN_EACH(i, W) Whole ? store(writes[i].data + column, out[i]) : store_some(writes[i].data + column, out[i], n);
  }

  HYPKERN_INLINE void next_group() {
    HYPKERN_EACH(i, R) reads[i].data += reads[i].step;
    HYPKERN_EACH(i, W) writes[i].data += writes[i].step;
  }

  HYPKERN_INLINE void packed_band(Space space, int groups, const V* slots, V* lists) {
    const int shift = __builtin_ctz(space.pitch);
    const Mask<T> live = (iota<T>() & (space.pitch - 1)) < int(space.width);
    Mask<T> row = iota<T>() >> shift;
    for (int group = 0; group < groups; ++group, row += L >> shift, next_group()) {
      V numbers[S + 1], sums[K + 1];
      HYPKERN_EACH(i, S) numbers[i] = permute(slots[Step::Takes::at[i]], row);
      HYPKERN_EACH(i, K) sums[i] = -V{};
      visit<true>(0, L, numbers, sums, live);
      HYPKERN_EACH(i, K) lists[i * L + group] = sums[i];
    }
  }

  HYPKERN_INLINE void wide_band(Space space, int rows, const V* slots, V* lists) {
    const int tail = space.width % L;
    const int64_t whole = space.width - tail;
    for (int row = 0; row < rows; ++row, next_group()) {
      V numbers[S + 1], sums[K + 1];
      HYPKERN_EACH(i, S) numbers[i] = splat(slots[Step::Takes::at[i]][row]);
      HYPKERN_EACH(i, K) sums[i] = V{};
      if (tail) visit<false>(whole, tail, numbers, sums, iota<T>() < tail);
      for (int64_t start = 0, end; start < whole; start = end) {
        end = K ? least(start + kRun, whole) : whole;
        for (int64_t column = start; column < end; column += L) visit<true>(column, L, numbers, sums, ~Mask<T>{});
        HYPKERN_EACH(i, K) {  // Kahan's sum, with what each addition loses starting the next run
          V& total = lists[i * L + row];
          const V sum = start ? total + sums[i] : sums[i];
          sums[i] = start ? sums[i] - (sum - total) : V{};
          total = sum;
        }
      }
    }
  }

  __attribute__((noinline)) static void run(const Block<T>& block, int slots_per_band) {
    Sweep sweep;
    HYPKERN_EACH(i, R) sweep.reads[i] = block.tiles[Step::Reads::at[i]];
    HYPKERN_EACH(i, W) sweep.writes[i] = block.tiles[Step::Writes::at[i]];
    bool wanted = K > 0;
    HYPKERN_EACH(i, W) wanted |= sweep.writes[i].step != 0;
    if (!wanted) return;
    sweep.by_c = block.by_c;
    const Space space = block.spaces[Step::space];
    V* slots = block.slots;
    V lists[K * L + 1];
    for (int rows = block.rows; rows > 0; rows -= L, slots += slots_per_band) {
      const int groups = (least(rows, L) * space.pitch + L - 1) / L;
      if (space.is_packed<T>()) sweep.packed_band(space, groups, slots, lists);
      else sweep.wide_band(space, groups, slots, lists);
      if constexpr (K > 0) {
        for (int group = groups; group < space.pitch; ++group) HYPKERN_EACH(i, K) lists[i * L + group] = V{};
        fold<T>(lists, K, space.pitch, slots, Step::Keeps::at);
      }
    }
  }
};

template <class T, class Step> HYPKERN_INLINE bool run_step(const Block<T>& block, int slots_per_band) {
  bool unusual = false;
  if constexpr (Step::space >= 0) {
    Sweep<T, Step>::run(block, slots_per_band);
  } else {
    Vec<T>* slots = block.slots;
    for (int rows = block.rows; rows > 0; rows -= kLanes<T>, slots += slots_per_band)
      unusual |= Step::apply(slots, block.by_c);
  }
  return unusual;
}

template <class T, class K, class Steps = typename K::Steps> struct Compiled;

template <class T, class K, class... Steps> struct Compiled<T, K, Sequence<Steps...>> {
  static bool run(const Block<T>& block) { return (run_step<T, Steps>(block, K::slots) || ...); }
  static constexpr Program<T> program = {K::inputs, K::Places::size, K::slots, K::by_c, K::Places::at, run};
};

template <class K> Status run_kernel(const Job& job) {
  return job.geometry->is_double ? run_rows(Compiled<double, K>::program, job)
                                 : run_rows(Compiled<float, K>::program, job);
}

template <class K> constexpr Kernel describe(const char* name) {
  static_assert(K::Places::size <= kOperands);
  return {name, K::inputs, K::Places::size, run_kernel<K>};
}

}  // namespace HYPKERN_ISA
