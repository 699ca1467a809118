// Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit.
#include "../sweep.h"
#include "special.h"

namespace HYPKERN_ISA {
namespace {

struct p2k {
  static constexpr int inputs = 3, slots = 4, by_c = -1;
  struct General {
    using Places = Numbers<-1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
      using Writes = Numbers<>;
      using Fetches = Numbers<3>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V t1 = (beyond ? limit * limit : t);
        slot[3] = factor * (T(2.0) / (T(1.0) + t1));
        const bool unusual = any((c < T(0.0)) | w);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<3>;
      using Keeps = Numbers<>;
      using Writes = Numbers<3>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V w = slot[0];
        out[0] = w * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
      using Writes = Numbers<>;
      using Fetches = Numbers<3>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        slot[3] = T(2.0) / (T(1.0) + t);
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<3>;
      using Keeps = Numbers<>;
      using Writes = Numbers<3>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V w = slot[0];
        out[0] = w * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct p2k_backward {
  static constexpr int inputs = 4, slots = 7, by_c = 5;
  struct General {
    using Places = Numbers<-1, 0, 1, -1, -1, 5>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<3>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        sum[0] += x * x;
        sum[1] += x * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V x_dot_g_out = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w1 = sqrt((beyond ? t : T(1.0)));
        const V w2 = limit / w1;
        const V factor = (beyond ? w2 : T(1.0));
        const V t1 = (beyond ? limit * limit : t);
        const V w3 = T(1.0) + t1;
        const V w4 = T(2.0) / w3;
        const V d_factor = w4 * x_dot_g_out;
        const V d_t = -(w4 * (factor * x_dot_g_out / w3));
        const V w5 = (beyond ? -(T(0.5) * (w2 * ((beyond ? d_factor : T(0.0)) / w1)) / w1) : T(0.0));
        const V d_t1 = (beyond ? T(0.0) : d_t) + w5;
        const V d_squared = c * d_t1;
        slot[4] = factor * w4;
        slot[6] = d_squared + d_squared;
        const bool unusual = any((c < T(0.0)) | w);
        if (by_c) {
          slot[5] = squared * d_t1;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3>;
      using Takes = Numbers<4, 6>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w * g_out + w1 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-1, 0, 1, -1, -1, 5>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<3>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        sum[0] += x * x;
        sum[1] += x * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V x_dot_g_out = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w1 = T(1.0) + t;
        const V w2 = T(2.0) / w1;
        const V w3 = w2 * (x_dot_g_out / w1);
        const V w4 = c * w3;
        const V d_squared = -w4;
        slot[4] = w2;
        slot[6] = d_squared - w4;
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        if (by_c) {
          slot[5] = -(squared * w3);
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3>;
      using Takes = Numbers<4, 6>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w * g_out + w1 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct p2k_double_backward {
  static constexpr int inputs = 6, slots = 12, by_c = 7;
  struct General {
    using Places = Numbers<-1, 0, 1, -1, -1, 2, -1, 10, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<3, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        const V gg_x = in[2];
        sum[0] += x * x;
        sum[1] += x * g_out;
        sum[2] += g_out * gg_x;
        sum[3] += x * gg_x;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V x_dot_g_out = slot[4];
        const V gg_c = slot[2];
        const V g_out_dot_gg_x = slot[5];
        const V x_dot_gg_x = slot[6];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w1 = sqrt((beyond ? t : T(1.0)));
        const V w2 = limit / w1;
        const V factor = (beyond ? w2 : T(1.0));
        const V t1 = (beyond ? limit * limit : t);
        const V w3 = T(1.0) + t1;
        const V w4 = T(2.0) / w3;
        const V d_factor = w4 * x_dot_g_out;
        const V w5 = factor * x_dot_g_out / w3;
        const V d_t = -(w4 * w5);
        const V w6 = (beyond ? d_factor : T(0.0)) / w1;
        const V w7 = T(0.5) * (w2 * w6) / w1;
        const V d_t1 = (beyond ? T(0.0) : d_t) + (beyond ? -w7 : T(0.0));
        const V d_squared = c * d_t1;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w8 = (beyond ? d_d_t : T(0.0)) / w1;
        const V w9 = T(0.5) * w8;
        const V w10 = w2 * w9 / w1;
        const V d_d_factor = (beyond ? -w10 : T(0.0));
        const V w11 = w4 * d_d_t1 / w3;
        const V d_factor1 = w4 * g_out_dot_gg_x - x_dot_g_out * w11;
        const V w12 = x_dot_g_out * d_d_factor - w5 * d_d_t1 + factor * g_out_dot_gg_x;
        const V d_t2 = w5 * w11 - w4 * (w12 / w3);
        const V w13 = w7 * w8 + w6 * w10 - w2 * (((beyond ? d_factor1 : T(0.0)) - w6 * w9) / w1);
        const V d_t3 = (beyond ? T(0.0) : d_t2) + (beyond ? T(0.5) * w13 / w1 : T(0.0));
        const V d_squared1 = d_t1 * gg_c + c * d_t3;
        slot[7] = factor * w4;
        slot[8] = d_squared + d_squared;
        slot[9] = w4 * d_d_factor - factor * w11;
        slot[11] = d_squared1 + d_squared1;
        const bool unusual = any((c < T(0.0)) | w);
        if (by_c) {
          slot[10] = d_t1 * d_d_squared + squared * d_t3;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3, 4>;
      using Takes = Numbers<7, 8, 9, 11>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6, 8>;
      using Fetches = Numbers<0, 4, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        const V gg_x = in[2];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        out[0] = w1 * gg_x + w2 * g_out + w3 * x;
        out[1] = w * gg_x + w2 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct k2p {
  static constexpr int inputs = 3, slots = 4, by_c = -1;
  struct General {
    using Places = Numbers<-1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
      using Writes = Numbers<>;
      using Fetches = Numbers<3>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V w = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < w);
        const V gap = T(1.0) - w;
        const V least = (T(1.0) - limit) * (T(1.0) + limit) / (T(1.0) + limit * limit);
        const auto beyond = gap < least * least;
        const V t = (beyond ? w : T(1.0));
        const V factor = (beyond ? limit / sqrt(t) : T(1.0) / (T(1.0) + sqrt((beyond ? T(1.0) : gap))));
        slot[3] = factor;
        const bool unusual = any((c < T(0.0)) | w1);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<3>;
      using Keeps = Numbers<>;
      using Writes = Numbers<3>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V factor = slot[0];
        out[0] = factor * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct k2p_backward {
  static constexpr int inputs = 4, slots = 7, by_c = 5;
  struct General {
    using Places = Numbers<-1, 0, 1, -1, -1, 5>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<3>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        sum[0] += x * x;
        sum[1] += x * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V d_factor = slot[3];
        const V w = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < w);
        const V gap = T(1.0) - w;
        const V least = (T(1.0) - limit) * (T(1.0) + limit) / (T(1.0) + limit * limit);
        const auto beyond = gap < least * least;
        const V t = (beyond ? w : T(1.0));
        const V w2 = sqrt(t);
        const V w3 = limit / w2;
        const V w4 = sqrt((beyond ? T(1.0) : gap));
        const V w5 = T(1.0) + w4;
        const V w6 = T(1.0) / w5;
        const V factor = (beyond ? w3 : w6);
        const V d_gap = (beyond ? T(0.0) : -(T(0.5) * (w6 * ((beyond ? T(0.0) : d_factor) / w5)) / w4));
        const V d_t = -(T(0.5) * (w3 * ((beyond ? d_factor : T(0.0)) / w2)) / w2);
        const V w7 = (beyond ? d_t : T(0.0)) - d_gap;
        const V d_squared = c * w7;
        slot[4] = factor;
        slot[6] = d_squared + d_squared;
        const bool unusual = any((c < T(0.0)) | w1);
        if (by_c) {
          slot[5] = squared * w7;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3>;
      using Takes = Numbers<4, 6>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        const V factor = slot[0];
        const V w = slot[1];
        out[0] = factor * g_out + w * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct k2p_double_backward {
  static constexpr int inputs = 6, slots = 12, by_c = 7;
  struct General {
    using Places = Numbers<-1, 0, 1, -1, -1, 2, -1, 10, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<3, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        const V gg_x = in[2];
        sum[0] += x * x;
        sum[1] += x * g_out;
        sum[2] += g_out * gg_x;
        sum[3] += x * gg_x;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V d_factor = slot[4];
        const V gg_c = slot[2];
        const V d_factor1 = slot[5];
        const V x_dot_gg_x = slot[6];
        const V w = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < w);
        const V gap = T(1.0) - w;
        const V least = (T(1.0) - limit) * (T(1.0) + limit) / (T(1.0) + limit * limit);
        const auto beyond = gap < least * least;
        const V t = (beyond ? w : T(1.0));
        const V w2 = sqrt(t);
        const V w3 = limit / w2;
        const V w4 = sqrt((beyond ? T(1.0) : gap));
        const V w5 = T(1.0) + w4;
        const V w6 = T(1.0) / w5;
        const V factor = (beyond ? w3 : w6);
        const V w7 = (beyond ? T(0.0) : d_factor) / w5;
        const V w8 = T(0.5) * (w6 * w7) / w4;
        const V d_gap = (beyond ? T(0.0) : -w8);
        const V w9 = (beyond ? d_factor : T(0.0)) / w2;
        const V w10 = T(0.5) * (w3 * w9) / w2;
        const V d_t = -w10;
        const V w11 = (beyond ? d_t : T(0.0)) - d_gap;
        const V d_squared = c * w11;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V w12 = c * d_d_squared + squared * gg_c;
        const V d_d_gap = -w12;
        const V d_d_t = (beyond ? w12 : T(0.0));
        const V w13 = d_d_t / w2;
        const V w14 = T(0.5) * w13;
        const V w15 = w3 * w14 / w2;
        const V w16 = (beyond ? T(0.0) : d_d_gap) / w4;
        const V w17 = T(0.5) * w16;
        const V w18 = w6 * w17 / w5;
        const V d_d_factor = (beyond ? T(0.0) : -w18) + (beyond ? -w15 : T(0.0));
        const V w19 = w7 * w18 - w6 * (((beyond ? T(0.0) : d_factor1) - w7 * w17) / w5);
        const V d_gap1 = (beyond ? T(0.0) : T(0.5) * (w8 * w16 + w19) / w4);
        const V w20 = w10 * w13 + w9 * w15 - w3 * (((beyond ? d_factor1 : T(0.0)) - w9 * w14) / w2);
        const V d_t1 = T(0.5) * w20 / w2;
        const V w21 = (beyond ? d_t1 : T(0.0)) - d_gap1;
        const V d_squared1 = w11 * gg_c + c * w21;
        slot[7] = factor;
        slot[8] = d_squared + d_squared;
        slot[9] = d_d_factor;
        slot[11] = d_squared1 + d_squared1;
        const bool unusual = any((c < T(0.0)) | w1);
        if (by_c) {
          slot[10] = w11 * d_d_squared + squared * w21;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3, 4>;
      using Takes = Numbers<7, 8, 9, 11>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6, 8>;
      using Fetches = Numbers<0, 4, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        const V gg_x = in[2];
        const V factor = slot[0];
        const V w = slot[1];
        const V d_d_factor = slot[2];
        const V w1 = slot[3];
        out[0] = w * gg_x + d_d_factor * g_out + w1 * x;
        out[1] = factor * gg_x + d_d_factor * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct lorenz_factor {
  static constexpr int inputs = 3, slots = 4, by_c = -1;
  struct General {
    using Places = Numbers<-1, 0, 1, 3>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V w = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < w);
        const V gap = T(1.0) - w;
        const auto outside = gap <= pick<T>(4.76837158203125e-07, 8.881784197001252e-16);
        const V w2 = (T(1.0) - limit) * (T(1.0) + limit) / (T(1.0) + limit * limit);
        slot[3] = T(1.0) / (outside ? w2 : sqrt((outside ? T(1.0) : gap)));
        const bool unusual = any((c < T(0.0)) | w1);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
  using Calm = General;
};

struct lorenz_factor_backward {
  static constexpr int inputs = 4, slots = 6, by_c = 5;
  struct General {
    using Places = Numbers<-1, 0, 1, 2, -1, 4>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V g_out = slot[2];
        const V w = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < w);
        const V gap = T(1.0) - w;
        const auto outside = gap <= pick<T>(4.76837158203125e-07, 8.881784197001252e-16);
        const V w2 = (T(1.0) - limit) * (T(1.0) + limit) / (T(1.0) + limit * limit);
        const V w3 = sqrt((outside ? T(1.0) : gap));
        const V w4 = (outside ? w2 : w3);
        const V w5 = T(0.5) * (outside ? T(0.0) : -(T(1.0) / w4 * (g_out / w4))) / w3;
        const V d_gap = (outside ? T(0.0) : w5);
        const V w6 = c * d_gap;
        const V d_squared = -w6;
        slot[5] = d_squared - w6;
        const bool unusual = any((c < T(0.0)) | w1);
        if (by_c) {
          slot[4] = -(squared * d_gap);
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<5>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V w = slot[0];
        out[0] = w * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct lorenz_factor_double_backward {
  static constexpr int inputs = 6, slots = 10, by_c = 7;
  struct General {
    using Places = Numbers<-1, 0, 1, 2, -1, 3, -1, 8, 7>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<4, 5>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V gg_x = in[1];
        sum[0] += x * x;
        sum[1] += x * gg_x;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[4];
        const V g_out = slot[2];
        const V gg_c = slot[3];
        const V d_d_squared = slot[5];
        const V w = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < w);
        const V gap = T(1.0) - w;
        const auto outside = gap <= pick<T>(4.76837158203125e-07, 8.881784197001252e-16);
        const V w2 = (T(1.0) - limit) * (T(1.0) + limit) / (T(1.0) + limit * limit);
        const V w3 = sqrt((outside ? T(1.0) : gap));
        const V w4 = (outside ? w2 : w3);
        const V w5 = T(1.0) / w4;
        const V w6 = g_out / w4;
        const V w7 = T(0.5) * (outside ? T(0.0) : -(w5 * w6)) / w3;
        const V d_gap = (outside ? T(0.0) : w7);
        const V w8 = c * d_gap;
        const V d_squared = -w8;
        const V w9 = -d_d_squared - d_d_squared;
        const V d_d_gap = c * w9 - squared * gg_c;
        const V w10 = (outside ? T(0.0) : d_d_gap) / w3;
        const V w11 = (outside ? T(0.0) : T(0.5) * w10);
        const V w12 = w5 * w11 / w4;
        const V w13 = (outside ? T(0.0) : w6 * w12 + w5 * (w6 * w11 / w4)) - w7 * w10;
        const V d_gap1 = (outside ? T(0.0) : T(0.5) * w13 / w3);
        const V d_squared1 = -(c * d_gap1) - d_gap * gg_c;
        slot[6] = d_squared - w8;
        slot[7] = -w12;
        slot[9] = d_squared1 + d_squared1;
        const bool unusual = any((c < T(0.0)) | w1);
        if (by_c) {
          slot[8] = d_gap * w9 - squared * d_gap1;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<6, 9>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6>;
      using Fetches = Numbers<0, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V gg_x = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w * gg_x + w1 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct midpoint_terms {
  static constexpr int inputs = 5, slots = 9, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, 6, 8>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V weight = slot[0];
        const V c = slot[1];
        const V limit = slot[2];
        const V squared = slot[3];
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V mass = T(2.0) * weight / gap;
        slot[4] = t;
        slot[5] = factor;
        slot[6] = mass;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<5, 6>;
      using Keeps = Numbers<7>;
      using Writes = Numbers<5>;
      using Fetches = Numbers<0, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V pivot = in[1];
        const V factor = slot[0];
        const V mass = slot[1];
        const V arm = factor * x - pivot;
        sum[0] += arm * arm;
        out[0] = mass * arm;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[1];
        const V squared = slot[3];
        const V t = slot[4];
        const V mass = slot[6];
        const V arm_dot_arm = slot[7];
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        slot[8] = mass * (c * arm_dot_arm);
        const bool unusual = any((c < T(0.0)) | w);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, 5, 6>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V pivot = in[1];
        const V arm = x - pivot;
        sum[0] += x * x;
        sum[1] += arm * arm;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V weight = slot[0];
        const V c = slot[1];
        const V squared = slot[3];
        const V arm_dot_arm = slot[4];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V mass = T(2.0) * weight / gap;
        slot[5] = mass;
        slot[6] = mass * (c * arm_dot_arm);
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<5>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5>;
      using Fetches = Numbers<0, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V pivot = in[1];
        const V mass = slot[0];
        const V arm = x - pivot;
        out[0] = mass * arm;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct midpoint_terms_backward {
  static constexpr int inputs = 8, slots = 21, by_c = 11;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, 3, 4, -1, -1, 18, 19>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 5>;
      using Takes = Numbers<>;
      using Keeps = Numbers<5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        sum[0] += x * x;
        sum[1] += x * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[1];
        const V limit = slot[2];
        const V squared = slot[5];
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        slot[7] = t;
        slot[8] = w;
        slot[9] = w1;
        slot[10] = factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5>;
      using Takes = Numbers<10>;
      using Keeps = Numbers<11, 12, 13>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V pivot = in[1];
        const V g_out = in[2];
        const V factor = slot[0];
        const V arm = factor * x - pivot;
        sum[0] += arm * arm;
        sum[1] += arm * g_out;
        sum[2] += x * arm;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V weight = slot[0];
        const V c = slot[1];
        const V limit = slot[2];
        const V squared = slot[5];
        const V t = slot[7];
        const V w = slot[8];
        const V w1 = slot[9];
        const V factor = slot[10];
        const V arm_dot_arm = slot[11];
        const V g_out1 = slot[3];
        const V g_out2 = slot[4];
        const V arm_dot_g_out = slot[12];
        const V x_dot_g_out = slot[6];
        const V x_dot_arm = slot[13];
        const auto w2 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V mass = T(2.0) * weight / gap;
        const V w3 = mass * g_out2;
        const V d_mass = g_out1 + arm_dot_g_out + c * arm_dot_arm * g_out2;
        const V w4 = c * w3;
        const V w5 = w4 + w4;
        const V d_factor = mass * x_dot_g_out + w5 * x_dot_arm;
        const V w6 = d_mass / gap;
        const V d_t = mass * w6;
        const V w7 = (beyond ? -(T(0.5) * (w1 * ((beyond ? d_factor : T(0.0)) / w)) / w) : T(0.0));
        const V d_t1 = (beyond ? T(0.0) : d_t) + w7;
        const V d_squared = c * d_t1;
        slot[14] = factor * mass;
        slot[15] = factor * w5;
        slot[16] = -mass;
        slot[17] = -w5;
        slot[18] = T(2.0) * w6;
        slot[20] = d_squared + d_squared;
        const bool unusual = any((c < T(0.0)) | w2);
        if (by_c) {
          slot[19] = arm_dot_arm * w3 + squared * d_t1;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5>;
      using Takes = Numbers<10, 14, 15, 16, 17, 20>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9>;
      using Fetches = Numbers<0, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V pivot = in[1];
        const V g_out = in[2];
        const V factor = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = slot[4];
        const V w4 = slot[5];
        const V arm = factor * x - pivot;
        out[0] = w * g_out + w1 * arm + w4 * x;
        out[1] = w2 * g_out + w3 * arm;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, 3, 4, -1, -1, 12, 13>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5>;
      using Takes = Numbers<>;
      using Keeps = Numbers<5, 6, 7>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V pivot = in[1];
        const V g_out = in[2];
        const V arm = x - pivot;
        sum[0] += x * x;
        sum[1] += arm * arm;
        sum[2] += arm * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V weight = slot[0];
        const V c = slot[1];
        const V squared = slot[5];
        const V arm_dot_arm = slot[6];
        const V g_out1 = slot[3];
        const V g_out2 = slot[4];
        const V arm_dot_g_out = slot[7];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V mass = T(2.0) * weight / gap;
        const V w1 = mass * g_out2;
        const V d_mass = g_out1 + arm_dot_g_out + c * arm_dot_arm * g_out2;
        const V w2 = c * w1;
        const V w3 = w2 + w2;
        const V w4 = d_mass / gap;
        const V d_t = mass * w4;
        const V d_squared = c * d_t;
        slot[8] = mass;
        slot[9] = w3;
        slot[10] = -mass;
        slot[11] = -w3;
        slot[12] = T(2.0) * w4;
        slot[14] = d_squared + d_squared;
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        if (by_c) {
          slot[13] = arm_dot_arm * w1 + squared * d_t;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5>;
      using Takes = Numbers<8, 9, 10, 11, 14>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9>;
      using Fetches = Numbers<0, 5, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V pivot = in[1];
        const V g_out = in[2];
        const V mass = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = slot[4];
        const V arm = x - pivot;
        out[0] = mass * g_out + w * arm + w3 * x;
        out[1] = w1 * g_out + w2 * arm;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct midpoint_terms_double_backward {
  static constexpr int inputs = 12, slots = 38, by_c = 15;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, 3, 4, -1, -1, 5, 6, -1, -1, 35, 36, -1, 25, 27>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 5, 8, 9>;
      using Takes = Numbers<>;
      using Keeps = Numbers<7, 8, 9, 10, 11, 12>;
      using Writes = Numbers<>;
      using Fetches = Numbers<5, 12>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        const V gg_x = in[2];
        const V gg_pivot = in[3];
        sum[0] += x * x;
        sum[1] += x * g_out;
        sum[2] += g_out * gg_x;
        sum[3] += x * gg_x;
        sum[4] += g_out * gg_pivot;
        sum[5] += x * gg_pivot;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[1];
        const V limit = slot[2];
        const V squared = slot[7];
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        slot[13] = t;
        slot[14] = w;
        slot[15] = w1;
        slot[16] = factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 8, 9>;
      using Takes = Numbers<16>;
      using Keeps = Numbers<17, 18, 19, 20, 21>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 9, 16>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V pivot = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_pivot = in[4];
        const V factor = slot[0];
        const V arm = factor * x - pivot;
        sum[0] += arm * arm;
        sum[1] += arm * g_out;
        sum[2] += x * arm;
        sum[3] += arm * gg_x;
        sum[4] += arm * gg_pivot;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V weight = slot[0];
        const V c = slot[1];
        const V limit = slot[2];
        const V squared = slot[7];
        const V t = slot[13];
        const V w = slot[14];
        const V w1 = slot[15];
        const V factor = slot[16];
        const V arm_dot_arm = slot[17];
        const V g_out1 = slot[3];
        const V g_out2 = slot[4];
        const V arm_dot_g_out = slot[18];
        const V x_dot_g_out = slot[8];
        const V x_dot_arm = slot[19];
        const V gg_weight = slot[5];
        const V gg_c = slot[6];
        const V g_out_dot_gg_x = slot[9];
        const V arm_dot_gg_x = slot[20];
        const V x_dot_gg_x = slot[10];
        const V g_out_dot_gg_pivot = slot[11];
        const V arm_dot_gg_pivot = slot[21];
        const V x_dot_gg_pivot = slot[12];
        const auto w2 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V mass = T(2.0) * weight / gap;
        const V w3 = c * arm_dot_arm;
        const V w4 = mass * g_out2;
        const V d_mass = g_out1 + arm_dot_g_out + w3 * g_out2;
        const V w5 = c * w4;
        const V w6 = w5 + w5;
        const V w7 = factor * w6;
        const V d_factor = mass * x_dot_g_out + w6 * x_dot_arm;
        const V w8 = d_mass / gap;
        const V d_t = mass * w8;
        const V w9 = (beyond ? d_factor : T(0.0)) / w;
        const V w10 = T(0.5) * (w1 * w9) / w;
        const V d_t1 = (beyond ? T(0.0) : d_t) + (beyond ? -w10 : T(0.0));
        const V d_squared = c * d_t1;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w11 = (beyond ? d_d_t : T(0.0)) / w;
        const V w12 = T(0.5) * w11;
        const V w13 = w1 * w12 / w;
        const V d_d_factor = (beyond ? -w13 : T(0.0));
        const V d_d_mass = (T(2.0) * gg_weight + mass * d_d_t1) / gap;
        const V w14 = w6 * d_d_factor;
        const V w15 = mass * d_d_factor;
        const V w16 = x_dot_arm * d_d_factor - arm_dot_gg_pivot + factor * arm_dot_gg_x;
        const V w17 = w8 * d_d_t1 - g_out_dot_gg_pivot + x_dot_g_out * d_d_factor + factor * g_out_dot_gg_x;
        const V w18 = w16 + w16;
        const V w19 = c * w18 + arm_dot_arm * gg_c;
        const V d_mass1 = w17 + g_out2 * w19;
        const V w20 = g_out2 * d_d_mass;
        const V w21 = w4 * gg_c + c * w20;
        const V w22 = w21 + w21;
        const V w23 = w7 * x_dot_gg_x - w6 * x_dot_gg_pivot + squared * w14 + x_dot_g_out * d_d_mass;
        const V d_factor1 = w6 * arm_dot_gg_x + mass * g_out_dot_gg_x + (w23 + x_dot_arm * w22);
        const V w24 = d_mass1 / gap;
        const V d_gap = -(mass * w24) - w8 * d_d_mass;
        const V d_t2 = -d_gap;
        const V w25 = w10 * w11 + w9 * w13 - w1 * (((beyond ? d_factor1 : T(0.0)) - w9 * w12) / w);
        const V d_t3 = (beyond ? T(0.0) : d_t2) + (beyond ? T(0.5) * w25 / w : T(0.0));
        const V d_squared1 = d_t1 * gg_c + c * d_t3;
        slot[22] = w6;
        slot[23] = factor * mass;
        slot[24] = -mass;
        slot[25] = d_d_mass;
        slot[26] = w15;
        slot[27] = mass * w19 + w3 * d_d_mass;
        slot[28] = -w7;
        slot[29] = d_squared + d_squared + factor * w7;
        slot[30] = w15 + factor * d_d_mass;
        slot[31] = w14 + factor * w22;
        slot[32] = -w14;
        slot[33] = -d_d_mass;
        slot[34] = -w22;
        slot[35] = T(2.0) * w24;
        slot[37] = d_squared1 + (factor * w14 + d_squared1);
        const bool unusual = any((c < T(0.0)) | w2);
        if (by_c) {
          const V w26 = d_t1 * d_d_squared + w4 * w18 + arm_dot_arm * w20 + squared * d_t3;
          slot[36] = w26;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 8, 9>;
      using Takes = Numbers<16, 22, 23, 24, 25, 26, 28, 29, 30, 31, 32, 33, 34, 37>;
      using Keeps = Numbers<>;
      using Writes = Numbers<12, 13, 16>;
      using Fetches = Numbers<0, 8, 13>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V pivot = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_pivot = in[4];
        const V factor = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V d_d_mass = slot[4];
        const V w3 = slot[5];
        const V w4 = slot[6];
        const V w5 = slot[7];
        const V w6 = slot[8];
        const V w7 = slot[9];
        const V w8 = slot[10];
        const V w9 = slot[11];
        const V w10 = slot[12];
        const V w11 = slot[13];
        const V arm = factor * x - pivot;
        out[0] = w5 * gg_x + w7 * arm + w6 * g_out + w4 * gg_pivot + w11 * x;
        out[1] = w * gg_pivot + w4 * gg_x + w8 * x + w9 * g_out + w10 * arm;
        out[2] = w2 * gg_pivot + w1 * gg_x + w3 * x + d_d_mass * arm;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, 3, 4, -1, -1, 5, 6, -1, -1, 25, 26, -1, 19, 20>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 8, 9>;
      using Takes = Numbers<>;
      using Keeps = Numbers<7, 8, 9, 10, 11, 12, 13, 14>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 8, 12, 16>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V pivot = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_pivot = in[4];
        const V arm = x - pivot;
        sum[0] += x * x;
        sum[1] += arm * arm;
        sum[2] += arm * g_out;
        sum[3] += g_out * gg_x;
        sum[4] += arm * gg_x;
        sum[5] += x * gg_x;
        sum[6] += g_out * gg_pivot;
        sum[7] += arm * gg_pivot;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V weight = slot[0];
        const V c = slot[1];
        const V squared = slot[7];
        const V arm_dot_arm = slot[8];
        const V g_out1 = slot[3];
        const V g_out2 = slot[4];
        const V arm_dot_g_out = slot[9];
        const V gg_weight = slot[5];
        const V gg_c = slot[6];
        const V g_out_dot_gg_x = slot[10];
        const V arm_dot_gg_x = slot[11];
        const V x_dot_gg_x = slot[12];
        const V g_out_dot_gg_pivot = slot[13];
        const V arm_dot_gg_pivot = slot[14];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V mass = T(2.0) * weight / gap;
        const V w1 = c * arm_dot_arm;
        const V w2 = mass * g_out2;
        const V d_mass = g_out1 + arm_dot_g_out + w1 * g_out2;
        const V w3 = c * w2;
        const V w4 = w3 + w3;
        const V w5 = d_mass / gap;
        const V d_t = mass * w5;
        const V d_squared = c * d_t;
        const V w6 = arm_dot_gg_x - arm_dot_gg_pivot;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_mass = (T(2.0) * gg_weight + mass * d_d_t) / gap;
        const V w7 = w6 + w6;
        const V w8 = c * w7 + arm_dot_arm * gg_c;
        const V d_mass1 = g_out_dot_gg_x - g_out_dot_gg_pivot + w5 * d_d_t + g_out2 * w8;
        const V w9 = g_out2 * d_d_mass;
        const V w10 = w2 * gg_c + c * w9;
        const V w11 = w10 + w10;
        const V w12 = d_mass1 / gap;
        const V d_gap = -(mass * w12) - w5 * d_d_mass;
        const V d_squared1 = d_t * gg_c - c * d_gap;
        slot[15] = mass;
        slot[16] = w4;
        slot[17] = -mass;
        slot[18] = -w4;
        slot[19] = d_d_mass;
        slot[20] = mass * w8 + w1 * d_d_mass;
        slot[21] = w11;
        slot[22] = w4 + (d_squared + d_squared);
        slot[23] = -d_d_mass;
        slot[24] = -w11;
        slot[25] = T(2.0) * w12;
        slot[27] = d_squared1 + d_squared1;
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        if (by_c) {
          const V w13 = d_t * d_d_squared + w2 * w7 + arm_dot_arm * w9 - squared * d_gap;
          slot[26] = w13;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 8, 9>;
      using Takes = Numbers<15, 16, 17, 18, 19, 21, 22, 23, 24, 27>;
      using Keeps = Numbers<>;
      using Writes = Numbers<12, 13, 16>;
      using Fetches = Numbers<0, 5, 9, 13>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V pivot = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_pivot = in[4];
        const V mass = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V d_d_mass = slot[4];
        const V w3 = slot[5];
        const V w4 = slot[6];
        const V w5 = slot[7];
        const V w6 = slot[8];
        const V w7 = slot[9];
        const V arm = x - pivot;
        const V w8 = w4 * gg_x + w2 * gg_pivot + d_d_mass * g_out + w3 * arm + w7 * x;
        out[0] = w8;
        out[1] = w * gg_pivot + w2 * gg_x + w5 * g_out + w6 * arm;
        out[2] = w1 * gg_pivot + mass * gg_x + d_d_mass * arm;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct midpoint {
  static constexpr int inputs = 7, slots = 12, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 2, 3, 4, -1>;
    struct Step0 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V mass = slot[0];
        const V weight = slot[1];
        const V c = slot[3];
        const V w = mass - weight;
        const auto vanishes = w == T(0.0);
        const V total = (vanishes ? T(1.0) : w);
        slot[5] = w;
        slot[6] = total;
        slot[7] = T(1.0) / total;
        slot[8] = mass / total;
        const bool unusual = any(c < T(0.0));
        return unusual;
      }
    };
    struct Step1 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<7, 8>;
      using Keeps = Numbers<9, 10>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V moment = in[0];
        const V pivot = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        const V offset = w * moment;
        const V k = w1 * pivot + offset;
        sum[0] += offset * offset;
        sum[1] += k * k;
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V weight = slot[1];
        const V scatter = slot[2];
        const V c = slot[3];
        const V limit = slot[4];
        const V w = slot[5];
        const V total = slot[6];
        const V w1 = slot[8];
        const V offset_dot_offset = slot[9];
        const V k_dot_k = slot[10];
        const auto vanishes = w == T(0.0);
        const V w2 = weight / total;
        const V gap = w2 * w2 + w1 * (scatter / total) - c * offset_dot_offset;
        const V w3 = c * k_dot_k;
        const V gap1 = (vanishes ? T(1.0) - w3 : gap);
        const V least = (T(1.0) - limit) * (T(1.0) + limit) / (T(1.0) + limit * limit);
        const auto beyond = gap1 < least * least;
        const V t = (beyond ? w3 : T(1.0));
        const V factor = (beyond ? limit / sqrt(t) : T(1.0) / (T(1.0) + sqrt((beyond ? T(1.0) : gap1))));
        slot[11] = factor;
        return false;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<7, 8, 11>;
      using Keeps = Numbers<>;
      using Writes = Numbers<7>;
      using Fetches = Numbers<0, 7>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V moment = in[0];
        const V pivot = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        const V factor = slot[2];
        const V offset = w * moment;
        const V k = w1 * pivot + offset;
        out[0] = factor * k;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3>;
  };
  using Calm = General;
};

struct midpoint_backward {
  static constexpr int inputs = 8, slots = 26, by_c = 13;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 2, 3, 4, -1, -1, -1, 24, 25, 18, 17>;
    struct Step0 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V mass = slot[0];
        const V weight = slot[1];
        const V w = mass - weight;
        const auto vanishes = w == T(0.0);
        const V total = (vanishes ? T(1.0) : w);
        slot[5] = w;
        slot[6] = total;
        slot[7] = T(1.0) / total;
        slot[8] = mass / total;
        return false;
      }
    };
    struct Step1 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 7>;
      using Takes = Numbers<7, 8>;
      using Keeps = Numbers<9, 10, 11, 12, 13, 14, 15, 16>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V moment = in[0];
        const V pivot = in[1];
        const V g_out = in[2];
        const V w = slot[0];
        const V w1 = slot[1];
        const V offset = w * moment;
        const V k = w1 * pivot + offset;
        sum[0] += offset * offset;
        sum[1] += k * k;
        sum[2] += k * g_out;
        sum[3] += pivot * g_out;
        sum[4] += pivot * k;
        sum[5] += moment * offset;
        sum[6] += moment * g_out;
        sum[7] += moment * k;
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V weight = slot[1];
        const V scatter = slot[2];
        const V c = slot[3];
        const V limit = slot[4];
        const V w = slot[5];
        const V total = slot[6];
        const V w1 = slot[7];
        const V w2 = slot[8];
        const V offset_dot_offset = slot[9];
        const V k_dot_k = slot[10];
        const V d_factor = slot[11];
        const V pivot_dot_g_out = slot[12];
        const V pivot_dot_k = slot[13];
        const V moment_dot_offset = slot[14];
        const V moment_dot_g_out = slot[15];
        const V moment_dot_k = slot[16];
        const auto vanishes = w == T(0.0);
        const V w3 = weight / total;
        const V w4 = scatter / total;
        const V gap = w3 * w3 + w2 * w4 - c * offset_dot_offset;
        const V w5 = c * k_dot_k;
        const V gap1 = (vanishes ? T(1.0) - w5 : gap);
        const V least = (T(1.0) - limit) * (T(1.0) + limit) / (T(1.0) + limit * limit);
        const auto beyond = gap1 < least * least;
        const V t = (beyond ? w5 : T(1.0));
        const V w6 = sqrt(t);
        const V w7 = limit / w6;
        const V w8 = sqrt((beyond ? T(1.0) : gap1));
        const V w9 = T(1.0) + w8;
        const V w10 = T(1.0) / w9;
        const V factor = (beyond ? w7 : w10);
        const V d_gap = (beyond ? T(0.0) : -(T(0.5) * (w10 * ((beyond ? T(0.0) : d_factor) / w9)) / w8));
        const V d_t = -(T(0.5) * (w7 * ((beyond ? d_factor : T(0.0)) / w6)) / w6);
        const V d_gap1 = (vanishes ? T(0.0) : d_gap);
        const V w11 = (beyond ? d_t : T(0.0)) - (vanishes ? d_gap : T(0.0));
        const V w12 = c * w11;
        const V w13 = w12 + w12;
        const V w14 = c * d_gap1;
        const V w15 = -w14 - w14;
        const V w16 = w2 * d_gap1 / total;
        const V w17 = w3 * d_gap1;
        const V w18 = (w17 + w17) / total;
        const V w19 = (w4 * d_gap1 + (factor * pivot_dot_g_out + w13 * pivot_dot_k)) / total;
        const V w20 = w15 * moment_dot_offset + factor * moment_dot_g_out + w13 * moment_dot_k;
        const V d_total = -(w3 * w18) - w4 * w16 - w2 * w19 - w1 * (w20 / total);
        const V w21 = (vanishes ? T(0.0) : d_total);
        slot[18] = w16;
        slot[19] = w2 * factor;
        slot[20] = w2 * w13;
        slot[21] = w1 * w15;
        slot[22] = w1 * factor;
        slot[23] = w1 * w13;
        slot[24] = w19 + w21;
        slot[25] = w18 - w21;
        const bool unusual = any(c < T(0.0));
        if (by_c) {
          slot[17] = k_dot_k * w11 - offset_dot_offset * d_gap1;
        }
        return unusual;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 7>;
      using Takes = Numbers<7, 8, 19, 20, 21, 22, 23>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9>;
      using Fetches = Numbers<0, 7, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V moment = in[0];
        const V pivot = in[1];
        const V g_out = in[2];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        const V w4 = slot[4];
        const V w5 = slot[5];
        const V w6 = slot[6];
        const V offset = w * moment;
        const V k = w1 * pivot + offset;
        out[0] = w4 * offset + w5 * g_out + w6 * k;
        out[1] = w2 * g_out + w3 * k;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3>;
  };
  using Calm = General;
};

struct midpoint_double_backward {
  static constexpr int inputs = 14, slots = 55, by_c = 19;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 2, 3, 4, -1, -1, -1, 5, 6, 7, 8, -1, -1, 53, 54, 39, 38, -1>;
    struct Step0 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V mass = slot[0];
        const V weight = slot[1];
        const V w = mass - weight;
        const auto vanishes = w == T(0.0);
        const V total = (vanishes ? T(1.0) : w);
        slot[9] = w;
        slot[10] = total;
        slot[11] = T(1.0) / total;
        slot[12] = mass / total;
        return false;
      }
    };
    struct Step1 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 7, 8, 9>;
      using Takes = Numbers<11, 12>;
      using Keeps = Numbers<13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 8, 14, 20>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V moment = in[0];
        const V pivot = in[1];
        const V g_out = in[2];
        const V gg_moment = in[3];
        const V gg_pivot = in[4];
        const V w = slot[0];
        const V w1 = slot[1];
        const V offset = w * moment;
        const V k = w1 * pivot + offset;
        sum[0] += offset * offset;
        sum[1] += k * k;
        sum[2] += k * g_out;
        sum[3] += pivot * g_out;
        sum[4] += pivot * k;
        sum[5] += moment * offset;
        sum[6] += moment * g_out;
        sum[7] += moment * k;
        sum[8] += offset * gg_moment;
        sum[9] += g_out * gg_moment;
        sum[10] += k * gg_moment;
        sum[11] += g_out * gg_pivot;
        sum[12] += k * gg_pivot;
        sum[13] += pivot * gg_pivot;
        sum[14] += pivot * gg_moment;
        sum[15] += moment * pivot;
        sum[16] += pivot * pivot;
        sum[17] += moment * gg_moment;
        sum[18] += moment * moment;
        sum[19] += moment * gg_pivot;
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V weight = slot[1];
        const V scatter = slot[2];
        const V c = slot[3];
        const V limit = slot[4];
        const V w = slot[9];
        const V total = slot[10];
        const V w1 = slot[11];
        const V w2 = slot[12];
        const V offset_dot_offset = slot[13];
        const V k_dot_k = slot[14];
        const V d_factor = slot[15];
        const V pivot_dot_g_out = slot[16];
        const V pivot_dot_k = slot[17];
        const V moment_dot_offset = slot[18];
        const V moment_dot_g_out = slot[19];
        const V moment_dot_k = slot[20];
        const V gg_mass = slot[5];
        const V gg_weight = slot[6];
        const V gg_scatter = slot[7];
        const V gg_c = slot[8];
        const V offset_dot_gg_moment = slot[21];
        const V g_out_dot_gg_moment = slot[22];
        const V k_dot_gg_moment = slot[23];
        const V g_out_dot_gg_pivot = slot[24];
        const V k_dot_gg_pivot = slot[25];
        const V pivot_dot_gg_pivot = slot[26];
        const V pivot_dot_gg_moment = slot[27];
        const V moment_dot_pivot = slot[28];
        const V pivot_dot_pivot = slot[29];
        const V moment_dot_gg_moment = slot[30];
        const V moment_dot_moment = slot[31];
        const V moment_dot_gg_pivot = slot[32];
        const auto vanishes = w == T(0.0);
        const V w3 = weight / total;
        const V w4 = scatter / total;
        const V gap = w3 * w3 + w2 * w4 - c * offset_dot_offset;
        const V w5 = c * k_dot_k;
        const V gap1 = (vanishes ? T(1.0) - w5 : gap);
        const V least = (T(1.0) - limit) * (T(1.0) + limit) / (T(1.0) + limit * limit);
        const auto beyond = gap1 < least * least;
        const V t = (beyond ? w5 : T(1.0));
        const V w6 = sqrt(t);
        const V w7 = limit / w6;
        const V w8 = sqrt((beyond ? T(1.0) : gap1));
        const V w9 = T(1.0) + w8;
        const V w10 = T(1.0) / w9;
        const V factor = (beyond ? w7 : w10);
        const V w11 = (beyond ? T(0.0) : d_factor) / w9;
        const V w12 = T(0.5) * (w10 * w11) / w8;
        const V d_gap = (beyond ? T(0.0) : -w12);
        const V w13 = (beyond ? d_factor : T(0.0)) / w6;
        const V w14 = T(0.5) * (w7 * w13) / w6;
        const V d_t = -w14;
        const V d_gap1 = (vanishes ? T(0.0) : d_gap);
        const V w15 = (beyond ? d_t : T(0.0)) - (vanishes ? d_gap : T(0.0));
        const V w16 = c * w15;
        const V w17 = w16 + w16;
        const V w18 = c * d_gap1;
        const V w19 = -w18 - w18;
        const V w20 = w2 * d_gap1 / total;
        const V w21 = w3 * d_gap1;
        const V w22 = (w21 + w21) / total;
        const V w23 = w2 * w17;
        const V w24 = (w4 * d_gap1 + (factor * pivot_dot_g_out + w17 * pivot_dot_k)) / total;
        const V w25 = w1 * w17;
        const V w26 = w19 * moment_dot_offset + factor * moment_dot_g_out + w17 * moment_dot_k;
        const V w27 = w26 / total;
        const V d_d_total = (vanishes ? T(0.0) : gg_mass - gg_weight);
        const V w28 = w1 * d_d_total / total;
        const V w29 = w17 * w28;
        const V w30 = factor * w28;
        const V w31 = w19 * w28;
        const V w32 = w17 * k_dot_gg_moment - w27 * d_d_total + factor * g_out_dot_gg_moment;
        const V w33 = w1 * offset_dot_gg_moment - moment_dot_offset * w28;
        const V w34 = (gg_mass - w2 * d_d_total) / total;
        const V w35 = w17 * w34;
        const V w36 = w1 * k_dot_gg_moment - moment_dot_k * w28 + pivot_dot_k * w34;
        const V w37 = factor * w34;
        const V w38 = w1 * g_out_dot_gg_moment - moment_dot_g_out * w28 + pivot_dot_g_out * w34;
        const V w39 = w36 + w2 * k_dot_gg_pivot;
        const V w40 = w17 * k_dot_gg_pivot - w24 * d_d_total + factor * g_out_dot_gg_pivot;
        const V d_factor1 = w38 + w2 * g_out_dot_gg_pivot;
        const V w41 = (gg_weight - w3 * d_d_total) / total;
        const V w42 = w41 + w41;
        const V w43 = (gg_scatter - w4 * d_d_total) / total;
        const V w44 = -w33 - w33;
        const V d_d_gap = w3 * w42 + w2 * w43 + w4 * w34 + c * w44 - offset_dot_offset * gg_c;
        const V w45 = w39 + w39;
        const V w46 = c * w45 + k_dot_k * gg_c;
        const V d_d_gap1 = (vanishes ? T(0.0) : d_d_gap) + (vanishes ? -w46 : T(0.0));
        const V d_d_t = (beyond ? w46 : T(0.0));
        const V w47 = d_d_t / w6;
        const V w48 = T(0.5) * w47;
        const V w49 = w7 * w48 / w6;
        const V w50 = (beyond ? T(0.0) : d_d_gap1) / w8;
        const V w51 = T(0.5) * w50;
        const V w52 = w10 * w51 / w9;
        const V d_d_factor = (beyond ? T(0.0) : -w52) + (beyond ? -w49 : T(0.0));
        const V w53 = w11 * w52 - w10 * (((beyond ? T(0.0) : d_factor1) - w11 * w51) / w9);
        const V d_gap2 = (beyond ? T(0.0) : T(0.5) * (w12 * w50 + w53) / w8);
        const V w54 = w14 * w47 + w13 * w49 - w7 * (((beyond ? d_factor1 : T(0.0)) - w13 * w48) / w6);
        const V d_t1 = T(0.5) * w54 / w6;
        const V d_gap3 = (vanishes ? T(0.0) : d_gap2);
        const V w55 = (beyond ? d_t1 : T(0.0)) - (vanishes ? d_gap2 : T(0.0));
        const V w56 = w15 * gg_c + c * w55;
        const V w57 = w56 + w56;
        const V w58 = -(c * d_gap3) - d_gap1 * gg_c;
        const V w59 = w58 + w58;
        const V w60 = (d_gap1 * w34 - w20 * d_d_total + w2 * d_gap3) / total;
        const V w61 = w3 * d_gap3;
        const V w62 = (w61 + (d_gap1 * w42 - w22 * d_d_total + w61)) / total;
        const V w63 = w27 * w28 - w24 * w34 - w22 * w41 - w20 * w43 - w4 * w60 - w3 * w62;
        const V w64 = w23 * pivot_dot_gg_pivot + w25 * pivot_dot_gg_moment - w29 * moment_dot_pivot;
        const V w65 = w64 + w35 * pivot_dot_pivot + pivot_dot_g_out * d_d_factor + pivot_dot_k * w57;
        const V w66 = w1 * w19 + w25;
        const V w67 = -w29 - w31;
        const V w68 = (w40 + d_gap1 * w43 + w4 * d_gap3 + w65) / total;
        const V w69 = w66 * moment_dot_gg_moment + w67 * moment_dot_moment + moment_dot_offset * w59;
        const V w70 = w69 + w23 * moment_dot_gg_pivot + w35 * moment_dot_pivot + moment_dot_g_out * d_d_factor;
        const V w71 = w32 + w19 * offset_dot_gg_moment + (w70 + moment_dot_k * w57);
        const V d_total = w63 - w2 * w68 - w1 * (w71 / total);
        const V w72 = (vanishes ? T(0.0) : d_total);
        slot[33] = w2 * factor;
        slot[34] = w1 * factor;
        slot[35] = -w30;
        slot[36] = w37;
        slot[37] = d_d_factor;
        slot[39] = w60;
        slot[40] = w2 * w23;
        slot[41] = w2 * w25;
        slot[42] = -(w2 * w29);
        slot[43] = w2 * w35;
        slot[44] = w37 + w2 * d_d_factor;
        slot[45] = w35 + w2 * w57;
        slot[46] = w1 * w66;
        slot[47] = w1 * w67;
        slot[48] = w1 * w23;
        slot[49] = w1 * w35;
        slot[50] = w1 * w59 - w31;
        slot[51] = w1 * d_d_factor - w30;
        slot[52] = w1 * w57 - w29;
        slot[53] = w68 + w72;
        slot[54] = w62 - w72;
        const bool unusual = any(c < T(0.0));
        if (by_c) {
          const V w73 = d_gap1 * w44 + w15 * w45 + k_dot_k * w55 - offset_dot_offset * d_gap3;
          slot[38] = w73;
        }
        return unusual;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 7, 8, 9>;
      using Takes = Numbers<11, 12, 33, 34, 35, 36, 37, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52>;
      using Keeps = Numbers<>;
      using Writes = Numbers<14, 15, 20>;
      using Fetches = Numbers<0, 7, 9, 15>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V moment = in[0];
        const V pivot = in[1];
        const V g_out = in[2];
        const V gg_moment = in[3];
        const V gg_pivot = in[4];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        const V w4 = slot[4];
        const V w5 = slot[5];
        const V d_d_factor = slot[6];
        const V w6 = slot[7];
        const V w7 = slot[8];
        const V w8 = slot[9];
        const V w9 = slot[10];
        const V w10 = slot[11];
        const V w11 = slot[12];
        const V w12 = slot[13];
        const V w13 = slot[14];
        const V w14 = slot[15];
        const V w15 = slot[16];
        const V w16 = slot[17];
        const V w17 = slot[18];
        const V w18 = slot[19];
        const V offset = w * moment;
        const V k = w1 * pivot + offset;
        const V w19 = w18 * k + w17 * g_out + w16 * offset + w12 * gg_moment + w13 * moment + w14 * gg_pivot + w15 * pivot;
        const V w20 = w11 * k + w10 * g_out + w6 * gg_pivot + w7 * gg_moment + w8 * moment + w9 * pivot;
        const V w21 = w2 * gg_pivot + w3 * gg_moment + w4 * moment + w5 * pivot + d_d_factor * k;
        out[0] = w19;
        out[1] = w20;
        out[2] = w21;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3>;
  };
  using Calm = General;
};

}  // namespace

extern const Kernel klein_kernels[] = {
    describe<p2k>("p2k"),
    describe<p2k_backward>("p2k_backward"),
    describe<p2k_double_backward>("p2k_double_backward"),
    describe<k2p>("k2p"),
    describe<k2p_backward>("k2p_backward"),
    describe<k2p_double_backward>("k2p_double_backward"),
    describe<lorenz_factor>("lorenz_factor"),
    describe<lorenz_factor_backward>("lorenz_factor_backward"),
    describe<lorenz_factor_double_backward>("lorenz_factor_double_backward"),
    describe<midpoint_terms>("midpoint_terms"),
    describe<midpoint_terms_backward>("midpoint_terms_backward"),
    describe<midpoint_terms_double_backward>("midpoint_terms_double_backward"),
    describe<midpoint>("midpoint"),
    describe<midpoint_backward>("midpoint_backward"),
    describe<midpoint_double_backward>("midpoint_double_backward"),
    {},
};

}  // namespace HYPKERN_ISA
