// The row skeleton: splits a job among threads and into blocks that fit the cache, and feeds a kernel each block.
#include "resources.h"
#include "staging.h"

namespace HYPKERN_ISA {
namespace {

constexpr int64_t kBlockBytes = 24 << 10;       // of all vector operands: later sweeps find a block in the L1 cache
constexpr int64_t kBytesPerThread = 48 << 10;  // less is done sooner than a thread wakes

// What all threads know of a job.
template <class T> struct Shape {
  static constexpr int L = kLanes<T>;
  const Program<T>& program;
  const Job& job;
  const Geometry& geometry = *job.geometry;
  const int64_t rows = geometry.n_outer * geometry.n_inner;
  Space spaces[kSpaces];
  int64_t row_bytes = sizeof(T);
  int block_rows;
  int64_t sum_at[kOperands + 1] = {};  // each summed output's place among a thread's partial sums

  Shape(const Program<T>& program, const Job& job) : program(program), job(job) {
    for (int i = 0; i < kSpaces; ++i)
      for (spaces[i] = {geometry.widths[i], 1}; spaces[i].pitch < least<int64_t>(spaces[i].width, L);)
        spaces[i].pitch *= 2;
    for (int i = 0; i < program.operands; ++i) {
      const int64_t size = is_vector(i) ? Staging<T>::row_size(space(i)) : 0;
      row_bytes += size * sizeof(T);
      sum_at[i + 1] = sum_at[i] + (geometry.operands[i].mode != kSummed ? 0 : size < L ? L : size);
    }
    // Scalar maths costs as much for one row as for a band, so only rows wide enough to hide that come in fewer.
    const int64_t bands = kBlockBytes / (L * row_bytes + program.slots * sizeof(Vec<T>));
    block_rows = bands ? least<int64_t>(bands * L, kMostRows) : L;
    while (block_rows > 1 && block_rows * row_bytes > 8 * kBlockBytes) block_rows /= 2;
  }

  bool is_vector(int operand) const { return program.places[operand] < 0; }
  Space space(int operand) const { return spaces[-1 - program.places[operand]]; }
  int64_t sums_size() const { return sum_at[program.operands]; }
  int64_t slots_size() const { return (block_rows + L - 1) / L * program.slots * L; }
  int64_t tile_size(int operand) const { return (block_rows * Staging<T>::row_size(space(operand)) / L + 2) * L; }

  int64_t worker_size() const {
    int64_t size = slots_size();
    for (int i = 0; i < program.operands; ++i) size += is_vector(i) ? tile_size(i) : 0;
    return size;
  }
};

// One thread's share.
template <class T> class Worker {
  using V = Vec<T>;
  using Stage = Staging<T>;
  static constexpr int L = kLanes<T>;

  const Shape<T>& shape;
  const Program<T>& program = shape.program;
  const Access* const access = shape.geometry.operands;
  double* const sums;
  Block<T> block;
  T* staged[kOperands];
  int varying[kOperands], n_varying = 0;  // the operands that differ from block to block, inputs first
  int64_t first, outer, inner;            // the block's first row, and its two indices
  int64_t listed[kMostRows];

  void* data(int i) const { return shape.job.operands[i].data; }
  int64_t group_size(Space space) const { return space.is_packed<T>() ? L : Stage::row_size(space); }

  Rows locate(int i) {
    const Access& a = access[i];
    if (a.mode == kIndexed) {
      for (int row = 0; row < block.rows; ++row) listed[row] = shape.job.index[first + row] * a.inner;
    } else if (inner + block.rows <= shape.geometry.n_inner || a.outer == a.inner * shape.geometry.n_inner) {
      return {block.rows, outer * a.outer + inner * a.inner, a.inner, nullptr};
    } else {
      for (int64_t row = 0, o = outer, n = inner; row < block.rows; ++row) {
        listed[row] = o * a.outer + n * a.inner;
        if (++n == shape.geometry.n_inner) n = 0, ++o;
      }
    }
    return {block.rows, 0, 0, listed};
  }

  void gather(int i, Rows rows) {
    with_type(access[i].dtype, data(i), [&](auto* from) {
      if (shape.is_vector(i)) Stage::gather(from, rows, access[i].column, shape.space(i), staged[i]);
      else Stage::gather_numbers(from, rows, block.slots + program.places[i], program.slots);
    });
  }

  // Sets up an operand that is the same in every block, or says that it is not.
  bool set_up_once(int i) {
    const Access& a = access[i];
    const bool shared = i < program.inputs && a.mode == kStrided && !a.outer && !a.inner;
    if (!shared && a.mode != kAbsent && a.mode != kValue) return false;
    if (shape.is_vector(i)) {
      const Space space = shape.space(i);
      block.tiles[i] = {staged[i], 0};
      if (shared) gather(i, {least(L / space.pitch, shape.block_rows), 0, 0, nullptr});
      else if (i < program.inputs) memset(staged[i], 0, group_size(space) * sizeof(T));
    } else if (i < program.inputs) {
      T value = a.mode == kValue ? T(shape.job.operands[i].value) : 0;
      if (shared) with_type(a.dtype, data(i), [&](auto* from) { value = read_one<T>(from); });
      for (int band = 0; band * L < shape.block_rows; ++band)
        block.slots[band * program.slots + program.places[i]] = splat(value);
    }
    return true;
  }

  void prepare(int i) {
    const Access& a = access[i];
    if (!shape.is_vector(i)) return i < program.inputs ? gather(i, locate(i)) : void();
    const Space space = shape.space(i);
    block.tiles[i] = {staged[i], group_size(space)};
    if (a.mode == kSummed) return;
    const Rows rows = locate(i);
    if (a.dtype == (sizeof(T) == 4 ? kFloat32 : kFloat64) && a.column == 1 && !rows.listed) {
      const bool whole_groups = space.width == space.pitch && rows.step == space.width && block.rows % L == 0;
      if (space.width >= L || whole_groups) {
        block.tiles[i] = {(T*)data(i) + rows.first, space.width >= L && rows.count > 1 ? rows.step : L};
        return;
      }
    }
    if (i < program.inputs) gather(i, rows);
  }

  void deliver(int i) {
    const Access& a = access[i];
    const V* slot = block.slots + (shape.is_vector(i) ? 0 : program.places[i]);
    if (a.mode == kSummed) {
      const Space space = shape.is_vector(i) ? shape.space(i) : Space{1, 1};
      const int lanes = block.rows * space.pitch, groups = (lanes + L - 1) / L, last = lanes - (groups - 1) * L;
      const int64_t vectors = group_size(space) / L;
      double* to = sums + shape.sum_at[i];
      if (!shape.is_vector(i)) return Stage::add_up(slot, groups, program.slots, last, to);
      for (int64_t v = 0; v < vectors; ++v) Stage::add_up((V*)staged[i] + v, groups, vectors, last, to + v * L);
    } else if (!shape.is_vector(i) || block.tiles[i].data == staged[i]) {
      with_type(a.dtype, data(i), [&](auto* to) {
        if (shape.is_vector(i)) Stage::scatter(to, locate(i), a.column, shape.space(i), staged[i]);
        else Stage::scatter_numbers(to, locate(i), slot, program.slots);
      });
    }
  }

 public:
  Worker(const Shape<T>& shape, T* memory, double* sums) : shape(shape), sums(sums) {
    memset(sums, 0, shape.sums_size() * sizeof(double));
    block.by_c = program.by_c >= 0 && access[program.by_c].mode != kAbsent;
    block.slots = (V*)memory;
    memory += shape.slots_size();
    for (int i = 0; i < kSpaces; ++i) block.spaces[i] = shape.spaces[i];
    for (int i = 0; i < program.operands; ++i) {
      staged[i] = memory;
      memory += shape.is_vector(i) ? shape.tile_size(i) : 0;
      if (!set_up_once(i)) varying[n_varying++] = i;
    }
  }

  // False if a row needs the torch path.
  bool run(int64_t begin, int64_t end) {
    for (first = begin; first < end; first += block.rows) {
      block.rows = least<int64_t>(shape.block_rows, end - first);
      outer = shape.geometry.n_outer > 1 ? first / shape.geometry.n_inner : 0;
      inner = first - outer * shape.geometry.n_inner;
      for (int k = 0; k < n_varying; ++k) prepare(varying[k]);
      if (program.run(block)) return false;
      for (int k = 0; k < n_varying; ++k)
        if (varying[k] >= program.inputs) deliver(varying[k]);
    }
    return true;
  }
};

// Adds the threads' partial sums in a fixed order, so that results repeat.
template <class T> void write_sums(const Shape<T>& shape, const double* sums, int64_t step, int parts) {
  for (int i = shape.program.inputs; i < shape.program.operands; ++i) {
    const Access& a = shape.geometry.operands[i];
    if (a.mode != kSummed) continue;
    const Space space = shape.is_vector(i) ? shape.space(i) : Space{1, 1};
    const int copies = kLanes<T> / space.pitch;
    with_type(a.dtype, shape.job.operands[i].data, [&](auto* to) {
      for (int64_t column = 0; column < space.width; ++column) {
        double sum = 0;
        for (int part = 0; part < parts; ++part)
          for (int copy = 0; copy < copies; ++copy) sum += sums[part * step + shape.sum_at[i] + copy * space.pitch + column];
        write_one(to + column * a.column, sum);
      }
    });
  }
}

template <int N, class V> HYPKERN_INLINE V fold_list(const V* list) {
  if constexpr (N == 1) {
    return *list;
  } else {
    const V a = fold_list<N / 2>(list), b = fold_list<N / 2>(list + N / 2);
    return alternate<0>(a, b) + alternate<1>(a, b);
  }
}

template <int N, class V>
HYPKERN_INLINE void fold_lists(const V* lists, int count, int pitch, V* slots, const int* which) {
  if constexpr (N > 1)
    if (pitch < N) return fold_lists<N / 2>(lists, count, pitch, slots, which);
  for (int i = 0; i < count; ++i) slots[which[i]] = fold_list<N>(lists + i * kLanes<Element<V>>);
}

}  // namespace

template <class T> void fold(const Vec<T>* lists, int count, int pitch, Vec<T>* slots, const int* which) {
  fold_lists<kLanes<T>>(lists, count, pitch, slots, which);
}

template <class T> Status run_rows(const Program<T>& program, const Job& job) {
  const Shape<T> shape(program, job);
  const int64_t blocks = (shape.rows + shape.block_rows - 1) / shape.block_rows;
  const int64_t worthwhile = least(blocks, shape.rows * (shape.row_bytes + program.slots * 2) / kBytesPerThread);
  const int parts = worthwhile > 1 ? least<int64_t>(job.threads, worthwhile) : 1;
  const int64_t sums_bytes = (shape.sums_size() * sizeof(double) + 63) / 64 * 64;
  const int64_t part_bytes = (sums_bytes + shape.worker_size() * sizeof(T) + 4095) / 4096 * 4096;
  const Scratch scratch(parts * part_bytes);
  if (!scratch.data) return kOutOfMemory;

  const bool done = all_parts(parts, [&](int part) {
    char* memory = scratch.data + part * part_bytes;
    const auto start = [&](int p) { return least(blocks * p / parts * shape.block_rows, shape.rows); };
    return Worker<T>(shape, (T*)(memory + sums_bytes), (double*)memory).run(start(part), start(part + 1));
  });
  if (done) write_sums(shape, (const double*)scratch.data, part_bytes / sizeof(double), parts);
  return done ? kDone : kUnusualRow;
}

template void fold<float>(const Floats*, int, int, Floats*, const int*);
template void fold<double>(const Doubles*, int, int, Doubles*, const int*);
template Status run_rows(const Program<float>&, const Job&);
template Status run_rows(const Program<double>&, const Job&);

}  // namespace HYPKERN_ISA
