// Sums across lanes, for a whole band at once: three operations a row, where a row on its own would take eight.
#include "block.h"

namespace HYPKERN_ISA {
namespace {

template <class V> constexpr int kQuad = 16 / sizeof(Element<V>);  // shuffles within 128 bits are the cheap ones

// Every other lane of a and b within each 128 bits; or, `Across`, every other 128 bits of a, then of b.
template <class V, bool Across, int Odd> struct Halves {
  static constexpr int L = kLanes<Element<V>>, Q = kQuad<V>;
  static constexpr int from(int lane) {
    if (Across) return (lane / Q * 2 + Odd) * Q + lane % Q;
    return lane / Q * Q + lane % (Q / 2) * 2 + Odd + (lane % Q < Q / 2 ? 0 : L);
  }
};

// Where those shuffles leave each row's sum.
template <class V, int Pitch> struct Order {
  static constexpr int L = kLanes<Element<V>>, Q = kQuad<V>, kRows = L / Pitch, kInQuad = Q / Pitch;
  static constexpr int from(int row) {
    const int group = row / kRows, within = row % kRows;
    if constexpr (Pitch > Q) return (group / Q * kRows + within) * Q + group % Q;
    else return within / kInQuad * Q + group * kInQuad + within % kInQuad;
  }
};

template <int N, class V> HYPKERN_INLINE V add_tree(const V* list) {
  if constexpr (N == 1) {
    return *list;
  } else {
    constexpr bool across = N > kQuad<V>;
    const V a = add_tree<N / 2>(list), b = add_tree<N / 2>(list + N / 2);
    return shuffle<Halves<V, across, 0>>(a, b) + shuffle<Halves<V, across, 1>>(a, b);
  }
}

template <int Pitch, class V>
HYPKERN_INLINE void fold_at(const V* lists, int count, int pitch, V* slots, const int* which) {
  if constexpr (Pitch > 1)
    if (pitch < Pitch) return fold_at<Pitch / 2>(lists, count, pitch, slots, which);
  for (int i = 0; i < count; ++i) {
    const V sums = add_tree<Pitch>(lists + i * kLanes<Element<V>>);
    slots[which[i]] = shuffle<Order<V, Pitch>>(sums, sums);
  }
}

}  // namespace

template <class T> void fold(Vec<T>* lists, int count, int groups, int pitch, Vec<T>* slots, const int* which) {
  for (int group = groups; group < pitch; ++group)
    for (int i = 0; i < count; ++i) lists[i * kLanes<T> + group] = Vec<T>{};
  fold_at<kLanes<T>>(lists, count, pitch, slots, which);
}

template void fold<float>(Floats*, int, int, int, Floats*, const int*);
template void fold<double>(Doubles*, int, int, int, Doubles*, const int*);

}  // namespace HYPKERN_ISA
