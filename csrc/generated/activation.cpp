// Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit.
#include "../sweep.h"
#include "special.h"

namespace HYPKERN_ISA {
namespace {

struct leaky_dropout_factors {
  static constexpr int inputs = 5, slots = 4, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 2, -1>;
    struct Step0 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V slope = slot[0];
        const V scale = slot[2];
        slot[3] = slope * scale;
        return false;
      }
    };
    struct Step1 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<1, 2, 3>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5>;
      using Fetches = Numbers<0, 1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V noise = in[0];
        const V x = in[1];
        const V threshold = slot[0];
        const V scale = slot[1];
        const V w = slot[2];
        out[0] = (noise < threshold ? T(0.0) : (T(0.0) < x ? scale : w));
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
  using Calm = General;
};

}  // namespace

extern const Kernel activation_kernels[] = {
    describe<leaky_dropout_factors>("leaky_dropout_factors"),
    {},
};

}  // namespace HYPKERN_ISA
