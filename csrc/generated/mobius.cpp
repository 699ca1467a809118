// Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit.
#include "../sweep.h"
#include "special.h"

namespace HYPKERN_ISA {
namespace {

struct mobius_add {
  static constexpr int inputs = 4, slots = 12, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        sum[0] += x * x;
        sum[1] += y * y;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V factor1 = (beyond1 ? limit / sqrt((beyond1 ? t1 : T(1.0))) : T(1.0));
        slot[4] = t;
        slot[5] = factor;
        slot[6] = t1;
        slot[7] = factor1;
        const bool unusual = any(((c < T(0.0)) | w) | w1);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<5, 7>;
      using Keeps = Numbers<8, 9>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V factor = slot[0];
        const V factor1 = slot[1];
        const V s = factor * x + factor1 * y;
        sum[0] += s * s;
        sum[1] += x * s;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V t = slot[4];
        const V factor = slot[5];
        const V t1 = slot[6];
        const V s_dot_s = slot[8];
        const V x_dot_s = slot[9];
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = limit * limit;
        const V t2 = (beyond ? w : t);
        const V gap = T(1.0) - t2;
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w : t1);
        const V gap1 = T(1.0) - t3;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w1 = gap / denominator;
        const V w2 = factor * k / denominator;
        const V w3 = w1 * (s_dot_s * w1) + w1 * (w2 * x_dot_s) + w2 * (w1 * x_dot_s);
        const V t4 = c * (w3 + w2 * (squared * w2));
        const auto beyond2 = w < t4;
        const V factor1 = (beyond2 ? limit / sqrt((beyond2 ? t4 : T(1.0))) : T(1.0));
        slot[10] = w1 * factor1;
        slot[11] = w2 * factor1;
        return false;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<5, 7, 10, 11>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V factor = slot[0];
        const V factor1 = slot[1];
        const V w = slot[2];
        const V w1 = slot[3];
        const V s = factor * x + factor1 * y;
        out[0] = w * s + w1 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V s = x + y;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += s * s;
        sum[3] += x * s;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V s_dot_s = slot[4];
        const V x_dot_s = slot[5];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w2 = gap / denominator;
        const V w3 = k / denominator;
        const V w4 = w2 * (s_dot_s * w2) + w2 * (w3 * x_dot_s) + w3 * (w2 * x_dot_s);
        const V t2 = c * (w4 + w3 * (squared * w3));
        const auto beyond = limit * limit < t2;
        slot[6] = w2;
        slot[7] = w3;
        const bool unusual = any((((((c < T(0.0)) | w) | outside) | w1) | outside1) | beyond);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<6, 7>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        const V s = x + y;
        out[0] = w * s + w1 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct mobius_add_backward {
  static constexpr int inputs = 5, slots = 27, by_c = 7;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 25>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V g_out = in[2];
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += x * g_out;
        sum[3] += y * g_out;
        sum[4] += x * y;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        const V t1 = c * squared1;
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V w2 = sqrt((beyond1 ? t1 : T(1.0)));
        const V w3 = limit / w2;
        const V factor1 = (beyond1 ? w3 : T(1.0));
        slot[7] = t;
        slot[8] = w;
        slot[9] = w1;
        slot[10] = factor;
        slot[11] = t1;
        slot[12] = w2;
        slot[13] = w3;
        slot[14] = factor1;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<10, 14>;
      using Keeps = Numbers<15, 16, 17, 18>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V g_out = in[2];
        const V factor = slot[0];
        const V factor1 = slot[1];
        const V s = factor * x + factor1 * y;
        sum[0] += s * s;
        sum[1] += x * s;
        sum[2] += s * g_out;
        sum[3] += y * s;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V t = slot[7];
        const V w = slot[8];
        const V w1 = slot[9];
        const V factor = slot[10];
        const V squared1 = slot[3];
        const V t1 = slot[11];
        const V w2 = slot[12];
        const V w3 = slot[13];
        const V factor1 = slot[14];
        const V s_dot_s = slot[15];
        const V x_dot_s = slot[16];
        const V s_dot_g_out = slot[17];
        const V x_dot_g_out = slot[4];
        const V y_dot_g_out = slot[5];
        const V x_dot_y = slot[6];
        const V y_dot_s = slot[18];
        const auto w4 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w5 = limit * limit;
        const V t2 = (beyond ? w5 : t);
        const V gap = T(1.0) - t2;
        const auto w6 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w5 : t1);
        const V gap1 = T(1.0) - t3;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w7 = gap / denominator;
        const V w8 = factor * k / denominator;
        const V w9 = s_dot_s * w7;
        const V w10 = w8 * x_dot_s;
        const V w11 = w7 * x_dot_s;
        const V w12 = squared * w8;
        const V w13 = w7 * w9 + w7 * w10 + w8 * w11 + w8 * w12;
        const V t4 = c * w13;
        const auto beyond2 = w5 < t4;
        const V w14 = sqrt((beyond2 ? t4 : T(1.0)));
        const V w15 = limit / w14;
        const V factor2 = (beyond2 ? w15 : T(1.0));
        const V w16 = w7 * factor2;
        const V d_factor = w8 * x_dot_g_out + w7 * s_dot_g_out;
        const V w17 = -(T(0.5) * (w15 * ((beyond2 ? d_factor : T(0.0)) / w14)) / w14);
        const V d_t = (beyond2 ? w17 : T(0.0));
        const V w18 = c * d_t;
        const V w19 = w8 * w18;
        const V w20 = factor2 * x_dot_g_out + w12 * w18 + squared * w19 + w11 * w18;
        const V w21 = w7 * w18;
        const V w22 = w7 * w19 + w8 * w21;
        const V w23 = factor2 * s_dot_g_out + x_dot_s * w19 + w10 * w18 + w9 * w18 + s_dot_s * w21;
        const V w24 = (w20 + x_dot_s * w21) / denominator;
        const V w25 = w23 / denominator;
        const V d_denominator = -(w7 * w25) - w8 * w24;
        const V d_k = d_denominator + factor * w24;
        const V d_gap = gap * d_denominator;
        const V d_gap1 = w25 + gap1 * d_denominator;
        const V w26 = w7 * w21 + c * d_k;
        const V w27 = w26 + w26;
        const V d_factor1 = k * w24 + (w16 * x_dot_g_out + squared * w22 + x_dot_s * w27);
        const V d_factor2 = w16 * y_dot_g_out + w22 * x_dot_y + w27 * y_dot_s;
        const V d_t1 = -d_gap;
        const V w28 = -(T(0.5) * (w3 * ((beyond1 ? d_factor2 : T(0.0)) / w2)) / w2);
        const V d_t2 = (beyond1 ? T(0.0) : d_t1) + (beyond1 ? w28 : T(0.0));
        const V d_squared = c * d_t2;
        const V d_t3 = -d_gap1;
        const V w29 = (beyond ? -(T(0.5) * (w1 * ((beyond ? d_factor1 : T(0.0)) / w)) / w) : T(0.0));
        const V d_t4 = (beyond ? T(0.0) : d_t3) + w29;
        const V d_squared1 = w8 * w19 + c * d_t4;
        slot[19] = w8 * factor2 + factor * w16;
        slot[20] = w22 + factor * w27;
        slot[21] = factor1 * w16;
        slot[22] = factor1 * w22;
        slot[23] = factor1 * w27;
        slot[24] = d_squared + d_squared;
        slot[26] = d_squared1 + (factor * w22 + d_squared1);
        const bool unusual = any(((c < T(0.0)) | w4) | w6);
        if (by_c) {
          slot[25] = w13 * d_t + s_dot_s * d_k + squared1 * d_t2 + squared * d_t4;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<10, 14, 19, 20, 21, 22, 23, 24, 26>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V g_out = in[2];
        const V factor = slot[0];
        const V factor1 = slot[1];
        const V w = slot[2];
        const V w1 = slot[3];
        const V w2 = slot[4];
        const V w3 = slot[5];
        const V w4 = slot[6];
        const V w5 = slot[7];
        const V w6 = slot[8];
        const V s = factor * x + factor1 * y;
        out[0] = w * g_out + w1 * s + w6 * x;
        out[1] = w2 * g_out + w3 * x + w4 * s + w5 * y;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 12>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5, 6, 7>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V g_out = in[2];
        const V s = x + y;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += s * s;
        sum[3] += x * s;
        sum[4] += s * g_out;
        sum[5] += x * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V s_dot_s = slot[4];
        const V x_dot_s = slot[5];
        const V s_dot_g_out = slot[6];
        const V x_dot_g_out = slot[7];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w2 = gap / denominator;
        const V w3 = k / denominator;
        const V w4 = w2 * (s_dot_s * w2) + w2 * (w3 * x_dot_s) + w3 * (w2 * x_dot_s);
        const V t2 = c * (w4 + w3 * (squared * w3));
        const auto beyond = limit * limit < t2;
        const V w5 = x_dot_g_out / denominator;
        const V w6 = s_dot_g_out / denominator;
        const V d_denominator = -(w2 * w6) - w3 * w5;
        const V d_k = w5 + d_denominator;
        const V d_gap = gap * d_denominator;
        const V d_gap1 = w6 + gap1 * d_denominator;
        const V w7 = c * d_k;
        const V w8 = c * d_gap;
        const V d_squared = -w8;
        const V w9 = c * d_gap1;
        const V d_squared1 = -w9;
        slot[8] = w2;
        slot[9] = w7 + w7;
        slot[10] = w2 + w3;
        slot[11] = d_squared - w8;
        slot[13] = d_squared1 - w9;
        const bool unusual = any((((((c < T(0.0)) | w) | outside) | w1) | outside1) | beyond);
        if (by_c) {
          slot[12] = s_dot_s * d_k - squared1 * d_gap - squared * d_gap1;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<8, 9, 10, 11, 13>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 4, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V g_out = in[2];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        const V w4 = slot[4];
        const V s = x + y;
        out[0] = w2 * g_out + w1 * s + w4 * x;
        out[1] = w * g_out + w1 * s + w3 * y;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct mobius_add_double_backward {
  static constexpr int inputs = 8, slots = 46, by_c = 10;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 2, -1, -1, 44, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_y = in[4];
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += x * g_out;
        sum[3] += y * g_out;
        sum[4] += x * y;
        sum[5] += g_out * gg_x;
        sum[6] += x * gg_x;
        sum[7] += g_out * gg_y;
        sum[8] += x * gg_y;
        sum[9] += y * gg_y;
        sum[10] += y * gg_x;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V squared1 = slot[4];
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        const V t1 = c * squared1;
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V w2 = sqrt((beyond1 ? t1 : T(1.0)));
        const V w3 = limit / w2;
        const V factor1 = (beyond1 ? w3 : T(1.0));
        slot[14] = t;
        slot[15] = w;
        slot[16] = w1;
        slot[17] = factor;
        slot[18] = t1;
        slot[19] = w2;
        slot[20] = w3;
        slot[21] = factor1;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<17, 21>;
      using Keeps = Numbers<22, 23, 24, 25, 26, 27>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6, 11>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_y = in[4];
        const V factor = slot[0];
        const V factor1 = slot[1];
        const V s = factor * x + factor1 * y;
        sum[0] += s * s;
        sum[1] += x * s;
        sum[2] += s * g_out;
        sum[3] += y * s;
        sum[4] += s * gg_x;
        sum[5] += s * gg_y;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V t = slot[14];
        const V w = slot[15];
        const V w1 = slot[16];
        const V factor = slot[17];
        const V squared1 = slot[4];
        const V t1 = slot[18];
        const V w2 = slot[19];
        const V w3 = slot[20];
        const V factor1 = slot[21];
        const V s_dot_s = slot[22];
        const V x_dot_s = slot[23];
        const V s_dot_g_out = slot[24];
        const V x_dot_g_out = slot[5];
        const V y_dot_g_out = slot[6];
        const V x_dot_y = slot[7];
        const V y_dot_s = slot[25];
        const V gg_c = slot[2];
        const V g_out_dot_gg_x = slot[8];
        const V s_dot_gg_x = slot[26];
        const V x_dot_gg_x = slot[9];
        const V g_out_dot_gg_y = slot[10];
        const V x_dot_gg_y = slot[11];
        const V s_dot_gg_y = slot[27];
        const V y_dot_gg_y = slot[12];
        const V y_dot_gg_x = slot[13];
        const auto w4 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w5 = limit * limit;
        const V t2 = (beyond ? w5 : t);
        const V gap = T(1.0) - t2;
        const auto w6 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w5 : t1);
        const V gap1 = T(1.0) - t3;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w7 = gap / denominator;
        const V w8 = factor * k / denominator;
        const V w9 = s_dot_s * w7;
        const V w10 = w8 * x_dot_s;
        const V w11 = w7 * x_dot_s;
        const V w12 = squared * w8;
        const V w13 = w7 * w9 + w7 * w10 + w8 * w11 + w8 * w12;
        const V t4 = c * w13;
        const auto beyond2 = w5 < t4;
        const V w14 = sqrt((beyond2 ? t4 : T(1.0)));
        const V w15 = limit / w14;
        const V factor2 = (beyond2 ? w15 : T(1.0));
        const V w16 = w7 * factor2;
        const V d_factor = w8 * x_dot_g_out + w7 * s_dot_g_out;
        const V w17 = (beyond2 ? d_factor : T(0.0)) / w14;
        const V w18 = T(0.5) * (w15 * w17) / w14;
        const V d_t = (beyond2 ? -w18 : T(0.0));
        const V w19 = c * d_t;
        const V w20 = w8 * w19;
        const V w21 = factor2 * x_dot_g_out + w12 * w19 + squared * w20 + w11 * w19;
        const V w22 = w7 * w19;
        const V w23 = w7 * w20 + w8 * w22;
        const V w24 = factor2 * s_dot_g_out + x_dot_s * w20 + w10 * w19 + w9 * w19 + s_dot_s * w22;
        const V w25 = (w21 + x_dot_s * w22) / denominator;
        const V w26 = w24 / denominator;
        const V d_denominator = -(w7 * w26) - w8 * w25;
        const V d_k = d_denominator + factor * w25;
        const V d_gap = gap * d_denominator;
        const V d_gap1 = w26 + gap1 * d_denominator;
        const V w27 = w7 * w22 + c * d_k;
        const V w28 = w27 + w27;
        const V w29 = w23 + factor * w28;
        const V d_factor1 = k * w25 + (w16 * x_dot_g_out + squared * w23 + x_dot_s * w28);
        const V w30 = factor1 * w28;
        const V d_factor2 = w16 * y_dot_g_out + w23 * x_dot_y + w28 * y_dot_s;
        const V d_t1 = -d_gap;
        const V w31 = (beyond1 ? d_factor2 : T(0.0)) / w2;
        const V w32 = T(0.5) * (w3 * w31) / w2;
        const V d_t2 = (beyond1 ? T(0.0) : d_t1) + (beyond1 ? -w32 : T(0.0));
        const V d_squared = c * d_t2;
        const V d_t3 = -d_gap1;
        const V w33 = (beyond ? d_factor1 : T(0.0)) / w;
        const V w34 = T(0.5) * (w1 * w33) / w;
        const V d_t4 = (beyond ? T(0.0) : d_t3) + (beyond ? -w34 : T(0.0));
        const V d_squared1 = w8 * w20 + c * d_t4;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w35 = (beyond ? d_d_t : T(0.0)) / w;
        const V w36 = T(0.5) * w35;
        const V w37 = w1 * w36 / w;
        const V d_d_factor = (beyond ? -w37 : T(0.0));
        const V d_d_squared1 = y_dot_gg_y + y_dot_gg_y;
        const V d_d_t2 = c * d_d_squared1 + squared1 * gg_c;
        const V d_d_t3 = (beyond1 ? T(0.0) : d_d_t2);
        const V w38 = (beyond1 ? d_d_t2 : T(0.0)) / w2;
        const V w39 = T(0.5) * w38;
        const V w40 = w3 * w39 / w2;
        const V d_d_factor1 = (beyond1 ? -w40 : T(0.0));
        const V w41 = w28 * d_d_factor1;
        const V w42 = w23 * d_d_factor1;
        const V w43 = w16 * d_d_factor1;
        const V w44 = y_dot_s * d_d_factor1 + factor1 * s_dot_gg_y + x_dot_s * d_d_factor;
        const V w45 = x_dot_y * d_d_factor1 + factor1 * x_dot_gg_y + squared * d_d_factor;
        const V w46 = y_dot_g_out * d_d_factor1 + factor1 * g_out_dot_gg_y + x_dot_g_out * d_d_factor;
        const V w47 = w44 + factor * s_dot_gg_x;
        const V w48 = s_dot_gg_x + w45 + factor * x_dot_gg_x;
        const V w49 = w46 + factor * g_out_dot_gg_x;
        const V w50 = w47 + w47;
        const V d_d_k = c * w50 + s_dot_s * gg_c;
        const V d_d_denominator = d_d_k + (-(gap1 * d_d_t1) - gap * d_d_t3);
        const V w51 = w28 * s_dot_gg_x + w23 * x_dot_gg_x + w16 * g_out_dot_gg_x + w25 * d_d_k;
        const V w52 = (-(w7 * d_d_denominator) - d_d_t1) / denominator;
        const V w53 = (factor * d_d_k + k * d_d_factor - w8 * d_d_denominator) / denominator;
        const V w54 = s_dot_s * w52 + w7 * w50 + w8 * w48 + x_dot_s * w53;
        const V w55 = w7 * w48 + x_dot_s * w52 + squared * w53 + w8 * d_d_squared;
        const V w56 = w22 * w48 - w25 * d_d_denominator + w20 * d_d_squared + w19 * w55;
        const V w57 = w9 * w52 + w7 * w54 + w10 * w52 + w11 * w53 + w8 * w55 + w12 * w53;
        const V d_d_t4 = c * w57 + w13 * gg_c;
        const V w58 = (beyond2 ? d_d_t4 : T(0.0)) / w14;
        const V w59 = T(0.5) * w58;
        const V w60 = w15 * w59 / w14;
        const V d_d_factor2 = (beyond2 ? -w60 : T(0.0));
        const V w61 = w22 * w50 - w26 * d_d_denominator + w19 * w54 + w20 * w48 + s_dot_g_out * d_d_factor2;
        const V w62 = w7 * d_d_factor2 + factor2 * w52;
        const V w63 = w16 * d_d_factor + w8 * d_d_factor2 + factor2 * w53;
        const V d_factor3 = s_dot_g_out * w52 + x_dot_g_out * w53 + w8 * g_out_dot_gg_x + w7 * w49;
        const V w64 = w18 * w58 + w17 * w60 - w15 * (((beyond2 ? d_factor3 : T(0.0)) - w17 * w59) / w14);
        const V d_t5 = (beyond2 ? T(0.5) * w64 / w14 : T(0.0));
        const V w65 = d_t * gg_c + c * d_t5;
        const V w66 = w56 + x_dot_g_out * d_d_factor2 + factor2 * g_out_dot_gg_x + w12 * w65;
        const V w67 = w19 * w53 + w8 * w65;
        const V w68 = w19 * w52 + w7 * w65;
        const V w69 = w28 * d_d_factor + w22 * w53 + w20 * w52 + w7 * w67 + w8 * w68;
        const V w70 = w61 + factor2 * w49 + x_dot_s * w67 + w10 * w65 + w9 * w65 + s_dot_s * w68;
        const V w71 = (w66 + squared * w67 + w11 * w65 + x_dot_s * w68) / denominator;
        const V w72 = w70 / denominator;
        const V d_denominator1 = -(w25 * w53) - w26 * w52 - w8 * w71 - w7 * w72;
        const V d_k1 = d_denominator1 + (w25 * d_d_factor + factor * w71);
        const V d_gap2 = w72 - d_denominator * d_d_t3 + gap1 * d_denominator1;
        const V d_gap3 = gap * d_denominator1 - d_denominator * d_d_t1;
        const V w73 = d_k * gg_c + w22 * w52 + w7 * w68 + c * d_k1;
        const V w74 = w73 + w73;
        const V w75 = w30 * x_dot_gg_y + w29 * x_dot_gg_x + x_dot_y * w41 + x_dot_g_out * w62;
        const V d_factor4 = w51 + k * w71 + (w75 + squared * w69 + x_dot_s * w74);
        const V w76 = w30 * y_dot_gg_y + w29 * y_dot_gg_x + squared1 * w41 + y_dot_g_out * w62;
        const V d_factor5 = w28 * s_dot_gg_y + w23 * x_dot_gg_y + w16 * g_out_dot_gg_y + (w76 + x_dot_y * w69 + y_dot_s * w74);
        const V d_t6 = -d_gap3;
        const V w77 = w32 * w38 + w31 * w40 - w3 * (((beyond1 ? d_factor5 : T(0.0)) - w31 * w39) / w2);
        const V d_t7 = (beyond1 ? T(0.0) : d_t6) + (beyond1 ? T(0.5) * w77 / w2 : T(0.0));
        const V d_squared2 = d_t2 * gg_c + c * d_t7;
        const V d_t8 = -d_gap2;
        const V w78 = w34 * w35 + w33 * w37 - w1 * (((beyond ? d_factor4 : T(0.0)) - w33 * w36) / w);
        const V d_t9 = (beyond ? T(0.0) : d_t8) + (beyond ? T(0.5) * w78 / w : T(0.0));
        const V d_squared3 = d_t4 * gg_c + w23 * d_d_factor + w20 * w53 + w8 * w67 + c * d_t9;
        slot[28] = w8 * factor2 + factor * w16;
        slot[29] = factor1 * w16;
        slot[30] = w43;
        slot[31] = w62;
        slot[32] = w63;
        slot[33] = factor1 * w23 + factor * w30;
        slot[34] = d_squared1 + (factor * w23 + d_squared1) + factor * w29;
        slot[35] = w42 + factor * w41;
        slot[36] = w63 + factor * w62;
        slot[37] = w69 + factor * w74;
        slot[38] = factor1 * w29;
        slot[39] = d_squared + d_squared + factor1 * w30;
        slot[40] = w43 + factor1 * w62;
        slot[41] = w42 + factor1 * w69;
        slot[42] = w41 + factor1 * w74;
        slot[43] = d_squared2 + (factor1 * w41 + d_squared2);
        slot[45] = d_squared3 + (factor * w69 + d_squared3);
        const bool unusual = any(((c < T(0.0)) | w4) | w6);
        if (by_c) {
          const V w79 = d_t4 * d_d_squared + d_t2 * d_d_squared1 + d_k * w50 + d_t * w57;
          const V w80 = w79 + w13 * d_t5 + s_dot_s * d_k1 + squared1 * d_t7 + squared * d_t9;
          slot[44] = w80;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<17, 21, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 45>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9, 11>;
      using Fetches = Numbers<0, 5, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_y = in[4];
        const V factor = slot[0];
        const V factor1 = slot[1];
        const V w = slot[2];
        const V w1 = slot[3];
        const V w2 = slot[4];
        const V w3 = slot[5];
        const V w4 = slot[6];
        const V w5 = slot[7];
        const V w6 = slot[8];
        const V w7 = slot[9];
        const V w8 = slot[10];
        const V w9 = slot[11];
        const V w10 = slot[12];
        const V w11 = slot[13];
        const V w12 = slot[14];
        const V w13 = slot[15];
        const V w14 = slot[16];
        const V w15 = slot[17];
        const V w16 = slot[18];
        const V s = factor * x + factor1 * y;
        const V w17 = w5 * gg_y + w6 * gg_x + w7 * y + w8 * g_out + w9 * s + w16 * x;
        const V w18 = w11 * gg_y + w14 * s + w13 * x + w12 * g_out + w10 * gg_x + w15 * y;
        out[0] = w17;
        out[1] = w18;
        out[2] = w1 * gg_y + w * gg_x + w2 * y + w4 * x + w3 * s;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 2, -1, -1, 25, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5, 8, 11>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_y = in[4];
        const V s = x + y;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += s * s;
        sum[3] += x * s;
        sum[4] += s * g_out;
        sum[5] += x * g_out;
        sum[6] += g_out * gg_x;
        sum[7] += s * gg_x;
        sum[8] += x * gg_x;
        sum[9] += g_out * gg_y;
        sum[10] += s * gg_y;
        sum[11] += y * gg_y;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V squared1 = slot[4];
        const V s_dot_s = slot[5];
        const V x_dot_s = slot[6];
        const V s_dot_g_out = slot[7];
        const V x_dot_g_out = slot[8];
        const V gg_c = slot[2];
        const V g_out_dot_gg_x = slot[9];
        const V s_dot_gg_x = slot[10];
        const V d_d_squared = slot[11];
        const V g_out_dot_gg_y = slot[12];
        const V s_dot_gg_y = slot[13];
        const V d_d_squared1 = slot[14];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w2 = gap / denominator;
        const V w3 = k / denominator;
        const V w4 = w2 * (s_dot_s * w2) + w2 * (w3 * x_dot_s) + w3 * (w2 * x_dot_s);
        const V t2 = c * (w4 + w3 * (squared * w3));
        const auto beyond = limit * limit < t2;
        const V w5 = x_dot_g_out / denominator;
        const V w6 = s_dot_g_out / denominator;
        const V d_denominator = -(w2 * w6) - w3 * w5;
        const V d_k = w5 + d_denominator;
        const V d_gap = gap * d_denominator;
        const V d_gap1 = w6 + gap1 * d_denominator;
        const V w7 = c * d_k;
        const V w8 = w7 + w7;
        const V w9 = c * d_gap;
        const V d_squared = -w9;
        const V w10 = c * d_gap1;
        const V d_squared1 = -w10;
        const V w11 = s_dot_gg_x + s_dot_gg_y;
        const V w12 = -d_d_squared - d_d_squared;
        const V d_d_gap = c * w12 - squared * gg_c;
        const V w13 = -d_d_squared1 - d_d_squared1;
        const V d_d_gap1 = c * w13 - squared1 * gg_c;
        const V w14 = w11 + w11;
        const V d_d_k = c * w14 + s_dot_s * gg_c;
        const V d_d_denominator = d_d_k + (gap * d_d_gap1 + gap1 * d_d_gap);
        const V w15 = (d_d_gap - w2 * d_d_denominator) / denominator;
        const V w16 = (d_d_k - w3 * d_d_denominator) / denominator;
        const V w17 = (g_out_dot_gg_x - w5 * d_d_denominator) / denominator;
        const V w18 = (g_out_dot_gg_x + g_out_dot_gg_y - w6 * d_d_denominator) / denominator;
        const V d_denominator1 = -(w5 * w16) - w6 * w15 - w3 * w17 - w2 * w18;
        const V d_k1 = w17 + d_denominator1;
        const V d_gap2 = d_denominator * d_d_gap1 + w18 + gap1 * d_denominator1;
        const V d_gap3 = d_denominator * d_d_gap + gap * d_denominator1;
        const V w19 = d_k * gg_c + c * d_k1;
        const V d_squared2 = -(c * d_gap3) - d_gap * gg_c;
        const V d_squared3 = -(c * d_gap2) - d_gap1 * gg_c;
        slot[15] = w2;
        slot[16] = w8;
        slot[17] = w2 + w3;
        slot[18] = w15;
        slot[19] = w16;
        slot[20] = w19 + w19;
        slot[21] = w8 + (d_squared1 - w10);
        slot[22] = w15 + w16;
        slot[23] = w8 + (d_squared - w9);
        slot[24] = d_squared2 + d_squared2;
        slot[26] = d_squared3 + d_squared3;
        const bool unusual = any((((((c < T(0.0)) | w) | outside) | w1) | outside1) | beyond);
        if (by_c) {
          const V w20 = d_gap1 * w12 + d_gap * w13 + d_k * w14 + s_dot_s * d_k1 - squared1 * d_gap3;
          slot[25] = w20 - squared * d_gap2;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 26>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9, 11>;
      using Fetches = Numbers<0, 4, 6, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_y = in[4];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        const V w4 = slot[4];
        const V w5 = slot[5];
        const V w6 = slot[6];
        const V w7 = slot[7];
        const V w8 = slot[8];
        const V w9 = slot[9];
        const V w10 = slot[10];
        const V s = x + y;
        out[0] = w6 * gg_x + w7 * g_out + w1 * gg_y + w5 * s + w10 * x;
        out[1] = w8 * gg_y + w1 * gg_x + w3 * g_out + w5 * s + w9 * y;
        out[2] = w * gg_y + w2 * gg_x + w4 * x + w3 * s;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct mobius_scalar_mul {
  static constexpr int inputs = 4, slots = 5, by_c = -1;
  struct General {
    using Places = Numbers<-1, 0, 1, 2, -1>;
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
        const V r = slot[0];
        const V c = slot[1];
        const V limit = slot[2];
        const V squared = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V w1 = limit * limit;
        const V t1 = (beyond ? w1 : t);
        const V stretch = artanhc_0(t1);
        const V gain = r * (factor * stretch);
        const V fixed = (gain == T(0.0) ? T(1.0) : gain);
        const V ratio = gain / fixed;
        const V squared1 = fixed * (squared * fixed);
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
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<4>;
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
  struct Calm {
    using Places = Numbers<-1, 0, 1, 2, -1>;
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
        const V r = slot[0];
        const V c = slot[1];
        const V limit = slot[2];
        const V squared = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V stretch = artanhc_0(t);
        const V gain = r * stretch;
        const V fixed = (gain == T(0.0) ? T(1.0) : gain);
        const V ratio = gain / fixed;
        const V squared1 = fixed * (squared * fixed);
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
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<4>;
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
};

struct mobius_scalar_mul_backward {
  static constexpr int inputs = 5, slots = 9, by_c = 7;
  struct General {
    using Places = Numbers<-1, 0, 1, 2, -1, -1, 6, 7>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4>;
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
        const V r = slot[0];
        const V c = slot[1];
        const V limit = slot[2];
        const V squared = slot[3];
        const V x_dot_g_out = slot[4];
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
        const V gain = r * w4;
        const V fixed = (gain == T(0.0) ? T(1.0) : gain);
        const V ratio = gain / fixed;
        const V squared1 = fixed * (squared * fixed);
        const V t2 = c * squared1;
        const auto w5 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t2);
        const V w6 = ratio * ratio;
        const V t3 = t2 * w6;
        const V shrink = tanhc_0(t3);
        const V reached = shrink * (t3 * shrink);
        const auto beyond1 = w3 < reached;
        const V scale = ratio * shrink;
        const V w7 = sqrt((beyond1 ? t2 : T(1.0)));
        const V w8 = limit / w7;
        const V factor1 = (beyond1 ? w8 : scale);
        const V d_factor = fixed * x_dot_g_out;
        const V d_scale = (beyond1 ? T(0.0) : d_factor);
        const V w9 = (beyond1 ? -(T(0.5) * (w8 * ((beyond1 ? d_factor : T(0.0)) / w7)) / w7) : T(0.0));
        const V d_shrink = ratio * d_scale;
        const V d_t = d_shrink * tanhc_1(t3, shrink);
        const V d_t1 = w9 + w6 * d_t;
        const V w10 = ratio * (t2 * d_t);
        const V d_ratio = w10 + (shrink * d_scale + w10);
        const V d_squared = c * d_t1;
        const V d_gain = d_ratio / fixed;
        const V w11 = r * d_gain;
        const V d_factor1 = stretch * w11;
        const V d_stretch = factor * w11;
        const V d_t2 = d_stretch * artanhc_1(t1, stretch);
        const V w12 = (beyond ? -(T(0.5) * (w2 * ((beyond ? d_factor1 : T(0.0)) / w1)) / w1) : T(0.0));
        const V d_t3 = (beyond ? T(0.0) : d_t2) + w12;
        const V d_squared1 = fixed * (fixed * d_squared) + c * d_t3;
        slot[5] = fixed * factor1;
        slot[6] = w4 * d_gain;
        slot[8] = d_squared1 + d_squared1;
        const bool unusual = any(((c < T(0.0)) | w) | w5);
        if (by_c) {
          slot[7] = squared1 * d_t1 + squared * d_t3;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<5, 8>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5>;
      using Fetches = Numbers<0, 5>;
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
    using Places = Numbers<-1, 0, 1, 2, -1, -1, 6, 7>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4>;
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
        const V r = slot[0];
        const V c = slot[1];
        const V limit = slot[2];
        const V squared = slot[3];
        const V x_dot_g_out = slot[4];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V stretch = artanhc_0(t);
        const V gain = r * stretch;
        const V fixed = (gain == T(0.0) ? T(1.0) : gain);
        const V ratio = gain / fixed;
        const V squared1 = fixed * (squared * fixed);
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const V w2 = ratio * ratio;
        const V t2 = t1 * w2;
        const V shrink = tanhc_0(t2);
        const V t3 = shrink * (t2 * shrink);
        const auto beyond = limit * limit < t3;
        const V scale = ratio * shrink;
        const V d_scale = fixed * x_dot_g_out;
        const V d_shrink = ratio * d_scale;
        const V d_t = d_shrink * tanhc_1(t2, shrink);
        const V d_t1 = w2 * d_t;
        const V w3 = ratio * (t1 * d_t);
        const V d_ratio = w3 + (shrink * d_scale + w3);
        const V d_squared = c * d_t1;
        const V d_gain = d_ratio / fixed;
        const V d_stretch = r * d_gain;
        const V d_t2 = d_stretch * artanhc_1(t, stretch);
        const V d_squared1 = fixed * (fixed * d_squared) + c * d_t2;
        slot[5] = fixed * scale;
        slot[6] = stretch * d_gain;
        slot[8] = d_squared1 + d_squared1;
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | beyond);
        if (by_c) {
          slot[7] = squared1 * d_t1 + squared * d_t2;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<5, 8>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5>;
      using Fetches = Numbers<0, 5>;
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

struct mobius_scalar_mul_double_backward {
  static constexpr int inputs = 8, slots = 15, by_c = 10;
  struct General {
    using Places = Numbers<-1, 0, 1, 2, -1, -1, 3, 4, -1, 12, 13, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4, 5>;
      using Takes = Numbers<>;
      using Keeps = Numbers<5, 6, 7, 8>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4, 8>;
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
        const V r = slot[0];
        const V c = slot[1];
        const V limit = slot[2];
        const V squared = slot[5];
        const V x_dot_g_out = slot[6];
        const V gg_r = slot[3];
        const V gg_c = slot[4];
        const V g_out_dot_gg_x = slot[7];
        const V x_dot_gg_x = slot[8];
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
        const V gain = r * w4;
        const V fixed = (gain == T(0.0) ? T(1.0) : gain);
        const V ratio = gain / fixed;
        const V squared1 = fixed * (squared * fixed);
        const V t2 = c * squared1;
        const auto w5 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t2);
        const V w6 = ratio * ratio;
        const V t3 = t2 * w6;
        const V shrink = tanhc_0(t3);
        const V reached = shrink * (t3 * shrink);
        const auto beyond1 = w3 < reached;
        const V scale = ratio * shrink;
        const V w7 = sqrt((beyond1 ? t2 : T(1.0)));
        const V w8 = limit / w7;
        const V factor1 = (beyond1 ? w8 : scale);
        const V d_factor = fixed * x_dot_g_out;
        const V d_scale = (beyond1 ? T(0.0) : d_factor);
        const V w9 = (beyond1 ? d_factor : T(0.0)) / w7;
        const V w10 = T(0.5) * (w8 * w9) / w7;
        const V d_shrink = ratio * d_scale;
        const V w11 = tanhc_1(t3, shrink);
        const V d_t = d_shrink * w11;
        const V w12 = t2 * d_t;
        const V d_t1 = (beyond1 ? -w10 : T(0.0)) + w6 * d_t;
        const V w13 = ratio * w12;
        const V d_ratio = w13 + (shrink * d_scale + w13);
        const V d_squared = c * d_t1;
        const V d_gain = d_ratio / fixed;
        const V w14 = r * d_gain;
        const V d_factor1 = stretch * w14;
        const V d_stretch = factor * w14;
        const V w15 = artanhc_1(t1, stretch);
        const V d_t2 = d_stretch * w15;
        const V w16 = (beyond ? d_factor1 : T(0.0)) / w1;
        const V w17 = T(0.5) * (w2 * w16) / w1;
        const V d_t3 = (beyond ? T(0.0) : d_t2) + (beyond ? -w17 : T(0.0));
        const V d_squared1 = fixed * (fixed * d_squared) + c * d_t3;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w18 = (beyond ? d_d_t : T(0.0)) / w1;
        const V w19 = T(0.5) * w18;
        const V w20 = w2 * w19 / w1;
        const V d_d_factor = (beyond ? -w20 : T(0.0));
        const V d_d_stretch = w15 * d_d_t1;
        const V w21 = factor * d_d_stretch + stretch * d_d_factor;
        const V d_d_gain = r * w21 + w4 * gg_r;
        const V d_d_ratio = d_d_gain / fixed;
        const V d_d_squared1 = fixed * (fixed * d_d_squared);
        const V d_d_t2 = c * d_d_squared1 + squared1 * gg_c;
        const V w22 = d_d_ratio + d_d_ratio;
        const V w23 = ratio * w22;
        const V d_d_t3 = t2 * w23 + w6 * d_d_t2;
        const V d_d_shrink = w11 * d_d_t3;
        const V d_d_scale = ratio * d_d_shrink + shrink * d_d_ratio;
        const V w24 = (beyond1 ? d_d_t2 : T(0.0)) / w7;
        const V w25 = T(0.5) * w24;
        const V w26 = w8 * w25 / w7;
        const V d_d_factor1 = (beyond1 ? T(0.0) : d_d_scale) + (beyond1 ? -w26 : T(0.0));
        const V d_factor2 = fixed * g_out_dot_gg_x;
        const V d_scale1 = (beyond1 ? T(0.0) : d_factor2);
        const V w27 = w10 * w24 + w9 * w26 - w8 * (((beyond1 ? d_factor2 : T(0.0)) - w9 * w25) / w7);
        const V d_shrink1 = d_scale * d_d_ratio + ratio * d_scale1;
        const V d_t4 = d_shrink * d_d_t3 * tanhc_2(t3, shrink, w11) + w11 * d_shrink1;
        const V d_t5 = d_t * w23 + (beyond1 ? T(0.5) * w27 / w7 : T(0.0)) + w6 * d_t4;
        const V w28 = ratio * (d_t * d_d_t2 + t2 * d_t4);
        const V d_ratio1 = w28 + (w12 * w22 + d_scale * d_d_shrink + shrink * d_scale1 + w28);
        const V d_squared2 = d_t1 * gg_c + c * d_t5;
        const V d_gain1 = d_ratio1 / fixed;
        const V w29 = d_gain * gg_r + r * d_gain1;
        const V d_factor3 = w14 * d_d_stretch + stretch * w29;
        const V d_stretch1 = w14 * d_d_factor + factor * w29;
        const V d_t6 = d_stretch * d_d_t1 * artanhc_2(t1, stretch, w15) + w15 * d_stretch1;
        const V w30 = w17 * w18 + w16 * w20 - w2 * (((beyond ? d_factor3 : T(0.0)) - w16 * w19) / w1);
        const V d_t7 = (beyond ? T(0.0) : d_t6) + (beyond ? T(0.5) * w30 / w1 : T(0.0));
        const V d_squared3 = d_t3 * gg_c + fixed * (fixed * d_squared2) + c * d_t7;
        slot[9] = fixed * factor1;
        slot[10] = d_squared1 + d_squared1;
        slot[11] = fixed * d_d_factor1;
        slot[12] = d_gain * w21 + w4 * d_gain1;
        slot[14] = d_squared3 + d_squared3;
        const bool unusual = any(((c < T(0.0)) | w) | w5);
        if (by_c) {
          const V w31 = d_t3 * d_d_squared + d_t1 * d_d_squared1 + squared1 * d_t5 + squared * d_t7;
          slot[13] = w31;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4, 5>;
      using Takes = Numbers<9, 10, 11, 14>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 11>;
      using Fetches = Numbers<0, 5, 11>;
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

struct gyration {
  static constexpr int inputs = 5, slots = 14, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += x * v;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V factor1 = (beyond1 ? limit / sqrt((beyond1 ? t1 : T(1.0))) : T(1.0));
        slot[5] = t;
        slot[6] = factor;
        slot[7] = t1;
        slot[8] = factor1;
        const bool unusual = any(((c < T(0.0)) | w) | w1);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<6, 8>;
      using Keeps = Numbers<9, 10, 11>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V factor = slot[0];
        const V factor1 = slot[1];
        const V s = factor * x + factor1 * y;
        sum[0] += s * s;
        sum[1] += v * s;
        sum[2] += x * s;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V t = slot[5];
        const V factor = slot[6];
        const V t1 = slot[7];
        const V s_dot_s = slot[9];
        const V v_dot_s = slot[10];
        const V x_dot_v = slot[4];
        const V x_dot_s = slot[11];
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = limit * limit;
        const V t2 = (beyond ? w : t);
        const V gap = T(1.0) - t2;
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w : t1);
        const V gap1 = T(1.0) - t3;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w1 = k + (gap + gap1);
        const V w2 = factor * (c * v_dot_s);
        const V w3 = c * (factor * x_dot_v);
        const V w4 = T(2.0) * (c * (factor * (squared * w2) - factor * (w3 * x_dot_s)));
        const V w5 = w1 * w2 + T(2.0) * (factor * (c * (w2 * x_dot_s - s_dot_s * w3)));
        slot[12] = w5 / denominator;
        slot[13] = (-w4 - w1 * w3) / denominator;
        return false;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<6, 8, 12, 13>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5>;
      using Fetches = Numbers<0, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V factor = slot[0];
        const V factor1 = slot[1];
        const V w = slot[2];
        const V w1 = slot[3];
        const V s = factor * x + factor1 * y;
        out[0] = v + w * x + w1 * s;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5, 6, 7>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V s = x + y;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += s * s;
        sum[3] += v * s;
        sum[4] += x * v;
        sum[5] += x * s;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V s_dot_s = slot[4];
        const V v_dot_s = slot[5];
        const V x_dot_v = slot[6];
        const V x_dot_s = slot[7];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w2 = k + (gap + gap1);
        const V w3 = c * v_dot_s;
        const V w4 = c * x_dot_v;
        const V w5 = (w2 * w3 + T(2.0) * (c * (w3 * x_dot_s - s_dot_s * w4))) / denominator;
        const V w6 = (-(T(2.0) * (c * (squared * w3 - w4 * x_dot_s))) - w2 * w4) / denominator;
        slot[8] = w5;
        slot[9] = w6;
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | outside1);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<8, 9>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5>;
      using Fetches = Numbers<0, 2>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V w = slot[0];
        const V w1 = slot[1];
        const V s = x + y;
        out[0] = v + w * x + w1 * s;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct gyration_backward {
  static constexpr int inputs = 6, slots = 34, by_c = 9;
  struct General {
    using Places = Numbers<-1, -1, -1, 0, 1, -1, -1, -1, -1, 32>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5, 6, 7, 8>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2, 7>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += x * v;
        sum[3] += x * g_out;
        sum[4] += y * g_out;
        sum[5] += x * y;
        sum[6] += y * v;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        const V t1 = c * squared1;
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V w2 = sqrt((beyond1 ? t1 : T(1.0)));
        const V w3 = limit / w2;
        const V factor1 = (beyond1 ? w3 : T(1.0));
        slot[9] = t;
        slot[10] = w;
        slot[11] = w1;
        slot[12] = factor;
        slot[13] = t1;
        slot[14] = w2;
        slot[15] = w3;
        slot[16] = factor1;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5>;
      using Takes = Numbers<12, 16>;
      using Keeps = Numbers<17, 18, 19, 20, 21>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V factor = slot[0];
        const V factor1 = slot[1];
        const V s = factor * x + factor1 * y;
        sum[0] += s * s;
        sum[1] += v * s;
        sum[2] += x * s;
        sum[3] += s * g_out;
        sum[4] += y * s;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V t = slot[9];
        const V w = slot[10];
        const V w1 = slot[11];
        const V factor = slot[12];
        const V squared1 = slot[3];
        const V t1 = slot[13];
        const V w2 = slot[14];
        const V w3 = slot[15];
        const V factor1 = slot[16];
        const V s_dot_s = slot[17];
        const V v_dot_s = slot[18];
        const V x_dot_v = slot[4];
        const V x_dot_s = slot[19];
        const V x_dot_g_out = slot[5];
        const V s_dot_g_out = slot[20];
        const V y_dot_g_out = slot[6];
        const V x_dot_y = slot[7];
        const V y_dot_v = slot[8];
        const V y_dot_s = slot[21];
        const auto w4 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w5 = limit * limit;
        const V t2 = (beyond ? w5 : t);
        const V gap = T(1.0) - t2;
        const auto w6 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w5 : t1);
        const V gap1 = T(1.0) - t3;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w7 = k + (gap + gap1);
        const V w8 = c * v_dot_s;
        const V w9 = factor * w8;
        const V w10 = factor * x_dot_v;
        const V w11 = c * w10;
        const V w12 = w9 * x_dot_s - s_dot_s * w11;
        const V w13 = c * w12;
        const V w14 = squared * w9;
        const V w15 = w11 * x_dot_s;
        const V w16 = factor * w14 - factor * w15;
        const V w17 = (w7 * w9 + T(2.0) * (factor * w13)) / denominator;
        const V w18 = (-(T(2.0) * (c * w16)) - w7 * w11) / denominator;
        const V w19 = s_dot_g_out / denominator;
        const V w20 = x_dot_g_out / denominator;
        const V d_denominator = -(w17 * w20) - w18 * w19;
        const V w21 = T(2.0) * w19;
        const V w22 = T(2.0) * w20;
        const V w23 = c * w21;
        const V w24 = factor * w23;
        const V w25 = factor * w22;
        const V w26 = c * w25;
        const V w27 = w11 * w24 + w9 * w26;
        const V w28 = x_dot_s * w24 - s_dot_s * w26 - w7 * w19;
        const V w29 = w9 * w20 - w11 * w19;
        const V w30 = x_dot_s * w26 - squared * w24 + w7 * w20;
        const V w31 = c * w28;
        const V w32 = factor * w31;
        const V w33 = factor * w30;
        const V w34 = c * w33;
        const V d_k = d_denominator + w29;
        const V d_gap = w29 + gap1 * d_denominator;
        const V d_gap1 = w29 + gap * d_denominator;
        const V w35 = c * d_k - w11 * w26;
        const V w36 = w35 + w35;
        const V w37 = w18 * x_dot_g_out + squared * w27 + x_dot_v * w34 + x_dot_s * w36;
        const V d_factor = w15 * w23 - w14 * w23 + w13 * w22 + x_dot_v * w31 + w8 * w30 + w37;
        const V d_factor1 = w18 * y_dot_g_out + w27 * x_dot_y + w34 * y_dot_v + w36 * y_dot_s;
        const V d_t = -d_gap1;
        const V w38 = -(T(0.5) * (w3 * ((beyond1 ? d_factor1 : T(0.0)) / w2)) / w2);
        const V d_t1 = (beyond1 ? T(0.0) : d_t) + (beyond1 ? w38 : T(0.0));
        const V d_squared = c * d_t1;
        const V d_t2 = -d_gap;
        const V w39 = (beyond ? -(T(0.5) * (w1 * ((beyond ? d_factor : T(0.0)) / w)) / w) : T(0.0));
        const V d_t3 = (beyond ? T(0.0) : d_t2) + w39;
        const V d_squared1 = c * d_t3 - w9 * w24;
        slot[22] = w32;
        slot[23] = w34;
        slot[24] = w17 + factor * w18;
        slot[25] = w32 + factor * w34;
        slot[26] = w27 + factor * w36;
        slot[27] = factor1 * w18;
        slot[28] = factor1 * w27;
        slot[29] = factor1 * w34;
        slot[30] = factor1 * w36;
        slot[31] = d_squared + d_squared;
        slot[33] = d_squared1 + (factor * w27 + d_squared1);
        const bool unusual = any(((c < T(0.0)) | w4) | w6);
        if (by_c) {
          const V w40 = w12 * w25 - w16 * w21 + w10 * w28 + v_dot_s * w33 + s_dot_s * d_k;
          slot[32] = w40 + squared1 * d_t1 + squared * d_t3;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5>;
      using Takes = Numbers<12, 16, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 33>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6, 7, 8>;
      using Fetches = Numbers<0, 5, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V factor = slot[0];
        const V factor1 = slot[1];
        const V w = slot[2];
        const V w1 = slot[3];
        const V w2 = slot[4];
        const V w3 = slot[5];
        const V w4 = slot[6];
        const V w5 = slot[7];
        const V w6 = slot[8];
        const V w7 = slot[9];
        const V w8 = slot[10];
        const V w9 = slot[11];
        const V w10 = slot[12];
        const V s = factor * x + factor1 * y;
        out[0] = w2 * g_out + w4 * s + w3 * v + w10 * x;
        out[1] = w5 * g_out + w6 * x + w7 * v + w8 * s + w9 * y;
        out[2] = g_out + w * x + w1 * s;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, -1, 0, 1, -1, -1, -1, -1, 19>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5, 6, 7, 8, 9>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5, 7>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V s = x + y;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += s * s;
        sum[3] += v * s;
        sum[4] += x * v;
        sum[5] += x * s;
        sum[6] += x * g_out;
        sum[7] += s * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V s_dot_s = slot[4];
        const V v_dot_s = slot[5];
        const V x_dot_v = slot[6];
        const V x_dot_s = slot[7];
        const V x_dot_g_out = slot[8];
        const V s_dot_g_out = slot[9];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w2 = k + (gap + gap1);
        const V w3 = c * v_dot_s;
        const V w4 = c * x_dot_v;
        const V w5 = w3 * x_dot_s - s_dot_s * w4;
        const V w6 = squared * w3 - w4 * x_dot_s;
        const V w7 = (w2 * w3 + T(2.0) * (c * w5)) / denominator;
        const V w8 = (-(T(2.0) * (c * w6)) - w2 * w4) / denominator;
        const V w9 = s_dot_g_out / denominator;
        const V w10 = x_dot_g_out / denominator;
        const V d_denominator = -(w7 * w10) - w8 * w9;
        const V w11 = T(2.0) * w9;
        const V w12 = T(2.0) * w10;
        const V w13 = c * w11;
        const V w14 = c * w12;
        const V w15 = w4 * w13 + w3 * w14;
        const V w16 = x_dot_s * w13 - s_dot_s * w14 - w2 * w9;
        const V w17 = w3 * w10 - w4 * w9;
        const V w18 = x_dot_s * w14 - squared * w13 + w2 * w10;
        const V w19 = c * w16;
        const V w20 = c * w18;
        const V d_k = d_denominator + w17;
        const V d_gap = w17 + gap1 * d_denominator;
        const V d_gap1 = w17 + gap * d_denominator;
        const V w21 = c * d_k - w4 * w14;
        const V w22 = w21 + w21;
        const V w23 = c * d_gap1;
        const V d_squared = -w23;
        const V d_squared1 = -(c * d_gap) - w3 * w13;
        slot[10] = w8;
        slot[11] = w15;
        slot[12] = w19;
        slot[13] = w20;
        slot[14] = w22;
        slot[15] = w7 + w8;
        slot[16] = w19 + w20;
        slot[17] = w15 + w22;
        slot[18] = d_squared - w23;
        slot[20] = d_squared1 + (w15 + d_squared1);
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | outside1);
        if (by_c) {
          const V w24 = w5 * w12 - w6 * w11 + x_dot_v * w16 + v_dot_s * w18 + s_dot_s * d_k;
          slot[19] = w24 - squared1 * d_gap1 - squared * d_gap;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5>;
      using Takes = Numbers<10, 11, 12, 13, 14, 15, 16, 17, 18, 20>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6, 7, 8>;
      using Fetches = Numbers<0, 2, 6, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        const V w4 = slot[4];
        const V w5 = slot[5];
        const V w6 = slot[6];
        const V w7 = slot[7];
        const V w8 = slot[8];
        const V w9 = slot[9];
        const V s = x + y;
        out[0] = w5 * g_out + w7 * s + w6 * v + w9 * x;
        out[1] = w * g_out + w1 * x + w3 * v + w4 * s + w8 * y;
        out[2] = g_out + w2 * x + w3 * s;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct gyration_double_backward {
  static constexpr int inputs = 10, slots = 61, by_c = 13;
  struct General {
    using Places = Numbers<-1, -1, -1, 0, 1, -1, -1, -1, -1, 2, -1, -1, -1, 59, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5, 6, 7, 8>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2, 7, 11>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V gg_x = in[4];
        const V gg_y = in[5];
        const V gg_v = in[6];
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += x * v;
        sum[3] += x * g_out;
        sum[4] += y * g_out;
        sum[5] += x * y;
        sum[6] += y * v;
        sum[7] += g_out * gg_x;
        sum[8] += v * gg_x;
        sum[9] += x * gg_x;
        sum[10] += g_out * gg_y;
        sum[11] += x * gg_y;
        sum[12] += v * gg_y;
        sum[13] += y * gg_y;
        sum[14] += x * gg_v;
        sum[15] += y * gg_v;
        sum[16] += y * gg_x;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V squared1 = slot[4];
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        const V t1 = c * squared1;
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V w2 = sqrt((beyond1 ? t1 : T(1.0)));
        const V w3 = limit / w2;
        const V factor1 = (beyond1 ? w3 : T(1.0));
        slot[20] = t;
        slot[21] = w;
        slot[22] = w1;
        slot[23] = factor;
        slot[24] = t1;
        slot[25] = w2;
        slot[26] = w3;
        slot[27] = factor1;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5, 6, 7, 8>;
      using Takes = Numbers<23, 27>;
      using Keeps = Numbers<28, 29, 30, 31, 32, 33, 34, 35>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6, 10, 14>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V gg_x = in[4];
        const V gg_y = in[5];
        const V gg_v = in[6];
        const V factor = slot[0];
        const V factor1 = slot[1];
        const V s = factor * x + factor1 * y;
        sum[0] += s * s;
        sum[1] += v * s;
        sum[2] += x * s;
        sum[3] += s * g_out;
        sum[4] += y * s;
        sum[5] += s * gg_x;
        sum[6] += s * gg_y;
        sum[7] += s * gg_v;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V t = slot[20];
        const V w = slot[21];
        const V w1 = slot[22];
        const V factor = slot[23];
        const V squared1 = slot[4];
        const V t1 = slot[24];
        const V w2 = slot[25];
        const V w3 = slot[26];
        const V factor1 = slot[27];
        const V s_dot_s = slot[28];
        const V v_dot_s = slot[29];
        const V x_dot_v = slot[5];
        const V x_dot_s = slot[30];
        const V x_dot_g_out = slot[6];
        const V s_dot_g_out = slot[31];
        const V y_dot_g_out = slot[7];
        const V x_dot_y = slot[8];
        const V y_dot_v = slot[9];
        const V y_dot_s = slot[32];
        const V gg_c = slot[2];
        const V g_out_dot_gg_x = slot[10];
        const V s_dot_gg_x = slot[33];
        const V v_dot_gg_x = slot[11];
        const V x_dot_gg_x = slot[12];
        const V g_out_dot_gg_y = slot[13];
        const V x_dot_gg_y = slot[14];
        const V v_dot_gg_y = slot[15];
        const V s_dot_gg_y = slot[34];
        const V y_dot_gg_y = slot[16];
        const V x_dot_gg_v = slot[17];
        const V s_dot_gg_v = slot[35];
        const V y_dot_gg_v = slot[18];
        const V y_dot_gg_x = slot[19];
        const auto w4 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w5 = limit * limit;
        const V t2 = (beyond ? w5 : t);
        const V gap = T(1.0) - t2;
        const auto w6 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w5 : t1);
        const V gap1 = T(1.0) - t3;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w7 = k + (gap + gap1);
        const V w8 = c * v_dot_s;
        const V w9 = factor * w8;
        const V w10 = factor * x_dot_v;
        const V w11 = c * w10;
        const V w12 = w9 * x_dot_s - s_dot_s * w11;
        const V w13 = c * w12;
        const V w14 = squared * w9;
        const V w15 = w11 * x_dot_s;
        const V w16 = factor * w14 - factor * w15;
        const V w17 = (w7 * w9 + T(2.0) * (factor * w13)) / denominator;
        const V w18 = (-(T(2.0) * (c * w16)) - w7 * w11) / denominator;
        const V w19 = s_dot_g_out / denominator;
        const V w20 = x_dot_g_out / denominator;
        const V d_denominator = -(w17 * w20) - w18 * w19;
        const V w21 = T(2.0) * w19;
        const V w22 = T(2.0) * w20;
        const V w23 = c * w21;
        const V w24 = factor * w23;
        const V w25 = factor * w22;
        const V w26 = c * w25;
        const V w27 = w11 * w24 + w9 * w26;
        const V w28 = x_dot_s * w24 - s_dot_s * w26 - w7 * w19;
        const V w29 = w9 * w20 - w11 * w19;
        const V w30 = x_dot_s * w26 - squared * w24 + w7 * w20;
        const V w31 = c * w28;
        const V w32 = factor * w30;
        const V w33 = c * w32;
        const V d_k = d_denominator + w29;
        const V d_gap = w29 + gap1 * d_denominator;
        const V d_gap1 = w29 + gap * d_denominator;
        const V w34 = c * d_k - w11 * w26;
        const V w35 = w34 + w34;
        const V w36 = w27 + factor * w35;
        const V w37 = w18 * x_dot_g_out + squared * w27 + x_dot_v * w33 + x_dot_s * w35;
        const V d_factor = w15 * w23 - w14 * w23 + w13 * w22 + x_dot_v * w31 + w8 * w30 + w37;
        const V w38 = factor1 * w35;
        const V d_factor1 = w18 * y_dot_g_out + w27 * x_dot_y + w33 * y_dot_v + w35 * y_dot_s;
        const V d_t = -d_gap1;
        const V w39 = (beyond1 ? d_factor1 : T(0.0)) / w2;
        const V w40 = T(0.5) * (w3 * w39) / w2;
        const V d_t1 = (beyond1 ? T(0.0) : d_t) + (beyond1 ? -w40 : T(0.0));
        const V d_squared = c * d_t1;
        const V d_t2 = -d_gap;
        const V w41 = (beyond ? d_factor : T(0.0)) / w;
        const V w42 = T(0.5) * (w1 * w41) / w;
        const V d_t3 = (beyond ? T(0.0) : d_t2) + (beyond ? -w42 : T(0.0));
        const V d_squared1 = c * d_t3 - w9 * w24;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w43 = (beyond ? d_d_t : T(0.0)) / w;
        const V w44 = T(0.5) * w43;
        const V w45 = w1 * w44 / w;
        const V d_d_factor = (beyond ? -w45 : T(0.0));
        const V d_d_gap = -d_d_t1;
        const V d_d_squared1 = y_dot_gg_y + y_dot_gg_y;
        const V d_d_t2 = c * d_d_squared1 + squared1 * gg_c;
        const V d_d_t3 = (beyond1 ? T(0.0) : d_d_t2);
        const V w46 = (beyond1 ? d_d_t2 : T(0.0)) / w2;
        const V w47 = T(0.5) * w46;
        const V w48 = w3 * w47 / w2;
        const V d_d_factor1 = (beyond1 ? -w48 : T(0.0));
        const V w49 = w35 * d_d_factor1;
        const V w50 = w33 * d_d_factor1;
        const V w51 = w27 * d_d_factor1;
        const V w52 = w18 * d_d_factor1;
        const V w53 = w35 * s_dot_gg_y + w33 * v_dot_gg_y + w27 * x_dot_gg_y + w18 * g_out_dot_gg_y;
        const V w54 = y_dot_s * d_d_factor1 + factor1 * s_dot_gg_y + x_dot_s * d_d_factor;
        const V w55 = x_dot_v * d_d_factor;
        const V w56 = s_dot_gg_v + y_dot_v * d_d_factor1 + factor1 * v_dot_gg_y + w55;
        const V w57 = x_dot_y * d_d_factor1 + factor1 * x_dot_gg_y + squared * d_d_factor;
        const V w58 = y_dot_g_out * d_d_factor1 + factor1 * g_out_dot_gg_y + x_dot_g_out * d_d_factor;
        const V w59 = v_dot_gg_x + x_dot_gg_v;
        const V w60 = w54 + factor * s_dot_gg_x;
        const V w61 = w56 + factor * v_dot_gg_x;
        const V w62 = s_dot_gg_x + w57 + factor * x_dot_gg_x;
        const V w63 = w35 * s_dot_gg_x + w33 * v_dot_gg_x + w27 * x_dot_gg_x + w18 * g_out_dot_gg_x;
        const V w64 = w60 + w60;
        const V d_d_k = c * w64 + s_dot_s * gg_c;
        const V d_d_denominator = d_d_k + (-(gap1 * d_d_t1) - gap * d_d_t3);
        const V w65 = d_d_k + (d_d_gap - d_d_t3);
        const V w66 = c * w61 + v_dot_s * gg_c;
        const V w67 = factor * w66 + w8 * d_d_factor;
        const V w68 = w55 + factor * w59;
        const V w69 = c * w68 + w10 * gg_c;
        const V w70 = w9 * w62 + x_dot_s * w67 - s_dot_s * w69 - w11 * w64;
        const V w71 = c * w70 + w12 * gg_c;
        const V w72 = w23 * d_d_factor;
        const V w73 = -(w9 * d_d_squared) - squared * w67 + w11 * w62 + x_dot_s * w69;
        const V w74 = factor * w73 - w14 * d_d_factor + w15 * d_d_factor;
        const V w75 = w7 * w67 + w9 * w65 + T(2.0) * (factor * w71 + w13 * d_d_factor);
        const V w76 = (w75 - w17 * d_d_denominator) / denominator;
        const V w77 = w18 * d_d_factor + w76;
        const V w78 = -(w11 * w65) - w7 * w69 + T(2.0) * (c * w74 - w16 * gg_c) - w18 * d_d_denominator;
        const V w79 = w78 / denominator;
        const V w80 = (w58 + factor * g_out_dot_gg_x - w19 * d_d_denominator) / denominator;
        const V w81 = (g_out_dot_gg_x - w20 * d_d_denominator) / denominator;
        const V d_denominator1 = -(w19 * w79) - w20 * w76 - w18 * w80 - w17 * w81;
        const V w82 = T(2.0) * w80;
        const V w83 = T(2.0) * w81;
        const V w84 = -(c * w82) - w21 * gg_c;
        const V w85 = factor * w84;
        const V w86 = w63 + w30 * w66 + w31 * w59 + w22 * w71 + w23 * w73 - w15 * w84;
        const V w87 = w72 - w85;
        const V w88 = w85 - w72;
        const V w89 = w22 * d_d_factor + factor * w83;
        const V w90 = w25 * gg_c + c * w89;
        const V w91 = -(w26 * w64) - w19 * w65 + w24 * w62 + x_dot_s * w87 - s_dot_s * w90;
        const V w92 = w20 * w65 + w26 * w62 - w24 * d_d_squared + squared * w88 + x_dot_s * w90;
        const V w93 = w35 * d_d_factor + w26 * w67 + w24 * w69 + w11 * w87 + w9 * w90;
        const V w94 = w91 - w7 * w80;
        const V w95 = w20 * w67 - w19 * w69 - w11 * w80 + w9 * w81;
        const V w96 = w92 + w7 * w81;
        const V w97 = w28 * gg_c + c * w94;
        const V w98 = w33 * d_d_factor + w31 * d_d_factor + factor * w97;
        const V w99 = w30 * d_d_factor + factor * w96;
        const V w100 = w32 * gg_c + c * w99;
        const V d_k1 = d_denominator1 + w95;
        const V d_gap2 = w95 - d_denominator * d_d_t3 + gap1 * d_denominator1;
        const V d_gap3 = w95 - d_denominator * d_d_t1 + gap * d_denominator1;
        const V w101 = d_k * gg_c - w26 * w69 - w11 * w90 + c * d_k1;
        const V w102 = w101 + w101;
        const V w103 = w33 * x_dot_gg_v + w38 * x_dot_gg_y + w36 * x_dot_gg_x + x_dot_y * w49;
        const V w104 = w103 + x_dot_g_out * w79 + squared * w93 + x_dot_v * w100 + x_dot_s * w102;
        const V d_factor2 = w86 + w14 * w84 + w13 * w83 + x_dot_v * w97 + w8 * w96 + w104;
        const V w105 = w33 * y_dot_gg_v + w38 * y_dot_gg_y + w36 * y_dot_gg_x + squared1 * w49;
        const V w106 = w105 + y_dot_g_out * w79 + x_dot_y * w93 + y_dot_v * w100 + y_dot_s * w102;
        const V d_factor3 = w53 + w106;
        const V d_t4 = -d_gap3;
        const V w107 = w40 * w46 + w39 * w48 - w3 * (((beyond1 ? d_factor3 : T(0.0)) - w39 * w47) / w2);
        const V d_t5 = (beyond1 ? T(0.0) : d_t4) + (beyond1 ? T(0.5) * w107 / w2 : T(0.0));
        const V d_squared2 = d_t1 * gg_c + c * d_t5;
        const V d_t6 = -d_gap2;
        const V w108 = w42 * w43 + w41 * w45 - w1 * (((beyond ? d_factor2 : T(0.0)) - w41 * w44) / w);
        const V d_t7 = (beyond ? T(0.0) : d_t6) + (beyond ? T(0.5) * w108 / w : T(0.0));
        const V d_squared3 = d_t3 * gg_c + w27 * d_d_factor - w24 * w67 + w9 * w88 + c * d_t7;
        slot[36] = w17 + factor * w18;
        slot[37] = factor * w31 + factor * w33;
        slot[38] = factor1 * w18;
        slot[39] = factor1 * w33;
        slot[40] = w50;
        slot[41] = w52;
        slot[42] = w77;
        slot[43] = w79;
        slot[44] = w98;
        slot[45] = w100;
        slot[46] = factor1 * w27 + factor * w38;
        slot[47] = d_squared1 + (factor * w27 + d_squared1) + factor * w36;
        slot[48] = w51 + factor * w49;
        slot[49] = w77 + factor * w79;
        slot[50] = w98 + factor * w100;
        slot[51] = w93 + factor * w102;
        slot[52] = factor1 * w36;
        slot[53] = d_squared + d_squared + factor1 * w38;
        slot[54] = w52 + factor1 * w79;
        slot[55] = w51 + factor1 * w93;
        slot[56] = w50 + factor1 * w100;
        slot[57] = w49 + factor1 * w102;
        slot[58] = d_squared2 + (factor1 * w49 + d_squared2);
        slot[60] = d_squared3 + (factor * w93 + d_squared3);
        const bool unusual = any(((c < T(0.0)) | w4) | w6);
        if (by_c) {
          const V w109 = d_t3 * d_d_squared + d_t1 * d_d_squared1 + d_k * w64 + w32 * w61;
          const V w110 = w109 + w28 * w68 + w25 * w70 + w21 * w74 - w16 * w82 + w12 * w89;
          const V w111 = w110 + w10 * w94 + v_dot_s * w99 + s_dot_s * d_k1 + squared1 * d_t5;
          slot[59] = w111 + squared * d_t7;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5, 6, 7, 8>;
      using Takes = Numbers<23, 27, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 60>;
      using Keeps = Numbers<>;
      using Writes = Numbers<10, 11, 12, 14>;
      using Fetches = Numbers<0, 5, 8, 12>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V gg_x = in[4];
        const V gg_y = in[5];
        const V gg_v = in[6];
        const V factor = slot[0];
        const V factor1 = slot[1];
        const V w = slot[2];
        const V w1 = slot[3];
        const V w2 = slot[4];
        const V w3 = slot[5];
        const V w4 = slot[6];
        const V w5 = slot[7];
        const V w6 = slot[8];
        const V w7 = slot[9];
        const V w8 = slot[10];
        const V w9 = slot[11];
        const V w10 = slot[12];
        const V w11 = slot[13];
        const V w12 = slot[14];
        const V w13 = slot[15];
        const V w14 = slot[16];
        const V w15 = slot[17];
        const V w16 = slot[18];
        const V w17 = slot[19];
        const V w18 = slot[20];
        const V w19 = slot[21];
        const V w20 = slot[22];
        const V w21 = slot[23];
        const V w22 = slot[24];
        const V w23 = slot[25];
        const V s = factor * x + factor1 * y;
        const V w24 = w1 * gg_v + w10 * gg_y + w11 * gg_x + w12 * y + w13 * g_out + w15 * s + w14 * v + w23 * x;
        const V w25 = w17 * gg_y + w21 * s + w20 * v + w19 * x + w18 * g_out + w3 * gg_v + w16 * gg_x + w22 * y;
        out[0] = w24;
        out[1] = w25;
        out[2] = w3 * gg_y + w1 * gg_x + w4 * y + w8 * x + w9 * s;
        out[3] = gg_v + w2 * gg_y + w * gg_x + w5 * y + w7 * s + w6 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, -1, 0, 1, -1, -1, -1, -1, 2, -1, -1, -1, 39, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5, 6, 7, 8>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5, 7, 10, 12>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V gg_x = in[4];
        const V gg_y = in[5];
        const V gg_v = in[6];
        const V s = x + y;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += s * s;
        sum[3] += v * s;
        sum[4] += x * v;
        sum[5] += x * s;
        sum[6] += x * g_out;
        sum[7] += s * g_out;
        sum[8] += g_out * gg_x;
        sum[9] += s * gg_x;
        sum[10] += v * gg_x;
        sum[11] += x * gg_x;
        sum[12] += g_out * gg_y;
        sum[13] += x * gg_y;
        sum[14] += v * gg_y;
        sum[15] += s * gg_y;
        sum[16] += y * gg_y;
        sum[17] += x * gg_v;
        sum[18] += s * gg_v;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[3];
        const V squared1 = slot[4];
        const V s_dot_s = slot[5];
        const V v_dot_s = slot[6];
        const V x_dot_v = slot[7];
        const V x_dot_s = slot[8];
        const V x_dot_g_out = slot[9];
        const V s_dot_g_out = slot[10];
        const V gg_c = slot[2];
        const V g_out_dot_gg_x = slot[11];
        const V s_dot_gg_x = slot[12];
        const V v_dot_gg_x = slot[13];
        const V x_dot_gg_x = slot[14];
        const V g_out_dot_gg_y = slot[15];
        const V x_dot_gg_y = slot[16];
        const V v_dot_gg_y = slot[17];
        const V s_dot_gg_y = slot[18];
        const V d_d_squared = slot[19];
        const V x_dot_gg_v = slot[20];
        const V s_dot_gg_v = slot[21];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w2 = k + (gap + gap1);
        const V w3 = c * v_dot_s;
        const V w4 = c * x_dot_v;
        const V w5 = w3 * x_dot_s - s_dot_s * w4;
        const V w6 = squared * w3 - w4 * x_dot_s;
        const V w7 = (w2 * w3 + T(2.0) * (c * w5)) / denominator;
        const V w8 = (-(T(2.0) * (c * w6)) - w2 * w4) / denominator;
        const V w9 = s_dot_g_out / denominator;
        const V w10 = x_dot_g_out / denominator;
        const V d_denominator = -(w7 * w10) - w8 * w9;
        const V w11 = T(2.0) * w9;
        const V w12 = T(2.0) * w10;
        const V w13 = c * w11;
        const V w14 = c * w12;
        const V w15 = w4 * w13 + w3 * w14;
        const V w16 = x_dot_s * w13 - s_dot_s * w14 - w2 * w9;
        const V w17 = w3 * w10 - w4 * w9;
        const V w18 = x_dot_s * w14 - squared * w13 + w2 * w10;
        const V w19 = c * w18;
        const V d_k = d_denominator + w17;
        const V d_gap = w17 + gap1 * d_denominator;
        const V d_gap1 = w17 + gap * d_denominator;
        const V w20 = c * d_k - w4 * w14;
        const V w21 = w20 + w20;
        const V w22 = w15 + w21;
        const V w23 = c * d_gap1;
        const V d_squared = -w23;
        const V d_squared1 = -(c * d_gap) - w3 * w13;
        const V d_d_squared1 = x_dot_gg_x + x_dot_gg_x;
        const V d_d_gap = -(squared * gg_c) - c * d_d_squared1;
        const V w24 = -d_d_squared - d_d_squared;
        const V d_d_gap1 = c * w24 - squared1 * gg_c;
        const V w25 = s_dot_gg_x + (x_dot_gg_x + x_dot_gg_y);
        const V w26 = s_dot_gg_x + s_dot_gg_y;
        const V w27 = v_dot_gg_x + x_dot_gg_v;
        const V w28 = v_dot_gg_x + (v_dot_gg_y + s_dot_gg_v);
        const V w29 = w26 + w26;
        const V d_d_k = c * w29 + s_dot_s * gg_c;
        const V d_d_denominator = d_d_k + (gap * d_d_gap1 + gap1 * d_d_gap);
        const V w30 = d_d_k + (d_d_gap + d_d_gap1);
        const V w31 = c * w28 + v_dot_s * gg_c;
        const V w32 = c * w27 + x_dot_v * gg_c;
        const V w33 = w3 * w25 + x_dot_s * w31 - s_dot_s * w32 - w4 * w29;
        const V w34 = -(w3 * d_d_squared1) - squared * w31 + w4 * w25 + x_dot_s * w32;
        const V w35 = w2 * w31 + w3 * w30 + T(2.0) * (c * w33 + w5 * gg_c) - w7 * d_d_denominator;
        const V w36 = w35 / denominator;
        const V w37 = -(w4 * w30) - w2 * w32 + T(2.0) * (c * w34 - w6 * gg_c) - w8 * d_d_denominator;
        const V w38 = w37 / denominator;
        const V w39 = (g_out_dot_gg_x + g_out_dot_gg_y - w9 * d_d_denominator) / denominator;
        const V w40 = (g_out_dot_gg_x - w10 * d_d_denominator) / denominator;
        const V d_denominator1 = -(w9 * w38) - w10 * w36 - w8 * w39 - w7 * w40;
        const V w41 = T(2.0) * w39;
        const V w42 = T(2.0) * w40;
        const V w43 = -(c * w41) - w11 * gg_c;
        const V w44 = w12 * gg_c + c * w42;
        const V w45 = -(w14 * w29) - w9 * w30 + w13 * w25 - x_dot_s * w43 - s_dot_s * w44;
        const V w46 = w10 * w30 + w14 * w25 - w13 * d_d_squared1 + squared * w43 + x_dot_s * w44;
        const V w47 = w14 * w31 + w13 * w32 - w4 * w43 + w3 * w44;
        const V w48 = w45 - w2 * w39;
        const V w49 = w10 * w31 - w9 * w32 - w4 * w39 + w3 * w40;
        const V w50 = w46 + w2 * w40;
        const V w51 = w16 * gg_c + c * w48;
        const V w52 = w18 * gg_c + c * w50;
        const V d_k1 = d_denominator1 + w49;
        const V d_gap2 = d_denominator * d_d_gap1 + w49 + gap1 * d_denominator1;
        const V d_gap3 = d_denominator * d_d_gap + w49 + gap * d_denominator1;
        const V w53 = d_k * gg_c - w14 * w32 - w4 * w44 + c * d_k1;
        const V w54 = w53 + w53;
        const V d_squared2 = -(c * d_gap3) - d_gap1 * gg_c;
        const V d_squared3 = -(w13 * w31) - d_gap * gg_c + w3 * w43 - c * d_gap2;
        slot[22] = w8;
        slot[23] = w19;
        slot[24] = w7 + w8;
        slot[25] = c * w16 + w19;
        slot[26] = w22;
        slot[27] = w36;
        slot[28] = w38;
        slot[29] = w47;
        slot[30] = w51;
        slot[31] = w52;
        slot[32] = w54;
        slot[33] = w22 + (d_squared1 + (w15 + d_squared1));
        slot[34] = w36 + w38;
        slot[35] = w51 + w52;
        slot[36] = w47 + w54;
        slot[37] = w21 + (d_squared - w23);
        slot[38] = d_squared2 + d_squared2;
        slot[40] = d_squared3 + (w47 + d_squared3);
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | outside1);
        if (by_c) {
          const V w55 = d_gap1 * w24 - d_gap * d_d_squared1 + d_k * w29 + w18 * w28 + w16 * w27;
          const V w56 = w55 + w12 * w33 + w11 * w34 - w6 * w41 + w5 * w42 + x_dot_v * w48;
          const V w57 = w56 + v_dot_s * w50 + s_dot_s * d_k1 - squared1 * d_gap3 - squared * d_gap2;
          slot[39] = w57;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5, 6, 7, 8>;
      using Takes = Numbers<22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 40>;
      using Keeps = Numbers<>;
      using Writes = Numbers<10, 11, 12, 14>;
      using Fetches = Numbers<0, 2, 6, 8, 11, 14>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V gg_x = in[4];
        const V gg_y = in[5];
        const V gg_v = in[6];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        const V w4 = slot[4];
        const V w5 = slot[5];
        const V w6 = slot[6];
        const V w7 = slot[7];
        const V w8 = slot[8];
        const V w9 = slot[9];
        const V w10 = slot[10];
        const V w11 = slot[11];
        const V w12 = slot[12];
        const V w13 = slot[13];
        const V w14 = slot[14];
        const V w15 = slot[15];
        const V w16 = slot[16];
        const V w17 = slot[17];
        const V s = x + y;
        const V w18 = w3 * gg_v + w4 * gg_y + w11 * gg_x + w12 * g_out + w14 * s + w13 * v + w17 * x;
        const V w19 = w15 * gg_y + w1 * gg_v + w4 * gg_x + w6 * g_out + w7 * x + w9 * v + w10 * s + w16 * y;
        out[0] = w18;
        out[1] = w19;
        out[2] = w1 * gg_y + w3 * gg_x + w8 * x + w9 * s;
        out[3] = gg_v + w * gg_y + w2 * gg_x + w6 * s + w5 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct transp {
  static constexpr int inputs = 5, slots = 17, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += y * v;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V factor1 = (beyond1 ? limit / sqrt((beyond1 ? t1 : T(1.0))) : T(1.0));
        const V w2 = (factor < factor1 ? factor : factor1);
        slot[5] = t;
        slot[6] = t1;
        slot[7] = factor1;
        slot[8] = w2;
        slot[9] = factor1 - w2;
        slot[10] = w2 - factor;
        const bool unusual = any(((c < T(0.0)) | w) | w1);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<8, 9, 10>;
      using Keeps = Numbers<11, 12, 13>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        sum[0] += d * d;
        sum[1] += v * d;
        sum[2] += y * d;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V t = slot[5];
        const V squared = slot[3];
        const V t1 = slot[6];
        const V factor = slot[7];
        const V d_dot_d = slot[11];
        const V v_dot_d = slot[12];
        const V y_dot_v = slot[4];
        const V y_dot_d = slot[13];
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = limit * limit;
        const V t2 = (beyond ? w : t);
        const V gap = T(1.0) - t2;
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w : t1);
        const V gap1 = T(1.0) - t3;
        const V w1 = gap1 / gap;
        const V k = c * d_dot_d;
        const V denominator = k + gap * gap1;
        const V w2 = k + (gap + gap1);
        const V w3 = factor * (c * v_dot_d);
        const V w4 = c * (factor * y_dot_v);
        const V w5 = T(2.0) * (c * (factor * (squared * w3) - factor * (w4 * y_dot_d)));
        const V w6 = w2 * w3 + T(2.0) * (factor * (c * (w3 * y_dot_d - d_dot_d * w4)));
        slot[14] = w1;
        slot[15] = w1 * (w6 / denominator);
        slot[16] = w1 * ((-w5 - w2 * w4) / denominator);
        return false;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<14, 8, 9, 10, 15, 16>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5>;
      using Fetches = Numbers<0, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V w = slot[0];
        const V shared = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = slot[4];
        const V w4 = slot[5];
        const V raw = y - x;
        const V d = shared * raw + w1 * y + w2 * x;
        out[0] = w * v + w3 * y + w4 * d;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5, 6, 7>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V raw = y - x;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += raw * raw;
        sum[3] += v * raw;
        sum[4] += y * v;
        sum[5] += y * raw;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V raw_dot_raw = slot[4];
        const V v_dot_raw = slot[5];
        const V y_dot_v = slot[6];
        const V y_dot_raw = slot[7];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V w2 = gap1 / gap;
        const V k = c * raw_dot_raw;
        const V denominator = k + gap * gap1;
        const V w3 = k + (gap + gap1);
        const V w4 = c * v_dot_raw;
        const V w5 = c * y_dot_v;
        const V w6 = (w3 * w4 + T(2.0) * (c * (w4 * y_dot_raw - raw_dot_raw * w5))) / denominator;
        const V w7 = (-(T(2.0) * (c * (squared1 * w4 - w5 * y_dot_raw))) - w3 * w5) / denominator;
        slot[8] = w2;
        slot[9] = w2 * w6;
        slot[10] = w2 * w7;
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | outside1);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<8, 9, 10>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5>;
      using Fetches = Numbers<0, 2>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V raw = y - x;
        out[0] = w * v + w1 * y + w2 * raw;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct transp_backward {
  static constexpr int inputs = 6, slots = 38, by_c = 9;
  struct General {
    using Places = Numbers<-1, -1, -1, 0, 1, -1, -1, -1, -1, 36>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5, 6, 7, 8, 9>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2, 7>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += y * v;
        sum[3] += v * g_out;
        sum[4] += y * g_out;
        sum[5] += x * g_out;
        sum[6] += x * y;
        sum[7] += x * v;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        const V t1 = c * squared1;
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V w2 = sqrt((beyond1 ? t1 : T(1.0)));
        const V w3 = limit / w2;
        const V factor1 = (beyond1 ? w3 : T(1.0));
        const V w4 = (factor < factor1 ? factor : factor1);
        slot[10] = t;
        slot[11] = w;
        slot[12] = w1;
        slot[13] = t1;
        slot[14] = w2;
        slot[15] = w3;
        slot[16] = factor1;
        slot[17] = w4;
        slot[18] = factor1 - w4;
        slot[19] = w4 - factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5>;
      using Takes = Numbers<17, 18, 19>;
      using Keeps = Numbers<20, 21, 22, 23, 24>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        sum[0] += d * d;
        sum[1] += v * d;
        sum[2] += y * d;
        sum[3] += d * g_out;
        sum[4] += x * d;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V t = slot[10];
        const V w = slot[11];
        const V w1 = slot[12];
        const V squared1 = slot[3];
        const V t1 = slot[13];
        const V w2 = slot[14];
        const V w3 = slot[15];
        const V factor = slot[16];
        const V shared = slot[17];
        const V w4 = slot[18];
        const V w5 = slot[19];
        const V d_dot_d = slot[20];
        const V v_dot_d = slot[21];
        const V y_dot_v = slot[4];
        const V y_dot_d = slot[22];
        const V v_dot_g_out = slot[5];
        const V y_dot_g_out = slot[6];
        const V d_dot_g_out = slot[23];
        const V x_dot_g_out = slot[7];
        const V x_dot_y = slot[8];
        const V x_dot_v = slot[9];
        const V x_dot_d = slot[24];
        const auto w6 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w7 = limit * limit;
        const V t2 = (beyond ? w7 : t);
        const V gap = T(1.0) - t2;
        const auto w8 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w7 : t1);
        const V gap1 = T(1.0) - t3;
        const V w9 = gap1 / gap;
        const V k = c * d_dot_d;
        const V denominator = k + gap * gap1;
        const V w10 = k + (gap + gap1);
        const V w11 = c * v_dot_d;
        const V w12 = factor * w11;
        const V w13 = factor * y_dot_v;
        const V w14 = c * w13;
        const V w15 = w12 * y_dot_d - d_dot_d * w14;
        const V w16 = c * w15;
        const V w17 = squared1 * w12;
        const V w18 = w14 * y_dot_d;
        const V w19 = factor * w17 - factor * w18;
        const V w20 = (w10 * w12 + T(2.0) * (factor * w16)) / denominator;
        const V w21 = (-(T(2.0) * (c * w19)) - w10 * w14) / denominator;
        const V w22 = w9 * w21;
        const V w23 = w9 * d_dot_g_out / denominator;
        const V w24 = w9 * y_dot_g_out / denominator;
        const V d_denominator = -(w20 * w24) - w21 * w23;
        const V w25 = T(2.0) * w23;
        const V w26 = T(2.0) * w24;
        const V w27 = c * w25;
        const V w28 = factor * w27;
        const V w29 = factor * w26;
        const V w30 = c * w29;
        const V w31 = w14 * w28 + w12 * w30;
        const V w32 = y_dot_d * w28 - d_dot_d * w30 - w10 * w23;
        const V w33 = w12 * w24 - w14 * w23;
        const V w34 = y_dot_d * w30 - squared1 * w28 + w10 * w24;
        const V w35 = c * w32;
        const V w36 = factor * w35;
        const V w37 = factor * w34;
        const V w38 = w18 * w27 - w17 * w27 + w16 * w26 + y_dot_v * w35 + w11 * w34;
        const V w39 = c * w37;
        const V d_k = d_denominator + w33;
        const V w40 = c * d_k - w14 * w30;
        const V w41 = w40 + w40;
        const V w42 = shared * w22;
        const V w43 = shared * w31;
        const V w44 = shared * w39;
        const V w45 = shared * w41;
        const V w46 = w22 * y_dot_g_out + squared1 * w31 + y_dot_v * w39 + y_dot_d * w41;
        const V w47 = w22 * x_dot_g_out + w31 * x_dot_y + w39 * x_dot_v + w41 * x_dot_d;
        const V d_factor = -w47;
        const V d_factor1 = w38 + w46;
        const V w48 = (v_dot_g_out + w21 * d_dot_g_out + w20 * y_dot_g_out) / gap;
        const V d_gap = w33 + gap * d_denominator + w48;
        const V d_gap1 = w33 + gap1 * d_denominator - w9 * w48;
        const V d_t = -d_gap;
        const V w49 = -(T(0.5) * (w3 * ((beyond1 ? d_factor1 : T(0.0)) / w2)) / w2);
        const V d_t1 = (beyond1 ? T(0.0) : d_t) + (beyond1 ? w49 : T(0.0));
        const V d_squared = c * d_t1 - w12 * w28;
        const V d_t2 = -d_gap1;
        const V w50 = (beyond ? -(T(0.5) * (w1 * ((beyond ? d_factor : T(0.0)) / w)) / w) : T(0.0));
        const V d_t3 = (beyond ? T(0.0) : d_t2) + w50;
        const V d_squared1 = c * d_t3;
        slot[25] = w9;
        slot[26] = w36;
        slot[27] = w39;
        slot[28] = w42 + (w9 * w20 + w4 * w22);
        slot[29] = w44 + (w36 + w4 * w39);
        slot[30] = w45 + (w31 + w4 * w41);
        slot[31] = w5 * w22 - w42;
        slot[32] = w5 * w31 - w43;
        slot[33] = w5 * w39 - w44;
        slot[34] = w5 * w41 - w45;
        slot[35] = d_squared + (w43 + w4 * w31 + d_squared);
        slot[37] = d_squared1 + d_squared1;
        const bool unusual = any(((c < T(0.0)) | w6) | w8);
        if (by_c) {
          const V w51 = w15 * w29 - w19 * w25 + w13 * w32 + v_dot_d * w37 + d_dot_d * d_k;
          slot[36] = w51 + squared1 * d_t1 + squared * d_t3;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5>;
      using Takes = Numbers<25, 17, 18, 19, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 37>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6, 7, 8>;
      using Fetches = Numbers<0, 5, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V w = slot[0];
        const V shared = slot[1];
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
        const V raw = y - x;
        const V d = shared * raw + w1 * y + w2 * x;
        out[0] = w8 * g_out + w9 * y + w10 * v + w11 * d + w13 * x;
        out[1] = w5 * g_out + w7 * d + w6 * v + w12 * y;
        out[2] = w * g_out + w3 * y + w4 * d;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, -1, 0, 1, -1, -1, -1, -1, 22>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5, 6, 7, 8, 9, 10>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5, 7>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V raw = y - x;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += raw * raw;
        sum[3] += v * raw;
        sum[4] += y * v;
        sum[5] += y * raw;
        sum[6] += v * g_out;
        sum[7] += y * g_out;
        sum[8] += raw * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V raw_dot_raw = slot[4];
        const V v_dot_raw = slot[5];
        const V y_dot_v = slot[6];
        const V y_dot_raw = slot[7];
        const V v_dot_g_out = slot[8];
        const V y_dot_g_out = slot[9];
        const V raw_dot_g_out = slot[10];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V w2 = gap1 / gap;
        const V k = c * raw_dot_raw;
        const V denominator = k + gap * gap1;
        const V w3 = k + (gap + gap1);
        const V w4 = c * v_dot_raw;
        const V w5 = c * y_dot_v;
        const V w6 = w4 * y_dot_raw - raw_dot_raw * w5;
        const V w7 = squared1 * w4 - w5 * y_dot_raw;
        const V w8 = (w3 * w4 + T(2.0) * (c * w6)) / denominator;
        const V w9 = (-(T(2.0) * (c * w7)) - w3 * w5) / denominator;
        const V w10 = w2 * w9;
        const V w11 = w2 * raw_dot_g_out / denominator;
        const V w12 = w2 * y_dot_g_out / denominator;
        const V d_denominator = -(w8 * w12) - w9 * w11;
        const V w13 = T(2.0) * w11;
        const V w14 = T(2.0) * w12;
        const V w15 = c * w13;
        const V w16 = c * w14;
        const V w17 = w5 * w15 + w4 * w16;
        const V w18 = y_dot_raw * w15 - raw_dot_raw * w16 - w3 * w11;
        const V w19 = w4 * w12 - w5 * w11;
        const V w20 = y_dot_raw * w16 - squared1 * w15 + w3 * w12;
        const V w21 = c * w18;
        const V w22 = c * w20;
        const V d_k = d_denominator + w19;
        const V w23 = c * d_k - w5 * w16;
        const V w24 = w23 + w23;
        const V w25 = (v_dot_g_out + w9 * raw_dot_g_out + w8 * y_dot_g_out) / gap;
        const V d_gap = w19 + gap * d_denominator + w25;
        const V d_gap1 = w19 + gap1 * d_denominator - w2 * w25;
        const V d_squared = -(c * d_gap) - w4 * w15;
        const V w26 = c * d_gap1;
        const V d_squared1 = -w26;
        slot[11] = w2;
        slot[12] = w21;
        slot[13] = w22;
        slot[14] = w2 * w8 + w10;
        slot[15] = w21 + w22;
        slot[16] = w17 + w24;
        slot[17] = -w10;
        slot[18] = -w17;
        slot[19] = -w22;
        slot[20] = -w24;
        slot[21] = d_squared + (w17 + d_squared);
        slot[23] = d_squared1 - w26;
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | outside1);
        if (by_c) {
          const V w27 = w6 * w14 - w7 * w13 + y_dot_v * w18 + v_dot_raw * w20 + raw_dot_raw * d_k;
          slot[22] = w27 - squared1 * d_gap - squared * d_gap1;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5>;
      using Takes = Numbers<11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 23>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6, 7, 8>;
      using Fetches = Numbers<0, 2, 6, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        const V w4 = slot[4];
        const V w5 = slot[5];
        const V w6 = slot[6];
        const V w7 = slot[7];
        const V w8 = slot[8];
        const V w9 = slot[9];
        const V w10 = slot[10];
        const V w11 = slot[11];
        const V raw = y - x;
        out[0] = w6 * g_out + w7 * y + w8 * v + w9 * raw + w11 * x;
        out[1] = w3 * g_out + w5 * raw + w4 * v + w10 * y;
        out[2] = w * g_out + w1 * y + w2 * raw;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct transp_double_backward {
  static constexpr int inputs = 10, slots = 67, by_c = 13;
  struct General {
    using Places = Numbers<-1, -1, -1, 0, 1, -1, -1, -1, -1, 2, -1, -1, -1, 65, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5, 6, 7, 8>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2, 7, 11>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V gg_x = in[4];
        const V gg_y = in[5];
        const V gg_v = in[6];
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += y * v;
        sum[3] += v * g_out;
        sum[4] += y * g_out;
        sum[5] += x * g_out;
        sum[6] += x * y;
        sum[7] += x * v;
        sum[8] += g_out * gg_x;
        sum[9] += y * gg_x;
        sum[10] += v * gg_x;
        sum[11] += x * gg_x;
        sum[12] += g_out * gg_y;
        sum[13] += v * gg_y;
        sum[14] += y * gg_y;
        sum[15] += g_out * gg_v;
        sum[16] += y * gg_v;
        sum[17] += x * gg_v;
        sum[18] += x * gg_y;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V squared1 = slot[4];
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        const V t1 = c * squared1;
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V w2 = sqrt((beyond1 ? t1 : T(1.0)));
        const V w3 = limit / w2;
        const V factor1 = (beyond1 ? w3 : T(1.0));
        const V w4 = (factor < factor1 ? factor : factor1);
        slot[22] = t;
        slot[23] = w;
        slot[24] = w1;
        slot[25] = t1;
        slot[26] = w2;
        slot[27] = w3;
        slot[28] = factor1;
        slot[29] = w4;
        slot[30] = factor1 - w4;
        slot[31] = w4 - factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5, 6, 7, 8>;
      using Takes = Numbers<29, 30, 31>;
      using Keeps = Numbers<32, 33, 34, 35, 36, 37, 38, 39>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6, 10, 14>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V gg_x = in[4];
        const V gg_y = in[5];
        const V gg_v = in[6];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        sum[0] += d * d;
        sum[1] += v * d;
        sum[2] += y * d;
        sum[3] += d * g_out;
        sum[4] += x * d;
        sum[5] += d * gg_x;
        sum[6] += d * gg_y;
        sum[7] += d * gg_v;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V t = slot[22];
        const V w = slot[23];
        const V w1 = slot[24];
        const V squared1 = slot[4];
        const V t1 = slot[25];
        const V w2 = slot[26];
        const V w3 = slot[27];
        const V factor = slot[28];
        const V shared = slot[29];
        const V w4 = slot[30];
        const V w5 = slot[31];
        const V d_dot_d = slot[32];
        const V v_dot_d = slot[33];
        const V y_dot_v = slot[5];
        const V y_dot_d = slot[34];
        const V v_dot_g_out = slot[6];
        const V y_dot_g_out = slot[7];
        const V d_dot_g_out = slot[35];
        const V x_dot_g_out = slot[8];
        const V x_dot_y = slot[9];
        const V x_dot_v = slot[10];
        const V x_dot_d = slot[36];
        const V gg_c = slot[2];
        const V g_out_dot_gg_x = slot[11];
        const V y_dot_gg_x = slot[12];
        const V v_dot_gg_x = slot[13];
        const V d_dot_gg_x = slot[37];
        const V x_dot_gg_x = slot[14];
        const V g_out_dot_gg_y = slot[15];
        const V d_dot_gg_y = slot[38];
        const V v_dot_gg_y = slot[16];
        const V y_dot_gg_y = slot[17];
        const V g_out_dot_gg_v = slot[18];
        const V y_dot_gg_v = slot[19];
        const V d_dot_gg_v = slot[39];
        const V x_dot_gg_v = slot[20];
        const V x_dot_gg_y = slot[21];
        const auto w6 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w7 = limit * limit;
        const V t2 = (beyond ? w7 : t);
        const V gap = T(1.0) - t2;
        const auto w8 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w7 : t1);
        const V gap1 = T(1.0) - t3;
        const V w9 = gap1 / gap;
        const V k = c * d_dot_d;
        const V denominator = k + gap * gap1;
        const V w10 = k + (gap + gap1);
        const V w11 = c * v_dot_d;
        const V w12 = factor * w11;
        const V w13 = factor * y_dot_v;
        const V w14 = c * w13;
        const V w15 = w12 * y_dot_d - d_dot_d * w14;
        const V w16 = c * w15;
        const V w17 = squared1 * w12;
        const V w18 = w14 * y_dot_d;
        const V w19 = factor * w17 - factor * w18;
        const V w20 = (w10 * w12 + T(2.0) * (factor * w16)) / denominator;
        const V w21 = (-(T(2.0) * (c * w19)) - w10 * w14) / denominator;
        const V w22 = w9 * w21;
        const V w23 = w9 * d_dot_g_out / denominator;
        const V w24 = w9 * y_dot_g_out / denominator;
        const V d_denominator = -(w20 * w24) - w21 * w23;
        const V w25 = T(2.0) * w23;
        const V w26 = T(2.0) * w24;
        const V w27 = c * w25;
        const V w28 = factor * w27;
        const V w29 = factor * w26;
        const V w30 = c * w29;
        const V w31 = w14 * w28 + w12 * w30;
        const V w32 = y_dot_d * w28 - d_dot_d * w30 - w10 * w23;
        const V w33 = w12 * w24 - w14 * w23;
        const V w34 = y_dot_d * w30 - squared1 * w28 + w10 * w24;
        const V w35 = c * w32;
        const V w36 = factor * w34;
        const V w37 = w18 * w27 - w17 * w27 + w16 * w26 + y_dot_v * w35 + w11 * w34;
        const V w38 = c * w36;
        const V d_k = d_denominator + w33;
        const V w39 = c * d_k - w14 * w30;
        const V w40 = w39 + w39;
        const V w41 = shared * w22;
        const V w42 = shared * w31;
        const V w43 = shared * w38;
        const V w44 = shared * w40;
        const V w45 = w22 * y_dot_g_out + squared1 * w31 + y_dot_v * w38 + y_dot_d * w40;
        const V w46 = w22 * x_dot_g_out + w31 * x_dot_y + w38 * x_dot_v + w40 * x_dot_d;
        const V d_factor = -w46;
        const V d_factor1 = w37 + w45;
        const V w47 = w44 + (w31 + w4 * w40);
        const V w48 = w5 * w40 - w44;
        const V w49 = (v_dot_g_out + w21 * d_dot_g_out + w20 * y_dot_g_out) / gap;
        const V d_gap = w33 + gap * d_denominator + w49;
        const V d_gap1 = w33 + gap1 * d_denominator - w9 * w49;
        const V d_t = -d_gap;
        const V w50 = (beyond1 ? d_factor1 : T(0.0)) / w2;
        const V w51 = T(0.5) * (w3 * w50) / w2;
        const V d_t1 = (beyond1 ? T(0.0) : d_t) + (beyond1 ? -w51 : T(0.0));
        const V d_squared = c * d_t1 - w12 * w28;
        const V d_t2 = -d_gap1;
        const V w52 = (beyond ? d_factor : T(0.0)) / w;
        const V w53 = T(0.5) * (w1 * w52) / w;
        const V d_t3 = (beyond ? T(0.0) : d_t2) + (beyond ? -w53 : T(0.0));
        const V d_squared1 = c * d_t3;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w54 = (beyond ? d_d_t : T(0.0)) / w;
        const V w55 = T(0.5) * w54;
        const V w56 = w1 * w55 / w;
        const V d_d_factor = (beyond ? -w56 : T(0.0));
        const V d_d_gap = -d_d_t1;
        const V d_d_squared1 = y_dot_gg_y + y_dot_gg_y;
        const V d_d_t2 = c * d_d_squared1 + squared1 * gg_c;
        const V d_d_t3 = (beyond1 ? T(0.0) : d_d_t2);
        const V w57 = (beyond1 ? d_d_t2 : T(0.0)) / w2;
        const V w58 = T(0.5) * w57;
        const V w59 = w3 * w58 / w2;
        const V d_d_factor1 = (beyond1 ? -w59 : T(0.0));
        const V w60 = (w9 * d_d_t1 - d_d_t3) / gap;
        const V w61 = w40 * d_d_factor;
        const V w62 = w38 * d_d_factor;
        const V w63 = w31 * d_d_factor;
        const V w64 = w22 * d_d_factor;
        const V w65 = w40 * d_dot_gg_x + w38 * v_dot_gg_x + w31 * y_dot_gg_x + w22 * g_out_dot_gg_x;
        const V w66 = w5 * d_dot_gg_x - x_dot_d * d_d_factor + y_dot_d * d_d_factor1;
        const V w67 = y_dot_v * d_d_factor1;
        const V w68 = w5 * y_dot_gg_x - x_dot_y * d_d_factor + squared1 * d_d_factor1;
        const V w69 = w5 * g_out_dot_gg_x - x_dot_g_out * d_d_factor + y_dot_g_out * d_d_factor1;
        const V w70 = v_dot_gg_y + y_dot_gg_v;
        const V w71 = d_dot_gg_v - x_dot_v * d_d_factor + w5 * v_dot_gg_x + w67 + w4 * v_dot_gg_y;
        const V w72 = w40 * d_dot_gg_y + w38 * v_dot_gg_y + w31 * y_dot_gg_y + w22 * g_out_dot_gg_y;
        const V w73 = w66 + w4 * d_dot_gg_y + shared * (d_dot_gg_y - d_dot_gg_x);
        const V w74 = w71 + shared * (v_dot_gg_y - v_dot_gg_x);
        const V w75 = d_dot_gg_y + w68 + w4 * y_dot_gg_y + shared * (y_dot_gg_y - y_dot_gg_x);
        const V w76 = w69 + w4 * g_out_dot_gg_y + shared * (g_out_dot_gg_y - g_out_dot_gg_x);
        const V w77 = w73 + w73;
        const V d_d_k = c * w77 + d_dot_d * gg_c;
        const V d_d_denominator = d_d_k + (-(gap1 * d_d_t1) - gap * d_d_t3);
        const V w78 = d_d_k + (d_d_gap - d_d_t3);
        const V w79 = c * w74 + v_dot_d * gg_c;
        const V w80 = factor * w79 + w11 * d_d_factor1;
        const V w81 = w67 + factor * w70;
        const V w82 = c * w81 + w13 * gg_c;
        const V w83 = w12 * w75 + y_dot_d * w80 - d_dot_d * w82 - w14 * w77;
        const V w84 = c * w83 + w15 * gg_c;
        const V w85 = w27 * d_d_factor1;
        const V w86 = -(w12 * d_d_squared1) - squared1 * w80 + w14 * w75 + y_dot_d * w82;
        const V w87 = factor * w86 - w17 * d_d_factor1 + w18 * d_d_factor1;
        const V w88 = w10 * w80 + w12 * w78 + T(2.0) * (factor * w84 + w16 * d_d_factor1);
        const V w89 = (w88 - w20 * d_d_denominator) / denominator;
        const V w90 = -(w14 * w78) - w10 * w82 + T(2.0) * (c * w87 - w19 * gg_c) - w21 * d_d_denominator;
        const V w91 = w90 / denominator;
        const V w92 = w22 * d_d_factor1 + w9 * w89 + w20 * w60;
        const V w93 = g_out_dot_gg_v + w49 * d_d_t1 + y_dot_g_out * w89 + d_dot_g_out * w91;
        const V w94 = w9 * w91 + w21 * w60;
        const V w95 = y_dot_g_out * w60 - w24 * d_d_denominator + w9 * g_out_dot_gg_y;
        const V w96 = (d_dot_g_out * w60 - w23 * d_d_denominator + w9 * w76) / denominator;
        const V w97 = w95 / denominator;
        const V d_denominator1 = -(w23 * w91) - w24 * w89 - w21 * w96 - w20 * w97;
        const V w98 = T(2.0) * w96;
        const V w99 = T(2.0) * w97;
        const V w100 = -(c * w98) - w25 * gg_c;
        const V w101 = factor * w100;
        const V w102 = w85 - w101;
        const V w103 = w34 * w79 + w35 * w70 + w26 * w84 + w27 * w86 - w18 * w100 + w17 * w100;
        const V w104 = w101 - w85;
        const V w105 = w26 * d_d_factor1 + factor * w99;
        const V w106 = w29 * gg_c + c * w105;
        const V w107 = -(w30 * w77) - w23 * w78 + w28 * w75 + y_dot_d * w102 - d_dot_d * w106;
        const V w108 = w24 * w78 + w30 * w75 - w28 * d_d_squared1 + squared1 * w104 + y_dot_d * w106;
        const V w109 = w40 * d_d_factor1 + w30 * w80 + w28 * w82 + w14 * w102 + w12 * w106;
        const V w110 = w107 - w10 * w96;
        const V w111 = w24 * w80 - w23 * w82 - w14 * w96 + w12 * w97;
        const V w112 = w108 + w10 * w97;
        const V w113 = w32 * gg_c + c * w110;
        const V w114 = w38 * d_d_factor1 + w35 * d_d_factor1 + factor * w113;
        const V w115 = w34 * d_d_factor1 + factor * w112;
        const V w116 = w36 * gg_c + c * w115;
        const V d_k1 = d_denominator1 + w111;
        const V w117 = -(d_denominator * d_d_t3) - w49 * w60 + w111 + gap1 * d_denominator1;
        const V w118 = d_k * gg_c - w30 * w82 - w14 * w106 + c * d_k1;
        const V w119 = w118 + w118;
        const V w120 = shared * w47;
        const V w121 = shared * w48;
        const V w122 = shared * w61;
        const V w123 = shared * w94;
        const V w124 = shared * w109;
        const V w125 = shared * w116;
        const V w126 = shared * w119;
        const V w127 = w38 * y_dot_gg_v + w47 * y_dot_gg_y + w48 * y_dot_gg_x - x_dot_y * w61;
        const V w128 = w127 + y_dot_g_out * w94 + squared1 * w109 + y_dot_v * w116 + y_dot_d * w119;
        const V w129 = w38 * x_dot_gg_v + w47 * x_dot_gg_y + w48 * x_dot_gg_x - squared * w61;
        const V w130 = w129 + x_dot_g_out * w94 + x_dot_y * w109 + x_dot_v * w116 + x_dot_d * w119;
        const V d_factor2 = -(w65 + w130);
        const V d_factor3 = w103 + w16 * w99 + y_dot_v * w113 + w11 * w112 + (w72 + w128);
        const V w131 = (w93 + w21 * w76 + w20 * g_out_dot_gg_y) / gap;
        const V d_gap2 = w111 - d_denominator * d_d_t1 + gap * d_denominator1 + w131;
        const V d_gap3 = w117 - w9 * w131;
        const V d_t4 = -d_gap2;
        const V w132 = w51 * w57 + w50 * w59 - w3 * (((beyond1 ? d_factor3 : T(0.0)) - w50 * w58) / w2);
        const V d_t5 = (beyond1 ? T(0.0) : d_t4) + (beyond1 ? T(0.5) * w132 / w2 : T(0.0));
        const V d_squared2 = d_t1 * gg_c + w31 * d_d_factor1 - w28 * w80 + w12 * w104 + c * d_t5;
        const V d_t6 = -d_gap3;
        const V w133 = w53 * w54 + w52 * w56 - w1 * (((beyond ? d_factor2 : T(0.0)) - w52 * w55) / w);
        const V d_t7 = (beyond ? T(0.0) : d_t6) + (beyond ? T(0.5) * w133 / w : T(0.0));
        const V d_squared3 = d_t3 * gg_c + c * d_t7;
        slot[40] = w9;
        slot[41] = w41 + (w9 * w20 + w4 * w22);
        slot[42] = w43 + (factor * w35 + w4 * w38);
        slot[43] = w5 * w22 - w41;
        slot[44] = w5 * w38 - w43;
        slot[45] = w60;
        slot[46] = -w62;
        slot[47] = -w64;
        slot[48] = w92;
        slot[49] = w94;
        slot[50] = w114;
        slot[51] = w116;
        slot[52] = w120 + (d_squared + (w42 + w4 * w31 + d_squared) + w4 * w47);
        slot[53] = w121 + (w5 * w31 - w42 + w4 * w48);
        slot[54] = -(w4 * w61) - w63 - w122;
        slot[55] = w123 + (w92 + w4 * w94);
        slot[56] = w125 + (w114 + w4 * w116);
        slot[57] = w126 + (w109 + w4 * w119);
        slot[58] = w5 * w47 - w120;
        slot[59] = d_squared1 + d_squared1 + w5 * w48 - w121;
        slot[60] = w5 * w94 - w64 - w123;
        slot[61] = w5 * w109 - w63 - w124;
        slot[62] = w5 * w116 - w62 - w125;
        slot[63] = w5 * w119 - w61 - w126;
        slot[64] = d_squared2 + (w124 + w4 * w109 + d_squared2);
        slot[66] = d_squared3 + (w122 - w5 * w61 + d_squared3);
        const bool unusual = any(((c < T(0.0)) | w6) | w8);
        if (by_c) {
          const V w134 = d_t3 * d_d_squared + d_t1 * d_d_squared1 + d_k * w77 + w36 * w74;
          const V w135 = w134 + w32 * w81 + w29 * w83 + w25 * w87 - w19 * w98 + w15 * w105;
          const V w136 = w135 + w13 * w110 + v_dot_d * w115 + d_dot_d * d_k1 + squared1 * d_t5;
          slot[65] = w136 + squared * d_t7;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5, 6, 7, 8>;
      using Takes = Numbers<40, 29, 30, 31, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 66>;
      using Keeps = Numbers<>;
      using Writes = Numbers<10, 11, 12, 14>;
      using Fetches = Numbers<0, 5, 8, 12>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V gg_x = in[4];
        const V gg_y = in[5];
        const V gg_v = in[6];
        const V w = slot[0];
        const V shared = slot[1];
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
        const V w18 = slot[19];
        const V w19 = slot[20];
        const V w20 = slot[21];
        const V w21 = slot[22];
        const V w22 = slot[23];
        const V w23 = slot[24];
        const V w24 = slot[25];
        const V w25 = slot[26];
        const V w26 = slot[27];
        const V w27 = slot[28];
        const V raw = y - x;
        const V d = shared * raw + w1 * y + w2 * x;
        const V w28 = w21 * gg_x + w25 * d + w24 * v + w23 * y + w22 * g_out + w6 * gg_v + w20 * gg_y + w27 * x;
        const V w29 = w4 * gg_v + w14 * gg_y + w15 * gg_x + w16 * x + w17 * g_out + w19 * d + w18 * v + w26 * y;
        const V w30 = w4 * gg_y + w6 * gg_x + w8 * x + w7 * g_out + w12 * y + w13 * d;
        const V w31 = w * gg_v + w3 * gg_y + w5 * gg_x + w9 * x + w11 * d + w10 * y + w7 * v;
        out[0] = w28;
        out[1] = w29;
        out[2] = w30;
        out[3] = w31;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, -1, 0, 1, -1, -1, -1, -1, 2, -1, -1, -1, 46, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5, 6, 7, 8>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5, 7, 10, 12>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V gg_x = in[4];
        const V gg_y = in[5];
        const V gg_v = in[6];
        const V raw = y - x;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += raw * raw;
        sum[3] += v * raw;
        sum[4] += y * v;
        sum[5] += y * raw;
        sum[6] += v * g_out;
        sum[7] += y * g_out;
        sum[8] += raw * g_out;
        sum[9] += g_out * gg_x;
        sum[10] += y * gg_x;
        sum[11] += v * gg_x;
        sum[12] += raw * gg_x;
        sum[13] += x * gg_x;
        sum[14] += g_out * gg_y;
        sum[15] += raw * gg_y;
        sum[16] += v * gg_y;
        sum[17] += y * gg_y;
        sum[18] += g_out * gg_v;
        sum[19] += y * gg_v;
        sum[20] += raw * gg_v;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[3];
        const V squared1 = slot[4];
        const V raw_dot_raw = slot[5];
        const V v_dot_raw = slot[6];
        const V y_dot_v = slot[7];
        const V y_dot_raw = slot[8];
        const V v_dot_g_out = slot[9];
        const V y_dot_g_out = slot[10];
        const V raw_dot_g_out = slot[11];
        const V gg_c = slot[2];
        const V g_out_dot_gg_x = slot[12];
        const V y_dot_gg_x = slot[13];
        const V v_dot_gg_x = slot[14];
        const V raw_dot_gg_x = slot[15];
        const V d_d_squared = slot[16];
        const V g_out_dot_gg_y = slot[17];
        const V raw_dot_gg_y = slot[18];
        const V v_dot_gg_y = slot[19];
        const V y_dot_gg_y = slot[20];
        const V g_out_dot_gg_v = slot[21];
        const V y_dot_gg_v = slot[22];
        const V raw_dot_gg_v = slot[23];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V w2 = gap1 / gap;
        const V k = c * raw_dot_raw;
        const V denominator = k + gap * gap1;
        const V w3 = k + (gap + gap1);
        const V w4 = c * v_dot_raw;
        const V w5 = c * y_dot_v;
        const V w6 = w4 * y_dot_raw - raw_dot_raw * w5;
        const V w7 = squared1 * w4 - w5 * y_dot_raw;
        const V w8 = (w3 * w4 + T(2.0) * (c * w6)) / denominator;
        const V w9 = (-(T(2.0) * (c * w7)) - w3 * w5) / denominator;
        const V w10 = w2 * w9;
        const V w11 = w2 * raw_dot_g_out / denominator;
        const V w12 = w2 * y_dot_g_out / denominator;
        const V d_denominator = -(w8 * w12) - w9 * w11;
        const V w13 = T(2.0) * w11;
        const V w14 = T(2.0) * w12;
        const V w15 = c * w13;
        const V w16 = c * w14;
        const V w17 = w5 * w15 + w4 * w16;
        const V w18 = y_dot_raw * w15 - raw_dot_raw * w16 - w3 * w11;
        const V w19 = w4 * w12 - w5 * w11;
        const V w20 = y_dot_raw * w16 - squared1 * w15 + w3 * w12;
        const V w21 = c * w20;
        const V d_k = d_denominator + w19;
        const V w22 = c * d_k - w5 * w16;
        const V w23 = w22 + w22;
        const V w24 = w17 + w23;
        const V w25 = (v_dot_g_out + w9 * raw_dot_g_out + w8 * y_dot_g_out) / gap;
        const V d_gap = w19 + gap * d_denominator + w25;
        const V d_gap1 = w19 + gap1 * d_denominator - w2 * w25;
        const V d_squared = -(c * d_gap) - w4 * w15;
        const V w26 = c * d_gap1;
        const V d_squared1 = -w26;
        const V w27 = -d_d_squared - d_d_squared;
        const V d_d_gap = c * w27 - squared * gg_c;
        const V d_d_squared1 = y_dot_gg_y + y_dot_gg_y;
        const V d_d_gap1 = -(squared1 * gg_c) - c * d_d_squared1;
        const V w28 = (d_d_gap1 - w2 * d_d_gap) / gap;
        const V w29 = raw_dot_gg_y + (y_dot_gg_y - y_dot_gg_x);
        const V w30 = raw_dot_gg_y - raw_dot_gg_x;
        const V w31 = v_dot_gg_y + y_dot_gg_v;
        const V w32 = v_dot_gg_y + (raw_dot_gg_v - v_dot_gg_x);
        const V w33 = g_out_dot_gg_y - g_out_dot_gg_x;
        const V w34 = w30 + w30;
        const V d_d_k = c * w34 + raw_dot_raw * gg_c;
        const V d_d_denominator = d_d_k + (gap * d_d_gap1 + gap1 * d_d_gap);
        const V w35 = d_d_k + (d_d_gap + d_d_gap1);
        const V w36 = c * w32 + v_dot_raw * gg_c;
        const V w37 = c * w31 + y_dot_v * gg_c;
        const V w38 = w4 * w29 + y_dot_raw * w36 - raw_dot_raw * w37 - w5 * w34;
        const V w39 = -(w4 * d_d_squared1) - squared1 * w36 + w5 * w29 + y_dot_raw * w37;
        const V w40 = w3 * w36 + w4 * w35 + T(2.0) * (c * w38 + w6 * gg_c) - w8 * d_d_denominator;
        const V w41 = w40 / denominator;
        const V w42 = -(w5 * w35) - w3 * w37 + T(2.0) * (c * w39 - w7 * gg_c) - w9 * d_d_denominator;
        const V w43 = w42 / denominator;
        const V w44 = w2 * w41 + w8 * w28;
        const V w45 = g_out_dot_gg_v - w25 * d_d_gap + y_dot_g_out * w41 + raw_dot_g_out * w43;
        const V w46 = w2 * w43 + w9 * w28;
        const V w47 = y_dot_g_out * w28 - w12 * d_d_denominator + w2 * g_out_dot_gg_y;
        const V w48 = (raw_dot_g_out * w28 - w11 * d_d_denominator + w2 * w33) / denominator;
        const V w49 = w47 / denominator;
        const V d_denominator1 = -(w11 * w43) - w12 * w41 - w9 * w48 - w8 * w49;
        const V w50 = T(2.0) * w48;
        const V w51 = T(2.0) * w49;
        const V w52 = -(c * w50) - w13 * gg_c;
        const V w53 = w14 * gg_c + c * w51;
        const V w54 = -(w16 * w34) - w11 * w35 + w15 * w29 - y_dot_raw * w52 - raw_dot_raw * w53;
        const V w55 = w12 * w35 + w16 * w29 - w15 * d_d_squared1 + squared1 * w52 + y_dot_raw * w53;
        const V w56 = w16 * w36 + w15 * w37 - w5 * w52 + w4 * w53;
        const V w57 = w54 - w3 * w48;
        const V w58 = w12 * w36 - w11 * w37 - w5 * w48 + w4 * w49;
        const V w59 = w55 + w3 * w49;
        const V w60 = w18 * gg_c + c * w57;
        const V w61 = w20 * gg_c + c * w59;
        const V d_k1 = d_denominator1 + w58;
        const V w62 = d_denominator * d_d_gap1 - w25 * w28 + w58 + gap1 * d_denominator1;
        const V w63 = d_k * gg_c - w16 * w37 - w5 * w53 + c * d_k1;
        const V w64 = w63 + w63;
        const V w65 = (w45 + w9 * w33 + w8 * g_out_dot_gg_y) / gap;
        const V d_gap2 = d_denominator * d_d_gap + w58 + gap * d_denominator1 + w65;
        const V d_gap3 = w62 - w2 * w65;
        const V d_squared2 = -(w15 * w36) - d_gap * gg_c + w4 * w52 - c * d_gap2;
        const V d_squared3 = -(c * d_gap3) - d_gap1 * gg_c;
        slot[24] = w2;
        slot[25] = w2 * w8 + w10;
        slot[26] = c * w18 + w21;
        slot[27] = -w10;
        slot[28] = -w21;
        slot[29] = w28;
        slot[30] = w44;
        slot[31] = w46;
        slot[32] = w60;
        slot[33] = w61;
        slot[34] = w24 + (d_squared + (w17 + d_squared));
        slot[35] = -w23 - w17;
        slot[36] = w44 + w46;
        slot[37] = w60 + w61;
        slot[38] = w56 + w64;
        slot[39] = -w24;
        slot[40] = -w46;
        slot[41] = -w56;
        slot[42] = -w61;
        slot[43] = -w64;
        slot[44] = w23 + (d_squared1 - w26);
        slot[45] = d_squared2 + (w56 + d_squared2);
        slot[47] = d_squared3 + d_squared3;
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | outside1);
        if (by_c) {
          const V w66 = d_gap1 * w27 - d_gap * d_d_squared1 + d_k * w34 + w20 * w32 + w18 * w31;
          const V w67 = w66 + w14 * w38 + w13 * w39 - w7 * w50 + w6 * w51 + y_dot_v * w57;
          const V w68 = w67 + v_dot_raw * w59 + raw_dot_raw * d_k1 - squared1 * d_gap2;
          slot[46] = w68 - squared * d_gap3;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 5, 6, 7, 8>;
      using Takes = Numbers<24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 47>;
      using Keeps = Numbers<>;
      using Writes = Numbers<10, 11, 12, 14>;
      using Fetches = Numbers<0, 2, 6, 8, 11, 14>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V v = in[2];
        const V g_out = in[3];
        const V gg_x = in[4];
        const V gg_y = in[5];
        const V gg_v = in[6];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        const V w4 = slot[4];
        const V w5 = slot[5];
        const V w6 = slot[6];
        const V w7 = slot[7];
        const V w8 = slot[8];
        const V w9 = slot[9];
        const V w10 = slot[10];
        const V w11 = slot[11];
        const V w12 = slot[12];
        const V w13 = slot[13];
        const V w14 = slot[14];
        const V w15 = slot[15];
        const V w16 = slot[16];
        const V w17 = slot[17];
        const V w18 = slot[18];
        const V w19 = slot[19];
        const V w20 = slot[20];
        const V w21 = slot[21];
        const V w22 = slot[22];
        const V raw = y - x;
        const V w23 = w20 * gg_x + w4 * gg_v + w15 * gg_y + w16 * g_out + w17 * y + w18 * v + w19 * raw + w22 * x;
        const V w24 = w2 * gg_v + w10 * gg_y + w11 * gg_x + w12 * g_out + w14 * raw + w13 * v + w21 * y;
        const V w25 = w * gg_v + w1 * gg_y + w3 * gg_x + w7 * raw + w6 * y + w5 * v;
        out[0] = w23;
        out[1] = w24;
        out[2] = w2 * gg_y + w4 * gg_x + w5 * g_out + w8 * y + w9 * raw;
        out[3] = w25;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

}  // namespace

extern const Kernel mobius_kernels[] = {
    describe<mobius_add>("mobius_add"),
    describe<mobius_add_backward>("mobius_add_backward"),
    describe<mobius_add_double_backward>("mobius_add_double_backward"),
    describe<mobius_scalar_mul>("mobius_scalar_mul"),
    describe<mobius_scalar_mul_backward>("mobius_scalar_mul_backward"),
    describe<mobius_scalar_mul_double_backward>("mobius_scalar_mul_double_backward"),
    describe<gyration>("gyration"),
    describe<gyration_backward>("gyration_backward"),
    describe<gyration_double_backward>("gyration_double_backward"),
    describe<transp>("transp"),
    describe<transp_backward>("transp_backward"),
    describe<transp_double_backward>("transp_double_backward"),
    {},
};

}  // namespace HYPKERN_ISA
