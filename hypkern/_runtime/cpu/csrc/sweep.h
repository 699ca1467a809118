// The loops around a generated kernel's arithmetic, over one block of rows.
#pragma once
#include "block.h"
#include "vecmath.h"

namespace HYPKERN_ISA {

template <class... Steps> struct Sequence {};

template <class T, class Step> struct Sweep {
  using V = Vec<T>;
  static constexpr int L = kLanes<T>, F = Step::Fetches::size;
  static constexpr int R = Step::Reads::size, S = Step::Takes::size, K = Step::Keeps::size, W = Step::Writes::size;
  // Plain sums of this many vectors are added with compensation, so the error does not grow with the width.
  static constexpr int kRun = 32;

  const T *reads[R + 1], *ahead[F + 1];
  T* writes[W + 1];
  bool optional;
  int64_t at = 0;

  // One vector of each operand, or its first n lanes. The next starts n elements on.
  template <bool Whole> HYPKERN_INLINE void visit(int64_t n, const V* numbers, V* sums, Mask<T> live) {
    V in[R + 1], out[W + 1];
    HYPKERN_EACH(i, F) __builtin_prefetch(ahead[i] + at);
    HYPKERN_EACH(i, R) in[i] = Whole ? load(reads[i] + at) : load_some<V>(reads[i] + at, n);
    HYPKERN_EACH(i, W) out[i] = V{};
    Step::apply(in, numbers, sums, out, live, optional);
    HYPKERN_EACH(i, W) Whole ? store(writes[i] + at, out[i]) : store_some(writes[i] + at, out[i], n);
    at += n;
  }

  HYPKERN_INLINE void narrow_band(Space space, int groups, const V* slots, V* lists) {
    const int shift = __builtin_ctz(space.pitch);
    const Mask<T> live = (iota<T>() & (space.pitch - 1)) < int(space.width);
    Mask<T> row = iota<T>() >> shift;
    V band[S + 1];
    HYPKERN_EACH(i, S) band[i] = slots[Step::Takes::at[i]];
    for (V* list = lists; list < lists + groups; ++list, row += L >> shift) {
      V numbers[S + 1], sums[K + 1];
      HYPKERN_EACH(i, S) numbers[i] = permute(band[i], row);
      HYPKERN_EACH(i, K) sums[i] = -V{};
      visit<!kMasksAreFree>(space.group_size, numbers, sums, live);
      HYPKERN_EACH(i, K) list[i * L] = sums[i];
    }
  }

  HYPKERN_INLINE void wide_band(Space space, int rows, const V* slots, V* lists) {
    const int tail = space.apart ? 0 : space.width % L;
    const int64_t step = space.apart ? space.apart : L, run = kRun * step;
    const int64_t whole = space.apart ? space.width * step : space.width - tail;
    const int64_t between = space.row_size - space.width;
    for (int row = 0; row < rows; ++row) {
      V numbers[S + 1], sums[K + 1];
      if (space.apart) HYPKERN_EACH(i, S) numbers[i] = slots[Step::Takes::at[i]];
      else HYPKERN_EACH(i, S) numbers[i] = splat(slots[Step::Takes::at[i]][row]);
      HYPKERN_EACH(i, K) sums[i] = V{};
      const int64_t stop = at + whole;
      const bool is_long = K && __builtin_expect(whole > run, false);
      if (is_long) HYPKERN_EACH(i, K) lists[i * L + row] = V{};
      for (int64_t end = is_long ? at + run : stop;; end = least(at + run, stop)) {
        do visit<true>(step, numbers, sums, ~Mask<T>{});
        while (at < end);
        if (!is_long || at == stop) break;
        HYPKERN_EACH(i, K) {  // Kahan's sum, with what each addition loses starting the next run
          V& total = lists[i * L + row];
          const V sum = total + sums[i];
          sums[i] = sum - sum == 0 ? sums[i] - (sum - total) : V{};  // an overflow must stay infinite, not turn NaN
          total = sum;
        }
      }
      if (tail) visit<false>(tail, numbers, sums, iota<T>() < tail);
      at += between;
      if (is_long) HYPKERN_EACH(i, K) sums[i] += lists[i * L + row];
      HYPKERN_EACH(i, K) lists[i * L + row] = sums[i];
    }
  }

  __attribute__((noinline)) static void run(const Block<T>& block, int slots_per_band) {
    if (K == 0 && !block.wanted[Step::space]) return;
    Sweep sweep;
    HYPKERN_EACH(i, R) sweep.reads[i] = block.tiles[Step::Reads::at[i]];
    HYPKERN_EACH(i, W) sweep.writes[i] = block.tiles[Step::Writes::at[i]];
    HYPKERN_EACH(i, F) sweep.ahead[i] = block.ahead[Step::Fetches::at[i]];
    sweep.optional = block.optional;
    const Space space = block.spaces[Step::space];
    V* slots = block.slots;
    V lists[K * L + L];
    for (int rows = block.rows; rows > 0; rows -= L, slots += slots_per_band) {
      const int groups = (least(rows, L) * space.pitch + L - 1) / L;
      if (space.width <= L && !space.apart) sweep.narrow_band(space, groups, slots, lists);
      else sweep.wide_band(space, groups, slots, lists);
      if (space.apart) sweep.at += space.group_size - space.width * space.apart;
      if (K) block.folder(lists, K, groups, space.pitch, slots, Step::Keeps::at);
    }
  }
};

template <class T, class Step> HYPKERN_INLINE bool run_step(const Block<T>& block, int slots_per_band) {
  bool failed = false;
  if constexpr (Step::space >= 0) {
    Sweep<T, Step>::run(block, slots_per_band);
  } else {
    Vec<T>* slots = block.slots;
    for (int rows = block.rows; rows > 0; rows -= kLanes<T>, slots += slots_per_band)
      failed |= Step::apply(slots, block.optional);
  }
  return failed;
}

template <class T, int Slots, class Steps> struct Runner;

template <class T, int Slots, class... Steps> struct Runner<T, Slots, Sequence<Steps...>> {
  static bool run(const Block<T>& block) { return !(run_step<T, Steps>(block, Slots) || ...); }
};

template <class T, class K, class Version> constexpr Tier<T> tier() {
  if constexpr (Version::is_script)
    return {Version::Places::at, nullptr, {Version::code, Version::constants, Version::registers, Version::special}};
  else return {Version::Places::at, Runner<T, K::slots, typename Version::Steps>::run};
}

template <class T, class K, class Tiers> constexpr Program<T> program = {};

template <class T, class K, class... Versions>
constexpr Program<T> program<T, K, Sequence<Versions...>> = {K::inputs, K::operands, K::slots, K::optional,
                                                             {tier<T, K, Versions>()...}};

// The tier for likely rows is worth its time in the compiler only in float32, and without HYPKERN_QUICK_BUILD. A user's
// kernel is compiled only for the type that it is called with: HYPKERN_ONLY is then that type's size.
template <class T, class K> constexpr const void* program_if_built() {
#ifdef HYPKERN_ONLY
  if constexpr (sizeof(T) != HYPKERN_ONLY) return nullptr;
  else
#endif
#ifndef HYPKERN_QUICK_BUILD
  if constexpr (sizeof(T) == 4) return &program<T, K, typename K::AllTiers>;
  else
#endif
    return &program<T, K, typename K::Tiers>;
}

template <class K> constexpr Kernel describe(const char* name) {
  static_assert(K::operands <= kOperands);
  return {name, K::inputs, K::operands, {program_if_built<float, K>(), program_if_built<double, K>()}};
}

}  // namespace HYPKERN_ISA
