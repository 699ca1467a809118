// Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit.
#include "../sweep.h"
#include "special.h"

namespace HYPKERN_ISA {
namespace {

struct dist {
  static constexpr int inputs = 4, slots = 12, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 11>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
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
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V t1 = c * squared1;
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V factor1 = (beyond1 ? limit / sqrt((beyond1 ? t1 : T(1.0))) : T(1.0));
        const V w = (factor < factor1 ? factor : factor1);
        slot[4] = t;
        slot[5] = t1;
        slot[6] = w;
        slot[7] = factor1 - w;
        slot[8] = w - factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<6, 7, 8>;
      using Keeps = Numbers<9, 10>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        sum[0] += d * d;
        sum[1] += abs(d);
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
        const V squared1 = slot[3];
        const V t1 = slot[5];
        const V squared2 = slot[9];
        const V w = slot[10];
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w2 = limit * limit;
        const V t2 = (beyond ? w2 : t);
        const V gap = T(1.0) - t2;
        const auto w3 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w2 : t1);
        const V gap1 = T(1.0) - t3;
        const V pq = gap * gap1;
        const V bend = T(2.0) * arsinhc_0(c * squared2 / pq);
        const auto w4 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared2;
        const auto w5 = squared2 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w4 | (w5 & (T(0.0) < w));
        const auto vanishes = squared2 == T(0.0);
        const V w6 = bend / sqrt(pq) * (vanishes ? T(0.0) : sqrt((vanishes ? T(1.0) : squared2)));
        slot[11] = w6;
        const bool unusual = any((((c < T(0.0)) | w1) | w3) | extreme);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, 6>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0, 1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V raw = y - x;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += raw * raw;
        sum[3] += abs(raw);
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V squared2 = slot[4];
        const V w = slot[5];
        const V t = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w2 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V pq = gap * gap1;
        const V bend = T(2.0) * arsinhc_0(c * squared2 / pq);
        const auto w3 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared2;
        const auto w4 = squared2 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w3 | (w4 & (T(0.0) < w));
        const auto vanishes = squared2 == T(0.0);
        const V w5 = bend / sqrt(pq) * (vanishes ? T(0.0) : sqrt((vanishes ? T(1.0) : squared2)));
        const auto w6 = (((((c < T(0.0)) | w1) | outside) | w2) | outside1) | extreme;
        slot[6] = w5;
        const bool unusual = any(w6);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
};

struct dist_backward {
  static constexpr int inputs = 5, slots = 23, by_c = 7;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, -1, 21>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<5>;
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
        slot[5] = t;
        slot[6] = w;
        slot[7] = w1;
        slot[8] = t1;
        slot[9] = w2;
        slot[10] = w3;
        slot[11] = w4;
        slot[12] = factor1 - w4;
        slot[13] = w4 - factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<11, 12, 13>;
      using Keeps = Numbers<14, 15, 16, 17>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        sum[0] += d * d;
        sum[1] += abs(d);
        sum[2] += y * d;
        sum[3] += x * d;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V t = slot[5];
        const V w = slot[6];
        const V w1 = slot[7];
        const V squared1 = slot[4];
        const V t1 = slot[8];
        const V w2 = slot[9];
        const V w3 = slot[10];
        const V shared = slot[11];
        const V w4 = slot[12];
        const V w5 = slot[13];
        const V squared2 = slot[14];
        const V w6 = slot[15];
        const V g_out = slot[2];
        const V y_dot_d = slot[16];
        const V x_dot_d = slot[17];
        const auto w7 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w8 = limit * limit;
        const V t2 = (beyond ? w8 : t);
        const V gap = T(1.0) - t2;
        const auto w9 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w8 : t1);
        const V gap1 = T(1.0) - t3;
        const V pq = gap * gap1;
        const V w10 = c * squared2 / pq;
        const V w11 = arsinhc_0(w10);
        const V bend = T(2.0) * w11;
        const V w12 = sqrt(pq);
        const V w13 = bend / w12;
        const auto w14 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared2;
        const auto w15 = squared2 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w14 | (w15 & (T(0.0) < w6));
        const auto vanishes = squared2 == T(0.0);
        const V w16 = sqrt((vanishes ? T(1.0) : squared2));
        const V w17 = (vanishes ? T(0.0) : T(0.5) * (vanishes ? T(0.0) : w13 * g_out) / w16);
        const V d_bend = (vanishes ? T(0.0) : w16) * g_out / w12;
        const V w18 = T(2.0) * d_bend * arsinhc_1(w10, w11) / pq;
        const V d_pq = -(w10 * w18) - T(0.5) * (w13 * d_bend) / w12;
        const V d_squared = w17 + c * w18;
        const V w19 = d_squared + d_squared;
        const V d_gap = gap1 * d_pq;
        const V d_gap1 = gap * d_pq;
        const V w20 = shared * w19;
        const V d_factor = w19 * y_dot_d;
        const V d_factor1 = -(w19 * x_dot_d);
        const V d_t = -d_gap1;
        const V w21 = (beyond1 ? -(T(0.5) * (w3 * ((beyond1 ? d_factor : T(0.0)) / w2)) / w2) : T(0.0));
        const V d_t1 = (beyond1 ? T(0.0) : d_t) + w21;
        const V d_squared1 = c * d_t1;
        const V d_t2 = -d_gap;
        const V w22 = (beyond ? -(T(0.5) * (w1 * ((beyond ? d_factor1 : T(0.0)) / w)) / w) : T(0.0));
        const V d_t3 = (beyond ? T(0.0) : d_t2) + w22;
        const V d_squared2 = c * d_t3;
        slot[18] = w20 + w4 * w19;
        slot[19] = w5 * w19 - w20;
        slot[20] = d_squared1 + d_squared1;
        slot[22] = d_squared2 + d_squared2;
        const bool unusual = any((((c < T(0.0)) | w7) | w9) | extreme);
        if (by_c) {
          slot[21] = squared2 * w18 + squared1 * d_t1 + squared * d_t3;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<11, 12, 13, 18, 19, 20, 22>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = slot[4];
        const V w4 = slot[5];
        const V w5 = slot[6];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        out[0] = w3 * d + w5 * x;
        out[1] = w2 * d + w4 * y;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, -1, 10>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V raw = y - x;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += raw * raw;
        sum[3] += abs(raw);
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[3];
        const V squared1 = slot[4];
        const V squared2 = slot[5];
        const V w = slot[6];
        const V g_out = slot[2];
        const V t = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w2 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V pq = gap * gap1;
        const V w3 = c * squared2 / pq;
        const V w4 = arsinhc_0(w3);
        const V bend = T(2.0) * w4;
        const V w5 = sqrt(pq);
        const V w6 = bend / w5;
        const auto w7 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared2;
        const auto w8 = squared2 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w7 | (w8 & (T(0.0) < w));
        const auto vanishes = squared2 == T(0.0);
        const V w9 = sqrt((vanishes ? T(1.0) : squared2));
        const auto w10 = (((((c < T(0.0)) | w1) | outside) | w2) | outside1) | extreme;
        const V w11 = (vanishes ? T(0.0) : T(0.5) * (vanishes ? T(0.0) : w6 * g_out) / w9);
        const V d_bend = (vanishes ? T(0.0) : w9) * g_out / w5;
        const V w12 = T(2.0) * d_bend * arsinhc_1(w3, w4) / pq;
        const V d_pq = -(w3 * w12) - T(0.5) * (w6 * d_bend) / w5;
        const V d_squared = w11 + c * w12;
        const V w13 = d_squared + d_squared;
        const V d_gap = gap1 * d_pq;
        const V d_gap1 = gap * d_pq;
        const V w14 = c * d_gap1;
        const V d_squared1 = -w14;
        const V w15 = c * d_gap;
        const V d_squared2 = -w15;
        slot[7] = w13;
        slot[8] = -w13;
        slot[9] = d_squared1 - w14;
        slot[11] = d_squared2 - w15;
        const bool unusual = any(w10);
        if (by_c) {
          slot[10] = squared2 * w12 - squared1 * d_gap1 - squared * d_gap;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<7, 8, 9, 11>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        const V raw = y - x;
        out[0] = w1 * raw + w3 * x;
        out[1] = w * raw + w2 * y;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct dist_double_backward {
  static constexpr int inputs = 8, slots = 38, by_c = 10;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, -1, 3, -1, -1, 36, 26>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 6>;
      using Takes = Numbers<>;
      using Keeps = Numbers<4, 5, 6, 7, 8, 9, 10>;
      using Writes = Numbers<>;
      using Fetches = Numbers<5, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V gg_x = in[2];
        const V gg_y = in[3];
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += x * gg_x;
        sum[3] += y * gg_y;
        sum[4] += y * gg_x;
        sum[5] += x * y;
        sum[6] += x * gg_y;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[4];
        const V squared1 = slot[5];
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
        slot[11] = t;
        slot[12] = w;
        slot[13] = w1;
        slot[14] = t1;
        slot[15] = w2;
        slot[16] = w3;
        slot[17] = w4;
        slot[18] = factor1 - w4;
        slot[19] = w4 - factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 6>;
      using Takes = Numbers<17, 18, 19>;
      using Keeps = Numbers<20, 21, 22, 23, 24, 25>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V gg_x = in[2];
        const V gg_y = in[3];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        sum[0] += d * d;
        sum[1] += abs(d);
        sum[2] += y * d;
        sum[3] += x * d;
        sum[4] += d * gg_x;
        sum[5] += d * gg_y;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[4];
        const V t = slot[11];
        const V w = slot[12];
        const V w1 = slot[13];
        const V squared1 = slot[5];
        const V t1 = slot[14];
        const V w2 = slot[15];
        const V w3 = slot[16];
        const V shared = slot[17];
        const V w4 = slot[18];
        const V w5 = slot[19];
        const V squared2 = slot[20];
        const V w6 = slot[21];
        const V g_out = slot[2];
        const V y_dot_d = slot[22];
        const V x_dot_d = slot[23];
        const V gg_c = slot[3];
        const V d_dot_gg_x = slot[24];
        const V x_dot_gg_x = slot[6];
        const V d_dot_gg_y = slot[25];
        const V y_dot_gg_y = slot[7];
        const V y_dot_gg_x = slot[8];
        const V x_dot_y = slot[9];
        const V x_dot_gg_y = slot[10];
        const auto w7 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w8 = limit * limit;
        const V t2 = (beyond ? w8 : t);
        const V gap = T(1.0) - t2;
        const auto w9 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w8 : t1);
        const V gap1 = T(1.0) - t3;
        const V pq = gap * gap1;
        const V w10 = c * squared2 / pq;
        const V w11 = arsinhc_0(w10);
        const V bend = T(2.0) * w11;
        const V w12 = sqrt(pq);
        const V w13 = bend / w12;
        const auto w14 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared2;
        const auto w15 = squared2 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w14 | (w15 & (T(0.0) < w6));
        const auto vanishes = squared2 == T(0.0);
        const V w16 = sqrt((vanishes ? T(1.0) : squared2));
        const V w17 = (vanishes ? T(0.0) : w16);
        const V w18 = T(0.5) * (vanishes ? T(0.0) : w13 * g_out) / w16;
        const V d_bend = w17 * g_out / w12;
        const V w19 = T(0.5) * (w13 * d_bend) / w12;
        const V w20 = T(2.0) * d_bend;
        const V w21 = arsinhc_1(w10, w11);
        const V w22 = w20 * w21 / pq;
        const V d_pq = -(w10 * w22) - w19;
        const V d_squared = (vanishes ? T(0.0) : w18) + c * w22;
        const V w23 = d_squared + d_squared;
        const V d_gap = gap1 * d_pq;
        const V d_gap1 = gap * d_pq;
        const V w24 = shared * w23;
        const V d_factor = w23 * y_dot_d;
        const V d_factor1 = -(w23 * x_dot_d);
        const V w25 = w24 + w4 * w23;
        const V w26 = w5 * w23 - w24;
        const V d_t = -d_gap1;
        const V w27 = (beyond1 ? d_factor : T(0.0)) / w2;
        const V w28 = T(0.5) * (w3 * w27) / w2;
        const V d_t1 = (beyond1 ? T(0.0) : d_t) + (beyond1 ? -w28 : T(0.0));
        const V d_squared1 = c * d_t1;
        const V d_t2 = -d_gap;
        const V w29 = (beyond ? d_factor1 : T(0.0)) / w;
        const V w30 = T(0.5) * (w1 * w29) / w;
        const V d_t3 = (beyond ? T(0.0) : d_t2) + (beyond ? -w30 : T(0.0));
        const V d_squared2 = c * d_t3;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w31 = (beyond ? d_d_t : T(0.0)) / w;
        const V w32 = T(0.5) * w31;
        const V w33 = w1 * w32 / w;
        const V d_d_factor = (beyond ? -w33 : T(0.0));
        const V d_d_squared1 = y_dot_gg_y + y_dot_gg_y;
        const V d_d_t2 = c * d_d_squared1 + squared1 * gg_c;
        const V d_d_t3 = (beyond1 ? T(0.0) : d_d_t2);
        const V w34 = (beyond1 ? d_d_t2 : T(0.0)) / w2;
        const V w35 = T(0.5) * w34;
        const V w36 = w3 * w35 / w2;
        const V d_d_factor1 = (beyond1 ? -w36 : T(0.0));
        const V w37 = w23 * d_d_factor;
        const V w38 = w23 * d_d_factor1;
        const V w39 = w5 * d_dot_gg_x - x_dot_d * d_d_factor + y_dot_d * d_d_factor1;
        const V w40 = w39 + w4 * d_dot_gg_y + shared * (d_dot_gg_y - d_dot_gg_x);
        const V d_d_pq = -(gap1 * d_d_t1) - gap * d_d_t3;
        const V d_d_squared2 = w40 + w40;
        const V w41 = (c * d_d_squared2 + squared2 * gg_c - w10 * d_d_pq) / pq;
        const V w42 = d_d_pq / w12;
        const V w43 = T(0.5) * w42;
        const V d_d_bend = T(2.0) * (w21 * w41) - w13 * w43;
        const V w44 = d_d_bend / w12;
        const V w45 = (vanishes ? T(0.0) : d_d_squared2) / w16;
        const V w46 = (vanishes ? T(0.0) : T(0.5) * w45);
        const V w47 = T(0.5) * ((vanishes ? T(0.0) : g_out * w44) - w18 * w45) / w16;
        const V d_bend1 = (g_out * w46 - d_bend * w43) / w12;
        const V w48 = T(0.5) * (w19 * w42 - d_bend * w44 - w13 * d_bend1) / w12 - w22 * w41;
        const V w49 = w20 * w41 * arsinhc_2(w10, w11, w21) - w22 * d_d_pq + w21 * (T(2.0) * d_bend1);
        const V w50 = w49 / pq;
        const V d_pq1 = w48 - w10 * w50;
        const V d_squared3 = w22 * gg_c + (vanishes ? T(0.0) : w47) + c * w50;
        const V w51 = d_squared3 + d_squared3;
        const V d_gap2 = gap1 * d_pq1 - d_pq * d_d_t3;
        const V d_gap3 = gap * d_pq1 - d_pq * d_d_t1;
        const V w52 = shared * w25;
        const V w53 = shared * w26;
        const V w54 = shared * w37;
        const V w55 = shared * w38;
        const V w56 = shared * w51;
        const V w57 = w25 * y_dot_gg_y + w26 * y_dot_gg_x - w37 * x_dot_y + squared1 * w38;
        const V d_factor2 = w23 * d_dot_gg_y + (w57 + y_dot_d * w51);
        const V w58 = w25 * x_dot_gg_y + w26 * x_dot_gg_x - squared * w37 + w38 * x_dot_y;
        const V d_factor3 = -(w23 * d_dot_gg_x + (w58 + x_dot_d * w51));
        const V d_t4 = -d_gap3;
        const V w59 = w28 * w34 + w27 * w36 - w3 * (((beyond1 ? d_factor2 : T(0.0)) - w27 * w35) / w2);
        const V d_t5 = (beyond1 ? T(0.0) : d_t4) + (beyond1 ? T(0.5) * w59 / w2 : T(0.0));
        const V d_squared4 = d_t1 * gg_c + c * d_t5;
        const V d_t6 = -d_gap2;
        const V w60 = w30 * w31 + w29 * w33 - w1 * (((beyond ? d_factor3 : T(0.0)) - w29 * w32) / w);
        const V d_t7 = (beyond ? T(0.0) : d_t6) + (beyond ? T(0.5) * w60 / w : T(0.0));
        const V d_squared5 = d_t3 * gg_c + c * d_t7;
        slot[26] = w13 * w46 + w17 * w44;
        slot[27] = w52 + (d_squared1 + d_squared1 + w4 * w25);
        slot[28] = w53 + w4 * w26;
        slot[29] = -w54 - w4 * w37;
        slot[30] = w56 + (w38 + w4 * w51);
        slot[31] = w5 * w25 - w52;
        slot[32] = d_squared2 + d_squared2 + w5 * w26 - w53;
        slot[33] = w5 * w38 - w55;
        slot[34] = w5 * w51 - w37 - w56;
        slot[35] = d_squared4 + (w55 + w4 * w38 + d_squared4);
        slot[37] = d_squared5 + (w54 - w5 * w37 + d_squared5);
        const bool unusual = any((((c < T(0.0)) | w7) | w9) | extreme);
        if (by_c) {
          const V w61 = d_t3 * d_d_squared + d_t1 * d_d_squared1 + w22 * d_d_squared2;
          slot[36] = w61 + squared2 * w50 + squared1 * d_t5 + squared * d_t7;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 6>;
      using Takes = Numbers<17, 18, 19, 27, 28, 29, 30, 31, 32, 33, 34, 35, 37>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9>;
      using Fetches = Numbers<0, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V gg_x = in[2];
        const V gg_y = in[3];
        const V shared = slot[0];
        const V w = slot[1];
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
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        out[0] = w7 * gg_x + w9 * d + w6 * gg_y + w11 * x + w8 * y;
        out[1] = w2 * gg_y + w5 * d + w3 * gg_x + w4 * x + w10 * y;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, -1, 3, -1, -1, 19, 13>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 6>;
      using Takes = Numbers<>;
      using Keeps = Numbers<4, 5, 6, 7, 8, 9, 10, 11>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V gg_x = in[2];
        const V gg_y = in[3];
        const V raw = y - x;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += raw * raw;
        sum[3] += abs(raw);
        sum[4] += raw * gg_x;
        sum[5] += x * gg_x;
        sum[6] += raw * gg_y;
        sum[7] += y * gg_y;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[4];
        const V squared1 = slot[5];
        const V squared2 = slot[6];
        const V w = slot[7];
        const V g_out = slot[2];
        const V gg_c = slot[3];
        const V raw_dot_gg_x = slot[8];
        const V d_d_squared = slot[9];
        const V raw_dot_gg_y = slot[10];
        const V d_d_squared1 = slot[11];
        const V t = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w2 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V pq = gap * gap1;
        const V w3 = c * squared2 / pq;
        const V w4 = arsinhc_0(w3);
        const V bend = T(2.0) * w4;
        const V w5 = sqrt(pq);
        const V w6 = bend / w5;
        const auto w7 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared2;
        const auto w8 = squared2 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w7 | (w8 & (T(0.0) < w));
        const auto vanishes = squared2 == T(0.0);
        const V w9 = sqrt((vanishes ? T(1.0) : squared2));
        const V w10 = (vanishes ? T(0.0) : w9);
        const auto w11 = (((((c < T(0.0)) | w1) | outside) | w2) | outside1) | extreme;
        const V w12 = T(0.5) * (vanishes ? T(0.0) : w6 * g_out) / w9;
        const V d_bend = w10 * g_out / w5;
        const V w13 = T(0.5) * (w6 * d_bend) / w5;
        const V w14 = T(2.0) * d_bend;
        const V w15 = arsinhc_1(w3, w4);
        const V w16 = w14 * w15 / pq;
        const V d_pq = -(w3 * w16) - w13;
        const V d_squared = (vanishes ? T(0.0) : w12) + c * w16;
        const V w17 = d_squared + d_squared;
        const V d_gap = gap1 * d_pq;
        const V d_gap1 = gap * d_pq;
        const V w18 = c * d_gap1;
        const V d_squared1 = -w18;
        const V w19 = c * d_gap;
        const V d_squared2 = -w19;
        const V w20 = raw_dot_gg_y - raw_dot_gg_x;
        const V w21 = -d_d_squared - d_d_squared;
        const V d_d_gap = c * w21 - squared * gg_c;
        const V w22 = -d_d_squared1 - d_d_squared1;
        const V d_d_gap1 = c * w22 - squared1 * gg_c;
        const V d_d_pq = gap * d_d_gap1 + gap1 * d_d_gap;
        const V d_d_squared2 = w20 + w20;
        const V w23 = (c * d_d_squared2 + squared2 * gg_c - w3 * d_d_pq) / pq;
        const V w24 = d_d_pq / w5;
        const V w25 = T(0.5) * w24;
        const V d_d_bend = T(2.0) * (w15 * w23) - w6 * w25;
        const V w26 = d_d_bend / w5;
        const V w27 = (vanishes ? T(0.0) : d_d_squared2) / w9;
        const V w28 = (vanishes ? T(0.0) : T(0.5) * w27);
        const V w29 = T(0.5) * ((vanishes ? T(0.0) : g_out * w26) - w12 * w27) / w9;
        const V d_bend1 = (g_out * w28 - d_bend * w25) / w5;
        const V w30 = T(0.5) * (w13 * w24 - d_bend * w26 - w6 * d_bend1) / w5 - w16 * w23;
        const V w31 = w14 * w23 * arsinhc_2(w3, w4, w15) - w16 * d_d_pq + w15 * (T(2.0) * d_bend1);
        const V w32 = w31 / pq;
        const V d_pq1 = w30 - w3 * w32;
        const V d_squared3 = w16 * gg_c + (vanishes ? T(0.0) : w29) + c * w32;
        const V w33 = d_squared3 + d_squared3;
        const V d_gap2 = d_pq * d_d_gap1 + gap1 * d_pq1;
        const V d_gap3 = d_pq * d_d_gap + gap * d_pq1;
        const V d_squared4 = -(c * d_gap3) - d_gap1 * gg_c;
        const V d_squared5 = -(c * d_gap2) - d_gap * gg_c;
        slot[12] = -w17;
        slot[13] = w6 * w28 + w10 * w26;
        slot[14] = w33;
        slot[15] = w17 + (d_squared1 - w18);
        slot[16] = -w33;
        slot[17] = w17 + (d_squared2 - w19);
        slot[18] = d_squared4 + d_squared4;
        slot[20] = d_squared5 + d_squared5;
        const bool unusual = any(w11);
        if (by_c) {
          const V w34 = d_gap * w21 + d_gap1 * w22 + w16 * d_d_squared2 + squared2 * w32;
          slot[19] = w34 - squared1 * d_gap3 - squared * d_gap2;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 6>;
      using Takes = Numbers<12, 14, 15, 16, 17, 18, 20>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9>;
      using Fetches = Numbers<0, 5, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V gg_x = in[2];
        const V gg_y = in[3];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        const V w4 = slot[4];
        const V w5 = slot[5];
        const V w6 = slot[6];
        const V raw = y - x;
        out[0] = w4 * gg_x + w * gg_y + w3 * raw + w6 * x;
        out[1] = w2 * gg_y + w * gg_x + w1 * raw + w5 * y;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct sqdist {
  static constexpr int inputs = 4, slots = 11, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 10>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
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
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V t1 = c * squared1;
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V factor1 = (beyond1 ? limit / sqrt((beyond1 ? t1 : T(1.0))) : T(1.0));
        const V w = (factor < factor1 ? factor : factor1);
        slot[4] = t;
        slot[5] = t1;
        slot[6] = w;
        slot[7] = factor1 - w;
        slot[8] = w - factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<6, 7, 8>;
      using Keeps = Numbers<9>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        sum[0] += d * d;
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
        const V squared1 = slot[3];
        const V t1 = slot[5];
        const V d_dot_d = slot[9];
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w1 = limit * limit;
        const V t2 = (beyond ? w1 : t);
        const V gap = T(1.0) - t2;
        const auto w2 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w1 : t1);
        const V gap1 = T(1.0) - t3;
        const V pq = gap * gap1;
        const V bend = T(2.0) * arsinhc_0(c * d_dot_d / pq);
        slot[10] = d_dot_d * (bend * bend / pq);
        const bool unusual = any(((c < T(0.0)) | w) | w2);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, 5>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0, 1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V raw = y - x;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += raw * raw;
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
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V pq = gap * gap1;
        const V bend = T(2.0) * arsinhc_0(c * raw_dot_raw / pq);
        slot[5] = raw_dot_raw * (bend * bend / pq);
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | outside1);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
};

struct sqdist_backward {
  static constexpr int inputs = 5, slots = 22, by_c = 7;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, -1, 20>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<5>;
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
        slot[5] = t;
        slot[6] = w;
        slot[7] = w1;
        slot[8] = t1;
        slot[9] = w2;
        slot[10] = w3;
        slot[11] = w4;
        slot[12] = factor1 - w4;
        slot[13] = w4 - factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<11, 12, 13>;
      using Keeps = Numbers<14, 15, 16>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        sum[0] += d * d;
        sum[1] += y * d;
        sum[2] += x * d;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V t = slot[5];
        const V w = slot[6];
        const V w1 = slot[7];
        const V squared1 = slot[4];
        const V t1 = slot[8];
        const V w2 = slot[9];
        const V w3 = slot[10];
        const V shared = slot[11];
        const V w4 = slot[12];
        const V w5 = slot[13];
        const V d_dot_d = slot[14];
        const V g_out = slot[2];
        const V y_dot_d = slot[15];
        const V x_dot_d = slot[16];
        const auto w6 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w7 = limit * limit;
        const V t2 = (beyond ? w7 : t);
        const V gap = T(1.0) - t2;
        const auto w8 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w7 : t1);
        const V gap1 = T(1.0) - t3;
        const V pq = gap * gap1;
        const V w9 = c * d_dot_d / pq;
        const V w10 = arsinhc_0(w9);
        const V bend = T(2.0) * w10;
        const V w11 = bend * bend / pq;
        const V w12 = d_dot_d * g_out / pq;
        const V w13 = bend * w12;
        const V d_bend = w13 + w13;
        const V w14 = T(2.0) * d_bend * arsinhc_1(w9, w10) / pq;
        const V d_pq = -(w9 * w14) - w11 * w12;
        const V w15 = w11 * g_out + c * w14;
        const V w16 = w15 + w15;
        const V d_gap = gap1 * d_pq;
        const V d_gap1 = gap * d_pq;
        const V w17 = shared * w16;
        const V d_factor = w16 * y_dot_d;
        const V d_factor1 = -(w16 * x_dot_d);
        const V d_t = -d_gap1;
        const V w18 = (beyond1 ? -(T(0.5) * (w3 * ((beyond1 ? d_factor : T(0.0)) / w2)) / w2) : T(0.0));
        const V d_t1 = (beyond1 ? T(0.0) : d_t) + w18;
        const V d_squared = c * d_t1;
        const V d_t2 = -d_gap;
        const V w19 = (beyond ? -(T(0.5) * (w1 * ((beyond ? d_factor1 : T(0.0)) / w)) / w) : T(0.0));
        const V d_t3 = (beyond ? T(0.0) : d_t2) + w19;
        const V d_squared1 = c * d_t3;
        slot[17] = w17 + w4 * w16;
        slot[18] = w5 * w16 - w17;
        slot[19] = d_squared + d_squared;
        slot[21] = d_squared1 + d_squared1;
        const bool unusual = any(((c < T(0.0)) | w6) | w8);
        if (by_c) {
          slot[20] = d_dot_d * w14 + squared1 * d_t1 + squared * d_t3;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<11, 12, 13, 17, 18, 19, 21>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = slot[4];
        const V w4 = slot[5];
        const V w5 = slot[6];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        out[0] = w3 * d + w5 * x;
        out[1] = w2 * d + w4 * y;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, -1, 9>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V raw = y - x;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += raw * raw;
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
        const V g_out = slot[2];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V pq = gap * gap1;
        const V w2 = c * raw_dot_raw / pq;
        const V w3 = arsinhc_0(w2);
        const V bend = T(2.0) * w3;
        const V w4 = bend * bend / pq;
        const V w5 = raw_dot_raw * g_out / pq;
        const V w6 = bend * w5;
        const V d_bend = w6 + w6;
        const V w7 = T(2.0) * d_bend * arsinhc_1(w2, w3) / pq;
        const V d_pq = -(w2 * w7) - w4 * w5;
        const V w8 = w4 * g_out + c * w7;
        const V w9 = w8 + w8;
        const V d_gap = gap1 * d_pq;
        const V d_gap1 = gap * d_pq;
        const V w10 = c * d_gap1;
        const V d_squared = -w10;
        const V w11 = c * d_gap;
        const V d_squared1 = -w11;
        slot[6] = w9;
        slot[7] = -w9;
        slot[8] = d_squared - w10;
        slot[10] = d_squared1 - w11;
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | outside1);
        if (by_c) {
          slot[9] = raw_dot_raw * w7 - squared1 * d_gap1 - squared * d_gap;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<6, 7, 8, 10>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        const V raw = y - x;
        out[0] = w1 * raw + w3 * x;
        out[1] = w * raw + w2 * y;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct sqdist_double_backward {
  static constexpr int inputs = 8, slots = 37, by_c = 10;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, -1, 3, -1, -1, 35, 25>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 6>;
      using Takes = Numbers<>;
      using Keeps = Numbers<4, 5, 6, 7, 8, 9, 10>;
      using Writes = Numbers<>;
      using Fetches = Numbers<5, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V gg_x = in[2];
        const V gg_y = in[3];
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += x * gg_x;
        sum[3] += y * gg_y;
        sum[4] += y * gg_x;
        sum[5] += x * y;
        sum[6] += x * gg_y;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[4];
        const V squared1 = slot[5];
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
        slot[11] = t;
        slot[12] = w;
        slot[13] = w1;
        slot[14] = t1;
        slot[15] = w2;
        slot[16] = w3;
        slot[17] = w4;
        slot[18] = factor1 - w4;
        slot[19] = w4 - factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 6>;
      using Takes = Numbers<17, 18, 19>;
      using Keeps = Numbers<20, 21, 22, 23, 24>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V gg_x = in[2];
        const V gg_y = in[3];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        sum[0] += d * d;
        sum[1] += y * d;
        sum[2] += x * d;
        sum[3] += d * gg_x;
        sum[4] += d * gg_y;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[4];
        const V t = slot[11];
        const V w = slot[12];
        const V w1 = slot[13];
        const V squared1 = slot[5];
        const V t1 = slot[14];
        const V w2 = slot[15];
        const V w3 = slot[16];
        const V shared = slot[17];
        const V w4 = slot[18];
        const V w5 = slot[19];
        const V d_dot_d = slot[20];
        const V g_out = slot[2];
        const V y_dot_d = slot[21];
        const V x_dot_d = slot[22];
        const V gg_c = slot[3];
        const V d_dot_gg_x = slot[23];
        const V x_dot_gg_x = slot[6];
        const V d_dot_gg_y = slot[24];
        const V y_dot_gg_y = slot[7];
        const V y_dot_gg_x = slot[8];
        const V x_dot_y = slot[9];
        const V x_dot_gg_y = slot[10];
        const auto w6 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w7 = limit * limit;
        const V t2 = (beyond ? w7 : t);
        const V gap = T(1.0) - t2;
        const auto w8 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w7 : t1);
        const V gap1 = T(1.0) - t3;
        const V pq = gap * gap1;
        const V w9 = c * d_dot_d / pq;
        const V w10 = arsinhc_0(w9);
        const V bend = T(2.0) * w10;
        const V w11 = bend * bend / pq;
        const V w12 = d_dot_d * g_out / pq;
        const V w13 = bend * w12;
        const V d_bend = w13 + w13;
        const V w14 = T(2.0) * d_bend;
        const V w15 = arsinhc_1(w9, w10);
        const V w16 = w14 * w15 / pq;
        const V d_pq = -(w9 * w16) - w11 * w12;
        const V w17 = w11 * g_out + c * w16;
        const V w18 = w17 + w17;
        const V d_gap = gap1 * d_pq;
        const V d_gap1 = gap * d_pq;
        const V w19 = shared * w18;
        const V d_factor = w18 * y_dot_d;
        const V d_factor1 = -(w18 * x_dot_d);
        const V w20 = w19 + w4 * w18;
        const V w21 = w5 * w18 - w19;
        const V d_t = -d_gap1;
        const V w22 = (beyond1 ? d_factor : T(0.0)) / w2;
        const V w23 = T(0.5) * (w3 * w22) / w2;
        const V d_t1 = (beyond1 ? T(0.0) : d_t) + (beyond1 ? -w23 : T(0.0));
        const V d_squared = c * d_t1;
        const V d_t2 = -d_gap;
        const V w24 = (beyond ? d_factor1 : T(0.0)) / w;
        const V w25 = T(0.5) * (w1 * w24) / w;
        const V d_t3 = (beyond ? T(0.0) : d_t2) + (beyond ? -w25 : T(0.0));
        const V d_squared1 = c * d_t3;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w26 = (beyond ? d_d_t : T(0.0)) / w;
        const V w27 = T(0.5) * w26;
        const V w28 = w1 * w27 / w;
        const V d_d_factor = (beyond ? -w28 : T(0.0));
        const V d_d_squared1 = y_dot_gg_y + y_dot_gg_y;
        const V d_d_t2 = c * d_d_squared1 + squared1 * gg_c;
        const V d_d_t3 = (beyond1 ? T(0.0) : d_d_t2);
        const V w29 = (beyond1 ? d_d_t2 : T(0.0)) / w2;
        const V w30 = T(0.5) * w29;
        const V w31 = w3 * w30 / w2;
        const V d_d_factor1 = (beyond1 ? -w31 : T(0.0));
        const V w32 = w18 * d_d_factor;
        const V w33 = w18 * d_d_factor1;
        const V w34 = w5 * d_dot_gg_x - x_dot_d * d_d_factor + y_dot_d * d_d_factor1;
        const V w35 = w34 + w4 * d_dot_gg_y + shared * (d_dot_gg_y - d_dot_gg_x);
        const V d_d_pq = -(gap1 * d_d_t1) - gap * d_d_t3;
        const V w36 = w35 + w35;
        const V w37 = (c * w36 + d_dot_d * gg_c - w9 * d_d_pq) / pq;
        const V d_d_bend = T(2.0) * (w15 * w37);
        const V w38 = d_d_bend + d_d_bend;
        const V w39 = (bend * w38 - w11 * d_d_pq) / pq;
        const V w40 = (g_out * w36 - w12 * d_d_pq) / pq;
        const V w41 = bend * w40;
        const V d_bend1 = w41 + (w12 * w38 + w41);
        const V w42 = w14 * w37 * arsinhc_2(w9, w10, w15) - w16 * d_d_pq + w15 * (T(2.0) * d_bend1);
        const V w43 = w42 / pq;
        const V d_pq1 = -(w12 * w39) - w16 * w37 - w11 * w40 - w9 * w43;
        const V w44 = w16 * gg_c + g_out * w39 + c * w43;
        const V w45 = w44 + w44;
        const V d_gap2 = gap1 * d_pq1 - d_pq * d_d_t3;
        const V d_gap3 = gap * d_pq1 - d_pq * d_d_t1;
        const V w46 = shared * w20;
        const V w47 = shared * w21;
        const V w48 = shared * w32;
        const V w49 = shared * w33;
        const V w50 = shared * w45;
        const V w51 = w20 * y_dot_gg_y + w21 * y_dot_gg_x - w32 * x_dot_y + squared1 * w33;
        const V d_factor2 = w18 * d_dot_gg_y + (w51 + y_dot_d * w45);
        const V w52 = w20 * x_dot_gg_y + w21 * x_dot_gg_x - squared * w32 + w33 * x_dot_y;
        const V d_factor3 = -(w18 * d_dot_gg_x + (w52 + x_dot_d * w45));
        const V d_t4 = -d_gap3;
        const V w53 = w23 * w29 + w22 * w31 - w3 * (((beyond1 ? d_factor2 : T(0.0)) - w22 * w30) / w2);
        const V d_t5 = (beyond1 ? T(0.0) : d_t4) + (beyond1 ? T(0.5) * w53 / w2 : T(0.0));
        const V d_squared2 = d_t1 * gg_c + c * d_t5;
        const V d_t6 = -d_gap2;
        const V w54 = w25 * w26 + w24 * w28 - w1 * (((beyond ? d_factor3 : T(0.0)) - w24 * w27) / w);
        const V d_t7 = (beyond ? T(0.0) : d_t6) + (beyond ? T(0.5) * w54 / w : T(0.0));
        const V d_squared3 = d_t3 * gg_c + c * d_t7;
        slot[25] = d_dot_d * w39 + w11 * w36;
        slot[26] = w46 + (d_squared + d_squared + w4 * w20);
        slot[27] = w47 + w4 * w21;
        slot[28] = -w48 - w4 * w32;
        slot[29] = w50 + (w33 + w4 * w45);
        slot[30] = w5 * w20 - w46;
        slot[31] = d_squared1 + d_squared1 + w5 * w21 - w47;
        slot[32] = w5 * w33 - w49;
        slot[33] = w5 * w45 - w32 - w50;
        slot[34] = d_squared2 + (w49 + w4 * w33 + d_squared2);
        slot[36] = d_squared3 + (w48 - w5 * w32 + d_squared3);
        const bool unusual = any(((c < T(0.0)) | w6) | w8);
        if (by_c) {
          const V w55 = d_t3 * d_d_squared + d_t1 * d_d_squared1 + w16 * w36 + d_dot_d * w43;
          slot[35] = w55 + squared1 * d_t5 + squared * d_t7;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 6>;
      using Takes = Numbers<17, 18, 19, 26, 27, 28, 29, 30, 31, 32, 33, 34, 36>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9>;
      using Fetches = Numbers<0, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V gg_x = in[2];
        const V gg_y = in[3];
        const V shared = slot[0];
        const V w = slot[1];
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
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        out[0] = w7 * gg_x + w9 * d + w6 * gg_y + w11 * x + w8 * y;
        out[1] = w2 * gg_y + w5 * d + w3 * gg_x + w4 * x + w10 * y;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, -1, 3, -1, -1, 18, 12>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 6>;
      using Takes = Numbers<>;
      using Keeps = Numbers<4, 5, 6, 7, 8, 9, 10>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V gg_x = in[2];
        const V gg_y = in[3];
        const V raw = y - x;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += raw * raw;
        sum[3] += raw * gg_x;
        sum[4] += x * gg_x;
        sum[5] += raw * gg_y;
        sum[6] += y * gg_y;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[4];
        const V squared1 = slot[5];
        const V raw_dot_raw = slot[6];
        const V g_out = slot[2];
        const V gg_c = slot[3];
        const V raw_dot_gg_x = slot[7];
        const V d_d_squared = slot[8];
        const V raw_dot_gg_y = slot[9];
        const V d_d_squared1 = slot[10];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V pq = gap * gap1;
        const V w2 = c * raw_dot_raw / pq;
        const V w3 = arsinhc_0(w2);
        const V bend = T(2.0) * w3;
        const V w4 = bend * bend / pq;
        const V w5 = raw_dot_raw * g_out / pq;
        const V w6 = bend * w5;
        const V d_bend = w6 + w6;
        const V w7 = T(2.0) * d_bend;
        const V w8 = arsinhc_1(w2, w3);
        const V w9 = w7 * w8 / pq;
        const V d_pq = -(w2 * w9) - w4 * w5;
        const V w10 = w4 * g_out + c * w9;
        const V w11 = w10 + w10;
        const V d_gap = gap1 * d_pq;
        const V d_gap1 = gap * d_pq;
        const V w12 = c * d_gap1;
        const V d_squared = -w12;
        const V w13 = c * d_gap;
        const V d_squared1 = -w13;
        const V w14 = raw_dot_gg_y - raw_dot_gg_x;
        const V w15 = -d_d_squared - d_d_squared;
        const V d_d_gap = c * w15 - squared * gg_c;
        const V w16 = -d_d_squared1 - d_d_squared1;
        const V d_d_gap1 = c * w16 - squared1 * gg_c;
        const V d_d_pq = gap * d_d_gap1 + gap1 * d_d_gap;
        const V w17 = w14 + w14;
        const V w18 = (c * w17 + raw_dot_raw * gg_c - w2 * d_d_pq) / pq;
        const V d_d_bend = T(2.0) * (w8 * w18);
        const V w19 = d_d_bend + d_d_bend;
        const V w20 = (bend * w19 - w4 * d_d_pq) / pq;
        const V w21 = (g_out * w17 - w5 * d_d_pq) / pq;
        const V w22 = bend * w21;
        const V d_bend1 = w22 + (w5 * w19 + w22);
        const V w23 = w7 * w18 * arsinhc_2(w2, w3, w8) - w9 * d_d_pq + w8 * (T(2.0) * d_bend1);
        const V w24 = w23 / pq;
        const V d_pq1 = -(w5 * w20) - w9 * w18 - w4 * w21 - w2 * w24;
        const V w25 = w9 * gg_c + g_out * w20 + c * w24;
        const V w26 = w25 + w25;
        const V d_gap2 = d_pq * d_d_gap1 + gap1 * d_pq1;
        const V d_gap3 = d_pq * d_d_gap + gap * d_pq1;
        const V d_squared2 = -(c * d_gap3) - d_gap1 * gg_c;
        const V d_squared3 = -(c * d_gap2) - d_gap * gg_c;
        slot[11] = -w11;
        slot[12] = raw_dot_raw * w20 + w4 * w17;
        slot[13] = w26;
        slot[14] = w11 + (d_squared - w12);
        slot[15] = -w26;
        slot[16] = w11 + (d_squared1 - w13);
        slot[17] = d_squared2 + d_squared2;
        slot[19] = d_squared3 + d_squared3;
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | outside1);
        if (by_c) {
          const V w27 = d_gap * w15 + d_gap1 * w16 + w9 * w17 + raw_dot_raw * w24 - squared1 * d_gap3;
          slot[18] = w27 - squared * d_gap2;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 6>;
      using Takes = Numbers<11, 13, 14, 15, 16, 17, 19>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9>;
      using Fetches = Numbers<0, 5, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V gg_x = in[2];
        const V gg_y = in[3];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        const V w4 = slot[4];
        const V w5 = slot[5];
        const V w6 = slot[6];
        const V raw = y - x;
        out[0] = w4 * gg_x + w * gg_y + w3 * raw + w6 * x;
        out[1] = w2 * gg_y + w * gg_x + w1 * raw + w5 * y;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct dist0 {
  static constexpr int inputs = 3, slots = 7, by_c = -1;
  struct General {
    using Places = Numbers<-1, 0, 1, 6>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
      using Writes = Numbers<>;
      using Fetches = Numbers<>;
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
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        slot[3] = t;
        slot[4] = factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<4>;
      using Keeps = Numbers<5>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V factor = slot[0];
        sum[0] += abs(factor * x);
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V t = slot[3];
        const V factor = slot[4];
        const V w = slot[5];
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V squared1 = factor * (squared * factor);
        const auto w2 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared1;
        const auto w3 = squared1 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w2 | (w3 & (T(0.0) < w));
        const auto vanishes = squared1 == T(0.0);
        const V w4 = T(2.0) * artanhc_0(t1) * (vanishes ? T(0.0) : sqrt((vanishes ? T(1.0) : squared1)));
        slot[6] = w4;
        const bool unusual = any(((c < T(0.0)) | w1) | extreme);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3>;
  };
  struct Calm {
    using Places = Numbers<-1, 0, 1, 4>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
        sum[1] += abs(x);
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V w = slot[3];
        const V t = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const auto w2 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared;
        const auto w3 = squared < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w2 | (w3 & (T(0.0) < w));
        const auto vanishes = squared == T(0.0);
        const V w4 = T(2.0) * artanhc_0(t) * (vanishes ? T(0.0) : sqrt((vanishes ? T(1.0) : squared)));
        slot[4] = w4;
        const bool unusual = any((((c < T(0.0)) | w1) | outside) | extreme);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
};

struct dist0_backward {
  static constexpr int inputs = 4, slots = 11, by_c = 5;
  struct General {
    using Places = Numbers<-1, 0, 1, 2, -1, 10>;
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
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        const V t1 = (beyond ? limit * limit : t);
        const V w2 = artanhc_0(t1);
        const V w3 = squared * factor;
        const V squared1 = factor * w3;
        const auto vanishes = squared1 == T(0.0);
        const V w4 = sqrt((vanishes ? T(1.0) : squared1));
        const V d_squared = (vanishes ? T(0.0) : T(0.5) * (vanishes ? T(0.0) : T(2.0) * w2 * g_out) / w4);
        const V w5 = factor * d_squared;
        const V d_factor = w3 * d_squared + squared * w5;
        const V d_t = T(2.0) * ((vanishes ? T(0.0) : w4) * g_out) * artanhc_1(t1, w2);
        const V w6 = (beyond ? -(T(0.5) * (w1 * ((beyond ? d_factor : T(0.0)) / w)) / w) : T(0.0));
        const V d_t1 = (beyond ? T(0.0) : d_t) + w6;
        const V d_squared1 = factor * w5 + c * d_t1;
        slot[4] = t;
        slot[5] = factor;
        slot[6] = squared1;
        slot[7] = d_t1;
        slot[8] = d_squared1 + d_squared1;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<5, 8>;
      using Keeps = Numbers<9>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V factor = slot[0];
        const V w = slot[1];
        sum[0] += abs(factor * x);
        out[0] = w * x;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[3];
        const V t = slot[4];
        const V squared1 = slot[6];
        const V w = slot[9];
        const V d_t = slot[7];
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto w2 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared1;
        const auto w3 = squared1 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w2 | (w3 & (T(0.0) < w));
        const bool unusual = any(((c < T(0.0)) | w1) | extreme);
        if (by_c) {
          slot[10] = squared * d_t;
        }
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3>;
  };
  struct Calm {
    using Places = Numbers<-1, 0, 1, 2, -1, 5>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        sum[0] += x * x;
        sum[1] += abs(x);
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[3];
        const V w = slot[4];
        const V g_out = slot[2];
        const V t = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w2 = artanhc_0(t);
        const auto w3 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared;
        const auto w4 = squared < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w3 | (w4 & (T(0.0) < w));
        const auto vanishes = squared == T(0.0);
        const V w5 = sqrt((vanishes ? T(1.0) : squared));
        const V w6 = (vanishes ? T(0.0) : T(0.5) * (vanishes ? T(0.0) : T(2.0) * w2 * g_out) / w5);
        const V d_t = T(2.0) * ((vanishes ? T(0.0) : w5) * g_out) * artanhc_1(t, w2);
        const V d_squared = w6 + c * d_t;
        slot[6] = d_squared + d_squared;
        const bool unusual = any((((c < T(0.0)) | w1) | outside) | extreme);
        if (by_c) {
          slot[5] = squared * d_t;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<6>;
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

struct dist0_double_backward {
  static constexpr int inputs = 6, slots = 21, by_c = 7;
  struct General {
    using Places = Numbers<-1, 0, 1, 2, -1, 3, -1, 20, 19>;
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
        const V x_dot_gg_x = slot[5];
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        const V t1 = (beyond ? limit * limit : t);
        const V w2 = artanhc_0(t1);
        const V w3 = T(2.0) * w2;
        const V w4 = squared * factor;
        const V squared1 = factor * w4;
        const auto vanishes = squared1 == T(0.0);
        const V w5 = sqrt((vanishes ? T(1.0) : squared1));
        const V w6 = (vanishes ? T(0.0) : w5);
        const V w7 = T(0.5) * (vanishes ? T(0.0) : w3 * g_out) / w5;
        const V d_squared = (vanishes ? T(0.0) : w7);
        const V w8 = factor * d_squared;
        const V d_factor = w4 * d_squared + squared * w8;
        const V w9 = T(2.0) * (w6 * g_out);
        const V w10 = artanhc_1(t1, w2);
        const V d_t = w9 * w10;
        const V w11 = (beyond ? d_factor : T(0.0)) / w;
        const V w12 = T(0.5) * (w1 * w11) / w;
        const V d_t1 = (beyond ? T(0.0) : d_t) + (beyond ? -w12 : T(0.0));
        const V d_squared1 = factor * w8 + c * d_t1;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w13 = (beyond ? d_d_t : T(0.0)) / w;
        const V w14 = T(0.5) * w13;
        const V w15 = w1 * w14 / w;
        const V d_d_factor = (beyond ? -w15 : T(0.0));
        const V w16 = T(2.0) * (w10 * d_d_t1);
        const V w17 = squared * d_d_factor + factor * d_d_squared;
        const V d_d_squared1 = factor * w17 + w4 * d_d_factor;
        const V w18 = (vanishes ? T(0.0) : d_d_squared1) / w5;
        const V w19 = (vanishes ? T(0.0) : T(0.5) * w18);
        const V d_squared2 = (vanishes ? T(0.0) : T(0.5) * ((vanishes ? T(0.0) : g_out * w16) - w7 * w18) / w5);
        const V w20 = d_squared * d_d_factor + factor * d_squared2;
        const V d_factor1 = w8 * d_d_squared + d_squared * w17 + w4 * d_squared2 + squared * w20;
        const V d_t2 = w9 * d_d_t1 * artanhc_2(t1, w2, w10) + w10 * (T(2.0) * (g_out * w19));
        const V w21 = w12 * w13 + w11 * w15 - w1 * (((beyond ? d_factor1 : T(0.0)) - w11 * w14) / w);
        const V d_t3 = (beyond ? T(0.0) : d_t2) + (beyond ? T(0.5) * w21 / w : T(0.0));
        const V d_squared3 = d_t1 * gg_c + w8 * d_d_factor + factor * w20 + c * d_t3;
        slot[6] = t;
        slot[7] = factor;
        slot[8] = w3;
        slot[9] = squared1;
        slot[10] = w6;
        slot[11] = d_t1;
        slot[12] = d_squared1 + d_squared1;
        slot[13] = d_d_squared;
        slot[14] = w16;
        slot[15] = w19;
        slot[16] = d_t3;
        slot[17] = d_squared3 + d_squared3;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<7, 12, 17>;
      using Keeps = Numbers<18>;
      using Writes = Numbers<6>;
      using Fetches = Numbers<0, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V gg_x = in[1];
        const V factor = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        sum[0] += abs(factor * x);
        out[0] = w * gg_x + w1 * x;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[4];
        const V t = slot[6];
        const V w = slot[8];
        const V squared1 = slot[9];
        const V w1 = slot[18];
        const V w2 = slot[10];
        const V d_t = slot[11];
        const V d_d_squared = slot[13];
        const V w3 = slot[14];
        const V w4 = slot[15];
        const V d_t1 = slot[16];
        const auto w5 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto w6 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared1;
        const auto w7 = squared1 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w6 | (w7 & (T(0.0) < w1));
        slot[19] = w * w4 + w2 * w3;
        const bool unusual = any(((c < T(0.0)) | w5) | extreme);
        if (by_c) {
          slot[20] = d_t * d_d_squared + squared * d_t1;
        }
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3>;
  };
  struct Calm {
    using Places = Numbers<-1, 0, 1, 2, -1, 3, -1, 9, 8>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<4, 5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V gg_x = in[1];
        sum[0] += x * x;
        sum[1] += abs(x);
        sum[2] += x * gg_x;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[4];
        const V w = slot[5];
        const V g_out = slot[2];
        const V gg_c = slot[3];
        const V x_dot_gg_x = slot[6];
        const V t = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w2 = artanhc_0(t);
        const V w3 = T(2.0) * w2;
        const auto w4 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared;
        const auto w5 = squared < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w4 | (w5 & (T(0.0) < w));
        const auto vanishes = squared == T(0.0);
        const V w6 = sqrt((vanishes ? T(1.0) : squared));
        const V w7 = (vanishes ? T(0.0) : w6);
        const V w8 = T(0.5) * (vanishes ? T(0.0) : w3 * g_out) / w6;
        const V w9 = T(2.0) * (w7 * g_out);
        const V w10 = artanhc_1(t, w2);
        const V d_t = w9 * w10;
        const V d_squared = (vanishes ? T(0.0) : w8) + c * d_t;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V w11 = T(2.0) * (w10 * d_d_t);
        const V w12 = (vanishes ? T(0.0) : d_d_squared) / w6;
        const V w13 = (vanishes ? T(0.0) : T(0.5) * w12);
        const V w14 = (vanishes ? T(0.0) : T(0.5) * ((vanishes ? T(0.0) : g_out * w11) - w8 * w12) / w6);
        const V d_t1 = w9 * d_d_t * artanhc_2(t, w2, w10) + w10 * (T(2.0) * (g_out * w13));
        const V d_squared1 = d_t * gg_c + w14 + c * d_t1;
        slot[7] = d_squared + d_squared;
        slot[8] = w3 * w13 + w7 * w11;
        slot[10] = d_squared1 + d_squared1;
        const bool unusual = any((((c < T(0.0)) | w1) | outside) | extreme);
        if (by_c) {
          slot[9] = d_t * d_d_squared + squared * d_t1;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<7, 10>;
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
};

}  // namespace

extern const Kernel distances_kernels[] = {
    describe<dist>("dist"),
    describe<dist_backward>("dist_backward"),
    describe<dist_double_backward>("dist_double_backward"),
    describe<sqdist>("sqdist"),
    describe<sqdist_backward>("sqdist_backward"),
    describe<sqdist_double_backward>("sqdist_double_backward"),
    describe<dist0>("dist0"),
    describe<dist0_backward>("dist0_backward"),
    describe<dist0_double_backward>("dist0_double_backward"),
    {},
};

}  // namespace HYPKERN_ISA
