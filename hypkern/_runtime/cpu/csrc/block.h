// A block of rows, as the steps of a kernel see it.
//
// A *band* is as many rows as a vector has lanes: its row numbers fill one vector per slot, so scalar maths is
// vectorised across rows. A *group* is the rows that share a vector in a sweep: one wide row, or several narrow ones,
// each padded with zeros to a power of two. All vector operands of one width are laid out alike, in the tensor itself
// or in a staged copy, so that a sweep walks them with a single index.
//
// Where rows are adjacent in memory, as an image's pixels are, a block lies *across*: a vector holds one column of a
// band, and a band's columns follow each other. To a sweep the band is then one wide row, whose lanes never mix.
#pragma once
#include "job.h"
#include "simd.h"

namespace HYPKERN_ISA {

struct Space {
  int64_t width;
  int pitch;           // lanes given to one row: a power of two, at most the vector's
  int64_t row_size;    // elements from one row to the next
  int64_t group_size;  // and from one group to the next

  template <class T> static Space of(int64_t width) {
    constexpr int L = kLanes<T>;
    int pitch = 1;
    while (pitch < least<int64_t>(width, L)) pitch *= 2;
    const int64_t row_size = width > L || (kMasksAreFree && pitch == L) ? width : pitch;
    return {width, pitch, row_size, row_size * (L / pitch)};
  }
};

// Turns `count` lists, each of a vector for each of a band's first `groups` groups and room for one per lane, into as
// many vectors with each row's sum in its lane.
template <class T> void fold(Vec<T>* lists, int count, int groups, int pitch, Vec<T>* slots, const int* which);

template <class T> struct Block {
  int rows;
  bool is_across;
  bool optional;         // whether any optional output is wanted
  bool wanted[kSpaces];  // and whether any output vector of each width is
  Vec<T>* slots;         // band by band
  Space spaces[kSpaces];
  T* tiles[kOperands];
  const T* ahead[kOperands];  // what to prefetch meanwhile
  decltype(&fold<T>) folder;  // by pointer, so that a user's kernel links to nothing
};

// A step starts with its length and its space, or -1. The other instructions name registers, slots or operands.
enum class Op : int16_t {
  kEnd, kStep, kTake, kKeep, kRead, kWrite, kSum, kPeak, kConst, kSpecial,
  kAdd, kSub, kMul, kDiv, kNeg, kAbs, kSqrt, kExp, kLog, kCap, kLt, kLe, kEq, kAnd, kOr, kWhere,
};

struct Instruction {
  Op op;
  int32_t a, b, c, d;
};

template <class T> struct Script {
  const Instruction* code;
  const double (*constants)[2];  // for float and for double
  int registers;
  Vec<T> (*special)(int which, Vec<T>, Vec<T>, Vec<T>);
};

// False if there is no memory for it.
template <class T> bool interpret(const Script<T>& script, const Block<T>& block, int slots_per_band);

template <class T> struct Tier {
  const int* places;  // for each operand its slot, or -1 - its space; the tiers differ only in outputs' slots
  bool (*run)(const Block<T>&);  // false if it met a row that it cannot do
  Script<T> script;              // where there is no `run`
};

// A kernel with its types erased, so that the code that drives it is compiled once. The first tier is the fastest, and
// the last can do every row.
template <class T> struct Program {
  int inputs, operands, slots;
  uint64_t optional;  // a bit for each operand
  Tier<T> tiers[3];
};

}  // namespace HYPKERN_ISA
