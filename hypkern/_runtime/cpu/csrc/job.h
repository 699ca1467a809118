// What the Python module and the code compiled for each instruction set say to each other. Plain data only.
#pragma once
#include <stddef.h>
#include <stdint.h>

constexpr int kSpaces = 4;     // axes in one kernel
constexpr int kOperands = 64;  // inputs plus outputs

// These two enums and the structs up to Geometry mirror ../__init__.py and ../../layout.py.
enum Dtype : int64_t { kFloat32, kFloat64, kFloat16, kBfloat16 };

enum Mode : int64_t {
  kAbsent,   // an input of zeros, or an output that is not wanted
  kValue,    // one number for all rows
  kStrided,  // row (i, j) starts at i * outer + j * inner
  kIndexed,  // row i starts at index[i] * inner
  kSummed,   // an output of one row: the sum over all rows
};

struct Access {
  Mode mode;
  Dtype dtype;
  int64_t outer, inner, column;  // strides, in elements
};

struct Geometry {
  int64_t is_double, n_outer, n_inner, widths[kSpaces];
  Access operands[kOperands];
};

struct Job {
  const Geometry* geometry;
  const int64_t* index;
  int threads;
  union {
    void* data;
    double value;
  } operands[kOperands];
};

enum Status { kDone, kFound, kOutOfMemory };  // Python is told whether it is kFound

// One generated kernel, compiled for one instruction set. A table of them ends with a null name.
struct Kernel {
  const char* name;
  int inputs, operands;
  const void* programs[2];  // a Program<float> and a Program<double>
};

// `arrays` are the contiguous arguments and then the results of a function of ../../pairs.py. Its matrices are
// (batch, n, m), and `is_double` is their type.
struct PairJob {
  int64_t is_double, has_double_rows, batch, n, m, width, count;
  int threads;
  void* arrays[8];
};

// result = a·b, or += if `adds`. The result is contiguous; strides are in elements.
struct ProductJob {
  int64_t is_double, adds, rows, depth, columns, a_down, a_across, b_down, b_across;
  int threads;
  void *a, *b, *result;
  const void* own;  // like the result. With it the sum is one of pulls: 2·Σ_k a[i, k]·(own[i, j] − b[k, j])
};

struct Entries {
  const Kernel* const* families;  // ends with null
  Status (*rows)(const Kernel&, const Job&);
  Status (*product)(const ProductJob&);
  Status (*pairs[7])(const PairJob&);  // in the order of `_PAIR_TASKS` in ../__init__.py
};
