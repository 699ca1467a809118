// Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit.
#include "../sweep.h"
#include "special.h"

namespace HYPKERN_ISA {
namespace {

struct adam {
  static constexpr int inputs = 12, slots = 25, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, -1, -1, 18>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<1>;
      using Keeps = Numbers<9, 10>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V decay = slot[0];
        const V entries = grad + decay * x;
        const auto w = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w1 = (w ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w2 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w1 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w1);
        const V u = w2 + (entries - entries);
        sum[0] += x * x;
        sum[1] += live ? u * u : T(0);
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V square = slot[0];
        const V mean_rate = slot[2];
        const V square_rate = slot[3];
        const V c = slot[7];
        const V limit = slot[8];
        const V x_dot_x = slot[9];
        const V u_dot_u = slot[10];
        const V w = (c < T(0.0) ? sqrt(c) : c);
        const V w1 = cap(x_dot_x, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V t = w * w1;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w2 = limit * limit;
        const V t1 = (beyond ? w2 : t);
        const V gap = T(1.0) - t1;
        const V w3 = gap * (T(0.25) * gap);
        const V w4 = cap(u_dot_u, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V square1 = square * (T(1.0) - square_rate) + square_rate * (w3 * w4);
        slot[11] = w;
        slot[12] = w1;
        slot[13] = t;
        slot[14] = w2;
        slot[15] = gap;
        slot[16] = T(1.0) - mean_rate;
        slot[17] = mean_rate * w3;
        slot[18] = square1;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<1, 16, 17>;
      using Keeps = Numbers<19, 20>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V mean = in[2];
        const V decay = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V entries = grad + decay * x;
        const auto w2 = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w3 = (w2 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w4 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w3 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w3);
        const V u = w4 + (entries - entries);
        const V mean1 = w * mean + w1 * u;
        sum[0] += live ? mean1 * mean1 : T(0);
        sum[1] += live ? x * mean1 : T(0);
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V stride = slot[4];
        const V boost = slot[5];
        const V eps = slot[6];
        const V limit = slot[8];
        const V w = slot[11];
        const V w1 = slot[12];
        const V t = slot[13];
        const V w2 = slot[14];
        const V gap = slot[15];
        const V square = slot[18];
        const V mean_dot_mean = slot[19];
        const V x_dot_mean = slot[20];
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V length = stride / (eps + sqrt(boost * square));
        const V w3 = cap(mean_dot_mean, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V reach = pick<T>(5.960464477539063e-08, 1.1102230246251565e-16) * (length * sqrt(w * w3));
        const V w4 = length / (reach < T(1.0) ? T(1.0) : reach);
        const auto w5 = abs(x_dot_mean) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
        const V w6 = (w5 ? x_dot_mean : T(0.0));
        const V w7 = factor * (w1 * factor) - factor * (w4 * w6) - w4 * (factor * w6);
        const V t1 = w * (w7 + w4 * (w3 * w4));
        const auto beyond1 = w2 < t1;
        const V factor1 = (beyond1 ? limit / sqrt((beyond1 ? t1 : T(1.0))) : T(1.0));
        const V w8 = factor * factor1;
        const V w9 = w4 * factor1;
        const V t2 = (beyond1 ? w2 : t1);
        const V gap1 = T(1.0) - t2;
        const V w10 = gap1 / gap;
        const V w11 = w8 - factor;
        const V w12 = w6 * w11;
        const V w13 = w3 * w9;
        const V k = w * (w11 * (w1 * w11) - w11 * (w6 * w9) - w9 * w12 + w9 * w13);
        const V denominator = k + gap * gap1;
        const V w14 = k + (gap + gap1);
        const V w15 = w * (w12 - w13);
        const V w16 = w * (w6 * w8 - w13);
        const V w17 = w8 * w15 - w11 * w16;
        const V w18 = w9 * w16 - w9 * w15;
        const V w19 = w1 * w17;
        const V w20 = w6 * w18;
        const V w21 = w9 * (w6 * w17);
        const V w22 = w9 * (w3 * w18);
        const V w23 = w * (w11 * w19 + w11 * w20 - w21 - w22);
        const V w24 = w * (w8 * w19 + w8 * w20 - w21 - w22);
        const V w25 = T(1.0) + (w14 * w18 + T(2.0) * (w9 * w24 - w9 * w23)) / denominator;
        const V w26 = w10 * ((w14 * w17 + T(2.0) * (w8 * w23 - w11 * w24)) / denominator);
        slot[21] = w8;
        slot[22] = -w9;
        slot[23] = w10 * w25;
        slot[24] = w26;
        return false;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<1, 16, 17, 21, 22, 23, 24>;
      using Keeps = Numbers<>;
      using Writes = Numbers<12, 13>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V mean = in[2];
        const V decay = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = slot[4];
        const V w4 = slot[5];
        const V w5 = slot[6];
        const V entries = grad + decay * x;
        const auto w6 = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w7 = (w6 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w8 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w7 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w7);
        const V u = w8 + (entries - entries);
        const V mean1 = w * mean + w1 * u;
        out[0] = w2 * x + w3 * mean1;
        out[1] = w4 * mean1 + w5 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, -1, -1, 20>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<1>;
      using Keeps = Numbers<9, 10>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V decay = slot[0];
        const V entries = grad + decay * x;
        const auto w = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w1 = (w ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w2 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w1 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w1);
        const V u = w2 + (entries - entries);
        sum[0] += x * x;
        sum[1] += live ? u * u : T(0);
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V mean_rate = slot[2];
        const V c = slot[7];
        const V x_dot_x = slot[9];
        const V w = (c < T(0.0) ? sqrt(c) : c);
        const V w1 = cap(x_dot_x, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V t = w * w1;
        const V gap = T(1.0) - t;
        const V w2 = gap * (T(0.25) * gap);
        slot[11] = w;
        slot[12] = w1;
        slot[13] = t;
        slot[14] = gap;
        slot[15] = T(1.0) - mean_rate;
        slot[16] = w2;
        slot[17] = mean_rate * w2;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<1, 15, 17>;
      using Keeps = Numbers<18, 19>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V mean = in[2];
        const V decay = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V entries = grad + decay * x;
        const auto w2 = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w3 = (w2 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w4 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w3 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w3);
        const V u = w4 + (entries - entries);
        const V mean1 = w * mean + w1 * u;
        sum[0] += live ? mean1 * mean1 : T(0);
        sum[1] += live ? x * mean1 : T(0);
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V square = slot[0];
        const V square_rate = slot[3];
        const V stride = slot[4];
        const V boost = slot[5];
        const V eps = slot[6];
        const V limit = slot[8];
        const V w = slot[11];
        const V w1 = slot[12];
        const V t = slot[13];
        const V gap = slot[14];
        const V w2 = slot[16];
        const V u_dot_u = slot[10];
        const V mean_dot_mean = slot[18];
        const V x_dot_mean = slot[19];
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w3 = cap(u_dot_u, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V square1 = square * (T(1.0) - square_rate) + square_rate * (w2 * w3);
        const V length = stride / (eps + sqrt(boost * square1));
        const V w4 = cap(mean_dot_mean, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V reach = pick<T>(5.960464477539063e-08, 1.1102230246251565e-16) * (length * sqrt(w * w4));
        const V w5 = length / (reach < T(1.0) ? T(1.0) : reach);
        const auto w6 = abs(x_dot_mean) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
        const V w7 = (w6 ? x_dot_mean : T(0.0));
        const V w8 = w5 * w7;
        const V w9 = w4 * w5;
        const V w10 = w5 * w9;
        const V t1 = w * (w1 - w8 - w8 + w10);
        const auto beyond = limit * limit < t1;
        const V gap1 = T(1.0) - t1;
        const V w11 = gap1 / gap;
        const V k = w * w10;
        const V denominator = k + gap * gap1;
        const V w12 = k + (gap + gap1);
        const V w13 = w * w9;
        const V w14 = w5 * w13 + w5 * (w * (w7 - w9));
        const V w15 = w5 * (w7 * w13);
        const V w16 = w5 * (w4 * w14);
        const V w17 = w * (w15 - w16);
        const V w18 = T(2.0) * (w5 * (w * (w15 + (w7 * w14 - w1 * w13) - w16)) - w5 * w17);
        slot[20] = square1;
        slot[21] = -w5;
        slot[22] = w11 * (T(1.0) + (w12 * w14 + w18) / denominator);
        slot[23] = w11 * ((T(2.0) * w17 - w12 * w13) / denominator);
        const bool unusual = any(outside | beyond);
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<1, 15, 17, 21, 22, 23>;
      using Keeps = Numbers<>;
      using Writes = Numbers<12, 13>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V mean = in[2];
        const V decay = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = slot[4];
        const V w4 = slot[5];
        const V entries = grad + decay * x;
        const auto w5 = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w6 = (w5 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w7 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w6 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w6);
        const V u = w7 + (entries - entries);
        const V mean1 = w * mean + w1 * u;
        out[0] = x + w2 * mean1;
        out[1] = w3 * mean1 + w4 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
};

struct amsgrad {
  static constexpr int inputs = 13, slots = 27, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, -1, -1, 19, 20>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<2>;
      using Keeps = Numbers<10, 11>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V decay = slot[0];
        const V entries = grad + decay * x;
        const auto w = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w1 = (w ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w2 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w1 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w1);
        const V u = w2 + (entries - entries);
        sum[0] += x * x;
        sum[1] += live ? u * u : T(0);
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V square = slot[0];
        const V largest = slot[1];
        const V mean_rate = slot[3];
        const V square_rate = slot[4];
        const V c = slot[8];
        const V limit = slot[9];
        const V x_dot_x = slot[10];
        const V u_dot_u = slot[11];
        const V w = (c < T(0.0) ? sqrt(c) : c);
        const V w1 = cap(x_dot_x, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V t = w * w1;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w2 = limit * limit;
        const V t1 = (beyond ? w2 : t);
        const V gap = T(1.0) - t1;
        const V w3 = gap * (T(0.25) * gap);
        const V w4 = cap(u_dot_u, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V square1 = square * (T(1.0) - square_rate) + square_rate * (w3 * w4);
        const V square2 = (square1 < largest ? largest : square1);
        slot[12] = w;
        slot[13] = w1;
        slot[14] = t;
        slot[15] = w2;
        slot[16] = gap;
        slot[17] = T(1.0) - mean_rate;
        slot[18] = mean_rate * w3;
        slot[19] = square1;
        slot[20] = square2;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<2, 17, 18>;
      using Keeps = Numbers<21, 22>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V mean = in[2];
        const V decay = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V entries = grad + decay * x;
        const auto w2 = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w3 = (w2 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w4 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w3 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w3);
        const V u = w4 + (entries - entries);
        const V mean1 = w * mean + w1 * u;
        sum[0] += live ? mean1 * mean1 : T(0);
        sum[1] += live ? x * mean1 : T(0);
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V stride = slot[5];
        const V boost = slot[6];
        const V eps = slot[7];
        const V limit = slot[9];
        const V w = slot[12];
        const V w1 = slot[13];
        const V t = slot[14];
        const V w2 = slot[15];
        const V gap = slot[16];
        const V square = slot[20];
        const V mean_dot_mean = slot[21];
        const V x_dot_mean = slot[22];
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V length = stride / (eps + sqrt(boost * square));
        const V w3 = cap(mean_dot_mean, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V reach = pick<T>(5.960464477539063e-08, 1.1102230246251565e-16) * (length * sqrt(w * w3));
        const V w4 = length / (reach < T(1.0) ? T(1.0) : reach);
        const auto w5 = abs(x_dot_mean) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
        const V w6 = (w5 ? x_dot_mean : T(0.0));
        const V w7 = factor * (w1 * factor) - factor * (w4 * w6) - w4 * (factor * w6);
        const V t1 = w * (w7 + w4 * (w3 * w4));
        const auto beyond1 = w2 < t1;
        const V factor1 = (beyond1 ? limit / sqrt((beyond1 ? t1 : T(1.0))) : T(1.0));
        const V w8 = factor * factor1;
        const V w9 = w4 * factor1;
        const V t2 = (beyond1 ? w2 : t1);
        const V gap1 = T(1.0) - t2;
        const V w10 = gap1 / gap;
        const V w11 = w8 - factor;
        const V w12 = w6 * w11;
        const V w13 = w3 * w9;
        const V k = w * (w11 * (w1 * w11) - w11 * (w6 * w9) - w9 * w12 + w9 * w13);
        const V denominator = k + gap * gap1;
        const V w14 = k + (gap + gap1);
        const V w15 = w * (w12 - w13);
        const V w16 = w * (w6 * w8 - w13);
        const V w17 = w8 * w15 - w11 * w16;
        const V w18 = w9 * w16 - w9 * w15;
        const V w19 = w1 * w17;
        const V w20 = w6 * w18;
        const V w21 = w9 * (w6 * w17);
        const V w22 = w9 * (w3 * w18);
        const V w23 = w * (w11 * w19 + w11 * w20 - w21 - w22);
        const V w24 = w * (w8 * w19 + w8 * w20 - w21 - w22);
        const V w25 = T(1.0) + (w14 * w18 + T(2.0) * (w9 * w24 - w9 * w23)) / denominator;
        const V w26 = w10 * ((w14 * w17 + T(2.0) * (w8 * w23 - w11 * w24)) / denominator);
        slot[23] = w8;
        slot[24] = -w9;
        slot[25] = w10 * w25;
        slot[26] = w26;
        return false;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<2, 17, 18, 23, 24, 25, 26>;
      using Keeps = Numbers<>;
      using Writes = Numbers<13, 14>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V mean = in[2];
        const V decay = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = slot[4];
        const V w4 = slot[5];
        const V w5 = slot[6];
        const V entries = grad + decay * x;
        const auto w6 = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w7 = (w6 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w8 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w7 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w7);
        const V u = w8 + (entries - entries);
        const V mean1 = w * mean + w1 * u;
        out[0] = w2 * x + w3 * mean1;
        out[1] = w4 * mean1 + w5 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, -1, -1, 21, 22>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<2>;
      using Keeps = Numbers<10, 11>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V decay = slot[0];
        const V entries = grad + decay * x;
        const auto w = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w1 = (w ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w2 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w1 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w1);
        const V u = w2 + (entries - entries);
        sum[0] += x * x;
        sum[1] += live ? u * u : T(0);
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V mean_rate = slot[3];
        const V c = slot[8];
        const V x_dot_x = slot[10];
        const V w = (c < T(0.0) ? sqrt(c) : c);
        const V w1 = cap(x_dot_x, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V t = w * w1;
        const V gap = T(1.0) - t;
        const V w2 = gap * (T(0.25) * gap);
        slot[12] = w;
        slot[13] = w1;
        slot[14] = t;
        slot[15] = gap;
        slot[16] = T(1.0) - mean_rate;
        slot[17] = w2;
        slot[18] = mean_rate * w2;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<2, 16, 18>;
      using Keeps = Numbers<19, 20>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V mean = in[2];
        const V decay = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V entries = grad + decay * x;
        const auto w2 = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w3 = (w2 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w4 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w3 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w3);
        const V u = w4 + (entries - entries);
        const V mean1 = w * mean + w1 * u;
        sum[0] += live ? mean1 * mean1 : T(0);
        sum[1] += live ? x * mean1 : T(0);
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V square = slot[0];
        const V largest = slot[1];
        const V square_rate = slot[4];
        const V stride = slot[5];
        const V boost = slot[6];
        const V eps = slot[7];
        const V limit = slot[9];
        const V w = slot[12];
        const V w1 = slot[13];
        const V t = slot[14];
        const V gap = slot[15];
        const V w2 = slot[17];
        const V u_dot_u = slot[11];
        const V mean_dot_mean = slot[19];
        const V x_dot_mean = slot[20];
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w3 = cap(u_dot_u, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V square1 = square * (T(1.0) - square_rate) + square_rate * (w2 * w3);
        const V square2 = (square1 < largest ? largest : square1);
        const V length = stride / (eps + sqrt(boost * square2));
        const V w4 = cap(mean_dot_mean, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V reach = pick<T>(5.960464477539063e-08, 1.1102230246251565e-16) * (length * sqrt(w * w4));
        const V w5 = length / (reach < T(1.0) ? T(1.0) : reach);
        const auto w6 = abs(x_dot_mean) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
        const V w7 = (w6 ? x_dot_mean : T(0.0));
        const V w8 = w5 * w7;
        const V w9 = w4 * w5;
        const V w10 = w5 * w9;
        const V t1 = w * (w1 - w8 - w8 + w10);
        const auto beyond = limit * limit < t1;
        const V gap1 = T(1.0) - t1;
        const V w11 = gap1 / gap;
        const V k = w * w10;
        const V denominator = k + gap * gap1;
        const V w12 = k + (gap + gap1);
        const V w13 = w * w9;
        const V w14 = w5 * w13 + w5 * (w * (w7 - w9));
        const V w15 = w5 * (w7 * w13);
        const V w16 = w5 * (w4 * w14);
        const V w17 = w * (w15 - w16);
        const V w18 = T(2.0) * (w5 * (w * (w15 + (w7 * w14 - w1 * w13) - w16)) - w5 * w17);
        slot[21] = square1;
        slot[22] = square2;
        slot[23] = -w5;
        slot[24] = w11 * (T(1.0) + (w12 * w14 + w18) / denominator);
        slot[25] = w11 * ((T(2.0) * w17 - w12 * w13) / denominator);
        const bool unusual = any(outside | beyond);
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<2, 16, 18, 23, 24, 25>;
      using Keeps = Numbers<>;
      using Writes = Numbers<13, 14>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V mean = in[2];
        const V decay = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = slot[4];
        const V w4 = slot[5];
        const V entries = grad + decay * x;
        const auto w5 = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w6 = (w5 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w7 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w6 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w6);
        const V u = w7 + (entries - entries);
        const V mean1 = w * mean + w1 * u;
        out[0] = x + w2 * mean1;
        out[1] = w3 * mean1 + w4 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
};

struct sgd {
  static constexpr int inputs = 6, slots = 9, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 2, 3, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<0>;
      using Keeps = Numbers<4, 5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V decay = slot[0];
        const V entries = grad + decay * x;
        const auto w = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w1 = (w ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w2 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w1 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w1);
        const V direction = w2 + (entries - entries);
        sum[0] += x * x;
        sum[1] += live ? direction * direction : T(0);
        sum[2] += live ? x * direction : T(0);
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V lr = slot[1];
        const V c = slot[2];
        const V limit = slot[3];
        const V x_dot_x = slot[4];
        const V direction_dot_direction = slot[5];
        const V x_dot_direction = slot[6];
        const V w = (c < T(0.0) ? sqrt(c) : c);
        const V w1 = cap(x_dot_x, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V t = w * w1;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V w2 = limit * limit;
        const V t1 = (beyond ? w2 : t);
        const V gap = T(1.0) - t1;
        const V length = gap * (gap * (T(0.25) * lr));
        const V w3 = cap(direction_dot_direction, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V reach = pick<T>(5.960464477539063e-08, 1.1102230246251565e-16) * (length * sqrt(w * w3));
        const V w4 = length / (reach < T(1.0) ? T(1.0) : reach);
        const auto w5 = abs(x_dot_direction) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
        const V w6 = (w5 ? x_dot_direction : T(0.0));
        const V w7 = factor * (w1 * factor) - factor * (w4 * w6) - w4 * (factor * w6);
        const V t2 = w * (w7 + w4 * (w3 * w4));
        const auto beyond1 = w2 < t2;
        const V factor1 = (beyond1 ? limit / sqrt((beyond1 ? t2 : T(1.0))) : T(1.0));
        slot[7] = factor * factor1;
        slot[8] = -(w4 * factor1);
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<0, 7, 8>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V decay = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V entries = grad + decay * x;
        const auto w2 = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w3 = (w2 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w4 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w3 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w3);
        const V direction = w4 + (entries - entries);
        out[0] = w * x + w1 * direction;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, 2, 3, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<0>;
      using Keeps = Numbers<4, 5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V decay = slot[0];
        const V entries = grad + decay * x;
        const auto w = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w1 = (w ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w2 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w1 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w1);
        const V direction = w2 + (entries - entries);
        sum[0] += x * x;
        sum[1] += live ? direction * direction : T(0);
        sum[2] += live ? x * direction : T(0);
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V lr = slot[1];
        const V c = slot[2];
        const V limit = slot[3];
        const V x_dot_x = slot[4];
        const V direction_dot_direction = slot[5];
        const V x_dot_direction = slot[6];
        const V w = (c < T(0.0) ? sqrt(c) : c);
        const V w1 = cap(x_dot_x, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V t = w * w1;
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V length = gap * (gap * (T(0.25) * lr));
        const V w2 = cap(direction_dot_direction, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V reach = pick<T>(5.960464477539063e-08, 1.1102230246251565e-16) * (length * sqrt(w * w2));
        const V w3 = length / (reach < T(1.0) ? T(1.0) : reach);
        const auto w4 = abs(x_dot_direction) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
        const V w5 = w3 * (w4 ? x_dot_direction : T(0.0));
        const V t1 = w * (w1 - w5 - w5 + w3 * (w2 * w3));
        const auto beyond = limit * limit < t1;
        slot[7] = -w3;
        const bool unusual = any(outside | beyond);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<0, 7>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V decay = slot[0];
        const V w = slot[1];
        const V entries = grad + decay * x;
        const auto w1 = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w2 = (w1 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w3 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w2 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w2);
        const V direction = w3 + (entries - entries);
        out[0] = x + w * direction;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct sgd_momentum {
  static constexpr int inputs = 11, slots = 25, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, -1, 0, 1, 2, 3, 4, 5, 6, 7, -1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<8>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2>;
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
        const V intake = slot[3];
        const V gradient_share = slot[4];
        const V c = slot[6];
        const V limit = slot[7];
        const V x_dot_x = slot[8];
        const V w = (c < T(0.0) ? sqrt(c) : c);
        const V w1 = cap(x_dot_x, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V t = w * w1;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w2 = limit * limit;
        const V t1 = (beyond ? w2 : t);
        const V gap = T(1.0) - t1;
        const V w3 = gap * (T(0.25) * gap);
        slot[9] = w;
        slot[10] = w1;
        slot[11] = t;
        slot[12] = w2;
        slot[13] = gap;
        slot[14] = intake * w3;
        slot[15] = gradient_share * w3;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<0, 2, 5, 14, 15>;
      using Keeps = Numbers<16, 17, 18, 19>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V velocity = in[2];
        const V decay = slot[0];
        const V momentum = slot[1];
        const V velocity_share = slot[2];
        const V w = slot[3];
        const V w1 = slot[4];
        const V entries = grad + decay * x;
        const auto w2 = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w3 = (w2 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w4 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w3 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w3);
        const V u = w4 + (entries - entries);
        const V entries1 = momentum * velocity + w * u;
        const auto w5 = entries1 < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w6 = (w5 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries1);
        const V w7 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w6 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w6);
        const V w8 = w7 + (entries1 - entries1);
        const V direction = w1 * u + velocity_share * w8;
        sum[0] += live ? direction * direction : T(0);
        sum[1] += live ? x * direction : T(0);
        sum[2] += live ? x * w8 : T(0);
        sum[3] += live ? w8 * direction : T(0);
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V lr = slot[1];
        const V limit = slot[7];
        const V w = slot[9];
        const V w1 = slot[10];
        const V t = slot[11];
        const V w2 = slot[12];
        const V gap = slot[13];
        const V direction_dot_direction = slot[16];
        const V x_dot_direction = slot[17];
        const V x_dot_w = slot[18];
        const V w_dot_direction = slot[19];
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V w3 = cap(direction_dot_direction, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V reach = pick<T>(5.960464477539063e-08, 1.1102230246251565e-16) * (lr * sqrt(w * w3));
        const V w4 = lr / (reach < T(1.0) ? T(1.0) : reach);
        const auto w5 = abs(x_dot_direction) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
        const V w6 = (w5 ? x_dot_direction : T(0.0));
        const V w7 = factor * (w1 * factor) - factor * (w4 * w6) - w4 * (factor * w6);
        const V t1 = w * (w7 + w4 * (w3 * w4));
        const auto beyond1 = w2 < t1;
        const V factor1 = (beyond1 ? limit / sqrt((beyond1 ? t1 : T(1.0))) : T(1.0));
        const V w8 = factor * factor1;
        const V w9 = w4 * factor1;
        const V t2 = (beyond1 ? w2 : t1);
        const V gap1 = T(1.0) - t2;
        const V w10 = gap1 / gap;
        const V w11 = w8 - factor;
        const V w12 = w11 * (w1 * w11) - w11 * (w6 * w9) - w9 * (w6 * w11) + w9 * (w3 * w9);
        const V k = w * w12;
        const V denominator = k + gap * gap1;
        const V w13 = k + (gap + gap1);
        const auto w14 = abs(x_dot_w) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
        const V w15 = (w14 ? x_dot_w : T(0.0));
        const auto w16 = abs(w_dot_direction) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
        const V w17 = w9 * (w16 ? w_dot_direction : T(0.0));
        const V w18 = w * (w11 * w15 - w17);
        const V w19 = w * (w8 * w15 - w17);
        const V w20 = w8 * w18 - w11 * w19;
        const V w21 = w9 * w19 - w9 * w18;
        const V w22 = w1 * w20;
        const V w23 = w6 * w21;
        const V w24 = w9 * (w6 * w20);
        const V w25 = w9 * (w3 * w21);
        const V w26 = w * (w11 * w22 + w11 * w23 - w24 - w25);
        const V w27 = w * (w8 * w22 + w8 * w23 - w24 - w25);
        const V w28 = w10 * ((w13 * w20 + T(2.0) * (w8 * w26 - w11 * w27)) / denominator);
        const V w29 = w10 * ((w13 * w21 + T(2.0) * (w9 * w27 - w9 * w26)) / denominator);
        slot[20] = w8;
        slot[21] = -w9;
        slot[22] = w10;
        slot[23] = w28;
        slot[24] = w29;
        return false;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<0, 2, 5, 14, 15, 20, 21, 22, 23, 24>;
      using Keeps = Numbers<>;
      using Writes = Numbers<11, 12>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V velocity = in[2];
        const V decay = slot[0];
        const V momentum = slot[1];
        const V velocity_share = slot[2];
        const V w = slot[3];
        const V w1 = slot[4];
        const V w2 = slot[5];
        const V w3 = slot[6];
        const V w4 = slot[7];
        const V w5 = slot[8];
        const V w6 = slot[9];
        const V entries = grad + decay * x;
        const auto w7 = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w8 = (w7 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w9 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w8 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w8);
        const V u = w9 + (entries - entries);
        const V entries1 = momentum * velocity + w * u;
        const auto w10 = entries1 < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w11 = (w10 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries1);
        const V w12 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w11 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w11);
        const V w13 = w12 + (entries1 - entries1);
        const V direction = w1 * u + velocity_share * w13;
        out[0] = w2 * x + w3 * direction;
        out[1] = w4 * w13 + w5 * x + w6 * direction;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, -1, 0, 1, 2, 3, 4, 5, 6, 7, -1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<8>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2>;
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
        const V intake = slot[3];
        const V gradient_share = slot[4];
        const V c = slot[6];
        const V x_dot_x = slot[8];
        const V w = (c < T(0.0) ? sqrt(c) : c);
        const V w1 = cap(x_dot_x, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V t = w * w1;
        const V gap = T(1.0) - t;
        const V w2 = gap * (T(0.25) * gap);
        slot[9] = w;
        slot[10] = w1;
        slot[11] = t;
        slot[12] = gap;
        slot[13] = intake * w2;
        slot[14] = gradient_share * w2;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<0, 2, 5, 13, 14>;
      using Keeps = Numbers<15, 16, 17, 18>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V velocity = in[2];
        const V decay = slot[0];
        const V momentum = slot[1];
        const V velocity_share = slot[2];
        const V w = slot[3];
        const V w1 = slot[4];
        const V entries = grad + decay * x;
        const auto w2 = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w3 = (w2 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w4 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w3 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w3);
        const V u = w4 + (entries - entries);
        const V entries1 = momentum * velocity + w * u;
        const auto w5 = entries1 < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w6 = (w5 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries1);
        const V w7 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w6 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w6);
        const V w8 = w7 + (entries1 - entries1);
        const V direction = w1 * u + velocity_share * w8;
        sum[0] += live ? direction * direction : T(0);
        sum[1] += live ? x * direction : T(0);
        sum[2] += live ? w8 * direction : T(0);
        sum[3] += live ? x * w8 : T(0);
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V lr = slot[1];
        const V limit = slot[7];
        const V w = slot[9];
        const V w1 = slot[10];
        const V t = slot[11];
        const V gap = slot[12];
        const V direction_dot_direction = slot[15];
        const V x_dot_direction = slot[16];
        const V w_dot_direction = slot[17];
        const V x_dot_w = slot[18];
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w2 = cap(direction_dot_direction, pick<T>(1.329227995784916e+36, 1.0715086071862673e+301));
        const V reach = pick<T>(5.960464477539063e-08, 1.1102230246251565e-16) * (lr * sqrt(w * w2));
        const V w3 = lr / (reach < T(1.0) ? T(1.0) : reach);
        const auto w4 = abs(x_dot_direction) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
        const V w5 = (w4 ? x_dot_direction : T(0.0));
        const V w6 = w3 * w5;
        const V w7 = w3 * (w2 * w3);
        const V t1 = w * (w1 - w6 - w6 + w7);
        const auto beyond = limit * limit < t1;
        const V gap1 = T(1.0) - t1;
        const V w8 = gap1 / gap;
        const V k = w * w7;
        const V denominator = k + gap * gap1;
        const V w9 = k + (gap + gap1);
        const auto w10 = abs(w_dot_direction) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
        const V w11 = w3 * (w10 ? w_dot_direction : T(0.0));
        const V w12 = w * w11;
        const auto w13 = abs(x_dot_w) <= pick<T>(1.329227995784916e+36, 1.0715086071862673e+301);
        const V w14 = w3 * w12 + w3 * (w * ((w13 ? x_dot_w : T(0.0)) - w11));
        const V w15 = w3 * (w5 * w12);
        const V w16 = w3 * (w2 * w14);
        const V w17 = w * (w15 - w16);
        const V w18 = T(2.0) * (w3 * (w * (w15 + (w5 * w14 - w1 * w12) - w16)) - w3 * w17);
        slot[19] = -w3;
        slot[20] = w8;
        slot[21] = w8 * ((T(2.0) * w17 - w9 * w12) / denominator);
        slot[22] = w8 * ((w9 * w14 + w18) / denominator);
        const bool unusual = any(outside | beyond);
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<0, 2, 5, 13, 14, 19, 20, 21, 22>;
      using Keeps = Numbers<>;
      using Writes = Numbers<11, 12>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V grad = in[1];
        const V velocity = in[2];
        const V decay = slot[0];
        const V momentum = slot[1];
        const V velocity_share = slot[2];
        const V w = slot[3];
        const V w1 = slot[4];
        const V w2 = slot[5];
        const V w3 = slot[6];
        const V w4 = slot[7];
        const V w5 = slot[8];
        const V entries = grad + decay * x;
        const auto w6 = entries < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w7 = (w6 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries);
        const V w8 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w7 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w7);
        const V u = w8 + (entries - entries);
        const V entries1 = momentum * velocity + w * u;
        const auto w9 = entries1 < pick<T>(-1099511627776.0, -2.5822498780869086e+120);
        const V w10 = (w9 ? pick<T>(-1099511627776.0, -2.5822498780869086e+120) : entries1);
        const V w11 = (pick<T>(1099511627776.0, 2.5822498780869086e+120) < w10 ? pick<T>(1099511627776.0, 2.5822498780869086e+120) : w10);
        const V w12 = w11 + (entries1 - entries1);
        const V direction = w1 * u + velocity_share * w12;
        out[0] = x + w2 * direction;
        out[1] = w3 * w12 + w4 * x + w5 * direction;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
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
