// Generated from hypkern/_formulas by `python -m hypkern._codegen`. Do not edit.
#include "../sweep.h"
#include "special.h"

namespace HYPKERN_ISA {
namespace {

struct mobius_matvec {
  static constexpr int inputs = 4, slots = 5, by_c = -1;
  using Places = Numbers<-2, -1, 0, 1, -1>;
  struct Step0 {
    static constexpr int space = 0;
    using Reads = Numbers<1>;
    using Takes = Numbers<>;
    using Keeps = Numbers<2>;
    using Writes = Numbers<>;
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
      const V w2 = factor * stretch;
      const V squared1 = w2 * (w2 * product_dot_product);
      const V t2 = c * squared1;
      const auto w3 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t2);
      const V scale = tanhc_0(t2);
      const V reached = scale * (t2 * scale);
      const auto beyond1 = w1 < reached;
      const V factor1 = (beyond1 ? limit / sqrt((beyond1 ? t2 : T(1.0))) : scale);
      slot[4] = w2 * factor1;
      const bool unusual = any(((c < T(0.0)) | w) | w3);
      return unusual;
    }
  };
  struct Step3 {
    static constexpr int space = 0;
    using Reads = Numbers<1>;
    using Takes = Numbers<4>;
    using Keeps = Numbers<>;
    using Writes = Numbers<4>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V product = in[0];
      const V w = slot[0];
      out[0] = w * product;
    }
  };
  using Steps = Sequence<Step0, Step1, Step2, Step3>;
};

struct mobius_matvec_backward {
  static constexpr int inputs = 5, slots = 9, by_c = 7;
  using Places = Numbers<-2, -1, 0, 1, -1, -2, -1, 7>;
  struct Step0 {
    static constexpr int space = 0;
    using Reads = Numbers<1, 4>;
    using Takes = Numbers<>;
    using Keeps = Numbers<2, 3>;
    using Writes = Numbers<>;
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
      const V w4 = factor * stretch;
      const V w5 = w4 * product_dot_product;
      const V squared1 = w4 * w5;
      const V t2 = c * squared1;
      const auto w6 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t2);
      const V scale = tanhc_0(t2);
      const V reached = scale * (t2 * scale);
      const auto beyond1 = w3 < reached;
      const V w7 = sqrt((beyond1 ? t2 : T(1.0)));
      const V w8 = limit / w7;
      const V factor1 = (beyond1 ? w8 : scale);
      const V d_factor = w4 * product_dot_g_out;
      const V d_scale = (beyond1 ? T(0.0) : d_factor);
      const V w9 = (beyond1 ? -(T(0.5) * (w8 * ((beyond1 ? d_factor : T(0.0)) / w7)) / w7) : T(0.0));
      const V d_t = w9 + d_scale * tanhc_1(t2, scale);
      const V d_squared = c * d_t;
      const V w10 = w4 * d_squared;
      const V w11 = w4 * w10;
      const V w12 = factor1 * product_dot_g_out + w5 * d_squared + product_dot_product * w10;
      const V d_factor1 = stretch * w12;
      const V d_stretch = factor * w12;
      const V d_t1 = d_stretch * artanhc_1(t1, stretch);
      const V w13 = (beyond ? -(T(0.5) * (w2 * ((beyond ? d_factor1 : T(0.0)) / w1)) / w1) : T(0.0));
      const V d_t2 = (beyond ? T(0.0) : d_t1) + w13;
      const V d_squared1 = c * d_t2;
      slot[5] = w4 * factor1;
      slot[6] = w11 + w11;
      slot[8] = d_squared1 + d_squared1;
      const bool unusual = any(((c < T(0.0)) | w) | w6);
      if (by_c) {
        slot[7] = squared1 * d_t + squared * d_t2;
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
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V w = slot[0];
      out[0] = w * x;
    }
  };
  using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
};

struct mobius_matvec_double_backward {
  static constexpr int inputs = 8, slots = 16, by_c = 10;
  using Places = Numbers<-2, -1, 0, 1, -1, -2, -1, 2, -2, -1, 14, -1>;
  struct Step0 {
    static constexpr int space = 0;
    using Reads = Numbers<1, 4, 6>;
    using Takes = Numbers<>;
    using Keeps = Numbers<3, 4, 5, 6>;
    using Writes = Numbers<>;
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
      const V w4 = factor * stretch;
      const V w5 = w4 * product_dot_product;
      const V squared1 = w4 * w5;
      const V t2 = c * squared1;
      const auto w6 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t2);
      const V scale = tanhc_0(t2);
      const V reached = scale * (t2 * scale);
      const auto beyond1 = w3 < reached;
      const V w7 = sqrt((beyond1 ? t2 : T(1.0)));
      const V w8 = limit / w7;
      const V factor1 = (beyond1 ? w8 : scale);
      const V d_factor = w4 * product_dot_g_out;
      const V d_scale = (beyond1 ? T(0.0) : d_factor);
      const V w9 = (beyond1 ? d_factor : T(0.0)) / w7;
      const V w10 = T(0.5) * (w8 * w9) / w7;
      const V w11 = tanhc_1(t2, scale);
      const V d_t = (beyond1 ? -w10 : T(0.0)) + d_scale * w11;
      const V d_squared = c * d_t;
      const V w12 = w4 * d_squared;
      const V w13 = w4 * w12;
      const V w14 = factor1 * product_dot_g_out + w5 * d_squared + product_dot_product * w12;
      const V d_factor1 = stretch * w14;
      const V d_stretch = factor * w14;
      const V w15 = artanhc_1(t1, stretch);
      const V d_t1 = d_stretch * w15;
      const V w16 = (beyond ? d_factor1 : T(0.0)) / w1;
      const V w17 = T(0.5) * (w2 * w16) / w1;
      const V d_t2 = (beyond ? T(0.0) : d_t1) + (beyond ? -w17 : T(0.0));
      const V d_squared1 = c * d_t2;
      const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
      const V d_d_t = c * d_d_squared + squared * gg_c;
      const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
      const V w18 = (beyond ? d_d_t : T(0.0)) / w1;
      const V w19 = T(0.5) * w18;
      const V w20 = w2 * w19 / w1;
      const V d_d_factor = (beyond ? -w20 : T(0.0));
      const V d_d_stretch = w15 * d_d_t1;
      const V w21 = factor * d_d_stretch + stretch * d_d_factor;
      const V w22 = product_dot_gg_product + product_dot_gg_product;
      const V w23 = w4 * w22 + product_dot_product * w21;
      const V d_d_squared1 = w4 * w23 + w5 * w21;
      const V d_d_t2 = c * d_d_squared1 + squared1 * gg_c;
      const V d_d_scale = w11 * d_d_t2;
      const V w24 = (beyond1 ? d_d_t2 : T(0.0)) / w7;
      const V w25 = T(0.5) * w24;
      const V w26 = w8 * w25 / w7;
      const V d_d_factor1 = (beyond1 ? T(0.0) : d_d_scale) + (beyond1 ? -w26 : T(0.0));
      const V w27 = w12 * w22 + d_squared * w23 + product_dot_g_out * d_d_factor1;
      const V d_factor2 = product_dot_g_out * w21 + w4 * g_out_dot_gg_product;
      const V d_scale1 = (beyond1 ? T(0.0) : d_factor2);
      const V w28 = w10 * w24 + w9 * w26 - w8 * (((beyond1 ? d_factor2 : T(0.0)) - w9 * w25) / w7);
      const V w29 = d_scale * d_d_t2 * tanhc_2(t2, scale, w11) + (beyond1 ? T(0.5) * w28 / w7 : T(0.0));
      const V d_t3 = w29 + w11 * d_scale1;
      const V d_squared2 = d_t * gg_c + c * d_t3;
      const V w30 = d_squared * w21 + w4 * d_squared2;
      const V w31 = w27 + factor1 * g_out_dot_gg_product + w5 * d_squared2 + product_dot_product * w30;
      const V w32 = w12 * w21 + w4 * w30;
      const V d_factor3 = w14 * d_d_stretch + stretch * w31;
      const V d_stretch1 = w14 * d_d_factor + factor * w31;
      const V d_t4 = d_stretch * d_d_t1 * artanhc_2(t1, stretch, w15) + w15 * d_stretch1;
      const V w33 = w17 * w18 + w16 * w20 - w2 * (((beyond ? d_factor3 : T(0.0)) - w16 * w19) / w1);
      const V d_t5 = (beyond ? T(0.0) : d_t4) + (beyond ? T(0.5) * w33 / w1 : T(0.0));
      const V d_squared3 = d_t2 * gg_c + c * d_t5;
      slot[9] = w4 * factor1;
      slot[10] = w13 + w13;
      slot[11] = d_squared1 + d_squared1;
      slot[12] = w4 * d_d_factor1 + factor1 * w21;
      slot[13] = w32 + w32;
      slot[15] = d_squared3 + d_squared3;
      const bool unusual = any(((c < T(0.0)) | w) | w6);
      if (by_c) {
        const V w34 = d_t2 * d_d_squared + d_t * d_d_squared1 + squared1 * d_t3 + squared * d_t5;
        slot[14] = w34;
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

struct mobius_linear {
  static constexpr int inputs = 5, slots = 14, by_c = -1;
  using Places = Numbers<-2, -1, -1, 0, 1, -1>;
  struct Step0 {
    static constexpr int space = 0;
    using Reads = Numbers<1, 2>;
    using Takes = Numbers<>;
    using Keeps = Numbers<2, 3>;
    using Writes = Numbers<>;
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
      const V w2 = factor * stretch;
      const V squared2 = w2 * (w2 * product_dot_product);
      const V t2 = c * squared2;
      const auto w3 = (T(1.2676506002282294e+30) < squared2) | (T(1099511627776.0) < t2);
      const V scale = tanhc_0(t2);
      const V reached = scale * (t2 * scale);
      const auto beyond1 = w1 < reached;
      const V factor1 = (beyond1 ? limit / sqrt((beyond1 ? t2 : T(1.0))) : scale);
      const V t3 = c * squared1;
      const auto w4 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t3);
      const V scale1 = tanhc_0(t3);
      const V reached1 = scale1 * (t3 * scale1);
      const auto beyond2 = w1 < reached1;
      const V factor2 = (beyond2 ? limit / sqrt((beyond2 ? t3 : T(1.0))) : scale1);
      slot[5] = w1;
      slot[6] = reached;
      slot[7] = w2 * factor1;
      slot[8] = reached1;
      slot[9] = factor2;
      const bool unusual = any((((c < T(0.0)) | w) | w3) | w4);
      return unusual;
    }
  };
  struct Step3 {
    static constexpr int space = 0;
    using Reads = Numbers<1, 2>;
    using Takes = Numbers<7, 9>;
    using Keeps = Numbers<10, 11>;
    using Writes = Numbers<>;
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

struct mobius_linear_backward {
  static constexpr int inputs = 6, slots = 46, by_c = 9;
  using Places = Numbers<-2, -1, -1, 0, 1, -1, -2, -1, -1, 44>;
  struct Step0 {
    static constexpr int space = 0;
    using Reads = Numbers<1, 2, 5>;
    using Takes = Numbers<>;
    using Keeps = Numbers<2, 3, 4, 5, 6>;
    using Writes = Numbers<>;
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
      const V w3 = factor * stretch;
      const V w4 = w3 * product_dot_product;
      const V squared2 = w3 * w4;
      const V t2 = c * squared2;
      const V scale = tanhc_0(t2);
      const V w5 = t2 * scale;
      const V reached = scale * w5;
      const auto beyond1 = w2 < reached;
      const V w6 = sqrt((beyond1 ? t2 : T(1.0)));
      const V w7 = limit / w6;
      const V factor1 = (beyond1 ? w7 : scale);
      const V t3 = c * squared1;
      const V scale1 = tanhc_0(t3);
      const V w8 = t3 * scale1;
      const V reached1 = scale1 * w8;
      const auto beyond2 = w2 < reached1;
      const V w9 = sqrt((beyond2 ? t3 : T(1.0)));
      const V w10 = limit / w9;
      const V factor2 = (beyond2 ? w10 : scale1);
      slot[8] = t;
      slot[9] = w;
      slot[10] = w1;
      slot[11] = factor;
      slot[12] = w2;
      slot[13] = t1;
      slot[14] = stretch;
      slot[15] = w3;
      slot[16] = w4;
      slot[17] = squared2;
      slot[18] = t2;
      slot[19] = scale;
      slot[20] = w5;
      slot[21] = reached;
      slot[22] = w6;
      slot[23] = w7;
      slot[24] = factor1;
      slot[25] = w3 * factor1;
      slot[26] = t3;
      slot[27] = scale1;
      slot[28] = w8;
      slot[29] = reached1;
      slot[30] = w9;
      slot[31] = w10;
      slot[32] = factor2;
      return false;
    }
  };
  struct Step3 {
    static constexpr int space = 0;
    using Reads = Numbers<1, 2, 5>;
    using Takes = Numbers<25, 32>;
    using Keeps = Numbers<33, 34, 35, 36>;
    using Writes = Numbers<>;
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
      const V w3 = slot[15];
      const V product_dot_product = slot[2];
      const V w4 = slot[16];
      const V squared1 = slot[17];
      const V t2 = slot[18];
      const V scale = slot[19];
      const V w5 = slot[20];
      const V reached = slot[21];
      const V w6 = slot[22];
      const V w7 = slot[23];
      const V factor1 = slot[24];
      const V w8 = slot[25];
      const V squared2 = slot[3];
      const V t3 = slot[26];
      const V scale1 = slot[27];
      const V w9 = slot[28];
      const V reached1 = slot[29];
      const V w10 = slot[30];
      const V w11 = slot[31];
      const V factor2 = slot[32];
      const V s_dot_s = slot[33];
      const V product_dot_s = slot[34];
      const V s_dot_g_out = slot[35];
      const V product_dot_g_out = slot[4];
      const V bias_dot_g_out = slot[5];
      const V product_dot_bias = slot[6];
      const V bias_dot_s = slot[36];
      const auto w12 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
      const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
      const auto w13 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t2);
      const auto beyond1 = w2 < reached;
      const V t4 = (beyond1 ? w2 : reached);
      const V gap = T(1.0) - t4;
      const auto w14 = (T(1.2676506002282294e+30) < squared2) | (T(1099511627776.0) < t3);
      const auto beyond2 = w2 < reached1;
      const V t5 = (beyond2 ? w2 : reached1);
      const V gap1 = T(1.0) - t5;
      const V k = c * s_dot_s;
      const V denominator = k + gap * gap1;
      const V w15 = gap / denominator;
      const V w16 = w8 * k / denominator;
      const V w17 = s_dot_s * w15;
      const V w18 = w16 * product_dot_s;
      const V w19 = w15 * product_dot_s;
      const V w20 = product_dot_product * w16;
      const V w21 = w15 * w17 + w15 * w18 + w16 * w19 + w16 * w20;
      const V t6 = c * w21;
      const auto beyond3 = w2 < t6;
      const V w22 = sqrt((beyond3 ? t6 : T(1.0)));
      const V w23 = limit / w22;
      const V factor3 = (beyond3 ? w23 : T(1.0));
      const V w24 = w15 * factor3;
      const V d_factor = w16 * product_dot_g_out + w15 * s_dot_g_out;
      const V w25 = -(T(0.5) * (w23 * ((beyond3 ? d_factor : T(0.0)) / w22)) / w22);
      const V d_t = (beyond3 ? w25 : T(0.0));
      const V w26 = c * d_t;
      const V w27 = w16 * w26;
      const V w28 = factor3 * product_dot_g_out + w20 * w26 + product_dot_product * w27;
      const V w29 = w15 * w26;
      const V w30 = w15 * w27 + w16 * w29;
      const V w31 = factor3 * s_dot_g_out + product_dot_s * w27 + w18 * w26 + w17 * w26;
      const V w32 = (w28 + w19 * w26 + product_dot_s * w29) / denominator;
      const V w33 = (w31 + s_dot_s * w29) / denominator;
      const V d_denominator = -(w15 * w33) - w16 * w32;
      const V d_k = d_denominator + w8 * w32;
      const V d_gap = gap * d_denominator;
      const V d_gap1 = w33 + gap1 * d_denominator;
      const V w34 = w15 * w29 + c * d_k;
      const V w35 = w34 + w34;
      const V w36 = w24 * product_dot_g_out + product_dot_product * w30 + product_dot_s * w35;
      const V w37 = k * w32 + w36;
      const V d_factor1 = w24 * bias_dot_g_out + w30 * product_dot_bias + w35 * bias_dot_s;
      const V d_t1 = -d_gap;
      const V d_reached = (beyond2 ? T(0.0) : d_t1);
      const V w38 = T(0.5) * (w11 * ((beyond2 ? d_factor1 : T(0.0)) / w10)) / w10;
      const V w39 = scale1 * d_reached;
      const V d_scale = (beyond2 ? T(0.0) : d_factor1) + w9 * d_reached + t3 * w39;
      const V d_t2 = (beyond2 ? -w38 : T(0.0)) + scale1 * w39 + d_scale * tanhc_1(t3, scale1);
      const V d_squared = c * d_t2;
      const V d_t3 = -d_gap1;
      const V d_reached1 = (beyond1 ? T(0.0) : d_t3);
      const V d_factor2 = w3 * w37;
      const V w40 = -(T(0.5) * (w7 * ((beyond1 ? d_factor2 : T(0.0)) / w6)) / w6);
      const V w41 = scale * d_reached1;
      const V d_scale1 = (beyond1 ? T(0.0) : d_factor2) + w5 * d_reached1 + t2 * w41;
      const V d_t4 = (beyond1 ? w40 : T(0.0)) + scale * w41 + d_scale1 * tanhc_1(t2, scale);
      const V d_squared1 = c * d_t4;
      const V w42 = w3 * d_squared1;
      const V w43 = factor1 * w37 + w4 * d_squared1 + product_dot_product * w42;
      const V w44 = w16 * w27 + w3 * w42;
      const V d_factor3 = stretch * w43;
      const V d_stretch = factor * w43;
      const V d_t5 = d_stretch * artanhc_1(t1, stretch);
      const V w45 = (beyond ? -(T(0.5) * (w1 * ((beyond ? d_factor3 : T(0.0)) / w)) / w) : T(0.0));
      const V d_t6 = (beyond ? T(0.0) : d_t5) + w45;
      const V d_squared2 = c * d_t6;
      slot[37] = w16 * factor3 + w8 * w24;
      slot[38] = w30 + w8 * w35;
      slot[39] = factor2 * w24;
      slot[40] = factor2 * w30;
      slot[41] = factor2 * w35;
      slot[42] = d_squared + d_squared;
      slot[43] = w44 + (w8 * w30 + w44);
      slot[45] = d_squared2 + d_squared2;
      const bool unusual = any((((c < T(0.0)) | w12) | w13) | w14);
      if (by_c) {
        const V w46 = w21 * d_t + s_dot_s * d_k + squared2 * d_t2 + squared1 * d_t4;
        slot[44] = w46 + squared * d_t6;
      }
      return unusual;
    }
  };
  struct Step5 {
    static constexpr int space = 0;
    using Reads = Numbers<1, 2, 5>;
    using Takes = Numbers<25, 32, 37, 38, 39, 40, 41, 42, 43>;
    using Keeps = Numbers<>;
    using Writes = Numbers<7, 8>;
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
    using Takes = Numbers<45>;
    using Keeps = Numbers<>;
    using Writes = Numbers<6>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V w = slot[0];
      out[0] = w * x;
    }
  };
  using Steps = Sequence<Step0, Step1, Step2, Step3, Step4, Step5, Step6>;
};

struct mobius_linear_double_backward {
  static constexpr int inputs = 10, slots = 67, by_c = 13;
  using Places = Numbers<-2, -1, -1, 0, 1, -1, -2, -1, -1, 2, -2, -1, -1, 65, -1>;
  struct Step0 {
    static constexpr int space = 0;
    using Reads = Numbers<1, 2, 5, 7, 8>;
    using Takes = Numbers<>;
    using Keeps = Numbers<3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13>;
    using Writes = Numbers<>;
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
      const V w3 = factor * stretch;
      const V w4 = w3 * product_dot_product;
      const V squared2 = w3 * w4;
      const V t2 = c * squared2;
      const V scale = tanhc_0(t2);
      const V w5 = t2 * scale;
      const V reached = scale * w5;
      const auto beyond1 = w2 < reached;
      const V w6 = sqrt((beyond1 ? t2 : T(1.0)));
      const V w7 = limit / w6;
      const V factor1 = (beyond1 ? w7 : scale);
      const V t3 = c * squared1;
      const V scale1 = tanhc_0(t3);
      const V w8 = t3 * scale1;
      const V reached1 = scale1 * w8;
      const auto beyond2 = w2 < reached1;
      const V w9 = sqrt((beyond2 ? t3 : T(1.0)));
      const V w10 = limit / w9;
      const V factor2 = (beyond2 ? w10 : scale1);
      slot[16] = t;
      slot[17] = w;
      slot[18] = w1;
      slot[19] = factor;
      slot[20] = w2;
      slot[21] = t1;
      slot[22] = stretch;
      slot[23] = w3;
      slot[24] = w4;
      slot[25] = squared2;
      slot[26] = t2;
      slot[27] = scale;
      slot[28] = w5;
      slot[29] = reached;
      slot[30] = w6;
      slot[31] = w7;
      slot[32] = factor1;
      slot[33] = w3 * factor1;
      slot[34] = t3;
      slot[35] = scale1;
      slot[36] = w8;
      slot[37] = reached1;
      slot[38] = w9;
      slot[39] = w10;
      slot[40] = factor2;
      return false;
    }
  };
  struct Step3 {
    static constexpr int space = 0;
    using Reads = Numbers<1, 2, 5, 7, 8>;
    using Takes = Numbers<33, 40>;
    using Keeps = Numbers<41, 42, 43, 44, 45, 46>;
    using Writes = Numbers<>;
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
      const V w3 = slot[23];
      const V product_dot_product = slot[3];
      const V w4 = slot[24];
      const V squared1 = slot[25];
      const V t2 = slot[26];
      const V scale = slot[27];
      const V w5 = slot[28];
      const V reached = slot[29];
      const V w6 = slot[30];
      const V w7 = slot[31];
      const V factor1 = slot[32];
      const V w8 = slot[33];
      const V squared2 = slot[4];
      const V t3 = slot[34];
      const V scale1 = slot[35];
      const V w9 = slot[36];
      const V reached1 = slot[37];
      const V w10 = slot[38];
      const V w11 = slot[39];
      const V factor2 = slot[40];
      const V s_dot_s = slot[41];
      const V product_dot_s = slot[42];
      const V s_dot_g_out = slot[43];
      const V product_dot_g_out = slot[5];
      const V bias_dot_g_out = slot[6];
      const V product_dot_bias = slot[7];
      const V bias_dot_s = slot[44];
      const V gg_c = slot[2];
      const V x_dot_gg_x = slot[15];
      const V g_out_dot_gg_product = slot[8];
      const V s_dot_gg_product = slot[45];
      const V product_dot_gg_product = slot[9];
      const V g_out_dot_gg_bias = slot[10];
      const V product_dot_gg_bias = slot[11];
      const V s_dot_gg_bias = slot[46];
      const V bias_dot_gg_bias = slot[12];
      const V bias_dot_gg_product = slot[13];
      const auto w12 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
      const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
      const auto w13 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t2);
      const auto beyond1 = w2 < reached;
      const V t4 = (beyond1 ? w2 : reached);
      const V gap = T(1.0) - t4;
      const auto w14 = (T(1.2676506002282294e+30) < squared2) | (T(1099511627776.0) < t3);
      const auto beyond2 = w2 < reached1;
      const V t5 = (beyond2 ? w2 : reached1);
      const V gap1 = T(1.0) - t5;
      const V k = c * s_dot_s;
      const V denominator = k + gap * gap1;
      const V w15 = gap / denominator;
      const V w16 = w8 * k / denominator;
      const V w17 = s_dot_s * w15;
      const V w18 = w16 * product_dot_s;
      const V w19 = w15 * product_dot_s;
      const V w20 = product_dot_product * w16;
      const V w21 = w15 * w17 + w15 * w18 + w16 * w19 + w16 * w20;
      const V t6 = c * w21;
      const auto beyond3 = w2 < t6;
      const V w22 = sqrt((beyond3 ? t6 : T(1.0)));
      const V w23 = limit / w22;
      const V factor3 = (beyond3 ? w23 : T(1.0));
      const V w24 = w15 * factor3;
      const V d_factor = w16 * product_dot_g_out + w15 * s_dot_g_out;
      const V w25 = (beyond3 ? d_factor : T(0.0)) / w22;
      const V w26 = T(0.5) * (w23 * w25) / w22;
      const V d_t = (beyond3 ? -w26 : T(0.0));
      const V w27 = c * d_t;
      const V w28 = w16 * w27;
      const V w29 = factor3 * product_dot_g_out + w20 * w27 + product_dot_product * w28;
      const V w30 = w15 * w27;
      const V w31 = w15 * w28 + w16 * w30;
      const V w32 = factor3 * s_dot_g_out + product_dot_s * w28 + w18 * w27 + w17 * w27;
      const V w33 = (w29 + w19 * w27 + product_dot_s * w30) / denominator;
      const V w34 = (w32 + s_dot_s * w30) / denominator;
      const V d_denominator = -(w15 * w34) - w16 * w33;
      const V d_k = d_denominator + w8 * w33;
      const V d_gap = gap * d_denominator;
      const V d_gap1 = w34 + gap1 * d_denominator;
      const V w35 = w15 * w30 + c * d_k;
      const V w36 = w35 + w35;
      const V w37 = w31 + w8 * w36;
      const V w38 = w24 * product_dot_g_out + product_dot_product * w31 + product_dot_s * w36;
      const V w39 = k * w33 + w38;
      const V w40 = factor2 * w36;
      const V d_factor1 = w24 * bias_dot_g_out + w31 * product_dot_bias + w36 * bias_dot_s;
      const V d_t1 = -d_gap;
      const V d_reached = (beyond2 ? T(0.0) : d_t1);
      const V w41 = (beyond2 ? d_factor1 : T(0.0)) / w10;
      const V w42 = T(0.5) * (w11 * w41) / w10;
      const V w43 = scale1 * d_reached;
      const V d_scale = (beyond2 ? T(0.0) : d_factor1) + w9 * d_reached + t3 * w43;
      const V w44 = tanhc_1(t3, scale1);
      const V d_t2 = (beyond2 ? -w42 : T(0.0)) + scale1 * w43 + d_scale * w44;
      const V d_squared = c * d_t2;
      const V d_t3 = -d_gap1;
      const V d_reached1 = (beyond1 ? T(0.0) : d_t3);
      const V d_factor2 = w3 * w39;
      const V w45 = (beyond1 ? d_factor2 : T(0.0)) / w6;
      const V w46 = T(0.5) * (w7 * w45) / w6;
      const V w47 = scale * d_reached1;
      const V d_scale1 = (beyond1 ? T(0.0) : d_factor2) + w5 * d_reached1 + t2 * w47;
      const V w48 = tanhc_1(t2, scale);
      const V d_t4 = (beyond1 ? -w46 : T(0.0)) + scale * w47 + d_scale1 * w48;
      const V d_squared1 = c * d_t4;
      const V w49 = w3 * d_squared1;
      const V w50 = factor1 * w39 + w4 * d_squared1 + product_dot_product * w49;
      const V w51 = w16 * w28 + w3 * w49;
      const V d_factor3 = stretch * w50;
      const V d_stretch = factor * w50;
      const V w52 = artanhc_1(t1, stretch);
      const V d_t5 = d_stretch * w52;
      const V w53 = (beyond ? d_factor3 : T(0.0)) / w;
      const V w54 = T(0.5) * (w1 * w53) / w;
      const V d_t6 = (beyond ? T(0.0) : d_t5) + (beyond ? -w54 : T(0.0));
      const V d_squared2 = c * d_t6;
      const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
      const V d_d_t = c * d_d_squared + squared * gg_c;
      const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
      const V w55 = (beyond ? d_d_t : T(0.0)) / w;
      const V w56 = T(0.5) * w55;
      const V w57 = w1 * w56 / w;
      const V d_d_factor = (beyond ? -w57 : T(0.0));
      const V d_d_stretch = w52 * d_d_t1;
      const V w58 = factor * d_d_stretch + stretch * d_d_factor;
      const V w59 = product_dot_gg_product + product_dot_gg_product;
      const V w60 = w3 * w59 + product_dot_product * w58;
      const V d_d_squared1 = w3 * w60 + w4 * w58;
      const V d_d_t2 = c * d_d_squared1 + squared1 * gg_c;
      const V d_d_scale = w48 * d_d_t2;
      const V w61 = d_scale1 * d_d_t2 * tanhc_2(t2, scale, w48) + w47 * d_d_scale;
      const V w62 = t2 * d_d_scale + scale * d_d_t2;
      const V d_d_reached = scale * w62 + w5 * d_d_scale;
      const V w63 = (beyond1 ? d_d_t2 : T(0.0)) / w6;
      const V w64 = T(0.5) * w63;
      const V w65 = w7 * w64 / w6;
      const V d_d_factor1 = (beyond1 ? T(0.0) : d_d_scale) + (beyond1 ? -w65 : T(0.0));
      const V w66 = w3 * d_d_factor1 + factor1 * w58;
      const V d_d_t3 = (beyond1 ? T(0.0) : d_d_reached);
      const V d_d_squared2 = bias_dot_gg_bias + bias_dot_gg_bias;
      const V d_d_t4 = c * d_d_squared2 + squared2 * gg_c;
      const V d_d_scale1 = w44 * d_d_t4;
      const V w67 = d_scale * d_d_t4 * tanhc_2(t3, scale1, w44) + w43 * d_d_scale1;
      const V w68 = t3 * d_d_scale1 + scale1 * d_d_t4;
      const V d_d_reached1 = scale1 * w68 + w9 * d_d_scale1;
      const V w69 = (beyond2 ? d_d_t4 : T(0.0)) / w10;
      const V w70 = T(0.5) * w69;
      const V w71 = w11 * w70 / w10;
      const V d_d_factor2 = (beyond2 ? T(0.0) : d_d_scale1) + (beyond2 ? -w71 : T(0.0));
      const V d_d_t5 = (beyond2 ? T(0.0) : d_d_reached1);
      const V w72 = w36 * d_d_factor2;
      const V w73 = w31 * d_d_factor2;
      const V w74 = w24 * d_d_factor2;
      const V w75 = product_dot_bias * d_d_factor2 + factor2 * product_dot_gg_bias;
      const V w76 = w36 * s_dot_gg_bias + w31 * product_dot_gg_bias + w24 * g_out_dot_gg_bias;
      const V w77 = bias_dot_s * d_d_factor2 + factor2 * s_dot_gg_bias + product_dot_s * w66;
      const V w78 = bias_dot_g_out * d_d_factor2 + factor2 * g_out_dot_gg_bias + product_dot_g_out * w66;
      const V w79 = w77 + w8 * s_dot_gg_product;
      const V w80 = s_dot_gg_product + (w75 + product_dot_product * w66) + w8 * product_dot_gg_product;
      const V w81 = w36 * s_dot_gg_product + w31 * product_dot_gg_product + w24 * g_out_dot_gg_product;
      const V w82 = w78 + w8 * g_out_dot_gg_product;
      const V w83 = w79 + w79;
      const V d_d_k = c * w83 + s_dot_s * gg_c;
      const V d_d_denominator = d_d_k + (-(gap1 * d_d_t3) - gap * d_d_t5);
      const V w84 = (-(w15 * d_d_denominator) - d_d_t3) / denominator;
      const V w85 = (w8 * d_d_k + k * w66 - w16 * d_d_denominator) / denominator;
      const V w86 = s_dot_s * w84 + w15 * w83 + w16 * w80 + product_dot_s * w85;
      const V w87 = w15 * w80 + product_dot_s * w84 + product_dot_product * w85 + w16 * w59;
      const V w88 = w17 * w84 + w15 * w86 + w18 * w84 + w19 * w85 + w16 * w87 + w20 * w85;
      const V d_d_t6 = c * w88 + w21 * gg_c;
      const V w89 = (beyond3 ? d_d_t6 : T(0.0)) / w22;
      const V w90 = T(0.5) * w89;
      const V w91 = w23 * w90 / w22;
      const V d_d_factor3 = (beyond3 ? -w91 : T(0.0));
      const V w92 = w30 * w83 - w34 * d_d_denominator + w27 * w86 + w28 * w80 + s_dot_g_out * d_d_factor3;
      const V w93 = w15 * d_d_factor3 + factor3 * w84;
      const V w94 = w30 * w80 - w33 * d_d_denominator + w28 * w59 + w27 * w87 + product_dot_g_out * d_d_factor3;
      const V w95 = w24 * w66 + w16 * d_d_factor3 + factor3 * w85;
      const V w96 = s_dot_g_out * w84 + product_dot_g_out * w85 + w16 * g_out_dot_gg_product;
      const V d_factor4 = w96 + w15 * w82;
      const V w97 = w26 * w89 + w25 * w91 - w23 * (((beyond3 ? d_factor4 : T(0.0)) - w25 * w90) / w22);
      const V d_t7 = (beyond3 ? T(0.5) * w97 / w22 : T(0.0));
      const V w98 = d_t * gg_c + c * d_t7;
      const V w99 = w27 * w85 + w16 * w98;
      const V w100 = w94 + factor3 * g_out_dot_gg_product + w20 * w98 + product_dot_product * w99;
      const V w101 = w27 * w84 + w15 * w98;
      const V w102 = w36 * w66 + w30 * w85 + w28 * w84 + w15 * w99 + w16 * w101;
      const V w103 = w92 + factor3 * w82 + product_dot_s * w99 + w18 * w98 + w17 * w98;
      const V w104 = (w100 + w19 * w98 + product_dot_s * w101) / denominator;
      const V w105 = (w103 + s_dot_s * w101) / denominator;
      const V d_denominator1 = -(w33 * w85) - w34 * w84 - w16 * w104 - w15 * w105;
      const V d_k1 = d_denominator1 + (w33 * w66 + w8 * w104);
      const V d_gap2 = w105 - d_denominator * d_d_t5 + gap1 * d_denominator1;
      const V d_gap3 = gap * d_denominator1 - d_denominator * d_d_t3;
      const V w106 = d_k * gg_c + w30 * w84 + w15 * w101 + c * d_k1;
      const V w107 = w106 + w106;
      const V w108 = w40 * product_dot_gg_bias + w37 * product_dot_gg_product + product_dot_bias * w72;
      const V w109 = w108 + product_dot_g_out * w93 + product_dot_product * w102 + product_dot_s * w107;
      const V w110 = w81 + w33 * d_d_k + k * w104 + w109;
      const V w111 = w40 * bias_dot_gg_bias + w37 * bias_dot_gg_product + squared2 * w72;
      const V w112 = w111 + bias_dot_g_out * w93 + product_dot_bias * w102 + bias_dot_s * w107;
      const V d_factor5 = w76 + w112;
      const V d_t8 = -d_gap3;
      const V d_reached2 = (beyond2 ? T(0.0) : d_t8);
      const V w113 = w43 * d_d_t4 + d_reached * w68 + (beyond2 ? T(0.0) : d_factor5);
      const V w114 = w42 * w69 + w41 * w71 - w11 * (((beyond2 ? d_factor5 : T(0.0)) - w41 * w70) / w10);
      const V w115 = d_reached * d_d_scale1 + scale1 * d_reached2;
      const V w116 = w67 + (beyond2 ? T(0.5) * w114 / w10 : T(0.0)) + scale1 * w115;
      const V d_scale2 = w113 + w9 * d_reached2 + t3 * w115;
      const V d_t9 = w116 + w44 * d_scale2;
      const V d_squared3 = d_t2 * gg_c + c * d_t9;
      const V d_t10 = -d_gap2;
      const V d_reached3 = (beyond1 ? T(0.0) : d_t10);
      const V w117 = w49 * w59 + d_squared1 * w60 + w39 * d_d_factor1 + factor1 * w110;
      const V d_factor6 = w39 * w58 + w3 * w110;
      const V w118 = w47 * d_d_t2 + d_reached1 * w62 + (beyond1 ? T(0.0) : d_factor6);
      const V w119 = w46 * w63 + w45 * w65 - w7 * (((beyond1 ? d_factor6 : T(0.0)) - w45 * w64) / w6);
      const V w120 = d_reached1 * d_d_scale + scale * d_reached3;
      const V d_scale3 = w118 + w5 * d_reached3 + t2 * w120;
      const V d_t11 = w61 + (beyond1 ? T(0.5) * w119 / w6 : T(0.0)) + scale * w120 + w48 * d_scale3;
      const V d_squared4 = d_t4 * gg_c + c * d_t11;
      const V w121 = d_squared1 * w58 + w3 * d_squared4;
      const V w122 = w117 + w4 * d_squared4 + product_dot_product * w121;
      const V w123 = w49 * w58 + w31 * w66 + w28 * w85 + w16 * w99 + w3 * w121;
      const V d_factor7 = w50 * d_d_stretch + stretch * w122;
      const V d_stretch1 = w50 * d_d_factor + factor * w122;
      const V d_t12 = d_stretch * d_d_t1 * artanhc_2(t1, stretch, w52) + w52 * d_stretch1;
      const V w124 = w54 * w55 + w53 * w57 - w1 * (((beyond ? d_factor7 : T(0.0)) - w53 * w56) / w);
      const V d_t13 = (beyond ? T(0.0) : d_t12) + (beyond ? T(0.5) * w124 / w : T(0.0));
      const V d_squared5 = d_t6 * gg_c + c * d_t13;
      slot[47] = w16 * factor3 + w8 * w24;
      slot[48] = factor2 * w24;
      slot[49] = d_squared2 + d_squared2;
      slot[50] = w74;
      slot[51] = w93;
      slot[52] = w95;
      slot[53] = factor2 * w31 + w8 * w40;
      slot[54] = w51 + (w8 * w31 + w51) + w8 * w37;
      slot[55] = w73 + w8 * w72;
      slot[56] = w95 + w8 * w93;
      slot[57] = w102 + w8 * w107;
      slot[58] = factor2 * w37;
      slot[59] = d_squared + d_squared + factor2 * w40;
      slot[60] = w74 + factor2 * w93;
      slot[61] = w73 + factor2 * w102;
      slot[62] = w72 + factor2 * w107;
      slot[63] = d_squared3 + (factor2 * w72 + d_squared3);
      slot[64] = w123 + (w8 * w102 + w123);
      slot[66] = d_squared5 + d_squared5;
      const bool unusual = any((((c < T(0.0)) | w12) | w13) | w14);
      if (by_c) {
        const V w125 = d_t6 * d_d_squared + d_t4 * d_d_squared1 + d_t2 * d_d_squared2;
        const V w126 = w125 + d_k * w83 + d_t * w88 + w21 * d_t7 + s_dot_s * d_k1 + squared2 * d_t9;
        slot[65] = w126 + squared1 * d_t11 + squared * d_t13;
      }
      return unusual;
    }
  };
  struct Step5 {
    static constexpr int space = 0;
    using Reads = Numbers<1, 2, 5, 7, 8>;
    using Takes = Numbers<33, 40, 47, 48, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64>;
    using Keeps = Numbers<>;
    using Writes = Numbers<11, 12, 14>;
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
    using Takes = Numbers<49, 66>;
    using Keeps = Numbers<>;
    using Writes = Numbers<10>;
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
