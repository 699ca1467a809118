// How the rows of a job lie in a block, and how many go into one.
#pragma once
#include "staging.h"

namespace HYPKERN_ISA {

// A job larger than this is not in the cores' own caches, so each block is prefetched during the one before.
constexpr int64_t kStreamingBytes = 3 << 20;
// Sizes of a block, all operands together. Narrow rows come in as many bands as fit in the first. Wide rows come in
// one band, or in fewer rows to fit the second (the L1 cache, beside a prefetched or converted copy) or the third.
constexpr int64_t kNarrowBytes = 12 << 10, kTightBytes = 24 << 10, kLooseBytes = 96 << 10;

// What all threads know of a job.
template <class T> struct Shape {
  static constexpr int L = kLanes<T>;
  const Program<T>& program;
  const Job& job;
  const Geometry& geometry = *job.geometry;
  const int64_t rows = geometry.n_outer * geometry.n_inner;
  Space spaces[kSpaces];
  int64_t row_bytes = sizeof(T);
  const bool is_across = lies_across();
  int64_t apart[kSpaces] = {};  // the column stride that each space's vectors share, if they are swept in place
  const bool is_across_in_place = is_across && find_column_strides();
  bool streams;
  int block_rows;
  int64_t sum_at[kOperands + 1] = {};  // each summed output's place among a thread's partial sums

  Shape(const Program<T>& program, const Job& job) : program(program), job(job) {
    for (int i = 0; i < kSpaces; ++i) spaces[i] = (is_across ? Space::across<T> : Space::of<T>)(geometry.widths[i]);
    for (int i = 0; i < kSpaces && !is_across; ++i) leave_a_column(i);
    bool is_transposed = false, has_summed_vector = false;
    for (int i = 0; i < program.operands; ++i) {
      const Access& a = geometry.operands[i];
      const int64_t size = is_vector(i) ? space(i).row_size : 1;
      row_bytes += is_vector(i) ? size * sizeof(T) : 0;
      sum_at[i + 1] = sum_at[i] + (a.mode == kSummed ? whole_vectors(is_across ? size * L : size) : 0);
      is_transposed |= a.inner == 1 && a.column > 1;
      has_summed_vector |= is_vector(i) && a.mode == kSummed;
    }
    streams = rows * row_bytes > kStreamingBytes;
    const int64_t band_bytes = L * row_bytes + program.slots * sizeof(Vec<T>), bands = kNarrowBytes / band_bytes;
    const bool is_tight = (streams || geometry.operands[0].dtype > kFloat64) && !has_summed_vector;
    // Transposing is quick only on a whole band.
    const int64_t most_bytes = is_transposed ? 1 << 20 : is_tight ? kTightBytes : kLooseBytes;
    block_rows = bands ? least<int64_t>(bands * L, kMostRows) : L;
    while (block_rows > 1 && block_rows * row_bytes > most_bytes) block_rows /= 2;
    if (is_across) block_rows = least<int64_t>(larger<int64_t>(kTightBytes / band_bytes, 1) * L, kMostRows);
    block_rows = least<int64_t>(block_rows, rows);
  }

  // Wide rows that are mostly cut from rows one longer, as from those that hold their time, are swept where they lie.
  void leave_a_column(int number) {
    Space& space = spaces[number];
    int votes = 0;
    for (int i = 0; i < program.operands && space.width > L; ++i) {
      const Access& a = geometry.operands[i];
      if (is_vector(i) && space_number(i) == number && a.mode == kStrided && is_native(a) && a.column == 1)
        votes += (a.inner == space.width + 1) - (a.inner == space.width);
    }
    if (votes > 0) space.row_size = space.group_size = space.width + 1;
  }

  // Whether that spares more transposing than it causes. Only inputs are transposed quickly into such a block.
  bool lies_across() const {
    int64_t gain = 0;
    for (int i = 0; i < program.operands; ++i) {
      const Access& a = geometry.operands[i];
      if (a.mode == kIndexed) return false;
      if (!is_vector(i) || a.mode != kStrided || !a.inner || !a.column) continue;
      const int64_t width = geometry.widths[space_number(i)];
      if (a.inner == 1 && a.column > 1) gain += width;
      else if (width > 1 && i >= program.inputs) return false;
      else if (width > 1) gain -= width;
    }
    return gain > 0;
  }

  bool find_column_strides() {
    for (int i = 0; i < program.operands; ++i) {
      if (!is_vector(i)) continue;
      const Access& a = geometry.operands[i];
      int64_t& shared = apart[space_number(i)];
      if (a.mode != kStrided || !is_native(a) || a.inner != 1 || a.column < 2) return false;
      if (shared && shared != a.column) return false;
      shared = a.column;
    }
    return geometry.n_inner >= 2 * L;
  }

  static bool is_native(const Access& a) { return a.dtype == (sizeof(T) == 4 ? kFloat32 : kFloat64); }
  static int64_t whole_vectors(int64_t size) { return (size + L - 1) / L * L; }
  bool is_vector(int operand) const { return program.tiers[0].places[operand] < 0; }
  int space_number(int operand) const { return -1 - program.tiers[0].places[operand]; }
  const Space& space(int operand) const { return spaces[space_number(operand)]; }
  int64_t sums_size() const { return sum_at[program.operands]; }
  int64_t slots_size() const { return whole_vectors(block_rows) * program.slots; }
  int64_t tile_size(int operand) const {
    return whole_vectors((is_across ? whole_vectors(block_rows) : block_rows) * space(operand).row_size) + L;
  }

  int64_t worker_size() const {
    int64_t size = slots_size();
    for (int i = 0; i < program.operands; ++i) size += is_vector(i) ? tile_size(i) : 0;
    return size;
  }
};

}  // namespace HYPKERN_ISA
