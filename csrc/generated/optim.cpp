// Generated from hypkern/_formulas by `python -m hypkern._codegen`. Do not edit.
#include "../sweep.h"
#include "special.h"

namespace HYPKERN_ISA {
namespace {

struct adam {
  static constexpr int inputs = 12, slots = 40, by_c = -1;
  using Places = Numbers<-1, -1, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, -1, -1, 22>;
  struct Step0 {
    static constexpr int space = 0;
    using Reads = Numbers<0>;
    using Takes = Numbers<>;
    using Keeps = Numbers<9>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      sum[0] += T(0.00390625) * abs(x);
    }
  };
  struct Step1 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V c = slot[7];
      const V w = slot[9];
      const V w1 = (c < T(0.0) ? sqrt(c) : c);
      const V w2 = T(0.000244140625) * sqrt(w1);
      const V reach = w2 * w;
      slot[10] = w1;
      slot[11] = w2;
      slot[12] = T(1.0) / (reach < T(1.0) ? T(1.0) : reach);
      return false;
    }
  };
  struct Step2 {
    static constexpr int space = 0;
    using Reads = Numbers<0>;
    using Takes = Numbers<12>;
    using Keeps = Numbers<13>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V w = slot[0];
      const V v = w * x;
      sum[0] += v * v;
    }
  };
  struct Step3 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V decay = slot[1];
      const V limit = slot[8];
      const V w = slot[10];
      const V v_dot_v = slot[13];
      const V w1 = cap(v_dot_v, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
      const V t = w * w1;
      const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
      const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
      slot[14] = t;
      slot[15] = factor;
      slot[16] = decay * factor;
      return false;
    }
  };
  struct Step4 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1>;
    using Takes = Numbers<12, 16>;
    using Keeps = Numbers<17>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V w = slot[0];
      const V w1 = slot[1];
      const V v = w * x;
      const V u = grad + w1 * v;
      sum[0] += u * u;
    }
  };
  struct Step5 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V square = slot[0];
      const V mean_rate = slot[2];
      const V square_rate = slot[3];
      const V stride = slot[4];
      const V boost = slot[5];
      const V eps = slot[6];
      const V limit = slot[8];
      const V t = slot[14];
      const V u_dot_u = slot[17];
      const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
      const V w = limit * limit;
      const V t1 = (beyond ? w : t);
      const V gap = T(1.0) - t1;
      const V w1 = gap * (T(0.25) * gap);
      const V w2 = cap(u_dot_u, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
      const V square1 = square * (T(1.0) - square_rate) + square_rate * (w1 * w2);
      slot[18] = w;
      slot[19] = gap;
      slot[20] = T(1.0) - mean_rate;
      slot[21] = mean_rate * w1;
      slot[22] = square1;
      slot[23] = -(stride / (eps + sqrt(boost * square1)));
      return false;
    }
  };
  struct Step6 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1, 2>;
    using Takes = Numbers<12, 15, 16, 20, 21, 23>;
    using Keeps = Numbers<24>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V mean = in[2];
      const V w = slot[0];
      const V factor = slot[1];
      const V w1 = slot[2];
      const V w2 = slot[3];
      const V w3 = slot[4];
      const V w4 = slot[5];
      const V v = w * x;
      const V u = grad + w1 * v;
      const V mean1 = w2 * mean + w3 * u;
      const V v1 = factor * v + w4 * mean1;
      sum[0] += T(0.00390625) * abs(v1);
    }
  };
  struct Step7 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V w = slot[11];
      const V w1 = slot[24];
      const V reach = w * w1;
      slot[25] = T(1.0) / (reach < T(1.0) ? T(1.0) : reach);
      return false;
    }
  };
  struct Step8 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1, 2>;
    using Takes = Numbers<12, 15, 16, 20, 21, 23, 25>;
    using Keeps = Numbers<26, 27>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V mean = in[2];
      const V w = slot[0];
      const V factor = slot[1];
      const V w1 = slot[2];
      const V w2 = slot[3];
      const V w3 = slot[4];
      const V w4 = slot[5];
      const V w5 = slot[6];
      const V v = w * x;
      const V u = grad + w1 * v;
      const V mean1 = w2 * mean + w3 * u;
      const V v1 = factor * v + w4 * mean1;
      const V v2 = w5 * v1;
      sum[0] += v2 * v2;
      sum[1] += mean1 * v2;
    }
  };
  struct Step9 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V limit = slot[8];
      const V w = slot[10];
      const V factor = slot[15];
      const V w1 = slot[18];
      const V v_dot_v = slot[26];
      const V w2 = cap(v_dot_v, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
      const V t = w * w2;
      const auto beyond = w1 < t;
      const V factor1 = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
      const V w3 = (factor < factor1 ? factor : factor1);
      slot[28] = w2;
      slot[29] = t;
      slot[30] = factor1;
      slot[31] = w3;
      slot[32] = factor1 - w3;
      slot[33] = w3 - factor;
      return false;
    }
  };
  struct Step10 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1, 2>;
    using Takes = Numbers<12, 15, 16, 20, 21, 23, 25, 31, 32, 33>;
    using Keeps = Numbers<34, 35, 36>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V mean = in[2];
      const V w = slot[0];
      const V factor = slot[1];
      const V w1 = slot[2];
      const V w2 = slot[3];
      const V w3 = slot[4];
      const V w4 = slot[5];
      const V w5 = slot[6];
      const V shared = slot[7];
      const V w6 = slot[8];
      const V w7 = slot[9];
      const V v = w * x;
      const V u = grad + w1 * v;
      const V mean1 = w2 * mean + w3 * u;
      const V v1 = factor * v + w4 * mean1;
      const V v2 = w5 * v1;
      const V raw = v2 - v;
      const V d = shared * raw + w6 * v2 + w7 * v;
      sum[0] += d * d;
      sum[1] += mean1 * d;
      sum[2] += v2 * d;
    }
  };
  struct Step11 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V w = slot[10];
      const V w1 = slot[18];
      const V gap = slot[19];
      const V w2 = slot[28];
      const V t = slot[29];
      const V factor = slot[30];
      const V d_dot_d = slot[34];
      const V mean_dot_d = slot[35];
      const V mean_dot_v = slot[27];
      const V v_dot_d = slot[36];
      const auto beyond = w1 < t;
      const V t1 = (beyond ? w1 : t);
      const V gap1 = T(1.0) - t1;
      const V w3 = gap1 / gap;
      const V w4 = cap(d_dot_d, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
      const V k = w * w4;
      const V denominator = k + gap * gap1;
      const V w5 = k + (gap + gap1);
      const auto w6 = abs(mean_dot_d) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
      const V w7 = factor * (w * (w6 ? mean_dot_d : T(0.0)));
      const auto w8 = abs(mean_dot_v) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
      const V w9 = w * (factor * (w8 ? mean_dot_v : T(0.0)));
      const auto w10 = abs(v_dot_d) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
      const V w11 = (w10 ? v_dot_d : T(0.0));
      const V w12 = -(T(2.0) * (w * (factor * (w2 * w7) - factor * (w9 * w11)))) - w5 * w9;
      const V w13 = (w5 * w7 + T(2.0) * (factor * (w * (w7 * w11 - w4 * w9)))) / denominator;
      slot[37] = w3;
      slot[38] = w3 * w13;
      slot[39] = w3 * (w12 / denominator);
      return false;
    }
  };
  struct Step12 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1, 2>;
    using Takes = Numbers<12, 15, 16, 20, 21, 23, 25, 30, 37, 31, 32, 33, 38, 39>;
    using Keeps = Numbers<>;
    using Writes = Numbers<12, 13>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V mean = in[2];
      const V w = slot[0];
      const V factor = slot[1];
      const V w1 = slot[2];
      const V w2 = slot[3];
      const V w3 = slot[4];
      const V w4 = slot[5];
      const V w5 = slot[6];
      const V factor1 = slot[7];
      const V w6 = slot[8];
      const V shared = slot[9];
      const V w7 = slot[10];
      const V w8 = slot[11];
      const V w9 = slot[12];
      const V w10 = slot[13];
      const V v = w * x;
      const V u = grad + w1 * v;
      const V mean1 = w2 * mean + w3 * u;
      const V v1 = factor * v + w4 * mean1;
      const V v2 = w5 * v1;
      const V raw = v2 - v;
      const V d = shared * raw + w7 * v2 + w8 * v;
      out[0] = factor1 * v2;
      out[1] = w6 * mean1 + w9 * v2 + w10 * d;
    }
  };
  using Steps = Sequence<Step0, Step1, Step2, Step3, Step4, Step5, Step6, Step7, Step8, Step9, Step10, Step11, Step12>;
};

struct amsgrad {
  static constexpr int inputs = 13, slots = 42, by_c = -1;
  using Places = Numbers<-1, -1, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, -1, -1, 23, 24>;
  struct Step0 {
    static constexpr int space = 0;
    using Reads = Numbers<0>;
    using Takes = Numbers<>;
    using Keeps = Numbers<10>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      sum[0] += T(0.00390625) * abs(x);
    }
  };
  struct Step1 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V c = slot[8];
      const V w = slot[10];
      const V w1 = (c < T(0.0) ? sqrt(c) : c);
      const V w2 = T(0.000244140625) * sqrt(w1);
      const V reach = w2 * w;
      slot[11] = w1;
      slot[12] = w2;
      slot[13] = T(1.0) / (reach < T(1.0) ? T(1.0) : reach);
      return false;
    }
  };
  struct Step2 {
    static constexpr int space = 0;
    using Reads = Numbers<0>;
    using Takes = Numbers<13>;
    using Keeps = Numbers<14>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V w = slot[0];
      const V v = w * x;
      sum[0] += v * v;
    }
  };
  struct Step3 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V decay = slot[2];
      const V limit = slot[9];
      const V w = slot[11];
      const V v_dot_v = slot[14];
      const V w1 = cap(v_dot_v, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
      const V t = w * w1;
      const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
      const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
      slot[15] = t;
      slot[16] = factor;
      slot[17] = decay * factor;
      return false;
    }
  };
  struct Step4 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1>;
    using Takes = Numbers<13, 17>;
    using Keeps = Numbers<18>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V w = slot[0];
      const V w1 = slot[1];
      const V v = w * x;
      const V u = grad + w1 * v;
      sum[0] += u * u;
    }
  };
  struct Step5 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V square = slot[0];
      const V largest = slot[1];
      const V mean_rate = slot[3];
      const V square_rate = slot[4];
      const V stride = slot[5];
      const V boost = slot[6];
      const V eps = slot[7];
      const V limit = slot[9];
      const V t = slot[15];
      const V u_dot_u = slot[18];
      const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
      const V w = limit * limit;
      const V t1 = (beyond ? w : t);
      const V gap = T(1.0) - t1;
      const V w1 = gap * (T(0.25) * gap);
      const V w2 = cap(u_dot_u, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
      const V square1 = square * (T(1.0) - square_rate) + square_rate * (w1 * w2);
      const V square2 = (square1 < largest ? largest : square1);
      slot[19] = w;
      slot[20] = gap;
      slot[21] = T(1.0) - mean_rate;
      slot[22] = mean_rate * w1;
      slot[23] = square1;
      slot[24] = square2;
      slot[25] = -(stride / (eps + sqrt(boost * square2)));
      return false;
    }
  };
  struct Step6 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1, 2>;
    using Takes = Numbers<13, 16, 17, 21, 22, 25>;
    using Keeps = Numbers<26>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V mean = in[2];
      const V w = slot[0];
      const V factor = slot[1];
      const V w1 = slot[2];
      const V w2 = slot[3];
      const V w3 = slot[4];
      const V w4 = slot[5];
      const V v = w * x;
      const V u = grad + w1 * v;
      const V mean1 = w2 * mean + w3 * u;
      const V v1 = factor * v + w4 * mean1;
      sum[0] += T(0.00390625) * abs(v1);
    }
  };
  struct Step7 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V w = slot[12];
      const V w1 = slot[26];
      const V reach = w * w1;
      slot[27] = T(1.0) / (reach < T(1.0) ? T(1.0) : reach);
      return false;
    }
  };
  struct Step8 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1, 2>;
    using Takes = Numbers<13, 16, 17, 21, 22, 25, 27>;
    using Keeps = Numbers<28, 29>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V mean = in[2];
      const V w = slot[0];
      const V factor = slot[1];
      const V w1 = slot[2];
      const V w2 = slot[3];
      const V w3 = slot[4];
      const V w4 = slot[5];
      const V w5 = slot[6];
      const V v = w * x;
      const V u = grad + w1 * v;
      const V mean1 = w2 * mean + w3 * u;
      const V v1 = factor * v + w4 * mean1;
      const V v2 = w5 * v1;
      sum[0] += v2 * v2;
      sum[1] += mean1 * v2;
    }
  };
  struct Step9 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V limit = slot[9];
      const V w = slot[11];
      const V factor = slot[16];
      const V w1 = slot[19];
      const V v_dot_v = slot[28];
      const V w2 = cap(v_dot_v, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
      const V t = w * w2;
      const auto beyond = w1 < t;
      const V factor1 = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
      const V w3 = (factor < factor1 ? factor : factor1);
      slot[30] = w2;
      slot[31] = t;
      slot[32] = factor1;
      slot[33] = w3;
      slot[34] = factor1 - w3;
      slot[35] = w3 - factor;
      return false;
    }
  };
  struct Step10 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1, 2>;
    using Takes = Numbers<13, 16, 17, 21, 22, 25, 27, 33, 34, 35>;
    using Keeps = Numbers<36, 37, 38>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V mean = in[2];
      const V w = slot[0];
      const V factor = slot[1];
      const V w1 = slot[2];
      const V w2 = slot[3];
      const V w3 = slot[4];
      const V w4 = slot[5];
      const V w5 = slot[6];
      const V shared = slot[7];
      const V w6 = slot[8];
      const V w7 = slot[9];
      const V v = w * x;
      const V u = grad + w1 * v;
      const V mean1 = w2 * mean + w3 * u;
      const V v1 = factor * v + w4 * mean1;
      const V v2 = w5 * v1;
      const V raw = v2 - v;
      const V d = shared * raw + w6 * v2 + w7 * v;
      sum[0] += d * d;
      sum[1] += mean1 * d;
      sum[2] += v2 * d;
    }
  };
  struct Step11 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V w = slot[11];
      const V w1 = slot[19];
      const V gap = slot[20];
      const V w2 = slot[30];
      const V t = slot[31];
      const V factor = slot[32];
      const V d_dot_d = slot[36];
      const V mean_dot_d = slot[37];
      const V mean_dot_v = slot[29];
      const V v_dot_d = slot[38];
      const auto beyond = w1 < t;
      const V t1 = (beyond ? w1 : t);
      const V gap1 = T(1.0) - t1;
      const V w3 = gap1 / gap;
      const V w4 = cap(d_dot_d, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
      const V k = w * w4;
      const V denominator = k + gap * gap1;
      const V w5 = k + (gap + gap1);
      const auto w6 = abs(mean_dot_d) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
      const V w7 = factor * (w * (w6 ? mean_dot_d : T(0.0)));
      const auto w8 = abs(mean_dot_v) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
      const V w9 = w * (factor * (w8 ? mean_dot_v : T(0.0)));
      const auto w10 = abs(v_dot_d) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
      const V w11 = (w10 ? v_dot_d : T(0.0));
      const V w12 = -(T(2.0) * (w * (factor * (w2 * w7) - factor * (w9 * w11)))) - w5 * w9;
      const V w13 = (w5 * w7 + T(2.0) * (factor * (w * (w7 * w11 - w4 * w9)))) / denominator;
      slot[39] = w3;
      slot[40] = w3 * w13;
      slot[41] = w3 * (w12 / denominator);
      return false;
    }
  };
  struct Step12 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1, 2>;
    using Takes = Numbers<13, 16, 17, 21, 22, 25, 27, 32, 39, 33, 34, 35, 40, 41>;
    using Keeps = Numbers<>;
    using Writes = Numbers<13, 14>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V mean = in[2];
      const V w = slot[0];
      const V factor = slot[1];
      const V w1 = slot[2];
      const V w2 = slot[3];
      const V w3 = slot[4];
      const V w4 = slot[5];
      const V w5 = slot[6];
      const V factor1 = slot[7];
      const V w6 = slot[8];
      const V shared = slot[9];
      const V w7 = slot[10];
      const V w8 = slot[11];
      const V w9 = slot[12];
      const V w10 = slot[13];
      const V v = w * x;
      const V u = grad + w1 * v;
      const V mean1 = w2 * mean + w3 * u;
      const V v1 = factor * v + w4 * mean1;
      const V v2 = w5 * v1;
      const V raw = v2 - v;
      const V d = shared * raw + w7 * v2 + w8 * v;
      out[0] = factor1 * v2;
      out[1] = w6 * mean1 + w9 * v2 + w10 * d;
    }
  };
  using Steps = Sequence<Step0, Step1, Step2, Step3, Step4, Step5, Step6, Step7, Step8, Step9, Step10, Step11, Step12>;
};

struct sgd {
  static constexpr int inputs = 6, slots = 16, by_c = -1;
  using Places = Numbers<-1, -1, 0, 1, 2, 3, -1>;
  struct Step0 {
    static constexpr int space = 0;
    using Reads = Numbers<0>;
    using Takes = Numbers<>;
    using Keeps = Numbers<4>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      sum[0] += T(0.00390625) * abs(x);
    }
  };
  struct Step1 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V c = slot[2];
      const V w = slot[4];
      const V w1 = (c < T(0.0) ? sqrt(c) : c);
      const V w2 = T(0.000244140625) * sqrt(w1);
      const V reach = w2 * w;
      slot[5] = w1;
      slot[6] = w2;
      slot[7] = T(1.0) / (reach < T(1.0) ? T(1.0) : reach);
      return false;
    }
  };
  struct Step2 {
    static constexpr int space = 0;
    using Reads = Numbers<0>;
    using Takes = Numbers<7>;
    using Keeps = Numbers<8>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V w = slot[0];
      const V v = w * x;
      sum[0] += v * v;
    }
  };
  struct Step3 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V decay = slot[0];
      const V lr = slot[1];
      const V limit = slot[3];
      const V w = slot[5];
      const V v_dot_v = slot[8];
      const V w1 = cap(v_dot_v, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
      const V t = w * w1;
      const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
      const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
      const V w2 = limit * limit;
      const V t1 = (beyond ? w2 : t);
      const V gap = T(1.0) - t1;
      const V w3 = gap * (T(0.25) * gap);
      slot[9] = w2;
      slot[10] = -(lr * w3);
      slot[11] = factor - lr * (decay * factor * w3);
      return false;
    }
  };
  struct Step4 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1>;
    using Takes = Numbers<7, 10, 11>;
    using Keeps = Numbers<12>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V w = slot[0];
      const V w1 = slot[1];
      const V w2 = slot[2];
      const V v = w * x;
      const V v1 = w2 * v + w1 * grad;
      sum[0] += T(0.00390625) * abs(v1);
    }
  };
  struct Step5 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V w = slot[6];
      const V w1 = slot[12];
      const V reach = w * w1;
      slot[13] = T(1.0) / (reach < T(1.0) ? T(1.0) : reach);
      return false;
    }
  };
  struct Step6 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1>;
    using Takes = Numbers<7, 10, 11, 13>;
    using Keeps = Numbers<14>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V w = slot[0];
      const V w1 = slot[1];
      const V w2 = slot[2];
      const V w3 = slot[3];
      const V v = w * x;
      const V v1 = w2 * v + w1 * grad;
      const V v2 = w3 * v1;
      sum[0] += v2 * v2;
    }
  };
  struct Step7 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V limit = slot[3];
      const V w = slot[5];
      const V w1 = slot[9];
      const V v_dot_v = slot[14];
      const V w2 = cap(v_dot_v, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
      const V t = w * w2;
      const auto beyond = w1 < t;
      const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
      slot[15] = factor;
      return false;
    }
  };
  struct Step8 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1>;
    using Takes = Numbers<7, 10, 11, 13, 15>;
    using Keeps = Numbers<>;
    using Writes = Numbers<6>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V w = slot[0];
      const V w1 = slot[1];
      const V w2 = slot[2];
      const V w3 = slot[3];
      const V factor = slot[4];
      const V v = w * x;
      const V v1 = w2 * v + w1 * grad;
      const V v2 = w3 * v1;
      out[0] = factor * v2;
    }
  };
  using Steps = Sequence<Step0, Step1, Step2, Step3, Step4, Step5, Step6, Step7, Step8>;
};

struct sgd_momentum {
  static constexpr int inputs = 10, slots = 35, by_c = -1;
  using Places = Numbers<-1, -1, -1, 0, 1, 2, 3, 4, 5, 6, -1, -1>;
  struct Step0 {
    static constexpr int space = 0;
    using Reads = Numbers<0>;
    using Takes = Numbers<>;
    using Keeps = Numbers<7>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      sum[0] += T(0.00390625) * abs(x);
    }
  };
  struct Step1 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V c = slot[5];
      const V w = slot[7];
      const V w1 = (c < T(0.0) ? sqrt(c) : c);
      const V w2 = T(0.000244140625) * sqrt(w1);
      const V reach = w2 * w;
      slot[8] = w1;
      slot[9] = w2;
      slot[10] = T(1.0) / (reach < T(1.0) ? T(1.0) : reach);
      return false;
    }
  };
  struct Step2 {
    static constexpr int space = 0;
    using Reads = Numbers<0>;
    using Takes = Numbers<10>;
    using Keeps = Numbers<11>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V w = slot[0];
      const V v = w * x;
      sum[0] += v * v;
    }
  };
  struct Step3 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V decay = slot[0];
      const V intake = slot[2];
      const V gradient_lr = slot[3];
      const V velocity_lr = slot[4];
      const V limit = slot[6];
      const V w = slot[8];
      const V v_dot_v = slot[11];
      const V w1 = cap(v_dot_v, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
      const V t = w * w1;
      const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
      const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
      const V w2 = limit * limit;
      const V t1 = (beyond ? w2 : t);
      const V gap = T(1.0) - t1;
      const V w3 = gap * (T(0.25) * gap);
      slot[12] = factor;
      slot[13] = w2;
      slot[14] = gap;
      slot[15] = decay * factor;
      slot[16] = intake * w3;
      slot[17] = -(gradient_lr * w3);
      slot[18] = -velocity_lr;
      return false;
    }
  };
  struct Step4 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1, 2>;
    using Takes = Numbers<1, 10, 12, 15, 16, 17, 18>;
    using Keeps = Numbers<19>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V velocity = in[2];
      const V momentum = slot[0];
      const V w = slot[1];
      const V factor = slot[2];
      const V w1 = slot[3];
      const V w2 = slot[4];
      const V w3 = slot[5];
      const V w4 = slot[6];
      const V v = w * x;
      const V u = grad + w1 * v;
      const V w5 = momentum * velocity + w2 * u;
      const V v1 = factor * v + w3 * u + w4 * w5;
      sum[0] += T(0.00390625) * abs(v1);
    }
  };
  struct Step5 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V w = slot[9];
      const V w1 = slot[19];
      const V reach = w * w1;
      slot[20] = T(1.0) / (reach < T(1.0) ? T(1.0) : reach);
      return false;
    }
  };
  struct Step6 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1, 2>;
    using Takes = Numbers<1, 10, 12, 15, 16, 17, 18, 20>;
    using Keeps = Numbers<21, 22>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V velocity = in[2];
      const V momentum = slot[0];
      const V w = slot[1];
      const V factor = slot[2];
      const V w1 = slot[3];
      const V w2 = slot[4];
      const V w3 = slot[5];
      const V w4 = slot[6];
      const V w5 = slot[7];
      const V v = w * x;
      const V u = grad + w1 * v;
      const V w6 = momentum * velocity + w2 * u;
      const V v1 = factor * v + w3 * u + w4 * w6;
      const V v2 = w5 * v1;
      sum[0] += v2 * v2;
      sum[1] += w6 * v2;
    }
  };
  struct Step7 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V limit = slot[6];
      const V w = slot[8];
      const V factor = slot[12];
      const V w1 = slot[13];
      const V v_dot_v = slot[21];
      const V w2 = cap(v_dot_v, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
      const V t = w * w2;
      const auto beyond = w1 < t;
      const V factor1 = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
      const V w3 = (factor < factor1 ? factor : factor1);
      slot[23] = w2;
      slot[24] = t;
      slot[25] = factor1;
      slot[26] = w3;
      slot[27] = factor1 - w3;
      slot[28] = w3 - factor;
      return false;
    }
  };
  struct Step8 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1, 2>;
    using Takes = Numbers<1, 10, 12, 15, 16, 17, 18, 20, 26, 27, 28>;
    using Keeps = Numbers<29, 30, 31>;
    using Writes = Numbers<>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V velocity = in[2];
      const V momentum = slot[0];
      const V w = slot[1];
      const V factor = slot[2];
      const V w1 = slot[3];
      const V w2 = slot[4];
      const V w3 = slot[5];
      const V w4 = slot[6];
      const V w5 = slot[7];
      const V shared = slot[8];
      const V w6 = slot[9];
      const V w7 = slot[10];
      const V v = w * x;
      const V u = grad + w1 * v;
      const V w8 = momentum * velocity + w2 * u;
      const V v1 = factor * v + w3 * u + w4 * w8;
      const V v2 = w5 * v1;
      const V raw = v2 - v;
      const V d = shared * raw + w6 * v2 + w7 * v;
      sum[0] += d * d;
      sum[1] += w8 * d;
      sum[2] += v2 * d;
    }
  };
  struct Step9 {
    static constexpr int space = -1;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
      const V w = slot[8];
      const V w1 = slot[13];
      const V gap = slot[14];
      const V w2 = slot[23];
      const V t = slot[24];
      const V factor = slot[25];
      const V d_dot_d = slot[29];
      const V w_dot_d = slot[30];
      const V w_dot_v = slot[22];
      const V v_dot_d = slot[31];
      const auto beyond = w1 < t;
      const V t1 = (beyond ? w1 : t);
      const V gap1 = T(1.0) - t1;
      const V w3 = gap1 / gap;
      const V w4 = cap(d_dot_d, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
      const V k = w * w4;
      const V denominator = k + gap * gap1;
      const V w5 = k + (gap + gap1);
      const auto w6 = abs(w_dot_d) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
      const V w7 = factor * (w * (w6 ? w_dot_d : T(0.0)));
      const auto w8 = abs(w_dot_v) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
      const V w9 = w * (factor * (w8 ? w_dot_v : T(0.0)));
      const auto w10 = abs(v_dot_d) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
      const V w11 = (w10 ? v_dot_d : T(0.0));
      const V w12 = -(T(2.0) * (w * (factor * (w2 * w7) - factor * (w9 * w11)))) - w5 * w9;
      const V w13 = (w5 * w7 + T(2.0) * (factor * (w * (w7 * w11 - w4 * w9)))) / denominator;
      slot[32] = w3;
      slot[33] = w3 * w13;
      slot[34] = w3 * (w12 / denominator);
      return false;
    }
  };
  struct Step10 {
    static constexpr int space = 0;
    using Reads = Numbers<0, 1, 2>;
    using Takes = Numbers<1, 10, 12, 15, 16, 17, 18, 20, 25, 32, 26, 27, 28, 33, 34>;
    using Keeps = Numbers<>;
    using Writes = Numbers<10, 11>;
    template <class V, class T = Element<V>>
    HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
      const V x = in[0];
      const V grad = in[1];
      const V velocity = in[2];
      const V momentum = slot[0];
      const V w = slot[1];
      const V factor = slot[2];
      const V w1 = slot[3];
      const V w2 = slot[4];
      const V w3 = slot[5];
      const V w4 = slot[6];
      const V w5 = slot[7];
      const V factor1 = slot[8];
      const V w6 = slot[9];
      const V shared = slot[10];
      const V w7 = slot[11];
      const V w8 = slot[12];
      const V w9 = slot[13];
      const V w10 = slot[14];
      const V v = w * x;
      const V u = grad + w1 * v;
      const V w11 = momentum * velocity + w2 * u;
      const V v1 = factor * v + w3 * u + w4 * w11;
      const V v2 = w5 * v1;
      const V raw = v2 - v;
      const V d = shared * raw + w7 * v2 + w8 * v;
      out[0] = factor1 * v2;
      out[1] = w6 * w11 + w9 * v2 + w10 * d;
    }
  };
  using Steps = Sequence<Step0, Step1, Step2, Step3, Step4, Step5, Step6, Step7, Step8, Step9, Step10>;
};

}  // namespace

extern const Kernel optim_kernels[] = {
    describe<adam>("adam"),
    describe<amsgrad>("amsgrad"),
    describe<sgd>("sgd"),
    describe<sgd_momentum>("sgd_momentum"),
    {},
};

}  // namespace HYPKERN_ISA
