// Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit.
#include "../sweep.h"
#include "special.h"

namespace HYPKERN_ISA {
namespace {

struct anchored_planes {
  static constexpr int inputs = 4, slots = 9, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, 6, 7, 8>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V p_vals = in[0];
        const V a_vals = in[1];
        sum[0] += p_vals * p_vals;
        sum[1] += p_vals * a_vals;
        sum[2] += a_vals * a_vals;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V p_vals_dot_a_vals = slot[3];
        const V squared1 = slot[4];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const V scale = tanhc_0(t);
        const V reached = scale * (t * scale);
        const V w1 = limit * limit;
        const auto beyond = w1 < reached;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : scale);
        const V t1 = (beyond ? w1 : reached);
        const V gap = T(1.0) - t1;
        const V offset = factor * p_vals_dot_a_vals;
        const auto w2 = squared1 < pick<T>(8.673617379884035e-19, 3.2033329522929615e-145);
        slot[5] = factor;
        slot[6] = offset;
        slot[7] = c * offset / gap;
        slot[8] = T(1.0) / (w2 ? T(1.0) : squared1);
        const bool unusual = any((c < T(0.0)) | w);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<5>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V p_vals = in[0];
        const V factor = slot[0];
        out[0] = factor * p_vals;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, -1, 6, 7, 8>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V p_vals = in[0];
        const V a_vals = in[1];
        sum[0] += p_vals * p_vals;
        sum[1] += p_vals * a_vals;
        sum[2] += a_vals * a_vals;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V p_vals_dot_a_vals = slot[3];
        const V squared1 = slot[4];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const V scale = tanhc_0(t);
        const V t1 = scale * (t * scale);
        const auto beyond = limit * limit < t1;
        const V gap = T(1.0) - t1;
        const V offset = scale * p_vals_dot_a_vals;
        const auto w1 = squared1 < pick<T>(8.673617379884035e-19, 3.2033329522929615e-145);
        slot[5] = scale;
        slot[6] = offset;
        slot[7] = c * offset / gap;
        slot[8] = T(1.0) / (w1 ? T(1.0) : squared1);
        const bool unusual = any(((c < T(0.0)) | w) | beyond);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<5>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V p_vals = in[0];
        const V scale = slot[0];
        out[0] = scale * p_vals;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct anchored_planes_backward {
  static constexpr int inputs = 8, slots = 14, by_c = 10;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, 2, 3, 4, -1, -1, 12>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<5, 6, 7, 8>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V p_vals = in[0];
        const V a_vals = in[1];
        const V g_out = in[2];
        sum[0] += p_vals * p_vals;
        sum[1] += p_vals * a_vals;
        sum[2] += a_vals * a_vals;
        sum[3] += p_vals * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[5];
        const V p_vals_dot_a_vals = slot[6];
        const V squared1 = slot[7];
        const V g_out1 = slot[2];
        const V g_out2 = slot[3];
        const V g_out3 = slot[4];
        const V p_vals_dot_g_out = slot[8];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const V scale = tanhc_0(t);
        const V w1 = t * scale;
        const V reached = scale * w1;
        const V w2 = limit * limit;
        const auto beyond = w2 < reached;
        const V w3 = sqrt((beyond ? t : T(1.0)));
        const V w4 = limit / w3;
        const V factor = (beyond ? w4 : scale);
        const V t1 = (beyond ? w2 : reached);
        const V gap = T(1.0) - t1;
        const V offset = factor * p_vals_dot_a_vals;
        const auto w5 = squared1 < pick<T>(8.673617379884035e-19, 3.2033329522929615e-145);
        const V w6 = (w5 ? T(1.0) : squared1);
        const V d_squared = (w5 ? T(0.0) : -(T(1.0) / w6 * (g_out3 / w6)));
        const V w7 = g_out2 / gap;
        const V d_t = c * offset / gap * w7;
        const V d_offset = g_out1 + c * w7;
        const V d_factor = p_vals_dot_g_out + p_vals_dot_a_vals * d_offset;
        const V d_reached = (beyond ? T(0.0) : d_t);
        const V w8 = (beyond ? -(T(0.5) * (w4 * ((beyond ? d_factor : T(0.0)) / w3)) / w3) : T(0.0));
        const V w9 = scale * d_reached;
        const V d_scale = (beyond ? T(0.0) : d_factor) + w1 * d_reached + t * w9;
        const V d_t1 = w8 + scale * w9 + d_scale * tanhc_1(t, scale);
        const V d_squared1 = c * d_t1;
        slot[9] = factor;
        slot[10] = d_squared + d_squared;
        slot[11] = factor * d_offset;
        slot[13] = d_squared1 + d_squared1;
        const bool unusual = any((c < T(0.0)) | w);
        if (by_c) {
          slot[12] = offset * w7 + squared * d_t1;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<9, 10, 11, 13>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9>;
      using Fetches = Numbers<0, 4, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V p_vals = in[0];
        const V a_vals = in[1];
        const V g_out = in[2];
        const V factor = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        out[0] = factor * g_out + w1 * a_vals + w2 * p_vals;
        out[1] = w * a_vals + w1 * p_vals;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, -1, 2, 3, 4, -1, -1, 12>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<5, 6, 7, 8>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V p_vals = in[0];
        const V a_vals = in[1];
        const V g_out = in[2];
        sum[0] += p_vals * p_vals;
        sum[1] += p_vals * a_vals;
        sum[2] += a_vals * a_vals;
        sum[3] += p_vals * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[5];
        const V p_vals_dot_a_vals = slot[6];
        const V squared1 = slot[7];
        const V g_out1 = slot[2];
        const V g_out2 = slot[3];
        const V g_out3 = slot[4];
        const V p_vals_dot_g_out = slot[8];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const V scale = tanhc_0(t);
        const V w1 = t * scale;
        const V t1 = scale * w1;
        const auto beyond = limit * limit < t1;
        const V gap = T(1.0) - t1;
        const V offset = scale * p_vals_dot_a_vals;
        const auto w2 = squared1 < pick<T>(8.673617379884035e-19, 3.2033329522929615e-145);
        const V w3 = (w2 ? T(1.0) : squared1);
        const V d_squared = (w2 ? T(0.0) : -(T(1.0) / w3 * (g_out3 / w3)));
        const V w4 = g_out2 / gap;
        const V d_t = c * offset / gap * w4;
        const V d_offset = g_out1 + c * w4;
        const V w5 = scale * d_t;
        const V d_scale = p_vals_dot_g_out + p_vals_dot_a_vals * d_offset + w1 * d_t + t * w5;
        const V d_t1 = scale * w5 + d_scale * tanhc_1(t, scale);
        const V d_squared1 = c * d_t1;
        slot[9] = scale;
        slot[10] = d_squared + d_squared;
        slot[11] = scale * d_offset;
        slot[13] = d_squared1 + d_squared1;
        const bool unusual = any(((c < T(0.0)) | w) | beyond);
        if (by_c) {
          slot[12] = offset * w4 + squared * d_t1;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<9, 10, 11, 13>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9>;
      using Fetches = Numbers<0, 4, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V p_vals = in[0];
        const V a_vals = in[1];
        const V g_out = in[2];
        const V scale = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        out[0] = scale * g_out + w1 * a_vals + w2 * p_vals;
        out[1] = w * a_vals + w1 * p_vals;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct anchored_planes_double_backward {
  static constexpr int inputs = 11, slots = 27, by_c = 13;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, 2, 3, 4, -1, -1, 5, -1, -1, 25, -1, 20, 21, 22>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 8, 9>;
      using Takes = Numbers<>;
      using Keeps = Numbers<6, 7, 8, 9, 10, 11, 12, 13, 14>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 8, 11, 14>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V p_vals = in[0];
        const V a_vals = in[1];
        const V g_out = in[2];
        const V gg_p_vals = in[3];
        const V gg_a_vals = in[4];
        sum[0] += p_vals * p_vals;
        sum[1] += p_vals * a_vals;
        sum[2] += a_vals * a_vals;
        sum[3] += p_vals * g_out;
        sum[4] += g_out * gg_p_vals;
        sum[5] += a_vals * gg_p_vals;
        sum[6] += p_vals * gg_p_vals;
        sum[7] += a_vals * gg_a_vals;
        sum[8] += p_vals * gg_a_vals;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[6];
        const V p_vals_dot_a_vals = slot[7];
        const V squared1 = slot[8];
        const V g_out1 = slot[2];
        const V g_out2 = slot[3];
        const V g_out3 = slot[4];
        const V p_vals_dot_g_out = slot[9];
        const V gg_c = slot[5];
        const V g_out_dot_gg_p_vals = slot[10];
        const V a_vals_dot_gg_p_vals = slot[11];
        const V p_vals_dot_gg_p_vals = slot[12];
        const V a_vals_dot_gg_a_vals = slot[13];
        const V p_vals_dot_gg_a_vals = slot[14];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const V scale = tanhc_0(t);
        const V w1 = t * scale;
        const V reached = scale * w1;
        const V w2 = limit * limit;
        const auto beyond = w2 < reached;
        const V w3 = sqrt((beyond ? t : T(1.0)));
        const V w4 = limit / w3;
        const V factor = (beyond ? w4 : scale);
        const V t1 = (beyond ? w2 : reached);
        const V gap = T(1.0) - t1;
        const V offset = factor * p_vals_dot_a_vals;
        const V w5 = c * offset / gap;
        const auto w6 = squared1 < pick<T>(8.673617379884035e-19, 3.2033329522929615e-145);
        const V w7 = (w6 ? T(1.0) : squared1);
        const V w8 = T(1.0) / w7;
        const V w9 = g_out3 / w7;
        const V d_squared = (w6 ? T(0.0) : -(w8 * w9));
        const V w10 = g_out2 / gap;
        const V d_t = w5 * w10;
        const V d_offset = g_out1 + c * w10;
        const V d_factor = p_vals_dot_g_out + p_vals_dot_a_vals * d_offset;
        const V d_reached = (beyond ? T(0.0) : d_t);
        const V w11 = (beyond ? d_factor : T(0.0)) / w3;
        const V w12 = T(0.5) * (w4 * w11) / w3;
        const V w13 = scale * d_reached;
        const V d_scale = (beyond ? T(0.0) : d_factor) + w1 * d_reached + t * w13;
        const V w14 = tanhc_1(t, scale);
        const V d_t1 = (beyond ? -w12 : T(0.0)) + scale * w13 + d_scale * w14;
        const V d_squared1 = c * d_t1;
        const V w15 = a_vals_dot_gg_p_vals + p_vals_dot_gg_a_vals;
        const V d_d_squared = p_vals_dot_gg_p_vals + p_vals_dot_gg_p_vals;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_scale = w14 * d_d_t;
        const V w16 = t * d_d_scale + scale * d_d_t;
        const V d_d_reached = scale * w16 + w1 * d_d_scale;
        const V w17 = (beyond ? d_d_t : T(0.0)) / w3;
        const V w18 = T(0.5) * w17;
        const V w19 = w4 * w18 / w3;
        const V d_d_factor = (beyond ? T(0.0) : d_d_scale) + (beyond ? -w19 : T(0.0));
        const V d_d_t1 = (beyond ? T(0.0) : d_d_reached);
        const V d_d_offset = factor * w15 + p_vals_dot_a_vals * d_d_factor;
        const V w20 = (c * d_d_offset + offset * gg_c + w5 * d_d_t1) / gap;
        const V d_d_squared1 = a_vals_dot_gg_a_vals + a_vals_dot_gg_a_vals;
        const V w21 = (w6 ? T(0.0) : d_d_squared1);
        const V w22 = w8 * w21 / w7;
        const V d_squared2 = (w6 ? T(0.0) : w9 * w22 + w8 * (w9 * w21 / w7));
        const V w23 = w10 * d_d_t1 / gap;
        const V d_gap = -(w5 * w23) - w10 * w20;
        const V d_offset1 = w10 * gg_c + c * w23;
        const V d_factor1 = g_out_dot_gg_p_vals + d_offset * w15 + p_vals_dot_a_vals * d_offset1;
        const V d_t2 = -d_gap;
        const V d_reached1 = (beyond ? T(0.0) : d_t2);
        const V w24 = w13 * d_d_t + d_reached * w16 + (beyond ? T(0.0) : d_factor1);
        const V w25 = w12 * w17 + w11 * w19 - w4 * (((beyond ? d_factor1 : T(0.0)) - w11 * w18) / w3);
        const V w26 = d_scale * d_d_t * tanhc_2(t, scale, w14) + w13 * d_d_scale + (beyond ? T(0.5) * w25 / w3 : T(0.0));
        const V w27 = d_reached * d_d_scale + scale * d_reached1;
        const V d_scale1 = w24 + w1 * d_reached1 + t * w27;
        const V d_t3 = w26 + scale * w27 + w14 * d_scale1;
        const V d_squared3 = d_t1 * gg_c + c * d_t3;
        slot[15] = factor;
        slot[16] = d_squared + d_squared;
        slot[17] = factor * d_offset;
        slot[18] = d_squared1 + d_squared1;
        slot[19] = d_d_factor;
        slot[20] = d_d_offset;
        slot[21] = w20;
        slot[22] = -w22;
        slot[23] = d_squared2 + d_squared2;
        slot[24] = d_offset * d_d_factor + factor * d_offset1;
        slot[26] = d_squared3 + d_squared3;
        const bool unusual = any((c < T(0.0)) | w);
        if (by_c) {
          const V w28 = d_t1 * d_d_squared + w10 * d_d_offset + offset * w23 + squared * d_t3;
          slot[25] = w28;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 8, 9>;
      using Takes = Numbers<15, 16, 17, 18, 19, 23, 24, 26>;
      using Keeps = Numbers<>;
      using Writes = Numbers<11, 12, 14>;
      using Fetches = Numbers<0, 4, 9, 12>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V p_vals = in[0];
        const V a_vals = in[1];
        const V g_out = in[2];
        const V gg_p_vals = in[3];
        const V gg_a_vals = in[4];
        const V factor = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V d_d_factor = slot[4];
        const V w3 = slot[5];
        const V w4 = slot[6];
        const V w5 = slot[7];
        const V w6 = w1 * gg_a_vals + w2 * gg_p_vals + d_d_factor * g_out + w4 * a_vals + w5 * p_vals;
        out[0] = w6;
        out[1] = w * gg_a_vals + w1 * gg_p_vals + w3 * a_vals + w4 * p_vals;
        out[2] = factor * gg_p_vals + d_d_factor * p_vals;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct anchored_logits {
  static constexpr int inputs = 7, slots = 5, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, -1, -1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V x_scale = slot[0];
        const V c = slot[1];
        const auto w = c == T(0.0);
        const V w1 = (w ? pick<T>(1.152921504606847e+18, 4.149515568880993e+180) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        const V w2 = (w ? pick<T>(1073741824.0, 2.037035976334486e+90) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        slot[2] = w1;
        slot[3] = T(2.0) * x_scale;
        slot[4] = w2;
        return false;
      }
    };
    struct Step1 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 3, 4>;
      using Takes = Numbers<1, 2, 3, 4>;
      using Keeps = Numbers<>;
      using Writes = Numbers<7>;
      using Fetches = Numbers<0, 1, 2, 3, 4, 7>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V squared = in[1];
        const V offset = in[2];
        const V bulge = in[3];
        const V inverse_square = in[4];
        const V c = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = product - offset - bulge * (w < abs(squared) ? T(0.0) : squared);
        const V value = w3 * w1;
        const V k = inverse_square * c;
        const V z = (w2 < abs(value) ? T(0.0) : value);
        const V t = z * (k * z);
        out[0] = T(2.0) * value * arsinhc_0(t);
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
  using Calm = General;
};

struct anchored_logits_backward {
  static constexpr int inputs = 8, slots = 8, by_c = 14;
  struct General {
    using Places = Numbers<-1, -1, -1, -1, -1, 0, 1, -1, -1, -1, -1, -1, -1, 7, 5>;
    struct Step0 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V x_scale = slot[0];
        const V c = slot[1];
        const auto w = c == T(0.0);
        const V w1 = (w ? pick<T>(1.152921504606847e+18, 4.149515568880993e+180) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        const V w2 = (w ? pick<T>(1073741824.0, 2.037035976334486e+90) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        slot[2] = w1;
        slot[3] = T(2.0) * x_scale;
        slot[4] = w2;
        return false;
      }
    };
    struct Step1 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 3, 4, 7>;
      using Takes = Numbers<1, 2, 3, 4>;
      using Keeps = Numbers<5, 6>;
      using Writes = Numbers<8, 9, 10, 11, 12>;
      using Fetches = Numbers<0, 1, 2, 3, 4, 7, 8, 9, 10, 11, 12>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V squared = in[1];
        const V offset = in[2];
        const V bulge = in[3];
        const V inverse_square = in[4];
        const V g_out = in[5];
        const V c = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const auto w3 = w < abs(squared);
        const V w4 = (w3 ? T(0.0) : squared);
        const V w5 = product - offset - bulge * w4;
        const V value = w5 * w1;
        const V k = inverse_square * c;
        const V z = (w2 < abs(value) ? T(0.0) : value);
        const V t = z * (k * z);
        const V w6 = g_out * (T(2.0) / sqrt(T(1.0) + t));
        const V w7 = g_out * (T(2.0) * z * (z * z * arsinhc_1(t, arsinhc_0(t))));
        const V w8 = w1 * w6;
        sum[1] += live ? w5 * w6 : T(0);
        out[0] = w8;
        out[1] = (w3 ? T(0.0) : -(bulge * w8));
        out[2] = -w8;
        out[3] = -(w4 * w8);
        out[4] = c * w7;
        if (by_c) {
          sum[0] += live ? inverse_square * w7 : T(0);
        }
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V w = slot[6];
        slot[7] = T(2.0) * w;
        return false;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct anchored_logits_double_backward {
  static constexpr int inputs = 15, slots = 11, by_c = 21;
  struct General {
    using Places = Numbers<-1, -1, -1, -1, -1, 0, 1, -1, -1, -1, -1, -1, -1, 2, 3, -1, -1, -1, -1, -1, 10, 8, -1>;
    struct Step0 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V x_scale = slot[0];
        const V c = slot[1];
        const V gg_x_scale = slot[2];
        const auto w = c == T(0.0);
        const V w1 = (w ? pick<T>(1.152921504606847e+18, 4.149515568880993e+180) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        const V w2 = (w ? pick<T>(1073741824.0, 2.037035976334486e+90) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        slot[4] = w1;
        slot[5] = T(2.0) * x_scale;
        slot[6] = w2;
        slot[7] = T(2.0) * gg_x_scale;
        return false;
      }
    };
    struct Step1 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 3, 4, 7, 8, 9, 10, 11, 12>;
      using Takes = Numbers<1, 4, 5, 6, 3, 7>;
      using Keeps = Numbers<8, 9>;
      using Writes = Numbers<15, 16, 17, 18, 19, 22>;
      using Fetches = Numbers<0, 1, 2, 3, 4, 7, 8, 9, 10, 11, 12, 15, 16, 17, 18, 19, 22>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V squared = in[1];
        const V offset = in[2];
        const V bulge = in[3];
        const V inverse_square = in[4];
        const V g_out = in[5];
        const V gg_product = in[6];
        const V gg_squared = in[7];
        const V gg_offset = in[8];
        const V gg_bulge = in[9];
        const V gg_inverse_square = in[10];
        const V c = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V gg_c = slot[4];
        const V w3 = slot[5];
        const auto w4 = w < abs(squared);
        const V w5 = (w4 ? T(0.0) : squared);
        const V w6 = product - offset - bulge * w5;
        const V value = w6 * w1;
        const V k = inverse_square * c;
        const auto w7 = w2 < abs(value);
        const V z = (w7 ? T(0.0) : value);
        const V w8 = k * z;
        const V t = z * w8;
        const V w9 = arsinhc_0(t);
        const V w10 = sqrt(T(1.0) + t);
        const V w11 = T(2.0) / w10;
        const V w12 = T(2.0) * z;
        const V w13 = z * z;
        const V w14 = arsinhc_1(t, w9);
        const V w15 = w13 * w14;
        const V w16 = w12 * w15;
        const V w17 = g_out * w11;
        const V w18 = g_out * w16;
        const V w19 = w1 * w17;
        const V w20 = (w4 ? T(0.0) : gg_squared);
        const V w21 = gg_product + -(bulge * w20) + -(w5 * gg_bulge) + -gg_offset;
        const V w22 = (inverse_square * gg_c) + (c * gg_inverse_square);
        const V w23 = g_out * w22;
        const V w24 = (w6 * w3) + (w1 * w21);
        const V w25 = w12 * w23;
        const V w26 = (w13 * w25 * arsinhc_2(t, w9, w14)) + -(T(0.5) * (w11 * (g_out * w24 / w10)) / w10);
        const V w27 = z * w26;
        const V w28 = z * w27;
        const V w29 = T(2.0) * (z * (w14 * w25)) + (T(2.0) * (w15 * w23)) + (w8 * w26) + (k * w27);
        const V w30 = (w7 ? T(0.0) : w29);
        const V w31 = (w17 * w3) + (w1 * w30);
        sum[1] += live ? (w17 * w21) + (w6 * w30) : T(0);
        out[0] = w31;
        out[1] = (w4 ? T(0.0) : -(w19 * gg_bulge) + -(bulge * w31));
        out[2] = -w31;
        out[3] = -(w19 * w20) + -(w5 * w31);
        out[4] = (w18 * gg_c) + (c * w28);
        out[5] = (w16 * w22) + (w11 * w24);
        if (by_c) {
          sum[0] += live ? (w18 * gg_inverse_square) + (inverse_square * w28) : T(0);
        }
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V w = slot[9];
        slot[10] = T(2.0) * w;
        return false;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct shifted_planes {
  static constexpr int inputs = 3, slots = 7, by_c = -1;
  struct General {
    using Places = Numbers<-1, 0, 1, 4, 5, 6>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V weight = in[0];
        sum[0] += weight * weight;
        sum[1] += abs(weight);
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V bias = slot[0];
        const V c = slot[1];
        const V squared = slot[2];
        const V w = slot[3];
        const V reach = pick<T>(20.0, 150.0) / sqrt(c);
        const V w1 = (reach < bias ? reach : bias);
        const V w2 = -reach;
        const V r = (w1 < w2 ? w2 : w1);
        const V sinh = r * sinhc_0(r * (c * r));
        const V excess = sinh * (sinh * (T(2.0) * c));
        const auto w3 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared;
        const auto w4 = squared < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w3 | (w4 & (T(0.0) < w));
        const auto vanishes = squared == T(0.0);
        const V w5 = T(2.0) * (vanishes ? T(0.0) : sqrt((vanishes ? T(1.0) : squared)));
        const auto w6 = squared < pick<T>(8.673617379884035e-19, 3.2033329522929615e-145);
        slot[4] = T(1.0) + excess;
        slot[5] = sinh * w5 * sqrt(T(1.0) + T(0.5) * excess);
        slot[6] = T(1.0) / (w6 ? T(1.0) : squared);
        const bool unusual = any(extreme);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
  using Calm = General;
};

struct shifted_planes_backward {
  static constexpr int inputs = 6, slots = 10, by_c = 8;
  struct General {
    using Places = Numbers<-1, 0, 1, 2, 3, 4, -1, 9, 8>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V weight = in[0];
        sum[0] += weight * weight;
        sum[1] += abs(weight);
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V bias = slot[0];
        const V c = slot[1];
        const V squared = slot[5];
        const V w = slot[6];
        const V g_out = slot[2];
        const V g_out1 = slot[3];
        const V g_out2 = slot[4];
        const V reach = pick<T>(20.0, 150.0) / sqrt(c);
        const auto w1 = reach < bias;
        const V w2 = (w1 ? reach : bias);
        const V w3 = -reach;
        const auto w4 = w2 < w3;
        const V r = (w4 ? w3 : w2);
        const V w5 = c * r;
        const V w6 = r * w5;
        const V w7 = sinhc_0(w6);
        const V sinh = r * w7;
        const V w8 = T(2.0) * c;
        const V w9 = sinh * w8;
        const V excess = sinh * w9;
        const auto w10 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared;
        const auto w11 = squared < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w10 | (w11 & (T(0.0) < w));
        const auto vanishes = squared == T(0.0);
        const V w12 = sqrt((vanishes ? T(1.0) : squared));
        const V w13 = T(2.0) * (vanishes ? T(0.0) : w12);
        const V w14 = sqrt(T(1.0) + T(0.5) * excess);
        const auto w15 = squared < pick<T>(8.673617379884035e-19, 3.2033329522929615e-145);
        const V w16 = (w15 ? T(1.0) : squared);
        const V w17 = w14 * g_out1;
        const V w18 = (vanishes ? T(0.0) : T(0.5) * (vanishes ? T(0.0) : T(2.0) * (sinh * w17)) / w12);
        const V d_squared = (w15 ? T(0.0) : -(T(1.0) / w16 * (g_out2 / w16))) + w18;
        const V d_excess = g_out + T(0.5) * (T(0.5) * (sinh * w13 * g_out1) / w14);
        const V w19 = sinh * d_excess;
        const V d_sinh = w13 * w17 + w9 * d_excess + w8 * w19;
        const V w20 = r * d_sinh * sinhc_1(w6, w7);
        const V w21 = r * w20;
        const V d_r = w7 * d_sinh + w5 * w20 + c * w21;
        slot[7] = d_squared + d_squared;
        slot[9] = (w1 ? T(0.0) : (w4 ? T(0.0) : d_r));
        const bool unusual = any(extreme);
        if (by_c) {
          slot[8] = T(2.0) * (sinh * w19) + r * w21;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<7>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V weight = in[0];
        const V w = slot[0];
        out[0] = w * weight;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct shifted_planes_double_backward {
  static constexpr int inputs = 9, slots = 17, by_c = 11;
  struct General {
    using Places = Numbers<-1, 0, 1, 2, 3, 4, -1, 5, 6, -1, 16, 15, 11, 12, 13>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 6>;
      using Takes = Numbers<>;
      using Keeps = Numbers<7, 8, 9>;
      using Writes = Numbers<>;
      using Fetches = Numbers<6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V weight = in[0];
        const V gg_weight = in[1];
        sum[0] += weight * weight;
        sum[1] += abs(weight);
        sum[2] += weight * gg_weight;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V bias = slot[0];
        const V c = slot[1];
        const V squared = slot[7];
        const V w = slot[8];
        const V g_out = slot[2];
        const V g_out1 = slot[3];
        const V g_out2 = slot[4];
        const V gg_bias = slot[5];
        const V gg_c = slot[6];
        const V weight_dot_gg_weight = slot[9];
        const V reach = pick<T>(20.0, 150.0) / sqrt(c);
        const auto w1 = reach < bias;
        const V w2 = (w1 ? reach : bias);
        const V w3 = -reach;
        const auto w4 = w2 < w3;
        const V r = (w4 ? w3 : w2);
        const V w5 = c * r;
        const V w6 = r * w5;
        const V w7 = sinhc_0(w6);
        const V sinh = r * w7;
        const V w8 = T(2.0) * c;
        const V w9 = sinh * w8;
        const V excess = sinh * w9;
        const auto w10 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared;
        const auto w11 = squared < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w10 | (w11 & (T(0.0) < w));
        const auto vanishes = squared == T(0.0);
        const V w12 = sqrt((vanishes ? T(1.0) : squared));
        const V w13 = T(2.0) * (vanishes ? T(0.0) : w12);
        const V w14 = sinh * w13;
        const V w15 = sqrt(T(1.0) + T(0.5) * excess);
        const auto w16 = squared < pick<T>(8.673617379884035e-19, 3.2033329522929615e-145);
        const V w17 = (w16 ? T(1.0) : squared);
        const V w18 = T(1.0) / w17;
        const V w19 = g_out2 / w17;
        const V w20 = w15 * g_out1;
        const V w21 = T(0.5) * (w14 * g_out1) / w15;
        const V w22 = T(0.5) * (vanishes ? T(0.0) : T(2.0) * (sinh * w20)) / w12;
        const V d_squared = (w16 ? T(0.0) : -(w18 * w19)) + (vanishes ? T(0.0) : w22);
        const V d_excess = g_out + T(0.5) * w21;
        const V w23 = sinh * d_excess;
        const V d_sinh = w13 * w20 + w9 * d_excess + w8 * w23;
        const V w24 = r * d_sinh;
        const V w25 = sinhc_1(w6, w7);
        const V w26 = w24 * w25;
        const V w27 = r * w26;
        const V d_d_r = (w4 ? T(0.0) : (w1 ? T(0.0) : gg_bias));
        const V w28 = c * d_d_r + r * gg_c;
        const V w29 = r * w28 + w5 * d_d_r;
        const V w30 = w25 * w29;
        const V d_d_sinh = r * w30 + w7 * d_d_r;
        const V w31 = T(2.0) * gg_c;
        const V w32 = sinh * w31 + w8 * d_d_sinh;
        const V d_d_excess = sinh * w32 + w9 * d_d_sinh;
        const V d_d_squared = weight_dot_gg_weight + weight_dot_gg_weight;
        const V w33 = (vanishes ? T(0.0) : d_d_squared) / w12;
        const V w34 = T(2.0) * (vanishes ? T(0.0) : T(0.5) * w33);
        const V w35 = sinh * w34 + w13 * d_d_sinh;
        const V w36 = T(0.5) * d_d_excess / w15;
        const V w37 = T(0.5) * w36;
        const V w38 = g_out1 * w37;
        const V w39 = (w16 ? T(0.0) : d_d_squared);
        const V w40 = w18 * w39 / w17;
        const V d_excess1 = T(0.5) * (T(0.5) * (g_out1 * w35 - w21 * w36) / w15);
        const V w41 = (vanishes ? T(0.0) : T(2.0) * (w20 * d_d_sinh + sinh * w38)) - w22 * w33;
        const V d_squared1 = (w16 ? T(0.0) : w19 * w40 + w18 * (w19 * w39 / w17)) + (vanishes ? T(0.0) : T(0.5) * w41 / w12);
        const V w42 = w23 * w31 + d_excess * w32 + w20 * w34 + w13 * w38 + w9 * d_excess1;
        const V w43 = d_excess * d_d_sinh + sinh * d_excess1;
        const V d_sinh1 = w42 + w8 * w43;
        const V w44 = w24 * w29 * sinhc_2(w6, w7, w25) + w25 * (d_sinh * d_d_r + r * d_sinh1);
        const V w45 = w27 * gg_c + w26 * w28 + d_sinh * w30 + w7 * d_sinh1 + w5 * w44;
        const V w46 = w26 * d_d_r + r * w44;
        const V d_r = w45 + c * w46;
        slot[10] = d_squared + d_squared;
        slot[11] = d_d_excess;
        slot[12] = w14 * w37 + w15 * w35;
        slot[13] = -w40;
        slot[14] = d_squared1 + d_squared1;
        slot[16] = (w1 ? T(0.0) : (w4 ? T(0.0) : d_r));
        const bool unusual = any(extreme);
        if (by_c) {
          const V w47 = w27 * d_d_r + T(2.0) * (w23 * d_d_sinh + sinh * w43) + r * w46;
          slot[15] = w47;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 6>;
      using Takes = Numbers<10, 14>;
      using Keeps = Numbers<>;
      using Writes = Numbers<9>;
      using Fetches = Numbers<0, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V weight = in[0];
        const V gg_weight = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w * gg_weight + w1 * weight;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct shifted_logits {
  static constexpr int inputs = 7, slots = 6, by_c = -1;
  struct General {
    using Places = Numbers<-2, -1, -1, -1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 1;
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
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V conformal = T(2.0) / gap;
        const V w1 = (c == T(0.0) ? pick<T>(1073741824.0, 2.037035976334486e+90) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        slot[3] = factor * conformal;
        slot[4] = conformal - T(1.0);
        slot[5] = w1;
        const bool unusual = any((c < T(0.0)) | w);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2, 3, 4>;
      using Takes = Numbers<0, 3, 4, 5>;
      using Keeps = Numbers<>;
      using Writes = Numbers<7>;
      using Fetches = Numbers<1, 2, 3, 4, 7>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V cosh = in[1];
        const V offset = in[2];
        const V inverse_square = in[3];
        const V c = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V value = cosh * (product * w) - offset * w1;
        const V k = inverse_square * c;
        const V z = (w2 < abs(value) ? T(0.0) : value);
        const V t = z * (k * z);
        out[0] = T(2.0) * value * arsinhc_0(t);
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-2, -1, -1, -1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 1;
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
        const V squared = slot[2];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V conformal = T(2.0) / gap;
        const V w1 = (c == T(0.0) ? pick<T>(1073741824.0, 2.037035976334486e+90) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        slot[3] = conformal;
        slot[4] = conformal - T(1.0);
        slot[5] = w1;
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2, 3, 4>;
      using Takes = Numbers<0, 3, 4, 5>;
      using Keeps = Numbers<>;
      using Writes = Numbers<7>;
      using Fetches = Numbers<1, 2, 3, 4, 7>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V cosh = in[1];
        const V offset = in[2];
        const V inverse_square = in[3];
        const V c = slot[0];
        const V conformal = slot[1];
        const V w = slot[2];
        const V w1 = slot[3];
        const V value = cosh * (product * conformal) - offset * w;
        const V k = inverse_square * c;
        const V z = (w1 < abs(value) ? T(0.0) : value);
        const V t = z * (k * z);
        out[0] = T(2.0) * value * arsinhc_0(t);
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct shifted_logits_backward {
  static constexpr int inputs = 8, slots = 17, by_c = 13;
  struct General {
    using Places = Numbers<-2, -1, -1, -1, -1, 0, 1, -1, -2, -1, -1, -1, -1, 15>;
    struct Step0 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
      using Writes = Numbers<>;
      using Fetches = Numbers<8>;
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
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V conformal = T(2.0) / gap;
        const V w2 = (c == T(0.0) ? pick<T>(1073741824.0, 2.037035976334486e+90) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        slot[3] = t;
        slot[4] = w;
        slot[5] = w1;
        slot[6] = factor;
        slot[7] = gap;
        slot[8] = conformal;
        slot[9] = factor * conformal;
        slot[10] = conformal - T(1.0);
        slot[11] = w2;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2, 3, 4, 7>;
      using Takes = Numbers<0, 9, 10, 11>;
      using Keeps = Numbers<12, 13, 14>;
      using Writes = Numbers<9, 10, 11, 12>;
      using Fetches = Numbers<1, 2, 3, 4, 7, 9, 10, 11, 12>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V cosh = in[1];
        const V offset = in[2];
        const V inverse_square = in[3];
        const V g_out = in[4];
        const V c = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = product * w;
        const V value = cosh * w3 - offset * w1;
        const V k = inverse_square * c;
        const V z = (w2 < abs(value) ? T(0.0) : value);
        const V t = z * (k * z);
        const V w4 = g_out * (T(2.0) / sqrt(T(1.0) + t));
        const V w5 = g_out * (T(2.0) * z * (z * z * arsinhc_1(t, arsinhc_0(t))));
        const V w6 = cosh * w4;
        sum[1] += live ? -(offset * w4) : T(0);
        sum[2] += live ? product * w6 : T(0);
        out[0] = w * w6;
        out[1] = w3 * w4;
        out[2] = -(w1 * w4);
        out[3] = c * w5;
        if (by_c) {
          sum[0] += live ? inverse_square * w5 : T(0);
        }
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V t = slot[3];
        const V w = slot[4];
        const V w1 = slot[5];
        const V factor = slot[6];
        const V gap = slot[7];
        const V conformal = slot[8];
        const V w2 = slot[12];
        const V w3 = slot[13];
        const V w4 = slot[14];
        const auto w5 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V d_factor = conformal * w4;
        const V d_conformal = w3 + factor * w4;
        const V d_t = conformal * (d_conformal / gap);
        const V w6 = (beyond ? -(T(0.5) * (w1 * ((beyond ? d_factor : T(0.0)) / w)) / w) : T(0.0));
        const V d_t1 = (beyond ? T(0.0) : d_t) + w6;
        const V d_squared = c * d_t1;
        slot[16] = d_squared + d_squared;
        const bool unusual = any((c < T(0.0)) | w5);
        if (by_c) {
          slot[15] = w2 + squared * d_t1;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<16>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8>;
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
    using Places = Numbers<-2, -1, -1, -1, -1, 0, 1, -1, -2, -1, -1, -1, -1, 11>;
    struct Step0 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
      using Writes = Numbers<>;
      using Fetches = Numbers<8>;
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
        const V gap = T(1.0) - t;
        const V conformal = T(2.0) / gap;
        const V w = (c == T(0.0) ? pick<T>(1073741824.0, 2.037035976334486e+90) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        slot[3] = t;
        slot[4] = gap;
        slot[5] = conformal;
        slot[6] = conformal - T(1.0);
        slot[7] = w;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2, 3, 4, 7>;
      using Takes = Numbers<0, 5, 6, 7>;
      using Keeps = Numbers<8, 9, 10>;
      using Writes = Numbers<9, 10, 11, 12>;
      using Fetches = Numbers<1, 2, 3, 4, 7, 9, 10, 11, 12>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V cosh = in[1];
        const V offset = in[2];
        const V inverse_square = in[3];
        const V g_out = in[4];
        const V c = slot[0];
        const V conformal = slot[1];
        const V w = slot[2];
        const V w1 = slot[3];
        const V w2 = product * conformal;
        const V value = cosh * w2 - offset * w;
        const V k = inverse_square * c;
        const V z = (w1 < abs(value) ? T(0.0) : value);
        const V t = z * (k * z);
        const V w3 = g_out * (T(2.0) / sqrt(T(1.0) + t));
        const V w4 = g_out * (T(2.0) * z * (z * z * arsinhc_1(t, arsinhc_0(t))));
        const V w5 = cosh * w3;
        sum[1] += live ? -(offset * w3) : T(0);
        sum[2] += live ? product * w5 : T(0);
        out[0] = conformal * w5;
        out[1] = w2 * w3;
        out[2] = -(w * w3);
        out[3] = c * w4;
        if (by_c) {
          sum[0] += live ? inverse_square * w4 : T(0);
        }
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V t = slot[3];
        const V gap = slot[4];
        const V conformal = slot[5];
        const V w = slot[8];
        const V w1 = slot[9];
        const V w2 = slot[10];
        const auto w3 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V d_conformal = w1 + w2;
        const V d_t = conformal * (d_conformal / gap);
        const V d_squared = c * d_t;
        slot[12] = d_squared + d_squared;
        const bool unusual = any(((c < T(0.0)) | w3) | outside);
        if (by_c) {
          slot[11] = w + squared * d_t;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 1;
      using Reads = Numbers<0>;
      using Takes = Numbers<12>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8>;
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

struct shifted_logits_double_backward {
  static constexpr int inputs = 14, slots = 30, by_c = 19;
  struct General {
    using Places = Numbers<-2, -1, -1, -1, -1, 0, 1, -1, -2, -1, -1, -1, -1, 2, -2, -1, -1, -1, -1, 28, -1>;
    struct Step0 {
      static constexpr int space = 1;
      using Reads = Numbers<0, 8>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<8>;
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
        const V squared = slot[3];
        const V gg_c = slot[2];
        const V x_dot_gg_x = slot[4];
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V conformal = T(2.0) / gap;
        const V w2 = (c == T(0.0) ? pick<T>(1073741824.0, 2.037035976334486e+90) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w3 = (beyond ? d_d_t : T(0.0)) / w;
        const V w4 = T(0.5) * w3;
        const V w5 = w1 * w4 / w;
        const V d_d_factor = (beyond ? -w5 : T(0.0));
        const V d_d_conformal = conformal * d_d_t1 / gap;
        slot[5] = t;
        slot[6] = w;
        slot[7] = w1;
        slot[8] = factor;
        slot[9] = gap;
        slot[10] = conformal;
        slot[11] = factor * conformal;
        slot[12] = conformal - T(1.0);
        slot[13] = w2;
        slot[14] = d_d_squared;
        slot[15] = d_d_t1;
        slot[16] = w3;
        slot[17] = w4;
        slot[18] = w5;
        slot[19] = d_d_factor;
        slot[20] = d_d_conformal;
        slot[21] = factor * d_d_conformal + conformal * d_d_factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<1, 2, 3, 4, 7, 9, 10, 11, 12>;
      using Takes = Numbers<0, 11, 12, 13, 2, 20, 21>;
      using Keeps = Numbers<22, 23, 24, 25, 26>;
      using Writes = Numbers<15, 16, 17, 18, 20>;
      using Fetches = Numbers<1, 2, 3, 4, 7, 9, 10, 11, 12, 15, 16, 17, 18, 20>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V product = in[0];
        const V cosh = in[1];
        const V offset = in[2];
        const V inverse_square = in[3];
        const V g_out = in[4];
        const V gg_product = in[5];
        const V gg_cosh = in[6];
        const V gg_offset = in[7];
        const V gg_inverse_square = in[8];
        const V c = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V gg_c = slot[4];
        const V d_d_conformal = slot[5];
        const V w3 = slot[6];
        const V w4 = product * w;
        const V value = cosh * w4 - offset * w1;
        const V k = inverse_square * c;
        const auto w5 = w2 < abs(value);
        const V z = (w5 ? T(0.0) : value);
        const V w6 = k * z;
        const V t = z * w6;
        const V w7 = arsinhc_0(t);
        const V w8 = sqrt(T(1.0) + t);
        const V w9 = T(2.0) / w8;
        const V w10 = T(2.0) * z;
        const V w11 = z * z;
        const V w12 = arsinhc_1(t, w7);
        const V w13 = w11 * w12;
        const V w14 = w10 * w13;
        const V w15 = g_out * w9;
        const V w16 = g_out * w14;
        const V w17 = cosh * w15;
        const V w18 = (product * w3) + (w * gg_product);
        const V w19 = (inverse_square * gg_c) + (c * gg_inverse_square);
        const V w20 = g_out * w19;
        const V w21 = (cosh * w18) + (w4 * gg_cosh) + -(offset * d_d_conformal) + -(w1 * gg_offset);
        const V w22 = w10 * w20;
        const V w23 = (w11 * w22 * arsinhc_2(t, w7, w12)) + -(T(0.5) * (w9 * (g_out * w21 / w8)) / w8);
        const V w24 = z * w23;
        const V w25 = z * w24;
        const V w26 = T(2.0) * (z * (w12 * w22)) + (T(2.0) * (w13 * w20)) + (w6 * w23) + (k * w24);
        const V w27 = (w5 ? T(0.0) : w26);
        const V w28 = (w15 * gg_cosh) + (cosh * w27);
        sum[0] += live ? -(offset * w15) : T(0);
        sum[1] += live ? product * w17 : T(0);
        sum[3] += live ? -(w15 * gg_offset) + -(offset * w27) : T(0);
        sum[4] += live ? (w17 * gg_product) + (product * w28) : T(0);
        out[0] = (w17 * w3) + (w * w28);
        out[1] = (w15 * w18) + (w4 * w27);
        out[2] = -(w15 * d_d_conformal) + -(w1 * w27);
        out[3] = (w16 * gg_c) + (c * w25);
        out[4] = (w14 * w19) + (w9 * w21);
        if (by_c) {
          sum[2] += live ? (w16 * gg_inverse_square) + (inverse_square * w25) : T(0);
        }
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[3];
        const V t = slot[5];
        const V w = slot[6];
        const V w1 = slot[7];
        const V factor = slot[8];
        const V gap = slot[9];
        const V conformal = slot[10];
        const V w2 = slot[22];
        const V w3 = slot[23];
        const V gg_c = slot[2];
        const V d_d_squared = slot[14];
        const V d_d_t = slot[15];
        const V w4 = slot[16];
        const V w5 = slot[17];
        const V w6 = slot[18];
        const V d_d_factor = slot[19];
        const V d_d_conformal = slot[20];
        const V w7 = slot[24];
        const V w8 = slot[25];
        const V w9 = slot[26];
        const auto w10 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V d_factor = conformal * w3;
        const V d_conformal = w2 + factor * w3;
        const V w11 = d_conformal / gap;
        const V d_t = conformal * w11;
        const V w12 = (beyond ? d_factor : T(0.0)) / w;
        const V w13 = T(0.5) * (w1 * w12) / w;
        const V d_t1 = (beyond ? T(0.0) : d_t) + (beyond ? -w13 : T(0.0));
        const V d_squared = c * d_t1;
        const V d_factor1 = w3 * d_d_conformal + conformal * w9;
        const V d_conformal1 = w11 * d_d_t + w3 * d_d_factor + w8 + factor * w9;
        const V d_gap = -(conformal * (d_conformal1 / gap)) - w11 * d_d_conformal;
        const V d_t2 = -d_gap;
        const V w14 = w13 * w4 + w12 * w6 - w1 * (((beyond ? d_factor1 : T(0.0)) - w12 * w5) / w);
        const V d_t3 = (beyond ? T(0.0) : d_t2) + (beyond ? T(0.5) * w14 / w : T(0.0));
        const V d_squared1 = d_t1 * gg_c + c * d_t3;
        slot[27] = d_squared + d_squared;
        slot[29] = d_squared1 + d_squared1;
        const bool unusual = any((c < T(0.0)) | w10);
        if (by_c) {
          slot[28] = d_t1 * d_d_squared + w7 + squared * d_t3;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 1;
      using Reads = Numbers<0, 8>;
      using Takes = Numbers<27, 29>;
      using Keeps = Numbers<>;
      using Writes = Numbers<14>;
      using Fetches = Numbers<0, 14>;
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

struct point_from_logits {
  static constexpr int inputs = 3, slots = 5, by_c = -1;
  struct General {
    using Places = Numbers<-1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V w = (c == T(0.0) ? pick<T>(1073741824.0, 2.037035976334486e+90) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        slot[2] = w;
        return false;
      }
    };
    struct Step1 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<0, 2>;
      using Keeps = Numbers<3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<3>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V v = in[0];
        const V c = slot[0];
        const V w = slot[1];
        const V z = (w < abs(v) ? T(0.0) : v);
        const V v1 = v * sinhc_0(z * (z * c));
        sum[0] += live ? v1 * v1 : T(0);
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V v_dot_v = slot[3];
        const V w = c * v_dot_v;
        const auto w1 = (T(1.2676506002282294e+30) < v_dot_v) | (T(1.2089258196146292e+24) < w);
        const V w2 = T(1.0) / (T(1.0) + sqrt(T(1.0) + w));
        const V t = c * (w2 * (v_dot_v * w2));
        const auto beyond = limit * limit < t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        slot[4] = w2 * factor;
        const bool unusual = any((c < T(0.0)) | w1);
        return unusual;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<0, 2, 4>;
      using Keeps = Numbers<>;
      using Writes = Numbers<3>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V v = in[0];
        const V c = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V z = (w < abs(v) ? T(0.0) : v);
        const V v1 = v * sinhc_0(z * (z * c));
        out[0] = w1 * v1;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3>;
  };
  struct Calm {
    using Places = Numbers<-1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V w = (c == T(0.0) ? pick<T>(1073741824.0, 2.037035976334486e+90) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        slot[2] = w;
        return false;
      }
    };
    struct Step1 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<0, 2>;
      using Keeps = Numbers<3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<3>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V v = in[0];
        const V c = slot[0];
        const V w = slot[1];
        const V z = (w < abs(v) ? T(0.0) : v);
        const V v1 = v * sinhc_0(z * (z * c));
        sum[0] += live ? v1 * v1 : T(0);
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V v_dot_v = slot[3];
        const V w = c * v_dot_v;
        const auto w1 = (T(1.2676506002282294e+30) < v_dot_v) | (T(1.2089258196146292e+24) < w);
        const V w2 = T(1.0) / (T(1.0) + sqrt(T(1.0) + w));
        const V t = c * (w2 * (v_dot_v * w2));
        const auto beyond = limit * limit < t;
        slot[4] = w2;
        const bool unusual = any(((c < T(0.0)) | w1) | beyond);
        return unusual;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<0, 2, 4>;
      using Keeps = Numbers<>;
      using Writes = Numbers<3>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V v = in[0];
        const V c = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V z = (w < abs(v) ? T(0.0) : v);
        const V v1 = v * sinhc_0(z * (z * c));
        out[0] = w1 * v1;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3>;
  };
};

struct point_from_logits_backward {
  static constexpr int inputs = 4, slots = 13, by_c = 5;
  struct General {
    using Places = Numbers<-1, 0, 1, -1, -1, 12>;
    struct Step0 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V w = (c == T(0.0) ? pick<T>(1073741824.0, 2.037035976334486e+90) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        slot[2] = w;
        return false;
      }
    };
    struct Step1 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3>;
      using Takes = Numbers<0, 2>;
      using Keeps = Numbers<3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<3>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V v = in[0];
        const V g_out = in[1];
        const V c = slot[0];
        const V w = slot[1];
        const V z = (w < abs(v) ? T(0.0) : v);
        const V v1 = v * sinhc_0(z * (z * c));
        sum[0] += live ? v1 * v1 : T(0);
        sum[1] += live ? v1 * g_out : T(0);
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V v_dot_v = slot[3];
        const V v_dot_g_out = slot[4];
        const V w = c * v_dot_v;
        const V w1 = sqrt(T(1.0) + w);
        const V w2 = T(1.0) + w1;
        const V w3 = T(1.0) / w2;
        const V w4 = v_dot_v * w3;
        const V w5 = w3 * w4;
        const V t = c * w5;
        const auto beyond = limit * limit < t;
        const V w6 = sqrt((beyond ? t : T(1.0)));
        const V w7 = limit / w6;
        const V factor = (beyond ? w7 : T(1.0));
        const V d_factor = w3 * v_dot_g_out;
        const V d_t = (beyond ? -(T(0.5) * (w7 * ((beyond ? d_factor : T(0.0)) / w6)) / w6) : T(0.0));
        const V w8 = c * d_t;
        const V w9 = w3 * w8;
        const V w10 = T(0.5) * (w3 * ((factor * v_dot_g_out + w4 * w8 + v_dot_v * w9) / w2));
        const V w11 = w10 / w1;
        const V w12 = w3 * w9 - c * w11;
        slot[5] = w;
        slot[6] = w5;
        slot[7] = w3 * factor;
        slot[8] = d_t;
        slot[9] = w11;
        slot[10] = w12 + w12;
        return false;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3>;
      using Takes = Numbers<0, 2, 7, 10>;
      using Keeps = Numbers<11>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V v = in[0];
        const V g_out = in[1];
        const V c = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const auto w3 = w < abs(v);
        const V z = (w3 ? T(0.0) : v);
        const V w4 = z * c;
        const V w5 = z * w4;
        const V w6 = sinhc_0(w5);
        const V v1 = v * w6;
        const V w7 = w1 * g_out + w2 * v1;
        const V w8 = v * w7 * sinhc_1(w5, w6);
        const V w9 = z * w8;
        out[0] = (w6 * w7) + (w3 ? T(0.0) : (w4 * w8) + (c * w9));
        if (by_c) {
          sum[0] += live ? z * w9 : T(0);
        }
      }
    };
    struct Step4 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V v_dot_v = slot[3];
        const V w = slot[5];
        const V w1 = slot[6];
        const V d_t = slot[8];
        const V w2 = slot[9];
        const V w3 = slot[11];
        const auto w4 = (T(1.2676506002282294e+30) < v_dot_v) | (T(1.2089258196146292e+24) < w);
        const bool unusual = any((c < T(0.0)) | w4);
        if (by_c) {
          slot[12] = w1 * d_t - v_dot_v * w2 + w3;
        }
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, 0, 1, -1, -1, 10>;
    struct Step0 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V w = (c == T(0.0) ? pick<T>(1073741824.0, 2.037035976334486e+90) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        slot[2] = w;
        return false;
      }
    };
    struct Step1 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3>;
      using Takes = Numbers<0, 2>;
      using Keeps = Numbers<3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<3>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V v = in[0];
        const V g_out = in[1];
        const V c = slot[0];
        const V w = slot[1];
        const V z = (w < abs(v) ? T(0.0) : v);
        const V v1 = v * sinhc_0(z * (z * c));
        sum[0] += live ? v1 * v1 : T(0);
        sum[1] += live ? v1 * g_out : T(0);
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V v_dot_v = slot[3];
        const V v_dot_g_out = slot[4];
        const V w = c * v_dot_v;
        const V w1 = sqrt(T(1.0) + w);
        const V w2 = T(1.0) + w1;
        const V w3 = T(1.0) / w2;
        const V w4 = T(0.5) * (w3 * (v_dot_g_out / w2)) / w1;
        const V w5 = c * w4;
        slot[5] = w;
        slot[6] = w3;
        slot[7] = w4;
        slot[8] = -w5 - w5;
        return false;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3>;
      using Takes = Numbers<0, 2, 6, 8>;
      using Keeps = Numbers<9>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V v = in[0];
        const V g_out = in[1];
        const V c = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const auto w3 = w < abs(v);
        const V z = (w3 ? T(0.0) : v);
        const V w4 = z * c;
        const V w5 = z * w4;
        const V w6 = sinhc_0(w5);
        const V v1 = v * w6;
        const V w7 = w1 * g_out + w2 * v1;
        const V w8 = v * w7 * sinhc_1(w5, w6);
        const V w9 = z * w8;
        out[0] = (w6 * w7) + (w3 ? T(0.0) : (w4 * w8) + (c * w9));
        if (by_c) {
          sum[0] += live ? z * w9 : T(0);
        }
      }
    };
    struct Step4 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V v_dot_v = slot[3];
        const V w = slot[5];
        const V w1 = slot[6];
        const V w2 = slot[7];
        const V w3 = slot[9];
        const auto w4 = (T(1.2676506002282294e+30) < v_dot_v) | (T(1.2089258196146292e+24) < w);
        const V t = c * (w1 * (v_dot_v * w1));
        const auto beyond = limit * limit < t;
        const bool unusual = any(((c < T(0.0)) | w4) | beyond);
        if (by_c) {
          slot[10] = w3 - v_dot_v * w2;
        }
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
};

struct point_from_logits_double_backward {
  static constexpr int inputs = 6, slots = 24, by_c = 7;
  struct General {
    using Places = Numbers<-1, 0, 1, -1, -1, 2, -1, 23, -1>;
    struct Step0 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V w = (c == T(0.0) ? pick<T>(1073741824.0, 2.037035976334486e+90) : pick<T>(1.7014118346046923e+38, 8.98846567431158e+307));
        slot[3] = w;
        return false;
      }
    };
    struct Step1 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3, 4>;
      using Takes = Numbers<0, 3, 2>;
      using Keeps = Numbers<4, 5, 6, 7, 8, 9>;
      using Writes = Numbers<>;
      using Fetches = Numbers<3, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V v = in[0];
        const V g_out = in[1];
        const V gg_v = in[2];
        const V c = slot[0];
        const V w = slot[1];
        const V gg_c = slot[2];
        const auto w1 = w < abs(v);
        const V z = (w1 ? T(0.0) : v);
        const V w2 = z * c;
        const V w3 = z * w2;
        const V w4 = sinhc_0(w3);
        const V v1 = v * w4;
        const V w5 = (w1 ? T(0.0) : gg_v);
        const V w6 = sinhc_1(w3, w4) * ((z * ((z * gg_c) + (c * w5))) + (w2 * w5));
        const V w7 = v * w6;
        const V w8 = w4 * gg_v;
        sum[0] += live ? v1 * v1 : T(0);
        sum[1] += live ? v1 * g_out : T(0);
        sum[2] += live ? g_out * w7 : T(0);
        sum[3] += live ? g_out * w8 : T(0);
        sum[4] += live ? v1 * w7 : T(0);
        sum[5] += live ? v1 * w8 : T(0);
      }
    };
    struct Step2 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V v_dot_v = slot[4];
        const V v_dot_g_out = slot[5];
        const V gg_c = slot[2];
        const V g_out_dot_v = slot[6];
        const V g_out_dot_v1 = slot[7];
        const V v_dot_v1 = slot[8];
        const V v_dot_v2 = slot[9];
        const V w = c * v_dot_v;
        const V w1 = sqrt(T(1.0) + w);
        const V w2 = T(1.0) + w1;
        const V w3 = T(1.0) / w2;
        const V w4 = v_dot_v * w3;
        const V w5 = w3 * w4;
        const V t = c * w5;
        const auto beyond = limit * limit < t;
        const V w6 = sqrt((beyond ? t : T(1.0)));
        const V w7 = limit / w6;
        const V factor = (beyond ? w7 : T(1.0));
        const V d_factor = w3 * v_dot_g_out;
        const V w8 = (beyond ? d_factor : T(0.0)) / w6;
        const V w9 = T(0.5) * (w7 * w8) / w6;
        const V d_t = (beyond ? -w9 : T(0.0));
        const V w10 = c * d_t;
        const V w11 = w3 * w10;
        const V w12 = (factor * v_dot_g_out + w4 * w10 + v_dot_v * w11) / w2;
        const V w13 = T(0.5) * (w3 * w12) / w1;
        const V w14 = w3 * w11 - c * w13;
        const V w15 = g_out_dot_v + g_out_dot_v1;
        const V w16 = v_dot_v1 + v_dot_v2;
        const V w17 = w16 + w16;
        const V w18 = (-(v_dot_v * gg_c) - c * w17) / w1;
        const V w19 = T(0.5) * w18;
        const V w20 = w3 * w19 / w2;
        const V w21 = v_dot_v * w20 + w3 * w17;
        const V w22 = w3 * w21 + w4 * w20;
        const V d_d_t = c * w22 + w5 * gg_c;
        const V w23 = (beyond ? d_d_t : T(0.0)) / w6;
        const V w24 = T(0.5) * w23;
        const V w25 = w7 * w24 / w6;
        const V d_d_factor = (beyond ? -w25 : T(0.0));
        const V w26 = w12 * w19 + w11 * w17 + w10 * w21 + v_dot_g_out * d_d_factor + factor * w15;
        const V d_factor1 = v_dot_g_out * w20 + w3 * w15;
        const V w27 = w9 * w23 + w8 * w25 - w7 * (((beyond ? d_factor1 : T(0.0)) - w8 * w24) / w6);
        const V d_t1 = (beyond ? T(0.5) * w27 / w6 : T(0.0));
        const V w28 = d_t * gg_c + c * d_t1;
        const V w29 = w10 * w20 + w3 * w28;
        const V w30 = -(w3 * ((w26 + w4 * w28 + v_dot_v * w29) / w2)) - w12 * w20 - w13 * w18;
        const V w31 = T(0.5) * w30 / w1;
        const V w32 = w11 * w20 - w13 * gg_c + w3 * w29 + c * w31;
        slot[10] = w;
        slot[11] = w5;
        slot[12] = w3 * factor;
        slot[13] = d_t;
        slot[14] = w13;
        slot[15] = w14 + w14;
        slot[16] = w17;
        slot[17] = w22;
        slot[18] = w3 * d_d_factor + factor * w20;
        slot[19] = d_t1;
        slot[20] = w31;
        slot[21] = w32 + w32;
        return false;
      }
    };
    struct Step3 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3, 4>;
      using Takes = Numbers<0, 3, 12, 15, 2, 18, 21>;
      using Keeps = Numbers<22>;
      using Writes = Numbers<6, 8>;
      using Fetches = Numbers<0, 4, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V v = in[0];
        const V g_out = in[1];
        const V gg_v = in[2];
        const V c = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V gg_c = slot[4];
        const V w3 = slot[5];
        const V w4 = slot[6];
        const auto w5 = w < abs(v);
        const V z = (w5 ? T(0.0) : v);
        const V w6 = z * c;
        const V w7 = z * w6;
        const V w8 = sinhc_0(w7);
        const V v1 = v * w8;
        const V w9 = w1 * g_out + w2 * v1;
        const V w10 = v * w9;
        const V w11 = sinhc_1(w7, w8);
        const V w12 = w10 * w11;
        const V w13 = z * w12;
        const V w14 = (w5 ? T(0.0) : gg_v);
        const V w15 = (z * gg_c) + (c * w14);
        const V w16 = (z * w15) + (w6 * w14);
        const V w17 = w11 * w16;
        const V w18 = v * w17;
        const V w19 = w8 * gg_v;
        const V w20 = w2 * w18 + w2 * w19 + w3 * g_out + w4 * v1;
        const V w21 = (w10 * w16 * sinhc_2(w7, w8, w11)) + (w11 * ((w9 * gg_v) + (v * w20)));
        const V w22 = (w12 * w14) + (z * w21);
        const V w23 = (w5 ? T(0.0) : (w13 * gg_c) + (w12 * w15) + (w6 * w21) + (c * w22));
        out[0] = (w9 * w17) + (w8 * w20) + w23;
        out[1] = w1 * w18 + w1 * w19 + w3 * v1;
        if (by_c) {
          sum[0] += live ? (w13 * w14) + (z * w22) : T(0);
        }
      }
    };
    struct Step4 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V v_dot_v = slot[4];
        const V w = slot[10];
        const V w1 = slot[11];
        const V d_t = slot[13];
        const V w2 = slot[14];
        const V w3 = slot[16];
        const V w4 = slot[17];
        const V d_t1 = slot[19];
        const V w5 = slot[20];
        const V w6 = slot[22];
        const auto w7 = (T(1.2676506002282294e+30) < v_dot_v) | (T(1.2089258196146292e+24) < w);
        const bool unusual = any((c < T(0.0)) | w7);
        if (by_c) {
          slot[23] = d_t * w4 - w2 * w3 + w1 * d_t1 + v_dot_v * w5 + w6;
        }
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  using Calm = General;
};

}  // namespace

extern const Kernel hyperplanes_kernels[] = {
    describe<anchored_planes>("anchored_planes"),
    describe<anchored_planes_backward>("anchored_planes_backward"),
    describe<anchored_planes_double_backward>("anchored_planes_double_backward"),
    describe<anchored_logits>("anchored_logits"),
    describe<anchored_logits_backward>("anchored_logits_backward"),
    describe<anchored_logits_double_backward>("anchored_logits_double_backward"),
    describe<shifted_planes>("shifted_planes"),
    describe<shifted_planes_backward>("shifted_planes_backward"),
    describe<shifted_planes_double_backward>("shifted_planes_double_backward"),
    describe<shifted_logits>("shifted_logits"),
    describe<shifted_logits_backward>("shifted_logits_backward"),
    describe<shifted_logits_double_backward>("shifted_logits_double_backward"),
    describe<point_from_logits>("point_from_logits"),
    describe<point_from_logits_backward>("point_from_logits_backward"),
    describe<point_from_logits_double_backward>("point_from_logits_double_backward"),
    {},
};

}  // namespace HYPKERN_ISA
