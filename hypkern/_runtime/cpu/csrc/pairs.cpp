// The sums of all pairs, stored as a matrix; and their gradient.
#include "pairs.h"

namespace HYPKERN_ISA {
namespace {

template <class T> struct Pairs {
  using V = Vec<T>;
  static constexpr int L = kLanes<T>;
  // A panel's size. Sums restart with each panel, which also keeps their error from growing with the length.
  static constexpr int64_t kColumns = 32 * L, kDepth = 128, kRows = 1024;
  static constexpr int64_t kPanel = kDepth * (kColumns / L + 1);

  int64_t m, width;
  const T *x, *y, *u, *v;
  T* matrix;
  T *by_x, *by_y;
  V *panel, *second;  // y transposed; v transposed, or the sums for by_y

  int64_t pitch(Range js) const { return Panel<T>{panel, width, js}.pitch(); }

  template <bool Mixed> void fill(Range rows, Range columns) const {
    HYPKERN_PIECES(js, columns, kColumns) HYPKERN_PIECES(ks, (Range{0, width}), kDepth) {
      const Panel<T> of_y = {panel, width, js, ks};
      of_y.pack(y);
      if (Mixed) Panel<T>{second, width, js, ks}.pack(v);
      const auto store = [=, *this](int64_t i, int64_t j, auto& sums, int lanes) HYPKERN_INLINED {
        HYPKERN_EACH(c, sizeof sums / sizeof(V)) {
          T* to = matrix + i * m + j + c * L;
          store_some(to, sums[c] * T(Mixed ? 2 : 1) + (ks.begin ? load_some<V>(to, lanes) : V{}), lanes);
        }
      };
      of_y.template sums<Mixed>(rows, x, u, second, store);
    }
  }

  // The pulls between R rows of x and the panel.
  template <int R> void pull_rows(int64_t i, Range js, Range ks) const {
    const int64_t step = pitch(js), vectors = (js.size() + L - 1) / L;
    V weights[kColumns / L][R], lists[R * L] = {}, folded[R];
    for (int64_t j = 0; j < vectors; ++j) HYPKERN_EACH(r, R)
      weights[j][r] = 2 * load_some<V>(matrix + (i + r) * m + js.begin + j * L, least<int64_t>(L, js.size() - j * L));
    HYPKERN_PIECES(some, ks, L) {
      for (int64_t k = some.begin; k < some.end; ++k) {
        const V* line = panel + (k - ks.begin) * step;
        V* totals = second + (k - ks.begin) * step;
        V own[R], sums[R] = {};
        HYPKERN_EACH(r, R) own[r] = splat(x[(i + r) * width + k]);
        for (int64_t j = 0; j < vectors; ++j) {
          V total = totals[j];
          HYPKERN_EACH(r, R) {
            const V d = own[r] - line[j];
            sums[r] += weights[j][r] * d;
            total -= weights[j][r] * d;
          }
          totals[j] = total;
        }
        HYPKERN_EACH(r, R) lists[r * L + k - some.begin] = sums[r];
      }
      static constexpr int in_order[] = {0, 1, 2, 3, 4, 5, 6, 7};
      fold<T>(lists, R, L, L, folded, in_order);
      HYPKERN_EACH(r, R) add_some(by_x + (i + r) * width + some.begin, folded[r], some.size());
    }
  }

  // The same for a few y, such as a classifier's, with lanes over the coordinates. `totals` has a vector for each y.
  template <int R> HYPKERN_INLINE void pull_few(int64_t i, Range js, Range ks, V* totals) const {
    V own[R], sums[R] = {};
    HYPKERN_EACH(r, R) own[r] = load_some<V>(x + (i + r) * width + ks.begin, ks.size());
    for (int64_t j = js.begin; j < js.end; ++j, ++totals) {
      const V other = load_some<V>(y + j * width + ks.begin, ks.size());
      V total = {};
      HYPKERN_EACH(r, R) {
        const V d = own[r] - other;
        sums[r] += matrix[(i + r) * m + j] * d;
        total += matrix[(i + r) * m + j] * d;
      }
      *totals += total;
    }
    HYPKERN_EACH(r, R) store_some(by_x + (i + r) * width + ks.begin, 2 * sums[r], ks.size());
  }

  void pull_few(Range rows, Range js) const {
    HYPKERN_PIECES(is, rows, 128) HYPKERN_PIECES(ks, (Range{0, width}), L) {
      memset(second, 0, js.size() * sizeof(V));
      int64_t i = is.begin;
      for (; i + 4 <= is.end; i += 4) pull_few<4>(i, js, ks, second);
      for (; i < is.end; ++i) pull_few<1>(i, js, ks, second);
      for (int64_t j = js.begin; j < js.end; ++j)
        add_some(by_y + j * width + ks.begin, -2 * second[j - js.begin], ks.size());
    }
  }

  void pull(Range rows, Range columns) const {
    const auto vectors = [](int64_t size) { return (size + L - 1) / L; };
    const int64_t few = columns.size();
    if (few <= 8 * L && few * vectors(width) <= (width + L / 4) * (vectors(few) + 1)) return pull_few(rows, columns);
    constexpr int R = kRegisters / 4;
    const Range depths = {0, width};
    HYPKERN_PIECES(is, rows, kRows) HYPKERN_PIECES(js, columns, kColumns) HYPKERN_PIECES(ks, depths, kDepth) {
      Panel<T>{panel, width, js, ks}.pack(y);
      memset(second, 0, ks.size() * pitch(js) * sizeof(V));
      int64_t i = is.begin;
      for (; i + R <= is.end; i += R) pull_rows<R>(i, js, ks);
      for (; i < is.end; ++i) pull_rows<1>(i, js, ks);
      for (int64_t j = 0; j < js.size(); j += L)
        for (int64_t k = 0; k < ks.size(); k += L) {
          const int depth = least<int64_t>(L, ks.size() - k);
          T* const corner = by_y + (js.begin + j) * width + ks.begin + k;
          transpose((const T*)(second + k * pitch(js)) + j, pitch(js) * L, depth, least<int64_t>(L, js.size() - j),
                    [&](int line, V lanes) { add_some(corner + line * width, lanes, depth); });
        }
    }
  }
};

struct Arrays {
  void *x, *y, *u, *v, *matrix, *by_x, *by_y;
};

// Threads divide the batch if they can, or else the longer of x and y. Each but the first then sums the pulls on the
// shorter in a copy of its own.
template <class T> Status run(const PairJob& job, Arrays all) {
  using P = Pairs<T>;
  const int parts = threads_for(job, job.width + 4);
  const bool by_batch = job.batch % parts == 0 || job.batch > 4 * parts, by_rows = job.n >= job.m;
  const int64_t x_size = job.n * job.width, y_size = job.m * job.width;
  const int64_t copy_size = all.by_x && !by_batch ? job.batch * least(x_size, y_size) : 0;
  const int64_t panels_bytes = 2 * P::kPanel * sizeof(Vec<T>);
  const Scratch scratch(parts * panels_bytes + (parts - 1) * copy_size * sizeof(T));
  if (!scratch.data) return kOutOfMemory;
  T* const copies = (T*)(scratch.data + parts * panels_bytes);

  all_parts(parts, [&](int part) {
    const auto share = [&](int64_t size, bool divided) {
      return divided ? Range{0, size}.share(part, parts) : Range{0, size};
    };
    const Range batches = share(job.batch, by_batch);
    const Range rows = share(job.n, !by_batch && by_rows), columns = share(job.m, !by_batch && !by_rows);
    T *by_x = (T*)all.by_x, *by_y = (T*)all.by_y;
    if (copy_size && part) (by_rows ? by_y : by_x) = copies + (part - 1) * copy_size;
    Vec<T>* panel = (Vec<T>*)(scratch.data + part * panels_bytes);
    for (int64_t b = batches.begin; b < batches.end; ++b) {
      const auto at = [&](const void* data, int64_t size) { return data ? (T*)data + b * size : nullptr; };
      const P pairs = {job.m, job.width, at(all.x, x_size), at(all.y, y_size), at(all.u, x_size), at(all.v, y_size),
                       at(all.matrix, job.n * job.m), at(by_x, x_size), at(by_y, y_size), panel, panel + P::kPanel};
      if (by_x) {
        memset(pairs.by_x + rows.begin * job.width, 0, rows.size() * job.width * sizeof(T));
        memset(pairs.by_y + columns.begin * job.width, 0, columns.size() * job.width * sizeof(T));
        pairs.pull(rows, columns);
      } else if (all.u) {
        pairs.template fill<true>(rows, columns);
      } else {
        pairs.template fill<false>(rows, columns);
      }
    }
  });
  T* const total = (T*)(by_rows ? all.by_y : all.by_x);
  for (int part = 1; part < parts; ++part) add_to(total, copies + (part - 1) * copy_size, copy_size);
  return kDone;
}

}  // namespace

Status run_products(const PairJob& job) {
  void* const* const a = job.arrays;
  return (job.is_double ? run<double> : run<float>)(job, {a[0], a[1], a[2], a[3], a[4]});
}

Status run_pulls(const PairJob& job) {
  void* const* const a = job.arrays;
  const int64_t n = job.n, m = job.m, width = job.width, bytes = width * (job.is_double ? 8 : 4);
  if (job.batch == 1 && bytes >= 2 * HYPKERN_BYTES && least(n, m) >= 32) {  // the rows fill the lanes themselves
    const ProductJob on_x = {job.is_double, 0, n, m, width, m, 1, width, 1, job.threads, a[0], a[2], a[3], a[1]};
    if (run_product(on_x) != kDone) return kOutOfMemory;
    return run_product({job.is_double, 0, m, n, width, 1, m, width, 1, job.threads, a[0], a[1], a[4], a[2]});
  }
  return (job.is_double ? run<double> : run<float>)(job, {a[1], a[2], nullptr, nullptr, a[0], a[3], a[4]});
}

}  // namespace HYPKERN_ISA
