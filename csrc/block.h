// A block of rows, as the steps of a kernel see it.
//
// A *band* is as many rows as a vector has lanes: its row numbers fill one vector per slot, so scalar maths is
// vectorised across rows. A *group* is the rows that share a vector in a sweep: one wide row, or several narrow ones,
// each padded with zeros to a power of two.
#pragma once
#include "job.h"
#include "simd.h"

namespace HYPKERN_ISA {

struct Space {
  int64_t width;
  int pitch;  // lanes given to one row: a power of two, at most the vector's

  template <class T> bool is_packed() const { return width <= kLanes<T>; }
};

// Where a vector operand's rows are, in the tensor itself or in a staged copy.
template <class T> struct Tile {
  T* data;
  int64_t step;  // elements from one group to the next
};

template <class T> struct Block {
  int rows;
  bool by_c;      // whether the gradient by c is wanted
  Vec<T>* slots;  // band by band
  Space spaces[kSpaces];
  Tile<T> tiles[kOperands];
};

// A kernel with its types erased, so that the code that drives it is compiled once.
template <class T> struct Program {
  int inputs, operands, slots, by_c;
  const int* places;            // for each operand its slot, or -1 - its space
  bool (*run)(const Block<T>&);  // true if a row needs the torch path
};

template <class T> Status run_rows(const Program<T>& program, const Job& job);

// Turns `count` lists of `pitch` vectors, one vector per group, into as many vectors with each row's sum in its lane.
template <class T> void fold(const Vec<T>* lists, int count, int pitch, Vec<T>* slots, const int* which);

}  // namespace HYPKERN_ISA
