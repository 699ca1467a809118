// Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit.
#include "../sweep.h"
#include "special.h"

namespace HYPKERN_ISA {
namespace {

struct settle {
  static constexpr int inputs = 3, slots = 5, by_c = -1;
  struct General {
    using Places = Numbers<-1, 0, 1, -1, 4>;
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
        const V gap = T(1.0) - t1;
        slot[3] = factor;
        slot[4] = T(1.0) / gap;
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
        const V factor = slot[0];
        out[0] = factor * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-1, 0, 1, -1, 3>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
      using Writes = Numbers<3>;
      using Fetches = Numbers<0, 3>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
        out[0] = x;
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
        const V gap = T(1.0) - t;
        slot[3] = T(1.0) / gap;
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
};

struct settle_backward {
  static constexpr int inputs = 5, slots = 8, by_c = 6;
  struct General {
    using Places = Numbers<-1, 0, 1, -1, 2, -1, 6>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4>;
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
        const V squared = slot[3];
        const V g_out1 = slot[2];
        const V d_factor = slot[4];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w1 = sqrt((beyond ? t : T(1.0)));
        const V w2 = limit / w1;
        const V factor = (beyond ? w2 : T(1.0));
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V d_t = T(1.0) / gap * (g_out1 / gap);
        const V w3 = (beyond ? -(T(0.5) * (w2 * ((beyond ? d_factor : T(0.0)) / w1)) / w1) : T(0.0));
        const V d_t1 = (beyond ? T(0.0) : d_t) + w3;
        const V d_squared = c * d_t1;
        slot[5] = factor;
        slot[7] = d_squared + d_squared;
        const bool unusual = any((c < T(0.0)) | w);
        if (by_c) {
          slot[6] = squared * d_t1;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3>;
      using Takes = Numbers<5, 7>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5>;
      using Fetches = Numbers<0, 5>;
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
  struct Calm {
    using Places = Numbers<-1, 0, 1, -1, 2, -1, 4>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3>;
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
        const V squared = slot[3];
        const V g_out1 = slot[2];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V d_t = T(1.0) / gap * (g_out1 / gap);
        const V d_squared = c * d_t;
        slot[5] = d_squared + d_squared;
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        if (by_c) {
          slot[4] = squared * d_t;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3>;
      using Takes = Numbers<5>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5>;
      using Fetches = Numbers<0, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        const V w = slot[0];
        out[0] = g_out + w * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct settle_double_backward {
  static constexpr int inputs = 7, slots = 14, by_c = 8;
  struct General {
    using Places = Numbers<-1, 0, 1, -1, 2, -1, 3, -1, 12, -1, 11>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3, 5>;
      using Takes = Numbers<>;
      using Keeps = Numbers<4, 5, 6, 7>;
      using Writes = Numbers<>;
      using Fetches = Numbers<3, 7>;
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
        const V squared = slot[4];
        const V g_out1 = slot[2];
        const V d_factor = slot[5];
        const V gg_c = slot[3];
        const V d_factor1 = slot[6];
        const V x_dot_gg_x = slot[7];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w1 = sqrt((beyond ? t : T(1.0)));
        const V w2 = limit / w1;
        const V factor = (beyond ? w2 : T(1.0));
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V w3 = T(1.0) / gap;
        const V w4 = g_out1 / gap;
        const V d_t = w3 * w4;
        const V w5 = (beyond ? d_factor : T(0.0)) / w1;
        const V w6 = T(0.5) * (w2 * w5) / w1;
        const V d_t1 = (beyond ? T(0.0) : d_t) + (beyond ? -w6 : T(0.0));
        const V d_squared = c * d_t1;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w7 = (beyond ? d_d_t : T(0.0)) / w1;
        const V w8 = T(0.5) * w7;
        const V w9 = w2 * w8 / w1;
        const V d_d_factor = (beyond ? -w9 : T(0.0));
        const V w10 = w3 * d_d_t1 / gap;
        const V d_gap = -(w3 * (w4 * d_d_t1 / gap)) - w4 * w10;
        const V d_t2 = -d_gap;
        const V w11 = w6 * w7 + w5 * w9 - w2 * (((beyond ? d_factor1 : T(0.0)) - w5 * w8) / w1);
        const V d_t3 = (beyond ? T(0.0) : d_t2) + (beyond ? T(0.5) * w11 / w1 : T(0.0));
        const V d_squared1 = d_t1 * gg_c + c * d_t3;
        slot[8] = factor;
        slot[9] = d_squared + d_squared;
        slot[10] = d_d_factor;
        slot[11] = w10;
        slot[13] = d_squared1 + d_squared1;
        const bool unusual = any((c < T(0.0)) | w);
        if (by_c) {
          slot[12] = d_t1 * d_d_squared + squared * d_t3;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3, 5>;
      using Takes = Numbers<8, 9, 10, 13>;
      using Keeps = Numbers<>;
      using Writes = Numbers<7, 9>;
      using Fetches = Numbers<0, 5, 9>;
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

struct pair_dist {
  static constexpr int inputs = 4, slots = 2, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<0, 1>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 1, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V squared = in[0];
        const V y_scale = in[1];
        const V x_scale = slot[0];
        const V c = slot[1];
        const V w = squared * y_scale * x_scale;
        const auto w1 = w == T(0.0);
        const V w2 = T(2.0) * (w1 ? T(0.0) : sqrt((w1 ? T(1.0) : w))) * arsinhc_0(w * c);
        out[0] = w2;
      }
    };
    using Steps = Sequence<Step0>;
  };
  using Calm = General;
};

struct pair_dist_backward {
  static constexpr int inputs = 5, slots = 4, by_c = 8;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 3, 2>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<0, 1>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 1, 4, 5, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V squared = in[0];
        const V y_scale = in[1];
        const V g_out = in[2];
        const V x_scale = slot[0];
        const V c = slot[1];
        const V w = squared * y_scale;
        const V w1 = w * x_scale;
        const auto w2 = w1 == T(0.0);
        const V w3 = (w2 ? T(1.0) : w1);
        const V w4 = w1 * c;
        const V w5 = g_out * (w2 ? T(0.0) : T(1.0) / sqrt(w3 * (T(1.0) + w4)));
        const V w6 = x_scale * w5;
        sum[1] += live ? w * w5 : T(0);
        out[0] = y_scale * w6;
        out[1] = squared * w6;
        if (by_c) {
          const V w7 = T(2.0) * (w2 ? T(0.0) : sqrt(w3)) * (w1 * arsinhc_1(w4, arsinhc_0(w4)));
          sum[0] += live ? g_out * w7 : T(0);
        }
      }
    };
    using Steps = Sequence<Step0>;
  };
  using Calm = General;
};

struct pair_dist_double_backward {
  static constexpr int inputs = 9, slots = 6, by_c = 12;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 2, 3, -1, -1, 5, 4, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<0, 1, 2, 3>;
      using Keeps = Numbers<4, 5>;
      using Writes = Numbers<9, 10, 13>;
      using Fetches = Numbers<0, 1, 4, 5, 6, 9, 10, 13>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V squared = in[0];
        const V y_scale = in[1];
        const V g_out = in[2];
        const V gg_squared = in[3];
        const V gg_y_scale = in[4];
        const V x_scale = slot[0];
        const V c = slot[1];
        const V gg_x_scale = slot[2];
        const V gg_c = slot[3];
        const V w = squared * y_scale;
        const V w1 = w * x_scale;
        const auto w2 = w1 == T(0.0);
        const V w3 = (w2 ? T(1.0) : w1);
        const V w4 = sqrt(w3);
        const V w5 = T(2.0) * (w2 ? T(0.0) : w4);
        const V w6 = w1 * c;
        const V w7 = arsinhc_0(w6);
        const V w8 = T(1.0) + w6;
        const V w9 = sqrt(w3 * w8);
        const V w10 = T(1.0) / w9;
        const V w11 = (w2 ? T(0.0) : w10);
        const V w12 = arsinhc_1(w6, w7);
        const V w13 = w1 * w12;
        const V w14 = g_out * w11;
        const V w15 = x_scale * w14;
        const V w16 = (squared * gg_y_scale) + (y_scale * gg_squared);
        const V w17 = g_out * gg_c;
        const V w18 = (w * gg_x_scale) + (x_scale * w16);
        const V w19 = w5 * w17;
        const V w20 = T(0.5) * (w10 * ((w2 ? T(0.0) : g_out * w18) / w9)) / w9;
        const V w21 = (w1 * w19 * arsinhc_2(w6, w7, w12)) + -(w3 * w20);
        const V w22 = -(w8 * w20) + (T(0.5) * (w2 ? T(0.0) : T(2.0) * (w13 * w17)) / w4);
        const V w23 = (w12 * w19) + (c * w21) + (w2 ? T(0.0) : w22);
        const V w24 = (w14 * gg_x_scale) + (x_scale * w23);
        sum[1] += live ? (w14 * w16) + (w * w23) : T(0);
        out[0] = (w15 * gg_y_scale) + (y_scale * w24);
        out[1] = (w15 * gg_squared) + (squared * w24);
        out[2] = (w5 * w13 * gg_c) + (w11 * w18);
        if (by_c) {
          sum[0] += live ? w1 * w21 : T(0);
        }
      }
    };
    using Steps = Sequence<Step0>;
  };
  using Calm = General;
};

struct pair_sqdist {
  static constexpr int inputs = 4, slots = 2, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<0, 1>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 1, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V squared = in[0];
        const V y_scale = in[1];
        const V x_scale = slot[0];
        const V c = slot[1];
        const V w = squared * y_scale * x_scale;
        const V bend = arsinhc_0(w * c);
        out[0] = bend * (bend * (T(4.0) * w));
      }
    };
    using Steps = Sequence<Step0>;
  };
  using Calm = General;
};

struct pair_sqdist_backward {
  static constexpr int inputs = 5, slots = 4, by_c = 8;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 3, 2>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<0, 1>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 1, 4, 5, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V squared = in[0];
        const V y_scale = in[1];
        const V g_out = in[2];
        const V x_scale = slot[0];
        const V c = slot[1];
        const V w = squared * y_scale;
        const V w1 = w * x_scale;
        const V w2 = w1 * c;
        const V bend = arsinhc_0(w2);
        const V w3 = T(4.0) * w1;
        const V w4 = bend * g_out;
        const V w5 = ((bend * w3 * g_out) + (w3 * w4)) * arsinhc_1(w2, bend);
        const V w6 = (T(4.0) * (bend * w4)) + (c * w5);
        const V w7 = x_scale * w6;
        sum[1] += live ? w * w6 : T(0);
        out[0] = y_scale * w7;
        out[1] = squared * w7;
        if (by_c) {
          sum[0] += live ? w1 * w5 : T(0);
        }
      }
    };
    using Steps = Sequence<Step0>;
  };
  using Calm = General;
};

struct pair_sqdist_double_backward {
  static constexpr int inputs = 9, slots = 6, by_c = 12;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 2, 3, -1, -1, 5, 4, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<0, 1, 2, 3>;
      using Keeps = Numbers<4, 5>;
      using Writes = Numbers<9, 10, 13>;
      using Fetches = Numbers<0, 1, 4, 5, 6, 9, 10, 13>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V squared = in[0];
        const V y_scale = in[1];
        const V g_out = in[2];
        const V gg_squared = in[3];
        const V gg_y_scale = in[4];
        const V x_scale = slot[0];
        const V c = slot[1];
        const V gg_x_scale = slot[2];
        const V gg_c = slot[3];
        const V w = squared * y_scale;
        const V w1 = w * x_scale;
        const V w2 = w1 * c;
        const V bend = arsinhc_0(w2);
        const V w3 = T(4.0) * w1;
        const V w4 = bend * w3;
        const V w5 = bend * g_out;
        const V w6 = (w4 * g_out) + (w3 * w5);
        const V w7 = arsinhc_1(w2, bend);
        const V w8 = w6 * w7;
        const V w9 = (T(4.0) * (bend * w5)) + (c * w8);
        const V w10 = x_scale * w9;
        const V w11 = (squared * gg_y_scale) + (y_scale * gg_squared);
        const V w12 = (w * gg_x_scale) + (x_scale * w11);
        const V w13 = (w1 * gg_c) + (c * w12);
        const V w14 = w7 * w13;
        const V w15 = T(4.0) * w12;
        const V w16 = (bend * w15) + (w3 * w14);
        const V w17 = g_out * w14;
        const V w18 = (w6 * w13 * arsinhc_2(w2, bend, w7)) + (w7 * ((w5 * w15) + (g_out * w16) + (w3 * w17)));
        const V w19 = (w8 * gg_c) + (T(4.0) * ((w5 * w14) + (bend * w17))) + (c * w18);
        const V w20 = (w9 * gg_x_scale) + (x_scale * w19);
        sum[1] += live ? (w9 * w11) + (w * w19) : T(0);
        out[0] = (w10 * gg_y_scale) + (y_scale * w20);
        out[1] = (w10 * gg_squared) + (squared * w20);
        out[2] = (bend * w16) + (w4 * w14);
        if (by_c) {
          sum[0] += live ? (w8 * w12) + (w1 * w18) : T(0);
        }
      }
    };
    using Steps = Sequence<Step0>;
  };
  using Calm = General;
};

}  // namespace

extern const Kernel pairs_kernels[] = {
    describe<settle>("settle"),
    describe<settle_backward>("settle_backward"),
    describe<settle_double_backward>("settle_double_backward"),
    describe<pair_dist>("pair_dist"),
    describe<pair_dist_backward>("pair_dist_backward"),
    describe<pair_dist_double_backward>("pair_dist_double_backward"),
    describe<pair_sqdist>("pair_sqdist"),
    describe<pair_sqdist_backward>("pair_sqdist_backward"),
    describe<pair_sqdist_double_backward>("pair_sqdist_double_backward"),
    {},
};

}  // namespace HYPKERN_ISA
