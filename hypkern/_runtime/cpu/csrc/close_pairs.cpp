// The sums of close pairs, one pair at a time: in the type S of the rows, which may be wider than the matrices' T.
#include "pairs.h"

namespace HYPKERN_ISA {
namespace {

template <class T, class S> struct Close {
  using V = Vec<S>;
  static constexpr int L = kLanes<S>;
  const PairJob& job;
  T* const gaps = (T*)job.arrays[0];
  const T *const x_bound = (T*)job.arrays[1], *const y_bound = (T*)job.arrays[2];
  const S *const x = (S*)job.arrays[3], *const y = (S*)job.arrays[4];
  const int parts = threads_for(job, 2);

  // Calls `visit(i, j, place in the matrices)`. Rows of x and y are numbered through the whole batch.
  template <class Visit> void each(Range rows, Range columns, Visit visit) const {
    for (int64_t i = rows.begin; i < rows.end; ++i) {
      const int64_t first = i / job.n * job.m;
      HYPKERN_PIECES(js, columns, kLanes<T>) {
        const Vec<T> bound = x_bound[i] + load_some<Vec<T>>(y_bound + first + js.begin, js.size());
        const int64_t at = i * job.m + js.begin;
        const uint64_t far = bits_below(bound, load_some<Vec<T>>(gaps + at, js.size()), js.size());
        for (uint64_t close = ~far & ((1 << js.size()) - 1); close; close &= close - 1)
          visit(i, first + js.begin + __builtin_ctzll(close), at + __builtin_ctzll(close));
      }
    }
  }

  Range rows(int part) const { return Range{0, job.batch * job.n}.share(part, parts); }

  V difference(int64_t i, int64_t j, Range ks) const {
    return load_some<V>(x + i * job.width + ks.begin, ks.size()) - load_some<V>(y + j * job.width + ks.begin, ks.size());
  }

  void mend_gaps() const {
    all_parts(parts, [&](int part) {
      each(rows(part), {0, job.m}, [&](int64_t i, int64_t j, int64_t at) {
        V sums = {};
        HYPKERN_PIECES(ks, (Range{0, job.width}), L) sums += difference(i, j, ks) * difference(i, j, ks);
        S total = 0;
        HYPKERN_EACH(lane, L) total += sums[lane];
        gaps[at] = total;
      });
    });
  }

  // First for x and then for y, so that no two threads add to one row.
  Status add_pulls() const {
    const T* const w = (T*)job.arrays[5];
    S *const by_x = (S*)job.arrays[6], *const by_y = (S*)job.arrays[7];
    int64_t count = 0;
    all_parts(parts, [&](int part) {
      int64_t own = 0;
      each(rows(part), {0, job.m}, [&](int64_t, int64_t, int64_t) { ++own; });
      __atomic_fetch_add(&count, own, __ATOMIC_RELAXED);
    });
    if (sizeof(S) == sizeof(T) && 4 * count > job.batch * job.n * job.m) {  // then all pairs afresh take less time
      PairJob all = job;
      const void* const arrays[] = {w, x, y, by_x, by_y};
      memcpy(all.arrays, arrays, sizeof arrays);
      return run_pulls(all);
    }
    for (int on_y = 0; count && on_y < 2; ++on_y)
      all_parts(parts, [&](int part) {
        const Range is = on_y ? Range{0, job.batch * job.n} : rows(part), all = {0, job.m};
        each(is, on_y ? all.share(part, parts) : all, [&](int64_t i, int64_t j, int64_t at) {
          S* const to = on_y ? by_y + j * job.width : by_x + i * job.width;
          const S weight = on_y ? -2 * w[at] : 2 * w[at];
          HYPKERN_PIECES(ks, (Range{0, job.width}), L) add_some(to + ks.begin, weight * difference(i, j, ks), ks.size());
        });
      });
    return kDone;
  }
};

template <class Work> Status with_types(const PairJob& job, Work work) {
  if (job.is_double) return work(Close<double, double>{job});
  return job.has_double_rows ? work(Close<float, double>{job}) : work(Close<float, float>{job});
}

}  // namespace

Status run_close_gaps(const PairJob& job) {
  return with_types(job, [](const auto& close) { return close.mend_gaps(), kDone; });
}

Status run_close_pulls(const PairJob& job) {
  return with_types(job, [](const auto& close) { return close.add_pulls(); });
}

}  // namespace HYPKERN_ISA
