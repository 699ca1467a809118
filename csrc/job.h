// What the Python module and the code compiled for each instruction set say to each other. Plain data only.
#pragma once
#include <stddef.h>
#include <stdint.h>

constexpr int kSpaces = 2;     // widths in one kernel
constexpr int kOperands = 48;  // inputs plus outputs

// These two enums and the structs up to Geometry mirror hypkern/_backends/cpu.py.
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

enum Status { kDone, kUnusualRow, kOutOfMemory };

// One generated kernel, compiled for one instruction set. A table of them ends with a null name.
struct Kernel {
  const char* name;
  int inputs, operands;
  Status (*run)(const Job&);
};
