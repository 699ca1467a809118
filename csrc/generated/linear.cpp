// Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit.
#include "../sweep.h"
#include "special.h"

namespace HYPKERN_ISA {
namespace {

struct mobius_matvec {
  static constexpr int inputs = 4, slots = 5, by_c = -1;
  struct General {
    using Places = Numbers<-2, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<1>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        sum[0] += product * product;
      }
    };
    struct Step1 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V product_dot_product = slot[2];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V w1 = limit * limit;
        const V t1 = (beyond ? w1 : t);
        const V stretch = artanhc_0(t1);
        const V gain = factor * stretch;
        const V fixed = (gain == T(0.0) ? T(1.0) : gain);
        const V ratio = gain / fixed;
        const V squared1 = fixed * (fixed * product_dot_product);
        const V t2 = c * squared1;
        const auto w2 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t2);
        const V t3 = t2 * (ratio * ratio);
        const V shrink = tanhc_0(t3);
        const V reached = shrink * (t3 * shrink);
        const auto beyond1 = w1 < reached;
        const V scale = ratio * shrink;
        const V factor1 = (beyond1 ? limit / sqrt((beyond1 ? t2 : T(1.0))) : scale);
        slot[4] = fixed * factor1;
        const bool unusual = any(((c < T(0.0)) | w) | w2);
        return unusual;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<1>;
      using Takes = Numbers<4>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V w = slot[0];
        out[0] = w * product;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3>;
  };
  struct Calm {
    using Places = Numbers<-2, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<1>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        sum[0] += product * product;
      }
    };
    struct Step1 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V product_dot_product = slot[2];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V stretch = artanhc_0(t);
        const V fixed = (stretch == T(0.0) ? T(1.0) : stretch);
        const V ratio = stretch / fixed;
        const V squared1 = fixed * (fixed * product_dot_product);
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const V t2 = t1 * (ratio * ratio);
        const V shrink = tanhc_0(t2);
        const V t3 = shrink * (t2 * shrink);
        const auto beyond = limit * limit < t3;
        const V scale = ratio * shrink;
        slot[4] = fixed * scale;
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | beyond);
        return unusual;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<1>;
      using Takes = Numbers<4>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V w = slot[0];
        out[0] = w * product;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3>;
  };
};

struct mobius_matvec_backward {
  static constexpr int inputs = 5, slots = 9, by_c = 7;
  struct General {
    using Places = Numbers<-2, -1, 0, 1, -1, -2, -1, 7>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V g_out = in[1];
        sum[0] += product * product;
        sum[1] += product * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[4];
        const V product_dot_product = slot[2];
        const V product_dot_g_out = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w1 = sqrt((beyond ? t : T(1.0)));
        const V w2 = limit / w1;
        const V factor = (beyond ? w2 : T(1.0));
        const V w3 = limit * limit;
        const V t1 = (beyond ? w3 : t);
        const V stretch = artanhc_0(t1);
        const V gain = factor * stretch;
        const V fixed = (gain == T(0.0) ? T(1.0) : gain);
        const V ratio = gain / fixed;
        const V squared1 = fixed * (fixed * product_dot_product);
        const V t2 = c * squared1;
        const auto w4 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t2);
        const V w5 = ratio * ratio;
        const V t3 = t2 * w5;
        const V shrink = tanhc_0(t3);
        const V reached = shrink * (t3 * shrink);
        const auto beyond1 = w3 < reached;
        const V scale = ratio * shrink;
        const V w6 = sqrt((beyond1 ? t2 : T(1.0)));
        const V w7 = limit / w6;
        const V factor1 = (beyond1 ? w7 : scale);
        const V d_factor = fixed * product_dot_g_out;
        const V d_scale = (beyond1 ? T(0.0) : d_factor);
        const V w8 = (beyond1 ? -(T(0.5) * (w7 * ((beyond1 ? d_factor : T(0.0)) / w6)) / w6) : T(0.0));
        const V d_shrink = ratio * d_scale;
        const V d_t = d_shrink * tanhc_1(t3, shrink);
        const V d_t1 = w8 + w5 * d_t;
        const V w9 = ratio * (t2 * d_t);
        const V d_ratio = w9 + (shrink * d_scale + w9);
        const V d_squared = c * d_t1;
        const V w10 = fixed * (fixed * d_squared);
        const V d_gain = d_ratio / fixed;
        const V d_factor1 = stretch * d_gain;
        const V d_stretch = factor * d_gain;
        const V d_t2 = d_stretch * artanhc_1(t1, stretch);
        const V w11 = (beyond ? -(T(0.5) * (w2 * ((beyond ? d_factor1 : T(0.0)) / w1)) / w1) : T(0.0));
        const V d_t3 = (beyond ? T(0.0) : d_t2) + w11;
        const V d_squared1 = c * d_t3;
        slot[5] = fixed * factor1;
        slot[6] = w10 + w10;
        slot[8] = d_squared1 + d_squared1;
        const bool unusual = any(((c < T(0.0)) | w) | w4);
        if (by_c) {
          slot[7] = squared1 * d_t1 + squared * d_t3;
        }
        return unusual;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 4>;
      using Takes = Numbers<5, 6>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6>;
      using Fetches = Numbers<1, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V g_out = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w * g_out + w1 * product;
      }
    };
    struct Step4 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<8>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V w = slot[0];
        out[0] = w * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-2, -1, 0, 1, -1, -2, -1, 7>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V g_out = in[1];
        sum[0] += product * product;
        sum[1] += product * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[4];
        const V product_dot_product = slot[2];
        const V product_dot_g_out = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V stretch = artanhc_0(t);
        const V fixed = (stretch == T(0.0) ? T(1.0) : stretch);
        const V ratio = stretch / fixed;
        const V squared1 = fixed * (fixed * product_dot_product);
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const V w2 = ratio * ratio;
        const V t2 = t1 * w2;
        const V shrink = tanhc_0(t2);
        const V t3 = shrink * (t2 * shrink);
        const auto beyond = limit * limit < t3;
        const V scale = ratio * shrink;
        const V d_scale = fixed * product_dot_g_out;
        const V d_shrink = ratio * d_scale;
        const V d_t = d_shrink * tanhc_1(t2, shrink);
        const V d_t1 = w2 * d_t;
        const V w3 = ratio * (t1 * d_t);
        const V d_ratio = w3 + (shrink * d_scale + w3);
        const V d_squared = c * d_t1;
        const V w4 = fixed * (fixed * d_squared);
        const V d_stretch = d_ratio / fixed;
        const V d_t2 = d_stretch * artanhc_1(t, stretch);
        const V d_squared1 = c * d_t2;
        slot[5] = fixed * scale;
        slot[6] = w4 + w4;
        slot[8] = d_squared1 + d_squared1;
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | beyond);
        if (by_c) {
          slot[7] = squared1 * d_t1 + squared * d_t2;
        }
        return unusual;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 4>;
      using Takes = Numbers<5, 6>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6>;
      using Fetches = Numbers<1, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V g_out = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w * g_out + w1 * product;
      }
    };
    struct Step4 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<8>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V w = slot[0];
        out[0] = w * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
};

struct mobius_matvec_double_backward {
  static constexpr int inputs = 8, slots = 16, by_c = 10;
  struct General {
    using Places = Numbers<-2, -1, 0, 1, -1, -2, -1, 2, -2, -1, 14, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 4, 6>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V g_out = in[1];
        const V gg_product = in[2];
        sum[0] += product * product;
        sum[1] += product * g_out;
        sum[2] += g_out * gg_product;
        sum[3] += product * gg_product;
      }
    };
    struct Step1 {
      static constexpr int space = 1;
      using Reads = Numbers<0, 5>;
      using Takes = Numbers<>;
      using Keeps = Numbers<7, 8>;
      using Writes = Numbers<>;
      using Fetches = Numbers<5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V gg_x = in[1];
        sum[0] += x * x;
        sum[1] += x * gg_x;
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[7];
        const V product_dot_product = slot[3];
        const V product_dot_g_out = slot[4];
        const V gg_c = slot[2];
        const V x_dot_gg_x = slot[8];
        const V g_out_dot_gg_product = slot[5];
        const V product_dot_gg_product = slot[6];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w1 = sqrt((beyond ? t : T(1.0)));
        const V w2 = limit / w1;
        const V factor = (beyond ? w2 : T(1.0));
        const V w3 = limit * limit;
        const V t1 = (beyond ? w3 : t);
        const V stretch = artanhc_0(t1);
        const V gain = factor * stretch;
        const V fixed = (gain == T(0.0) ? T(1.0) : gain);
        const V ratio = gain / fixed;
        const V squared1 = fixed * (fixed * product_dot_product);
        const V t2 = c * squared1;
        const auto w4 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t2);
        const V w5 = ratio * ratio;
        const V t3 = t2 * w5;
        const V shrink = tanhc_0(t3);
        const V reached = shrink * (t3 * shrink);
        const auto beyond1 = w3 < reached;
        const V scale = ratio * shrink;
        const V w6 = sqrt((beyond1 ? t2 : T(1.0)));
        const V w7 = limit / w6;
        const V factor1 = (beyond1 ? w7 : scale);
        const V d_factor = fixed * product_dot_g_out;
        const V d_scale = (beyond1 ? T(0.0) : d_factor);
        const V w8 = (beyond1 ? d_factor : T(0.0)) / w6;
        const V w9 = T(0.5) * (w7 * w8) / w6;
        const V d_shrink = ratio * d_scale;
        const V w10 = tanhc_1(t3, shrink);
        const V d_t = d_shrink * w10;
        const V w11 = t2 * d_t;
        const V d_t1 = (beyond1 ? -w9 : T(0.0)) + w5 * d_t;
        const V w12 = ratio * w11;
        const V d_ratio = w12 + (shrink * d_scale + w12);
        const V d_squared = c * d_t1;
        const V w13 = fixed * (fixed * d_squared);
        const V d_gain = d_ratio / fixed;
        const V d_factor1 = stretch * d_gain;
        const V d_stretch = factor * d_gain;
        const V w14 = artanhc_1(t1, stretch);
        const V d_t2 = d_stretch * w14;
        const V w15 = (beyond ? d_factor1 : T(0.0)) / w1;
        const V w16 = T(0.5) * (w2 * w15) / w1;
        const V d_t3 = (beyond ? T(0.0) : d_t2) + (beyond ? -w16 : T(0.0));
        const V d_squared1 = c * d_t3;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w17 = (beyond ? d_d_t : T(0.0)) / w1;
        const V w18 = T(0.5) * w17;
        const V w19 = w2 * w18 / w1;
        const V d_d_factor = (beyond ? -w19 : T(0.0));
        const V d_d_stretch = w14 * d_d_t1;
        const V d_d_gain = factor * d_d_stretch + stretch * d_d_factor;
        const V d_d_ratio = d_d_gain / fixed;
        const V d_d_squared1 = fixed * (fixed * (product_dot_gg_product + product_dot_gg_product));
        const V d_d_t2 = c * d_d_squared1 + squared1 * gg_c;
        const V w20 = d_d_ratio + d_d_ratio;
        const V w21 = ratio * w20;
        const V d_d_t3 = t2 * w21 + w5 * d_d_t2;
        const V d_d_shrink = w10 * d_d_t3;
        const V d_d_scale = ratio * d_d_shrink + shrink * d_d_ratio;
        const V w22 = (beyond1 ? d_d_t2 : T(0.0)) / w6;
        const V w23 = T(0.5) * w22;
        const V w24 = w7 * w23 / w6;
        const V d_d_factor1 = (beyond1 ? T(0.0) : d_d_scale) + (beyond1 ? -w24 : T(0.0));
        const V d_factor2 = fixed * g_out_dot_gg_product;
        const V d_scale1 = (beyond1 ? T(0.0) : d_factor2);
        const V w25 = w9 * w22 + w8 * w24 - w7 * (((beyond1 ? d_factor2 : T(0.0)) - w8 * w23) / w6);
        const V d_shrink1 = d_scale * d_d_ratio + ratio * d_scale1;
        const V d_t4 = d_shrink * d_d_t3 * tanhc_2(t3, shrink, w10) + w10 * d_shrink1;
        const V d_t5 = d_t * w21 + (beyond1 ? T(0.5) * w25 / w6 : T(0.0)) + w5 * d_t4;
        const V w26 = ratio * (d_t * d_d_t2 + t2 * d_t4);
        const V d_ratio1 = w26 + (w11 * w20 + d_scale * d_d_shrink + shrink * d_scale1 + w26);
        const V d_squared2 = d_t1 * gg_c + c * d_t5;
        const V w27 = fixed * (fixed * d_squared2);
        const V d_gain1 = d_ratio1 / fixed;
        const V d_factor3 = d_gain * d_d_stretch + stretch * d_gain1;
        const V d_stretch1 = d_gain * d_d_factor + factor * d_gain1;
        const V d_t6 = d_stretch * d_d_t1 * artanhc_2(t1, stretch, w14) + w14 * d_stretch1;
        const V w28 = w16 * w17 + w15 * w19 - w2 * (((beyond ? d_factor3 : T(0.0)) - w15 * w18) / w1);
        const V d_t7 = (beyond ? T(0.0) : d_t6) + (beyond ? T(0.5) * w28 / w1 : T(0.0));
        const V d_squared3 = d_t3 * gg_c + c * d_t7;
        slot[9] = fixed * factor1;
        slot[10] = w13 + w13;
        slot[11] = d_squared1 + d_squared1;
        slot[12] = fixed * d_d_factor1;
        slot[13] = w27 + w27;
        slot[15] = d_squared3 + d_squared3;
        const bool unusual = any(((c < T(0.0)) | w) | w4);
        if (by_c) {
          const V w29 = d_t3 * d_d_squared + d_t1 * d_d_squared1 + squared1 * d_t5 + squared * d_t7;
          slot[14] = w29;
        }
        return unusual;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 4, 6>;
      using Takes = Numbers<9, 10, 12, 13>;
      using Keeps = Numbers<>;
      using Writes = Numbers<9, 11>;
      using Fetches = Numbers<1, 6, 11>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V g_out = in[1];
        const V gg_product = in[2];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        out[0] = w1 * gg_product + w2 * g_out + w3 * product;
        out[1] = w * gg_product + w2 * product;
      }
    };
    struct Step4 {
      static constexpr int space = 1;
      using Reads = Numbers<0, 5>;
      using Takes = Numbers<11, 15>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8>;
      using Fetches = Numbers<0, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V gg_x = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w * gg_x + w1 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  using Calm = General;
};

struct mobius_linear {
  static constexpr int inputs = 5, slots = 17, by_c = -1;
  struct General {
    using Places = Numbers<-2, -1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V bias = in[1];
        sum[0] += product * product;
        sum[1] += bias * bias;
      }
    };
    struct Step1 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[4];
        const V product_dot_product = slot[2];
        const V squared1 = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V w1 = limit * limit;
        const V t1 = (beyond ? w1 : t);
        const V stretch = artanhc_0(t1);
        const V gain = factor * stretch;
        const V fixed = (gain == T(0.0) ? T(1.0) : gain);
        const V ratio = gain / fixed;
        const V squared2 = fixed * (fixed * product_dot_product);
        const V t2 = c * squared2;
        const auto w2 = (T(1.2676506002282294e+30) < squared2) | (T(1099511627776.0) < t2);
        const V t3 = t2 * (ratio * ratio);
        const V shrink = tanhc_0(t3);
        const V reached = shrink * (t3 * shrink);
        const auto beyond1 = w1 < reached;
        const V scale = ratio * shrink;
        const V factor1 = (beyond1 ? limit / sqrt((beyond1 ? t2 : T(1.0))) : scale);
        const V t4 = c * squared1;
        const auto w3 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t4);
        const V scale1 = tanhc_0(t4);
        const V reached1 = scale1 * (t4 * scale1);
        const auto beyond2 = w1 < reached1;
        const V factor2 = (beyond2 ? limit / sqrt((beyond2 ? t4 : T(1.0))) : scale1);
        slot[5] = w1;
        slot[6] = reached;
        slot[7] = fixed * factor1;
        slot[8] = reached1;
        slot[9] = factor2;
        const bool unusual = any((((c < T(0.0)) | w) | w2) | w3);
        return unusual;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2>;
      using Takes = Numbers<7, 9>;
      using Keeps = Numbers<10, 11>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V bias = in[1];
        const V w = slot[0];
        const V factor = slot[1];
        const V s = w * product + factor * bias;
        sum[0] += s * s;
        sum[1] += product * s;
      }
    };
    struct Step4 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V w = slot[5];
        const V product_dot_product = slot[2];
        const V reached = slot[6];
        const V w1 = slot[7];
        const V reached1 = slot[8];
        const V s_dot_s = slot[10];
        const V product_dot_s = slot[11];
        const auto beyond = w < reached;
        const V t = (beyond ? w : reached);
        const V gap = T(1.0) - t;
        const auto beyond1 = w < reached1;
        const V t1 = (beyond1 ? w : reached1);
        const V gap1 = T(1.0) - t1;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w2 = gap / denominator;
        const V w3 = w1 * k / denominator;
        const V w4 = w2 * (s_dot_s * w2) + w2 * (w3 * product_dot_s) + w3 * (w2 * product_dot_s);
        const V t2 = c * (w4 + w3 * (product_dot_product * w3));
        const auto beyond2 = w < t2;
        const V factor = (beyond2 ? limit / sqrt((beyond2 ? t2 : T(1.0))) : T(1.0));
        slot[12] = w2 * factor;
        slot[13] = w3 * factor;
        return false;
      }
    };
    struct Step5 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2>;
      using Takes = Numbers<7, 9, 12, 13>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V bias = in[1];
        const V w = slot[0];
        const V factor = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V s = w * product + factor * bias;
        out[0] = w1 * s + w2 * product;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4, Step5>;
  };
  struct Calm {
    using Places = Numbers<-2, -1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V bias = in[1];
        sum[0] += product * product;
        sum[1] += bias * bias;
      }
    };
    struct Step1 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[4];
        const V product_dot_product = slot[2];
        const V squared1 = slot[3];
        const V t = c * squared;
        const V stretch = artanhc_0(t);
        const V fixed = (stretch == T(0.0) ? T(1.0) : stretch);
        const V ratio = stretch / fixed;
        const V squared2 = fixed * (fixed * product_dot_product);
        const V t1 = c * squared2;
        const V t2 = t1 * (ratio * ratio);
        const V shrink = tanhc_0(t2);
        const V scale = ratio * shrink;
        const V t3 = c * squared1;
        const V scale1 = tanhc_0(t3);
        slot[5] = t;
        slot[6] = squared2;
        slot[7] = t1;
        slot[8] = t2;
        slot[9] = shrink;
        slot[10] = fixed * scale;
        slot[11] = t3;
        slot[12] = scale1;
        return false;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2>;
      using Takes = Numbers<10, 12>;
      using Keeps = Numbers<13, 14>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V bias = in[1];
        const V w = slot[0];
        const V scale = slot[1];
        const V s = w * product + scale * bias;
        sum[0] += s * s;
        sum[1] += product * s;
      }
    };
    struct Step4 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[4];
        const V t = slot[5];
        const V product_dot_product = slot[2];
        const V squared1 = slot[6];
        const V t1 = slot[7];
        const V t2 = slot[8];
        const V shrink = slot[9];
        const V w = slot[10];
        const V squared2 = slot[3];
        const V t3 = slot[11];
        const V scale = slot[12];
        const V s_dot_s = slot[13];
        const V product_dot_s = slot[14];
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w2 = limit * limit;
        const auto w3 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const V t4 = shrink * (t2 * shrink);
        const auto beyond = w2 < t4;
        const V gap = T(1.0) - t4;
        const auto w4 = (T(1.2676506002282294e+30) < squared2) | (T(1099511627776.0) < t3);
        const V t5 = scale * (t3 * scale);
        const auto beyond1 = w2 < t5;
        const V gap1 = T(1.0) - t5;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w5 = gap / denominator;
        const V w6 = w * k / denominator;
        const V w7 = w5 * (s_dot_s * w5) + w5 * (w6 * product_dot_s) + w6 * (w5 * product_dot_s);
        const V t6 = c * (w7 + w6 * (product_dot_product * w6));
        const auto beyond2 = w2 < t6;
        const auto w8 = ((((((c < T(0.0)) | w1) | outside) | w3) | beyond) | w4) | beyond1;
        slot[15] = w5;
        slot[16] = w6;
        const bool unusual = any(w8 | beyond2);
        return unusual;
      }
    };
    struct Step5 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2>;
      using Takes = Numbers<10, 12, 15, 16>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V bias = in[1];
        const V w = slot[0];
        const V scale = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V s = w * product + scale * bias;
        out[0] = w1 * s + w2 * product;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4, Step5>;
  };
};

struct mobius_linear_backward {
  static constexpr int inputs = 6, slots = 47, by_c = 9;
  struct General {
    using Places = Numbers<-2, -1, -1, 0, 1, -1, -2, -1, -1, 45>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2, 5>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V bias = in[1];
        const V g_out = in[2];
        sum[0] += product * product;
        sum[1] += bias * bias;
        sum[2] += product * g_out;
        sum[3] += bias * g_out;
        sum[4] += product * bias;
      }
    };
    struct Step1 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<7>;
      using Writes = Numbers<>;
      using Fetches = Numbers<6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[7];
        const V product_dot_product = slot[2];
        const V squared1 = slot[3];
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        const V w2 = limit * limit;
        const V t1 = (beyond ? w2 : t);
        const V stretch = artanhc_0(t1);
        const V gain = factor * stretch;
        const V fixed = (gain == T(0.0) ? T(1.0) : gain);
        const V ratio = gain / fixed;
        const V squared2 = fixed * (fixed * product_dot_product);
        const V t2 = c * squared2;
        const V w3 = ratio * ratio;
        const V t3 = t2 * w3;
        const V shrink = tanhc_0(t3);
        const V w4 = t3 * shrink;
        const V reached = shrink * w4;
        const auto beyond1 = w2 < reached;
        const V scale = ratio * shrink;
        const V w5 = sqrt((beyond1 ? t2 : T(1.0)));
        const V w6 = limit / w5;
        const V factor1 = (beyond1 ? w6 : scale);
        const V t4 = c * squared1;
        const V scale1 = tanhc_0(t4);
        const V w7 = t4 * scale1;
        const V reached1 = scale1 * w7;
        const auto beyond2 = w2 < reached1;
        const V w8 = sqrt((beyond2 ? t4 : T(1.0)));
        const V w9 = limit / w8;
        const V factor2 = (beyond2 ? w9 : scale1);
        slot[8] = t;
        slot[9] = w;
        slot[10] = w1;
        slot[11] = factor;
        slot[12] = w2;
        slot[13] = t1;
        slot[14] = stretch;
        slot[15] = fixed;
        slot[16] = ratio;
        slot[17] = squared2;
        slot[18] = t2;
        slot[19] = w3;
        slot[20] = t3;
        slot[21] = shrink;
        slot[22] = w4;
        slot[23] = reached;
        slot[24] = w5;
        slot[25] = w6;
        slot[26] = fixed * factor1;
        slot[27] = t4;
        slot[28] = scale1;
        slot[29] = w7;
        slot[30] = reached1;
        slot[31] = w8;
        slot[32] = w9;
        slot[33] = factor2;
        return false;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2, 5>;
      using Takes = Numbers<26, 33>;
      using Keeps = Numbers<34, 35, 36, 37>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V bias = in[1];
        const V g_out = in[2];
        const V w = slot[0];
        const V factor = slot[1];
        const V s = w * product + factor * bias;
        sum[0] += s * s;
        sum[1] += product * s;
        sum[2] += s * g_out;
        sum[3] += bias * s;
      }
    };
    struct Step4 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[7];
        const V t = slot[8];
        const V w = slot[9];
        const V w1 = slot[10];
        const V factor = slot[11];
        const V w2 = slot[12];
        const V t1 = slot[13];
        const V stretch = slot[14];
        const V fixed = slot[15];
        const V ratio = slot[16];
        const V product_dot_product = slot[2];
        const V squared1 = slot[17];
        const V t2 = slot[18];
        const V w3 = slot[19];
        const V t3 = slot[20];
        const V shrink = slot[21];
        const V w4 = slot[22];
        const V reached = slot[23];
        const V w5 = slot[24];
        const V w6 = slot[25];
        const V w7 = slot[26];
        const V squared2 = slot[3];
        const V t4 = slot[27];
        const V scale = slot[28];
        const V w8 = slot[29];
        const V reached1 = slot[30];
        const V w9 = slot[31];
        const V w10 = slot[32];
        const V factor1 = slot[33];
        const V s_dot_s = slot[34];
        const V product_dot_s = slot[35];
        const V s_dot_g_out = slot[36];
        const V product_dot_g_out = slot[4];
        const V bias_dot_g_out = slot[5];
        const V product_dot_bias = slot[6];
        const V bias_dot_s = slot[37];
        const auto w11 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const auto w12 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t2);
        const auto beyond1 = w2 < reached;
        const V t5 = (beyond1 ? w2 : reached);
        const V gap = T(1.0) - t5;
        const auto w13 = (T(1.2676506002282294e+30) < squared2) | (T(1099511627776.0) < t4);
        const auto beyond2 = w2 < reached1;
        const V t6 = (beyond2 ? w2 : reached1);
        const V gap1 = T(1.0) - t6;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w14 = gap / denominator;
        const V w15 = w7 * k / denominator;
        const V w16 = s_dot_s * w14;
        const V w17 = w15 * product_dot_s;
        const V w18 = w14 * product_dot_s;
        const V w19 = product_dot_product * w15;
        const V w20 = w14 * w16 + w14 * w17 + w15 * w18 + w15 * w19;
        const V t7 = c * w20;
        const auto beyond3 = w2 < t7;
        const V w21 = sqrt((beyond3 ? t7 : T(1.0)));
        const V w22 = limit / w21;
        const V factor2 = (beyond3 ? w22 : T(1.0));
        const V w23 = w14 * factor2;
        const V d_factor = w15 * product_dot_g_out + w14 * s_dot_g_out;
        const V w24 = -(T(0.5) * (w22 * ((beyond3 ? d_factor : T(0.0)) / w21)) / w21);
        const V d_t = (beyond3 ? w24 : T(0.0));
        const V w25 = c * d_t;
        const V w26 = w15 * w25;
        const V w27 = factor2 * product_dot_g_out + w19 * w25 + product_dot_product * w26;
        const V w28 = w14 * w25;
        const V w29 = w14 * w26 + w15 * w28;
        const V w30 = factor2 * s_dot_g_out + product_dot_s * w26 + w17 * w25 + w16 * w25;
        const V w31 = (w27 + w18 * w25 + product_dot_s * w28) / denominator;
        const V w32 = (w30 + s_dot_s * w28) / denominator;
        const V d_denominator = -(w14 * w32) - w15 * w31;
        const V d_k = d_denominator + w7 * w31;
        const V d_gap = gap * d_denominator;
        const V d_gap1 = w32 + gap1 * d_denominator;
        const V w33 = w14 * w28 + c * d_k;
        const V w34 = w33 + w33;
        const V w35 = w23 * product_dot_g_out + product_dot_product * w29 + product_dot_s * w34;
        const V d_factor1 = w23 * bias_dot_g_out + w29 * product_dot_bias + w34 * bias_dot_s;
        const V d_t1 = -d_gap;
        const V d_reached = (beyond2 ? T(0.0) : d_t1);
        const V w36 = -(T(0.5) * (w10 * ((beyond2 ? d_factor1 : T(0.0)) / w9)) / w9);
        const V w37 = scale * d_reached;
        const V d_scale = (beyond2 ? T(0.0) : d_factor1) + w8 * d_reached + t4 * w37;
        const V d_t2 = (beyond2 ? w36 : T(0.0)) + scale * w37 + d_scale * tanhc_1(t4, scale);
        const V d_squared = c * d_t2;
        const V d_t3 = -d_gap1;
        const V d_reached1 = (beyond1 ? T(0.0) : d_t3);
        const V d_factor2 = fixed * (k * w31 + w35);
        const V d_scale1 = (beyond1 ? T(0.0) : d_factor2);
        const V w38 = -(T(0.5) * (w6 * ((beyond1 ? d_factor2 : T(0.0)) / w5)) / w5);
        const V w39 = shrink * d_reached1;
        const V d_shrink = ratio * d_scale1 + w4 * d_reached1 + t3 * w39;
        const V d_t4 = shrink * w39 + d_shrink * tanhc_1(t3, shrink);
        const V d_t5 = (beyond1 ? w38 : T(0.0)) + w3 * d_t4;
        const V w40 = ratio * (t2 * d_t4);
        const V d_ratio = w40 + (shrink * d_scale1 + w40);
        const V d_squared1 = c * d_t5;
        const V w41 = w15 * w26 + fixed * (fixed * d_squared1);
        const V d_gain = d_ratio / fixed;
        const V d_factor3 = stretch * d_gain;
        const V d_stretch = factor * d_gain;
        const V d_t6 = d_stretch * artanhc_1(t1, stretch);
        const V w42 = (beyond ? -(T(0.5) * (w1 * ((beyond ? d_factor3 : T(0.0)) / w)) / w) : T(0.0));
        const V d_t7 = (beyond ? T(0.0) : d_t6) + w42;
        const V d_squared2 = c * d_t7;
        slot[38] = w15 * factor2 + w7 * w23;
        slot[39] = w29 + w7 * w34;
        slot[40] = factor1 * w23;
        slot[41] = factor1 * w29;
        slot[42] = factor1 * w34;
        slot[43] = d_squared + d_squared;
        slot[44] = w41 + (w7 * w29 + w41);
        slot[46] = d_squared2 + d_squared2;
        const bool unusual = any((((c < T(0.0)) | w11) | w12) | w13);
        if (by_c) {
          const V w43 = w20 * d_t + s_dot_s * d_k + squared2 * d_t2 + squared1 * d_t5;
          slot[45] = w43 + squared * d_t7;
        }
        return unusual;
      }
    };
    struct Step5 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2, 5>;
      using Takes = Numbers<26, 33, 38, 39, 40, 41, 42, 43, 44>;
      using Keeps = Numbers<>;
      using Writes = Numbers<7, 8>;
      using Fetches = Numbers<1, 7>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V bias = in[1];
        const V g_out = in[2];
        const V w = slot[0];
        const V factor = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = slot[4];
        const V w4 = slot[5];
        const V w5 = slot[6];
        const V w6 = slot[7];
        const V w7 = slot[8];
        const V s = w * product + factor * bias;
        out[0] = w1 * g_out + w2 * s + w7 * product;
        out[1] = w3 * g_out + w4 * product + w5 * s + w6 * bias;
      }
    };
    struct Step6 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<46>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V w = slot[0];
        out[0] = w * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4, Step5, Step6>;
  };
  struct Calm {
    using Places = Numbers<-2, -1, -1, 0, 1, -1, -2, -1, -1, 29>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2, 5>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5>;
      using Writes = Numbers<>;
      using Fetches = Numbers<5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V bias = in[1];
        const V g_out = in[2];
        sum[0] += product * product;
        sum[1] += bias * bias;
        sum[2] += product * g_out;
        sum[3] += bias * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[6];
        const V product_dot_product = slot[2];
        const V squared1 = slot[3];
        const V t = c * squared;
        const V stretch = artanhc_0(t);
        const V fixed = (stretch == T(0.0) ? T(1.0) : stretch);
        const V ratio = stretch / fixed;
        const V squared2 = fixed * (fixed * product_dot_product);
        const V t1 = c * squared2;
        const V w = ratio * ratio;
        const V t2 = t1 * w;
        const V shrink = tanhc_0(t2);
        const V scale = ratio * shrink;
        const V t3 = c * squared1;
        const V scale1 = tanhc_0(t3);
        slot[7] = t;
        slot[8] = stretch;
        slot[9] = fixed;
        slot[10] = ratio;
        slot[11] = squared2;
        slot[12] = t1;
        slot[13] = w;
        slot[14] = t2;
        slot[15] = shrink;
        slot[16] = fixed * scale;
        slot[17] = t3;
        slot[18] = scale1;
        return false;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2, 5>;
      using Takes = Numbers<16, 18>;
      using Keeps = Numbers<19, 20, 21, 22>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V bias = in[1];
        const V g_out = in[2];
        const V w = slot[0];
        const V scale = slot[1];
        const V s = w * product + scale * bias;
        sum[0] += s * s;
        sum[1] += product * s;
        sum[2] += s * g_out;
        sum[3] += bias * s;
      }
    };
    struct Step4 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[6];
        const V t = slot[7];
        const V stretch = slot[8];
        const V fixed = slot[9];
        const V ratio = slot[10];
        const V product_dot_product = slot[2];
        const V squared1 = slot[11];
        const V t1 = slot[12];
        const V w = slot[13];
        const V t2 = slot[14];
        const V shrink = slot[15];
        const V w1 = slot[16];
        const V squared2 = slot[3];
        const V t3 = slot[17];
        const V scale = slot[18];
        const V s_dot_s = slot[19];
        const V product_dot_s = slot[20];
        const V s_dot_g_out = slot[21];
        const V product_dot_g_out = slot[4];
        const V bias_dot_g_out = slot[5];
        const V bias_dot_s = slot[22];
        const auto w2 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w3 = limit * limit;
        const auto w4 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const V w5 = t2 * shrink;
        const V t4 = shrink * w5;
        const auto beyond = w3 < t4;
        const V gap = T(1.0) - t4;
        const auto w6 = (T(1.2676506002282294e+30) < squared2) | (T(1099511627776.0) < t3);
        const V w7 = t3 * scale;
        const V t5 = scale * w7;
        const auto beyond1 = w3 < t5;
        const V gap1 = T(1.0) - t5;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w8 = gap / denominator;
        const V w9 = w1 * k / denominator;
        const V w10 = w8 * (s_dot_s * w8) + w8 * (w9 * product_dot_s) + w9 * (w8 * product_dot_s);
        const V t6 = c * (w10 + w9 * (product_dot_product * w9));
        const auto beyond2 = w3 < t6;
        const auto w11 = ((((((c < T(0.0)) | w2) | outside) | w4) | beyond) | w6) | beyond1;
        const V w12 = product_dot_g_out / denominator;
        const V w13 = s_dot_g_out / denominator;
        const V d_denominator = -(w8 * w13) - w9 * w12;
        const V d_k = d_denominator + w1 * w12;
        const V d_gap = gap * d_denominator;
        const V d_gap1 = w13 + gap1 * d_denominator;
        const V w14 = c * d_k;
        const V w15 = w14 + w14;
        const V w16 = scale * d_gap;
        const V d_scale = w8 * bias_dot_g_out + w15 * bias_dot_s - w7 * d_gap - t3 * w16;
        const V d_t = d_scale * tanhc_1(t3, scale) - scale * w16;
        const V d_squared = c * d_t;
        const V d_scale1 = fixed * (k * w12 + (w8 * product_dot_g_out + product_dot_s * w15));
        const V w17 = shrink * d_gap1;
        const V d_shrink = ratio * d_scale1 - w5 * d_gap1 - t2 * w17;
        const V d_t1 = d_shrink * tanhc_1(t2, shrink) - shrink * w17;
        const V d_t2 = w * d_t1;
        const V w18 = ratio * (t1 * d_t1);
        const V d_ratio = w18 + (shrink * d_scale1 + w18);
        const V d_squared1 = c * d_t2;
        const V w19 = fixed * (fixed * d_squared1);
        const V d_stretch = d_ratio / fixed;
        const V d_t3 = d_stretch * artanhc_1(t, stretch);
        const V d_squared2 = c * d_t3;
        slot[23] = w1 * w15;
        slot[24] = w9 + w1 * w8;
        slot[25] = scale * w8;
        slot[26] = scale * w15;
        slot[27] = d_squared + d_squared;
        slot[28] = w19 + w19;
        slot[30] = d_squared2 + d_squared2;
        const bool unusual = any(w11 | beyond2);
        if (by_c) {
          const V w20 = s_dot_s * d_k + squared2 * d_t + squared1 * d_t2 + squared * d_t3;
          slot[29] = w20;
        }
        return unusual;
      }
    };
    struct Step5 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2, 5>;
      using Takes = Numbers<16, 18, 23, 24, 25, 26, 27, 28>;
      using Keeps = Numbers<>;
      using Writes = Numbers<7, 8>;
      using Fetches = Numbers<1, 7>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V bias = in[1];
        const V g_out = in[2];
        const V w = slot[0];
        const V scale = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = slot[4];
        const V w4 = slot[5];
        const V w5 = slot[6];
        const V w6 = slot[7];
        const V s = w * product + scale * bias;
        out[0] = w2 * g_out + w1 * s + w6 * product;
        out[1] = w3 * g_out + w4 * s + w5 * bias;
      }
    };
    struct Step6 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<30>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V w = slot[0];
        out[0] = w * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4, Step5, Step6>;
  };
};

struct mobius_linear_double_backward {
  static constexpr int inputs = 10, slots = 68, by_c = 13;
  struct General {
    using Places = Numbers<-2, -1, -1, 0, 1, -1, -2, -1, -1, 2, -2, -1, -1, 66, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2, 5, 7, 8>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13>;
      using Writes = Numbers<>;
      using Fetches = Numbers<5, 11>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V bias = in[1];
        const V g_out = in[2];
        const V gg_product = in[3];
        const V gg_bias = in[4];
        sum[0] += product * product;
        sum[1] += bias * bias;
        sum[2] += product * g_out;
        sum[3] += bias * g_out;
        sum[4] += product * bias;
        sum[5] += g_out * gg_product;
        sum[6] += product * gg_product;
        sum[7] += g_out * gg_bias;
        sum[8] += product * gg_bias;
        sum[9] += bias * gg_bias;
        sum[10] += bias * gg_product;
      }
    };
    struct Step1 {
      static constexpr int space = 1;
      using Reads = Numbers<0, 6>;
      using Takes = Numbers<>;
      using Keeps = Numbers<14, 15>;
      using Writes = Numbers<>;
      using Fetches = Numbers<6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V gg_x = in[1];
        sum[0] += x * x;
        sum[1] += x * gg_x;
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[14];
        const V product_dot_product = slot[3];
        const V squared1 = slot[4];
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        const V w2 = limit * limit;
        const V t1 = (beyond ? w2 : t);
        const V stretch = artanhc_0(t1);
        const V gain = factor * stretch;
        const V fixed = (gain == T(0.0) ? T(1.0) : gain);
        const V ratio = gain / fixed;
        const V squared2 = fixed * (fixed * product_dot_product);
        const V t2 = c * squared2;
        const V w3 = ratio * ratio;
        const V t3 = t2 * w3;
        const V shrink = tanhc_0(t3);
        const V w4 = t3 * shrink;
        const V reached = shrink * w4;
        const auto beyond1 = w2 < reached;
        const V scale = ratio * shrink;
        const V w5 = sqrt((beyond1 ? t2 : T(1.0)));
        const V w6 = limit / w5;
        const V factor1 = (beyond1 ? w6 : scale);
        const V t4 = c * squared1;
        const V scale1 = tanhc_0(t4);
        const V w7 = t4 * scale1;
        const V reached1 = scale1 * w7;
        const auto beyond2 = w2 < reached1;
        const V w8 = sqrt((beyond2 ? t4 : T(1.0)));
        const V w9 = limit / w8;
        const V factor2 = (beyond2 ? w9 : scale1);
        slot[16] = t;
        slot[17] = w;
        slot[18] = w1;
        slot[19] = factor;
        slot[20] = w2;
        slot[21] = t1;
        slot[22] = stretch;
        slot[23] = fixed;
        slot[24] = ratio;
        slot[25] = squared2;
        slot[26] = t2;
        slot[27] = w3;
        slot[28] = t3;
        slot[29] = shrink;
        slot[30] = w4;
        slot[31] = reached;
        slot[32] = w5;
        slot[33] = w6;
        slot[34] = fixed * factor1;
        slot[35] = t4;
        slot[36] = scale1;
        slot[37] = w7;
        slot[38] = reached1;
        slot[39] = w8;
        slot[40] = w9;
        slot[41] = factor2;
        return false;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2, 5, 7, 8>;
      using Takes = Numbers<34, 41>;
      using Keeps = Numbers<42, 43, 44, 45, 46, 47>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2, 8, 14>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V bias = in[1];
        const V g_out = in[2];
        const V gg_product = in[3];
        const V gg_bias = in[4];
        const V w = slot[0];
        const V factor = slot[1];
        const V s = w * product + factor * bias;
        sum[0] += s * s;
        sum[1] += product * s;
        sum[2] += s * g_out;
        sum[3] += bias * s;
        sum[4] += s * gg_product;
        sum[5] += s * gg_bias;
      }
    };
    struct Step4 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[14];
        const V t = slot[16];
        const V w = slot[17];
        const V w1 = slot[18];
        const V factor = slot[19];
        const V w2 = slot[20];
        const V t1 = slot[21];
        const V stretch = slot[22];
        const V fixed = slot[23];
        const V ratio = slot[24];
        const V product_dot_product = slot[3];
        const V squared1 = slot[25];
        const V t2 = slot[26];
        const V w3 = slot[27];
        const V t3 = slot[28];
        const V shrink = slot[29];
        const V w4 = slot[30];
        const V reached = slot[31];
        const V w5 = slot[32];
        const V w6 = slot[33];
        const V w7 = slot[34];
        const V squared2 = slot[4];
        const V t4 = slot[35];
        const V scale = slot[36];
        const V w8 = slot[37];
        const V reached1 = slot[38];
        const V w9 = slot[39];
        const V w10 = slot[40];
        const V factor1 = slot[41];
        const V s_dot_s = slot[42];
        const V product_dot_s = slot[43];
        const V s_dot_g_out = slot[44];
        const V product_dot_g_out = slot[5];
        const V bias_dot_g_out = slot[6];
        const V product_dot_bias = slot[7];
        const V bias_dot_s = slot[45];
        const V gg_c = slot[2];
        const V x_dot_gg_x = slot[15];
        const V g_out_dot_gg_product = slot[8];
        const V s_dot_gg_product = slot[46];
        const V product_dot_gg_product = slot[9];
        const V g_out_dot_gg_bias = slot[10];
        const V product_dot_gg_bias = slot[11];
        const V s_dot_gg_bias = slot[47];
        const V bias_dot_gg_bias = slot[12];
        const V bias_dot_gg_product = slot[13];
        const auto w11 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const auto w12 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t2);
        const auto beyond1 = w2 < reached;
        const V t5 = (beyond1 ? w2 : reached);
        const V gap = T(1.0) - t5;
        const auto w13 = (T(1.2676506002282294e+30) < squared2) | (T(1099511627776.0) < t4);
        const auto beyond2 = w2 < reached1;
        const V t6 = (beyond2 ? w2 : reached1);
        const V gap1 = T(1.0) - t6;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w14 = gap / denominator;
        const V w15 = w7 * k / denominator;
        const V w16 = s_dot_s * w14;
        const V w17 = w15 * product_dot_s;
        const V w18 = w14 * product_dot_s;
        const V w19 = product_dot_product * w15;
        const V w20 = w14 * w16 + w14 * w17 + w15 * w18 + w15 * w19;
        const V t7 = c * w20;
        const auto beyond3 = w2 < t7;
        const V w21 = sqrt((beyond3 ? t7 : T(1.0)));
        const V w22 = limit / w21;
        const V factor2 = (beyond3 ? w22 : T(1.0));
        const V w23 = w14 * factor2;
        const V d_factor = w15 * product_dot_g_out + w14 * s_dot_g_out;
        const V w24 = (beyond3 ? d_factor : T(0.0)) / w21;
        const V w25 = T(0.5) * (w22 * w24) / w21;
        const V d_t = (beyond3 ? -w25 : T(0.0));
        const V w26 = c * d_t;
        const V w27 = w15 * w26;
        const V w28 = factor2 * product_dot_g_out + w19 * w26 + product_dot_product * w27;
        const V w29 = w14 * w26;
        const V w30 = w14 * w27 + w15 * w29;
        const V w31 = factor2 * s_dot_g_out + product_dot_s * w27 + w17 * w26 + w16 * w26;
        const V w32 = (w28 + w18 * w26 + product_dot_s * w29) / denominator;
        const V w33 = (w31 + s_dot_s * w29) / denominator;
        const V d_denominator = -(w14 * w33) - w15 * w32;
        const V d_k = d_denominator + w7 * w32;
        const V d_gap = gap * d_denominator;
        const V d_gap1 = w33 + gap1 * d_denominator;
        const V w34 = w14 * w29 + c * d_k;
        const V w35 = w34 + w34;
        const V w36 = w30 + w7 * w35;
        const V w37 = w23 * product_dot_g_out + product_dot_product * w30 + product_dot_s * w35;
        const V w38 = factor1 * w35;
        const V d_factor1 = w23 * bias_dot_g_out + w30 * product_dot_bias + w35 * bias_dot_s;
        const V d_t1 = -d_gap;
        const V d_reached = (beyond2 ? T(0.0) : d_t1);
        const V w39 = (beyond2 ? d_factor1 : T(0.0)) / w9;
        const V w40 = T(0.5) * (w10 * w39) / w9;
        const V w41 = scale * d_reached;
        const V d_scale = (beyond2 ? T(0.0) : d_factor1) + w8 * d_reached + t4 * w41;
        const V w42 = tanhc_1(t4, scale);
        const V d_t2 = (beyond2 ? -w40 : T(0.0)) + scale * w41 + d_scale * w42;
        const V d_squared = c * d_t2;
        const V d_t3 = -d_gap1;
        const V d_reached1 = (beyond1 ? T(0.0) : d_t3);
        const V d_factor2 = fixed * (k * w32 + w37);
        const V d_scale1 = (beyond1 ? T(0.0) : d_factor2);
        const V w43 = (beyond1 ? d_factor2 : T(0.0)) / w5;
        const V w44 = T(0.5) * (w6 * w43) / w5;
        const V w45 = shrink * d_reached1;
        const V d_shrink = ratio * d_scale1 + w4 * d_reached1 + t3 * w45;
        const V w46 = tanhc_1(t3, shrink);
        const V d_t4 = shrink * w45 + d_shrink * w46;
        const V w47 = t2 * d_t4;
        const V d_t5 = (beyond1 ? -w44 : T(0.0)) + w3 * d_t4;
        const V w48 = ratio * w47;
        const V d_ratio = w48 + (shrink * d_scale1 + w48);
        const V d_squared1 = c * d_t5;
        const V w49 = w15 * w27 + fixed * (fixed * d_squared1);
        const V d_gain = d_ratio / fixed;
        const V d_factor3 = stretch * d_gain;
        const V d_stretch = factor * d_gain;
        const V w50 = artanhc_1(t1, stretch);
        const V d_t6 = d_stretch * w50;
        const V w51 = (beyond ? d_factor3 : T(0.0)) / w;
        const V w52 = T(0.5) * (w1 * w51) / w;
        const V d_t7 = (beyond ? T(0.0) : d_t6) + (beyond ? -w52 : T(0.0));
        const V d_squared2 = c * d_t7;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w53 = (beyond ? d_d_t : T(0.0)) / w;
        const V w54 = T(0.5) * w53;
        const V w55 = w1 * w54 / w;
        const V d_d_factor = (beyond ? -w55 : T(0.0));
        const V d_d_stretch = w50 * d_d_t1;
        const V d_d_gain = factor * d_d_stretch + stretch * d_d_factor;
        const V d_d_ratio = d_d_gain / fixed;
        const V w56 = product_dot_gg_product + product_dot_gg_product;
        const V d_d_squared1 = fixed * (fixed * w56);
        const V d_d_t2 = c * d_d_squared1 + squared1 * gg_c;
        const V w57 = d_d_ratio + d_d_ratio;
        const V w58 = ratio * w57;
        const V d_d_t3 = t2 * w58 + w3 * d_d_t2;
        const V d_d_shrink = w46 * d_d_t3;
        const V w59 = d_shrink * d_d_t3 * tanhc_2(t3, shrink, w46) + w45 * d_d_shrink;
        const V w60 = t3 * d_d_shrink + shrink * d_d_t3;
        const V d_d_reached = shrink * w60 + w4 * d_d_shrink;
        const V d_d_scale = ratio * d_d_shrink + shrink * d_d_ratio;
        const V w61 = (beyond1 ? d_d_t2 : T(0.0)) / w5;
        const V w62 = T(0.5) * w61;
        const V w63 = w6 * w62 / w5;
        const V d_d_factor1 = (beyond1 ? T(0.0) : d_d_scale) + (beyond1 ? -w63 : T(0.0));
        const V w64 = fixed * d_d_factor1;
        const V d_d_t4 = (beyond1 ? T(0.0) : d_d_reached);
        const V d_d_squared2 = bias_dot_gg_bias + bias_dot_gg_bias;
        const V d_d_t5 = c * d_d_squared2 + squared2 * gg_c;
        const V d_d_scale1 = w42 * d_d_t5;
        const V w65 = d_scale * d_d_t5 * tanhc_2(t4, scale, w42) + w41 * d_d_scale1;
        const V w66 = t4 * d_d_scale1 + scale * d_d_t5;
        const V d_d_reached1 = scale * w66 + w8 * d_d_scale1;
        const V w67 = (beyond2 ? d_d_t5 : T(0.0)) / w9;
        const V w68 = T(0.5) * w67;
        const V w69 = w10 * w68 / w9;
        const V d_d_factor2 = (beyond2 ? T(0.0) : d_d_scale1) + (beyond2 ? -w69 : T(0.0));
        const V d_d_t6 = (beyond2 ? T(0.0) : d_d_reached1);
        const V w70 = w35 * d_d_factor2;
        const V w71 = w30 * d_d_factor2;
        const V w72 = w23 * d_d_factor2;
        const V w73 = product_dot_bias * d_d_factor2 + factor1 * product_dot_gg_bias;
        const V w74 = w35 * s_dot_gg_bias + w30 * product_dot_gg_bias + w23 * g_out_dot_gg_bias;
        const V w75 = bias_dot_s * d_d_factor2 + factor1 * s_dot_gg_bias + product_dot_s * w64;
        const V w76 = bias_dot_g_out * d_d_factor2 + factor1 * g_out_dot_gg_bias + product_dot_g_out * w64;
        const V w77 = w75 + w7 * s_dot_gg_product;
        const V w78 = s_dot_gg_product + (w73 + product_dot_product * w64) + w7 * product_dot_gg_product;
        const V w79 = w35 * s_dot_gg_product + w30 * product_dot_gg_product + w23 * g_out_dot_gg_product;
        const V w80 = w76 + w7 * g_out_dot_gg_product;
        const V w81 = w77 + w77;
        const V d_d_k = c * w81 + s_dot_s * gg_c;
        const V d_d_denominator = d_d_k + (-(gap1 * d_d_t4) - gap * d_d_t6);
        const V w82 = (-(w14 * d_d_denominator) - d_d_t4) / denominator;
        const V w83 = (w7 * d_d_k + k * w64 - w15 * d_d_denominator) / denominator;
        const V w84 = s_dot_s * w82 + w14 * w81 + w15 * w78 + product_dot_s * w83;
        const V w85 = w14 * w78 + product_dot_s * w82 + product_dot_product * w83 + w15 * w56;
        const V w86 = w16 * w82 + w14 * w84 + w17 * w82 + w18 * w83 + w15 * w85 + w19 * w83;
        const V d_d_t7 = c * w86 + w20 * gg_c;
        const V w87 = (beyond3 ? d_d_t7 : T(0.0)) / w21;
        const V w88 = T(0.5) * w87;
        const V w89 = w22 * w88 / w21;
        const V d_d_factor3 = (beyond3 ? -w89 : T(0.0));
        const V w90 = w29 * w81 - w33 * d_d_denominator + w26 * w84 + w27 * w78 + s_dot_g_out * d_d_factor3;
        const V w91 = w14 * d_d_factor3 + factor2 * w82;
        const V w92 = w29 * w78 - w32 * d_d_denominator + w27 * w56 + w26 * w85 + product_dot_g_out * d_d_factor3;
        const V w93 = w23 * w64 + w15 * d_d_factor3 + factor2 * w83;
        const V w94 = s_dot_g_out * w82 + product_dot_g_out * w83 + w15 * g_out_dot_gg_product;
        const V d_factor4 = w94 + w14 * w80;
        const V w95 = w25 * w87 + w24 * w89 - w22 * (((beyond3 ? d_factor4 : T(0.0)) - w24 * w88) / w21);
        const V d_t8 = (beyond3 ? T(0.5) * w95 / w21 : T(0.0));
        const V w96 = d_t * gg_c + c * d_t8;
        const V w97 = w26 * w83 + w15 * w96;
        const V w98 = w92 + factor2 * g_out_dot_gg_product + w19 * w96 + product_dot_product * w97;
        const V w99 = w26 * w82 + w14 * w96;
        const V w100 = w35 * w64 + w29 * w83 + w27 * w82 + w14 * w97 + w15 * w99;
        const V w101 = w90 + factor2 * w80 + product_dot_s * w97 + w17 * w96 + w16 * w96;
        const V w102 = (w98 + w18 * w96 + product_dot_s * w99) / denominator;
        const V w103 = (w101 + s_dot_s * w99) / denominator;
        const V d_denominator1 = -(w32 * w83) - w33 * w82 - w15 * w102 - w14 * w103;
        const V d_k1 = d_denominator1 + (w32 * w64 + w7 * w102);
        const V d_gap2 = w103 - d_denominator * d_d_t6 + gap1 * d_denominator1;
        const V d_gap3 = gap * d_denominator1 - d_denominator * d_d_t4;
        const V w104 = d_k * gg_c + w29 * w82 + w14 * w99 + c * d_k1;
        const V w105 = w104 + w104;
        const V w106 = w38 * product_dot_gg_bias + w36 * product_dot_gg_product + product_dot_bias * w70;
        const V w107 = w106 + product_dot_g_out * w91 + product_dot_product * w100 + product_dot_s * w105;
        const V w108 = w38 * bias_dot_gg_bias + w36 * bias_dot_gg_product + squared2 * w70;
        const V w109 = w108 + bias_dot_g_out * w91 + product_dot_bias * w100 + bias_dot_s * w105;
        const V d_factor5 = w74 + w109;
        const V d_t9 = -d_gap3;
        const V d_reached2 = (beyond2 ? T(0.0) : d_t9);
        const V w110 = w41 * d_d_t5 + d_reached * w66 + (beyond2 ? T(0.0) : d_factor5);
        const V w111 = w40 * w67 + w39 * w69 - w10 * (((beyond2 ? d_factor5 : T(0.0)) - w39 * w68) / w9);
        const V w112 = d_reached * d_d_scale1 + scale * d_reached2;
        const V d_scale2 = w110 + w8 * d_reached2 + t4 * w112;
        const V d_t10 = w65 + (beyond2 ? T(0.5) * w111 / w9 : T(0.0)) + scale * w112 + w42 * d_scale2;
        const V d_squared3 = d_t2 * gg_c + c * d_t10;
        const V d_t11 = -d_gap2;
        const V d_reached3 = (beyond1 ? T(0.0) : d_t11);
        const V d_factor6 = fixed * (w79 + w32 * d_d_k + k * w102 + w107);
        const V d_scale3 = (beyond1 ? T(0.0) : d_factor6);
        const V w113 = w44 * w61 + w43 * w63 - w6 * (((beyond1 ? d_factor6 : T(0.0)) - w43 * w62) / w5);
        const V w114 = w45 * d_d_t3 + d_reached1 * w60 + d_scale1 * d_d_ratio + ratio * d_scale3;
        const V w115 = d_reached1 * d_d_shrink + shrink * d_reached3;
        const V d_shrink1 = w114 + w4 * d_reached3 + t3 * w115;
        const V d_t12 = w59 + shrink * w115 + w46 * d_shrink1;
        const V d_t13 = d_t4 * w58 + (beyond1 ? T(0.5) * w113 / w5 : T(0.0)) + w3 * d_t12;
        const V w116 = ratio * (d_t4 * d_d_t2 + t2 * d_t12);
        const V d_ratio1 = w116 + (w47 * w57 + d_scale1 * d_d_shrink + shrink * d_scale3 + w116);
        const V d_squared4 = d_t5 * gg_c + c * d_t13;
        const V w117 = w30 * w64 + w27 * w83 + w15 * w97 + fixed * (fixed * d_squared4);
        const V d_gain1 = d_ratio1 / fixed;
        const V d_factor7 = d_gain * d_d_stretch + stretch * d_gain1;
        const V d_stretch1 = d_gain * d_d_factor + factor * d_gain1;
        const V d_t14 = d_stretch * d_d_t1 * artanhc_2(t1, stretch, w50) + w50 * d_stretch1;
        const V w118 = w52 * w53 + w51 * w55 - w1 * (((beyond ? d_factor7 : T(0.0)) - w51 * w54) / w);
        const V d_t15 = (beyond ? T(0.0) : d_t14) + (beyond ? T(0.5) * w118 / w : T(0.0));
        const V d_squared5 = d_t7 * gg_c + c * d_t15;
        slot[48] = w15 * factor2 + w7 * w23;
        slot[49] = factor1 * w23;
        slot[50] = d_squared2 + d_squared2;
        slot[51] = w72;
        slot[52] = w91;
        slot[53] = w93;
        slot[54] = factor1 * w30 + w7 * w38;
        slot[55] = w49 + (w7 * w30 + w49) + w7 * w36;
        slot[56] = w71 + w7 * w70;
        slot[57] = w93 + w7 * w91;
        slot[58] = w100 + w7 * w105;
        slot[59] = factor1 * w36;
        slot[60] = d_squared + d_squared + factor1 * w38;
        slot[61] = w72 + factor1 * w91;
        slot[62] = w71 + factor1 * w100;
        slot[63] = w70 + factor1 * w105;
        slot[64] = d_squared3 + (factor1 * w70 + d_squared3);
        slot[65] = w117 + (w7 * w100 + w117);
        slot[67] = d_squared5 + d_squared5;
        const bool unusual = any((((c < T(0.0)) | w11) | w12) | w13);
        if (by_c) {
          const V w119 = d_t7 * d_d_squared + d_t5 * d_d_squared1 + d_t2 * d_d_squared2;
          const V w120 = w119 + d_k * w81 + d_t * w86 + w20 * d_t8 + s_dot_s * d_k1 + squared2 * d_t10;
          slot[66] = w120 + squared1 * d_t13 + squared * d_t15;
        }
        return unusual;
      }
    };
    struct Step5 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2, 5, 7, 8>;
      using Takes = Numbers<34, 41, 48, 49, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65>;
      using Keeps = Numbers<>;
      using Writes = Numbers<11, 12, 14>;
      using Fetches = Numbers<1, 7, 12>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V bias = in[1];
        const V g_out = in[2];
        const V gg_product = in[3];
        const V gg_bias = in[4];
        const V w = slot[0];
        const V factor = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = slot[4];
        const V w4 = slot[5];
        const V w5 = slot[6];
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
        const V s = w * product + factor * bias;
        const V w18 = w6 * gg_bias + w7 * gg_product + w8 * bias + w9 * g_out + w10 * s + w17 * product;
        const V w19 = w12 * gg_bias + w15 * s + w14 * product + w13 * g_out + w11 * gg_product + w16 * bias;
        const V w20 = w2 * gg_bias + w1 * gg_product + w3 * bias + w5 * product + w4 * s;
        out[0] = w18;
        out[1] = w19;
        out[2] = w20;
      }
    };
    struct Step6 {
      static constexpr int space = 1;
      using Reads = Numbers<0, 6>;
      using Takes = Numbers<50, 67>;
      using Keeps = Numbers<>;
      using Writes = Numbers<10>;
      using Fetches = Numbers<0, 10>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V gg_x = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w * gg_x + w1 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4, Step5, Step6>;
  };
  using Calm = General;
};

}  // namespace

extern const Kernel linear_kernels[] = {
    describe<mobius_matvec>("mobius_matvec"),
    describe<mobius_matvec_backward>("mobius_matvec_backward"),
    describe<mobius_matvec_double_backward>("mobius_matvec_double_backward"),
    describe<mobius_linear>("mobius_linear"),
    describe<mobius_linear_backward>("mobius_linear_backward"),
    describe<mobius_linear_double_backward>("mobius_linear_double_backward"),
    {},
};

}  // namespace HYPKERN_ISA
