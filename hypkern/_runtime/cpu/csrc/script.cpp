// Runs a kernel from a list of instructions. That is several times slower than compiled code, and is kept for blocks
// with a row near overflow. Lanes are rows here, and a register holds a few columns of them.
#include <stdlib.h>

#include "block.h"
#include "vecmath.h"

namespace HYPKERN_ISA {
namespace {

template <class T> struct Interpreter {
  using V = Vec<T>;
  using M = Mask<T>;
  static constexpr int L = kLanes<T>;

  union Register {
    V columns[L];
    double totals[L];  // of a reduction, by row
  };

  const Script<T>& script;
  const Block<T>& block;
  Register* registers;
  V* slots;
  int first, rows;  // of the band

  // `n` columns, from `at`.
  void execute(const Instruction& i, Register& to, const Space& space, int64_t at, int n) const {
    const V *a = registers[i.a].columns, *b = registers[i.b].columns, *c = registers[i.c].columns;
    const int64_t start = first * space.row_size + at * (block.is_across ? L : 1);
    const auto tile = [&](int operand) { return block.tiles[operand] + start; };
#define HYPKERN_CASE(op, value)                          \
  case Op::op:                                           \
    for (int j = 0; j < n; ++j) to.columns[j] = (value); \
    return
    switch (i.op) {
      HYPKERN_CASE(kTake, slots[i.a]);
      HYPKERN_CASE(kConst, splat(T(script.constants[i.a][sizeof(T) == 8])));
      HYPKERN_CASE(kAdd, a[j] + b[j]);
      HYPKERN_CASE(kSub, a[j] - b[j]);
      HYPKERN_CASE(kMul, a[j] * b[j]);
      HYPKERN_CASE(kDiv, a[j] / b[j]);
      HYPKERN_CASE(kNeg, -a[j]);
      HYPKERN_CASE(kAbs, abs(a[j]));
      HYPKERN_CASE(kSqrt, sqrt(a[j]));
      HYPKERN_CASE(kExp, exp(a[j]));
      HYPKERN_CASE(kLog, log(a[j]));
      HYPKERN_CASE(kCap, cap(a[j], b[j][0]));
      HYPKERN_CASE(kLt, (V)(a[j] < b[j]));
      HYPKERN_CASE(kLe, (V)(a[j] <= b[j]));
      HYPKERN_CASE(kEq, (V)(a[j] == b[j]));
      HYPKERN_CASE(kAnd, (V)((M)a[j] & (M)b[j]));
      HYPKERN_CASE(kOr, (V)((M)a[j] | (M)b[j]));
      HYPKERN_CASE(kWhere, (M)a[j] != 0 ? b[j] : c[j]);
      HYPKERN_CASE(kSpecial, script.special(i.d, a[j], b[j], c[j]));
      case Op::kKeep: slots[i.b] = *a; return;
      case Op::kRead:
        if (block.is_across) return (void)memcpy(to.columns, tile(i.a), n * sizeof(V));
        return transpose(tile(i.a), space.row_size, rows, n, [&](int j, V v) { to.columns[j] = v; });
      case Op::kWrite:
        if (block.is_across) return (void)memcpy(tile(i.b), a, n * sizeof(V));
        return transpose<T>([&](int j) { return a[j]; }, n, rows,
                            [&](int row, V v) { store_some(tile(i.b) + row * space.row_size, v, n); });
      default:
        V part = *a;
        for (int j = 1; j < n; ++j) part = i.op == Op::kPeak ? larger(part, a[j]) : part + a[j];
        for (int row = 0; row < L; ++row) {
          const double before = at ? to.totals[row] : 0;
          slots[i.b][row] = to.totals[row] = i.op == Op::kPeak ? larger<double>(before, part[row]) : before + part[row];
        }
    }
  }

  void run() const {
    for (const Instruction* step = script.code; step->op == Op::kStep; step += step->a + 1) {
      const Space space = step->b < 0 ? Space{1} : block.spaces[step->b];
      for (int64_t at = 0; at < space.width; at += L)
        for (int i = 0; i < step->a; ++i)
          execute(step[i + 1], registers[i], space, at, least<int64_t>(L, space.width - at));
    }
  }
};

}  // namespace

template <class T> bool interpret(const Script<T>& script, const Block<T>& block, int slots_per_band) {
  using Register = typename Interpreter<T>::Register;
  void* registers = nullptr;
  if (posix_memalign(&registers, 64, script.registers * sizeof(Register))) return false;
  for (int first = 0; first < block.rows; first += kLanes<T>) {
    Vec<T>* slots = block.slots + first / kLanes<T> * slots_per_band;
    Interpreter<T>{script, block, (Register*)registers, slots, first, least(kLanes<T>, block.rows - first)}.run();
  }
  free(registers);
  return true;
}

template bool interpret(const Script<float>&, const Block<float>&, int);
template bool interpret(const Script<double>&, const Block<double>&, int);

}  // namespace HYPKERN_ISA
