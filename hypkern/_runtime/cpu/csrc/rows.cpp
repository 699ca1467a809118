// The row skeleton: splits a job among threads and into blocks that fit the cache, and feeds a kernel each block.
#include "resources.h"
#include "shape.h"

namespace HYPKERN_ISA {
namespace {

constexpr int64_t kBytesPerThread = 96 << 10;  // less is done sooner than a thread wakes
constexpr int kSkippingBlocks = 15;  // that skip the first tier after it has failed on two blocks running

// One thread's share.
template <class T> class Worker {
  using V = Vec<T>;
  using Stage = Staging<T>;
  static constexpr int L = kLanes<T>;

  struct List {
    int size = 0, operands[kOperands];
    void add(int operand) { operands[size++] = operand; }
    const int* begin() const { return operands; }
    const int* end() const { return operands + size; }
  };

  const Shape<T>& shape;
  const Program<T>& program = shape.program;
  const Access* const access = shape.geometry.operands;
  double* const sums;
  Block<T> block;
  T* staged[kOperands];
  // Of the operands that differ from block to block: those used where they lie, the others, and the dense ones.
  List direct, gathered, delivered, streamed;
  int64_t first, outer, inner;  // the block's first row, and its two indices
  int repeated = 0;             // how many of its first rows the block before has done
  bool may_repeat = true;       // false if it overwrites its inputs
  int64_t listed[kMostRows];

  void* data(int i) const { return shape.job.operands[i].data; }
  bool has_one_level(const Access& a) const {
    return shape.geometry.n_outer == 1 || a.outer == a.inner * shape.geometry.n_inner;
  }

  Rows locate(int i) {
    const Access& a = access[i];
    if (a.mode == kIndexed) {
      for (int row = 0; row < block.rows; ++row) listed[row] = shape.job.index[first + row] * a.inner;
    } else if (inner + block.rows <= shape.geometry.n_inner || has_one_level(a)) {
      return {block.rows, outer * a.outer + inner * a.inner, a.inner, nullptr, a.column};
    } else {
      for (int64_t row = 0, o = outer, n = inner; row < block.rows; ++row) {
        listed[row] = o * a.outer + n * a.inner;
        if (++n == shape.geometry.n_inner) n = 0, ++o;
      }
    }
    return {block.rows, 0, 0, listed, a.column};
  }

  // Calls `copy` for each stretch of a block that lies across whose rows are evenly spaced and in one band.
  template <class Copy> void each_stretch(int i, Copy copy) {
    const Access& a = access[i];
    const int64_t width = shape.space(i).width, n_inner = has_one_level(a) ? INT64_MAX : shape.geometry.n_inner;
    for (int64_t row = 0, o = outer, n = inner; row < block.rows;) {
      const int lane = row % L, count = least(least<int64_t>(L - lane, block.rows - row), n_inner - n);
      const int64_t ahead = n + shape.block_rows < n_inner ? shape.block_rows : shape.block_rows + a.outer - n_inner;
      copy(Rows{count, o * a.outer + n * a.inner, a.inner, nullptr, a.column}, width, lane, ahead,
           staged[i] + (row - lane) * width);
      row += count;
      if ((n += count) == n_inner) n = 0, ++o;
    }
  }

  void gather_across(int i) {
    with_type(access[i].dtype, data(i), [&](auto* from) {
      each_stretch(i, [&](auto... stretch) { Stage::gather_across(from, stretch...); });
    });
  }

  // In place of `fold`: a sweep across leaves each row's sum in its lane already.
  static void keep_sums(V* lists, int count, int, int, V* slots, const int* which) {
    for (int i = 0; i < count; ++i) slots[which[i]] = lists[i * L];
  }

  bool is_across(int i) const { return shape.is_across && shape.is_vector(i); }

  void gather(int i, Rows rows) {
    with_type(access[i].dtype, data(i), [&](auto* from) {
      if (shape.is_vector(i)) Stage::gather(from, rows, shape.space(i), staged[i]);
      else Stage::gather_numbers(from, rows, block.slots + program.tiers[0].places[i], program.slots);
    });
  }

  void deliver(int i, const Tier<T>& tier) {
    const Access& a = access[i];
    V* slot = block.slots + (shape.is_vector(i) ? 0 : tier.places[i]);
    if (a.mode == kSummed) {
      if (repeated) *slot = iota<T>() < repeated ? V{} : *slot;
      const Space space = shape.is_vector(i) ? shape.space(i) : Space{1, 1, 1, program.slots * L};
      const T* from = shape.is_vector(i) ? staged[i] : (const T*)slot;
      const int lanes = block.rows * space.pitch, groups = (lanes + L - 1) / L, last = lanes - (groups - 1) * L;
      for (int64_t at = 0; at < space.width * (is_across(i) ? L : 1); at += L)
        Stage::add_up(from + at, groups, space.group_size, last, sums + shape.sum_at[i] + at);
      return;
    }
    with_type(a.dtype, data(i), [&](auto* to) {
      if (is_across(i)) each_stretch(i, [&](auto... stretch) { Stage::scatter_across(to, stretch...); });
      else if (shape.is_vector(i)) Stage::scatter(to, locate(i), shape.space(i), staged[i]);
      else Stage::scatter_numbers(to, locate(i), slot, program.slots);
    });
  }

  void fill_once(int i) {
    const Access& a = access[i];
    if (shape.is_vector(i) && a.mode == kAbsent) return (void)memset(staged[i], 0, shape.tile_size(i) * sizeof(T));
    if (is_across(i)) return gather_across(i);
    if (a.mode == kStrided) return gather(i, {shape.block_rows, 0, 0, nullptr, a.column});
    for (int band = 0; band * L < shape.block_rows; ++band)
      block.slots[band * program.slots + program.tiers[0].places[i]] =
          splat(T(a.mode == kValue ? shape.job.operands[i].value : 0));
  }

  // A load that overlaps the masked store of the row before it would wait for that store to finish.
  bool is_in_place(int output) const {
    for (int i = 0; i < program.inputs; ++i)
      if (access[i].mode == kStrided && data(i) == data(output)) return true;
    return false;
  }

  void classify(int i) {
    const Access& a = access[i];
    const bool is_input = i < program.inputs;
    if (is_input && a.mode != kIndexed && !a.outer && !a.inner && (shape.rows > 1 || a.mode != kStrided))
      return fill_once(i);
    if (a.mode == kAbsent) return;
    block.optional |= program.optional >> i & 1;
    if (shape.is_vector(i)) {
      const Space& space = shape.space(i);
      block.wanted[shape.space_number(i)] |= !is_input;
      const int64_t step = space.width > L ? space.row_size : space.width;
      const bool is_dense = a.column == 1 && (shape.rows == 1 || (a.inner == step && has_one_level(a)));
      if (a.mode == kStrided && is_dense && !shape.is_across) {
        if (shape.streams) streamed.add(i);
        const bool is_alike = shape.is_native(a) && space.row_size == step;
        if (is_alike && (is_input || space.group_size % L == 0 || !is_in_place(i))) return direct.add(i);
      }
    }
    (is_input ? gathered : delivered).add(i);
  }

  // A last group that its rows do not fill must not be read or written where it lies.
  void stage_ragged_operands() {
    const List all = direct;
    direct.size = 0;
    for (int i : all) {
      block.tiles[i] = staged[i];
      (block.rows * shape.space(i).pitch % L == 0 ? direct : i < program.inputs ? gathered : delivered).add(i);
    }
  }

  // Shortens a block that lies across to the whole bands that are left of its image, to be swept where they lie.
  // A last band starts early instead of being short. If it cannot, it is to be staged, and the result is false.
  bool point_across(int64_t begin) {
    const int64_t n_inner = shape.geometry.n_inner, left = least<int64_t>(block.rows, n_inner - inner);
    repeated = may_repeat && left < L && L - left <= least(inner, first - begin) ? L - left : 0;
    first -= repeated, inner -= repeated;
    const int64_t whole = (left + repeated) / L * L;
    block.rows = whole ? whole : least(block.rows, L);
    for (int i = 0; i < kSpaces; ++i) {
      block.spaces[i] = shape.spaces[i];
      if (whole) block.spaces[i].apart = shape.apart[i], block.spaces[i].group_size = L;
    }
    for (int i = 0; i < program.operands; ++i) {
      if (!shape.is_vector(i)) continue;
      block.tiles[i] = whole ? (T*)data(i) + outer * access[i].outer + inner : staged[i];
      block.ahead[i] = block.tiles[i] + (inner + whole < n_inner ? whole : access[i].outer - inner);
    }
    return whole;
  }

 public:
  Worker(const Shape<T>& shape, T* memory, double* sums) : shape(shape), sums(sums) {
    memset(sums, 0, shape.sums_size() * sizeof(double));
    block.optional = false;
    block.folder = shape.is_across ? keep_sums : fold<T>;
    block.rows = shape.block_rows, outer = inner = 0;  // for the operands that are staged only once
    block.slots = (V*)memory;
    memory += shape.slots_size();
    for (int i = 0; i < kSpaces; ++i) block.spaces[i] = shape.spaces[i], block.wanted[i] = false;
    for (int i = 0; i < program.operands; ++i) {
      block.tiles[i] = staged[i] = memory;
      block.ahead[i] = memory;
      memory += shape.is_vector(i) ? shape.tile_size(i) : 0;
      classify(i);
      may_repeat &= i < program.inputs || !shape.is_across_in_place || access[i].mode != kStrided || !is_in_place(i);
    }
  }

  // False if there was no memory.
  bool run(int64_t begin, int64_t end) {
    int start = 0, previous = 0, skipping = 0;  // the tier to try first, and the last block's
    for (first = begin; first < end; first += block.rows) {
      block.rows = least<int64_t>(shape.block_rows, end - first);
      outer = shape.geometry.n_outer > 1 ? first / shape.geometry.n_inner : 0;
      inner = first - outer * shape.geometry.n_inner;
      const bool is_unstaged = shape.is_across_in_place && point_across(begin);
      if (block.rows % L) stage_ragged_operands();
      for (int i : direct) block.ahead[i] = block.tiles[i] = (T*)data(i) + first * access[i].inner;
      for (int i : streamed) {
        const int64_t next = least(first + block.rows, end - 1) * access[i].inner;
        with_type(access[i].dtype, data(i), [&](auto* start) { block.ahead[i] = (const T*)(start + next); });
      }
      for (int i : gathered) {
        if (!is_across(i)) gather(i, locate(i));
        else if (!is_unstaged) gather_across(i);
      }
      int tier = start;
      while (program.tiers[tier].run && !program.tiers[tier].run(block)) ++tier;
      if (!program.tiers[tier].run && !interpret(program.tiers[tier].script, block, program.slots)) return false;
      if (!start && tier && previous && program.tiers[1].run) start = 1, skipping = kSkippingBlocks;
      else if (skipping && !--skipping) start = 0;
      previous = tier;
      for (int i : delivered)
        if (!is_unstaged || !is_across(i)) deliver(i, program.tiers[tier]);
    }
    return true;
  }
};

// Adds the threads' partial sums in a fixed order, so that results repeat.
template <class T> void write_sums(const Shape<T>& shape, double* sums, int64_t step, int parts) {
  for (int part = 1; part < parts; ++part)
    for (int64_t at = 0; at < shape.sums_size(); at += kLanes<double>)
      store(sums + at, load(sums + at) + load(sums + part * step + at));
  for (int i = shape.program.inputs; i < shape.program.operands; ++i) {
    const Access& a = shape.geometry.operands[i];
    if (a.mode != kSummed) continue;
    const Space space = shape.is_vector(i) ? shape.space(i) : Space::of<T>(1);
    double* totals = sums + shape.sum_at[i];
    const int spacing = shape.is_across ? kLanes<T> : 1;  // of the columns' totals
    for (int64_t column = 0; column < (shape.is_across ? space.width : 1); ++column)
      for (int lane = space.pitch; lane < kLanes<T>; ++lane)
        totals[column * spacing + lane % space.pitch] += totals[column * spacing + lane];
    with_type(a.dtype, shape.job.operands[i].data, [&](auto* to) {
      for (int64_t column = 0; column < space.width; ++column)
        write_one(to + column * a.column, totals[column * spacing]);
    });
  }
}

}  // namespace

template <class T> static Status run_as(const Program<T>& program, const Job& job) {
  const Shape<T> shape(program, job);
  const int64_t blocks = (shape.rows + shape.block_rows - 1) / shape.block_rows;
  const int64_t worthwhile = least(blocks, shape.rows * (shape.row_bytes + program.slots * 4) / kBytesPerThread);
  const int parts = worthwhile > 1 ? least<int64_t>(job.threads, worthwhile) : 1;
  const int64_t sums_bytes = (shape.sums_size() * sizeof(double) + 63) / 64 * 64;
  const int64_t part_bytes = (sums_bytes + shape.worker_size() * sizeof(T) + 4095) / 4096 * 4096;
  const Scratch scratch(parts * part_bytes);
  if (!scratch.data) return kOutOfMemory;

  bool failed = false;
  all_parts(parts, [&](int part) {
    char* memory = scratch.data + part * part_bytes;
    const auto start = [&](int p) { return least(blocks * p / parts * shape.block_rows, shape.rows); };
    if (!Worker<T>(shape, (T*)(memory + sums_bytes), (double*)memory).run(start(part), start(part + 1)))
      __atomic_store_n(&failed, true, __ATOMIC_RELAXED);
  });
  write_sums(shape, (double*)scratch.data, part_bytes / sizeof(double), parts);
  return failed ? kOutOfMemory : kDone;
}

Status run_rows(const Kernel& kernel, const Job& job) {
  if (job.geometry->is_double) return run_as(*(const Program<double>*)kernel.programs[1], job);
  return run_as(*(const Program<float>*)kernel.programs[0], job);
}

}  // namespace HYPKERN_ISA
