// A transposed copy of a float32 matrix, several times faster than PyTorch's: oneDNN wants its left factor row by row.
#include "job.h"
#include "resources.h"
#include "simd.h"

namespace HYPKERN_ISA {

void run_transpose(const float* from, float* to, int64_t rows, int64_t columns, int threads) {
  constexpr int L = kLanes<float>;
  const int64_t bands = (rows + L - 1) / L;
  const int parts = rows * columns < (1 << 15) ? 1 : least<int64_t>(threads, bands);
  all_parts(parts, [&](int part) {
    const int64_t end = least(bands * (part + 1) / parts * L, rows);
    for (int64_t top = bands * part / parts * L; top < end; top += 4 * L)
      for (int64_t j = 0; j < columns; j += L)
        for (int64_t i = top; i < least(top + 4 * L, end); i += L) {
          const int height = least<int64_t>(L, end - i);
          transpose(from + i * columns + j, columns, height, least<int64_t>(L, columns - j),
                    [&](int line, Floats lanes) { store_some(to + (j + line) * rows + i, lanes, height); });
        }
    return true;
  });
}

}  // namespace HYPKERN_ISA
