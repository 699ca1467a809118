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
    constexpr int lanes = kLanes<T>;
    for (int64_t i = rows.begin; i < rows.end; ++i) {
      const int64_t first = i / job.n * job.m, start = i * job.m;
      const T own = x_bound[i], *const bounds = y_bound + first, *const row = gaps + start;
      const auto look = [&](int64_t j, int n) HYPKERN_INLINED {
        const uint64_t far = bits_below(own + load_some<Vec<T>>(bounds + j, n), load_some<Vec<T>>(row + j, n), n);
        for (uint64_t close = far ^ ((1 << n) - 1); __builtin_expect(close != 0, false); close &= close - 1)
          visit(i, first + j + __builtin_ctzll(close), start + j + __builtin_ctzll(close));
      };
      int64_t j = columns.begin;
      for (; j + lanes <= columns.end; j += lanes) look(j, lanes);
      if (j < columns.end) look(j, columns.end - j);
    }
  }

  Range rows(int part) const { return Range{0, job.batch * job.n}.share(part, parts); }

  V difference(int64_t i, int64_t j, Range ks) const {
    const int n = ks.size();
    return load_some<V>(x + i * job.width + ks.begin, n) - load_some<V>(y + j * job.width + ks.begin, n);
  }

  Status mend_gaps() const {
    all_parts(parts, [&](int part) {
      each(rows(part), {0, job.m}, [&](int64_t i, int64_t j, int64_t at) {
        gaps[at] = squared_gap(x + i * job.width, y + j * job.width, S(1), job.width);
      });
    });
    return kDone;
  }

  Status find_any() const {
    bool found = false;
    all_parts(parts, [&](int part) {
      const Range is = rows(part);
      for (int64_t i = is.begin; i < is.end && !__atomic_load_n(&found, __ATOMIC_RELAXED); ++i)
        each({i, i + 1}, {0, job.m}, [&](auto...) { __atomic_store_n(&found, true, __ATOMIC_RELAXED); });
    });
    return found ? kFound : kDone;
  }

  // First for x and then for y, so that no two threads add to one row.
  Status add_pulls() const {
    const T* const w = (T*)job.arrays[5];
    S *const by_x = (S*)job.arrays[6], *const by_y = (S*)job.arrays[7];
    const Range ks = {0, job.width}, js = {0, job.m};
    for (int on_y = 0; on_y < 2; ++on_y)
      all_parts(parts, [&](int part) {
        const Range is = on_y ? Range{0, job.batch * job.n} : rows(part);
        each(is, on_y ? js.share(part, parts) : js, [&](int64_t i, int64_t j, int64_t at) {
          S* const to = on_y ? by_y + j * job.width : by_x + i * job.width;
          const S weight = on_y ? -2 * w[at] : 2 * w[at];
          HYPKERN_PIECES(some, ks, L) add_some(to + some.begin, weight * difference(i, j, some), some.size());
        });
      });
    return kDone;
  }
};

}  // namespace

Status run_any_close(const PairJob& job) {
  return job.is_double ? Close<double, double>{job}.find_any() : Close<float, float>{job}.find_any();
}

Status run_close_gaps(const PairJob& job) {
  if (job.is_double) return Close<double, double>{job}.mend_gaps();
  return job.has_double_rows ? Close<float, double>{job}.mend_gaps() : Close<float, float>{job}.mend_gaps();
}

Status run_close_pulls(const PairJob& job) {
  return job.is_double ? Close<double, double>{job}.add_pulls() : Close<float, float>{job}.add_pulls();
}

}  // namespace HYPKERN_ISA
