// Matrix products with any strides, for CPUs on which PyTorch's library runs at half speed; and the pulls of
// wide rows, which are the same loop with a subtraction in it.
//
// A tile of the result stays in registers: each step multiplies a few numbers of a by a few vectors of a row of b.
#include "block.h"
#include "resources.h"

namespace HYPKERN_ISA {
namespace {

template <class T, bool Pulls> struct Product {
  using V = Vec<T>;
  static constexpr int L = kLanes<T>, kVectors = HYPKERN_BYTES == 64 && !Pulls ? 4 : 2, kPanel = kVectors * L;
  static constexpr int kRows = HYPKERN_BYTES < 64 && Pulls ? 3 : 6;
  // A block of b, which stays in the L2 cache. Sums restart with each, which also keeps their error from growing.
  static constexpr int64_t kDepth = 256, kColumns = 1024 / sizeof(T);
  // Rows of a transposed a that are copied together. The odd pitch keeps the copy's lines from sharing cache sets.
  static constexpr int64_t kBand = 96, kBandPitch = kBand + 64 / sizeof(T);
  static constexpr int64_t kScratch = kDepth * (kColumns + kBandPitch);

  struct Matrix {
    const T* data;
    int64_t down, across;
    Matrix from(int64_t row, int64_t column) const { return {data + row * down + column * across, down, across}; }
  };

  int64_t pitch;   // of the result
  intptr_t to_own;  // bytes from the result to the pulled rows

  // R rows by C vectors, the last with `last` lanes. Rows of b can be read as whole vectors, unless `Ragged`.
  template <int R, int C, bool Ragged>
  void tile(Matrix a, const T* b, int64_t b_down, int64_t depth, T* to, int last, bool adds) const {
    V sums[R][C] = {}, own[R][C];
    if constexpr (Pulls) HYPKERN_EACH(r, R) HYPKERN_EACH(c, C) {
      const T* at = (const T*)((intptr_t)to + to_own) + r * pitch + c * L;
      own[r][c] = load_some<V>(at, c < C - 1 ? L : last);
      __builtin_prefetch(at + R * pitch, 0, 2), __builtin_prefetch(at + kPanel, 0, 2);
    }
    HYPKERN_EACH(r, R) HYPKERN_EACH(c, C) __builtin_prefetch(to + r * pitch + c * L, 1);
    for (const T* column = a.data; depth > 0; --depth, column += a.across, b += b_down) {
      V line[C];
      HYPKERN_EACH(c, C) line[c] = Ragged && c == C - 1 ? load_some<V>(b + c * L, last) : load(b + c * L);
      HYPKERN_EACH(r, R) HYPKERN_EACH(c, C) sums[r][c] += column[r * a.down] * (Pulls ? own[r][c] - line[c] : line[c]);
    }
    if constexpr (Pulls) HYPKERN_EACH(r, R) HYPKERN_EACH(c, C) sums[r][c] *= 2;
    // All loads come first: one that overlaps a masked store would wait for it.
    if (adds) HYPKERN_EACH(r, R) HYPKERN_EACH(c, C) {
      const T* at = to + r * pitch + c * L;
      sums[r][c] += c < C - 1 ? load(at) : load_some<V>(at, last);
    }
    HYPKERN_EACH(r, R) HYPKERN_EACH(c, C) {
      T* at = to + r * pitch + c * L;
      c < C - 1 ? store(at, sums[r][c]) : store_some(at, sums[r][c], last);
    }
  }

  // `rows` by `columns`, at most a panel.
  template <int C = kVectors>
  void strip(Matrix a, const T* b, int64_t b_down, int64_t depth, T* to, int64_t rows, int columns, bool adds) const {
    if constexpr (C > 1)
      if (columns <= (C - 1) * L) return strip<C - 1>(a, b, b_down, depth, to, rows, columns, adds);
    const int last = columns - (C - 1) * L;
    const auto tiles = [&](auto height) {
      constexpr int R = decltype(height)::at[0];
      for (; rows >= R; rows -= R, a = a.from(R, 0), to += R * pitch)
        last < L ? tile<R, C, true>(a, b, b_down, depth, to, last, adds)
                 : tile<R, C, false>(a, b, b_down, depth, to, last, adds);
    };
    tiles(Numbers<(C > 1 ? kRows : Pulls ? 2 * kRows : 8)>{});
    if constexpr (!Pulls) tiles(Numbers<4>{});
    tiles(Numbers<2>{});
    tiles(Numbers<1>{});
  }

  // Copies `depth` by `columns` of a matrix into panels that are each `panel` columns wide.
  template <int64_t panel> static void pack(Matrix from, int64_t depth, int64_t columns, T* to) {
    const auto at = [&](int64_t k, int64_t j) { return to + j / panel * panel * depth + k * panel + j % panel; };
    if (from.across != 1 && from.down == 1) {
      for (int64_t j = 0; j < columns; j += L)
        for (int64_t k = 0; k < depth; k += L)
          transpose(from.from(k, j).data, from.across, least<int64_t>(L, columns - j), least<int64_t>(L, depth - k),
                    [&](int line, V lanes) { store(at(k + line, j), lanes); });
      return;
    }
    for (int64_t k = 0; k < depth; ++k) {
      const T* row = from.from(k, 0).data;
      int64_t j = 0;
      for (; from.across == 1 && j + L <= columns; j += L) {
        __builtin_prefetch(row + j + 6 * from.down);
        store(at(k, j), load(row + j));
      }
      for (; j < columns; ++j) *at(k, j) = row[j * from.across];
    }
  }

  void block(Matrix a, Matrix b, int64_t rows, int64_t depth, int64_t columns, T* to, bool adds, T* scratch) const {
    const bool packs_b = b.across != 1 || (rows > kRows && b.down > 2 * kPanel);
    const bool packs_a = a.down == 1 && a.across > kBandPitch;
    T* const band = scratch + kDepth * kColumns;
    if (packs_b) pack<kPanel>(b, depth, columns, scratch);
    const int64_t height = packs_a || columns <= kPanel ? kBand : depth < kDepth / 4 ? kRows : 4 * kRows;
    for (int64_t i = 0; i < rows; i += height) {
      const int64_t some = least(height, rows - i);
      Matrix part = a.from(i, 0);
      if (packs_a) {
        pack<kBandPitch>({part.data, a.across, 1}, depth, some, band);
        part = {band, 1, kBandPitch};
      }
      for (int64_t j = 0; j < columns; j += kPanel)
        strip(part, packs_b ? scratch + j * depth : b.data + j, packs_b ? kPanel : b.down, depth, to + i * pitch + j,
              some, least<int64_t>(kPanel, columns - j), adds);
    }
  }

  void multiply(Matrix a, Matrix b, int64_t rows, int64_t depth, int64_t columns, T* to, bool adds, T* scratch) const {
    const int64_t deep = least(depth, kDepth), wide = kDepth / deep * kColumns;
    for (int64_t j = 0; j < columns; j += wide)
      for (int64_t k = 0; k < depth; k += deep)
        block(a.from(0, k), b.from(k, j), rows, least(deep, depth - k), least(wide, columns - j), to + j, adds || k,
              scratch);
  }
};

constexpr int64_t kWorkPerThread = 1 << 19;

// Threads divide the rows, the columns or, for a small result, the depth; then all but the first sum in a copy.
template <class T, bool Pulls> Status run(const ProductJob& job) {
  using P = Product<T, Pulls>;
  const int64_t m = job.rows, k = job.depth, n = job.columns;
  const bool by_depth = k > 4 * (m + n), by_rows = !by_depth && m >= n;
  const int64_t length = by_depth ? k : by_rows ? m : n, unit = by_depth || by_rows ? 8 : P::L;
  const int64_t units = (length + unit - 1) / unit;
  const int64_t work = least((m + 16) * (k + 16) * (n + 16) / kWorkPerThread, units);
  const int parts = work > 1 ? least<int64_t>(job.threads, work) : 1;
  const int64_t copy_size = by_depth ? m * n : 0;
  const Scratch scratch((parts * P::kScratch + (parts - 1) * copy_size) * sizeof(T));
  if (!scratch.data) return kOutOfMemory;
  T *const result = (T*)job.result, *const copies = (T*)scratch.data + parts * P::kScratch;

  all_parts(parts, [&](int part) {
    const int64_t first = units * part / parts * unit, size = least(units * (part + 1) / parts * unit, length) - first;
    const typename P::Matrix a = {(T*)job.a, job.a_down, job.a_across}, b = {(T*)job.b, job.b_down, job.b_across};
    T* const own = (T*)scratch.data + part * P::kScratch;
    T* const whole = by_depth && part ? copies + (part - 1) * copy_size : result;
    const P p = {n, (intptr_t)job.own - (intptr_t)whole};
    if (by_rows) p.multiply(a.from(first, 0), b, size, k, n, result + first * n, job.adds, own);
    else if (!by_depth) p.multiply(a, b.from(0, first), m, k, size, result + first, job.adds, own);
    else p.multiply(a.from(0, first), b.from(first, 0), m, size, n, whole, job.adds && !part, own);
  });
  for (int part = 1; part < parts; ++part) add_to(result, copies + (part - 1) * copy_size, copy_size);
  return kDone;
}

}  // namespace

Status run_product(const ProductJob& job) {
  if (job.own) return job.is_double ? run<double, true>(job) : run<float, true>(job);
  return job.is_double ? run<double, false>(job) : run<float, false>(job);
}

}  // namespace HYPKERN_ISA
