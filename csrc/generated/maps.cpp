// Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit.
#include "../sweep.h"
#include "special.h"

namespace HYPKERN_ISA {
namespace {

struct project {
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
        const auto beyond = limit * limit < t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        slot[3] = factor;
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
    using Places = Numbers<-1, 0, 1, -1>;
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
        const V limit = slot[1];
        const V squared = slot[2];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = limit * limit < t;
        const bool unusual = any(((c < T(0.0)) | w) | beyond);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
};

struct project_backward {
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
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = limit * limit < t;
        const V w1 = sqrt((beyond ? t : T(1.0)));
        const V w2 = limit / w1;
        const V factor = (beyond ? w2 : T(1.0));
        const V d_t = (beyond ? -(T(0.5) * (w2 * ((beyond ? d_factor : T(0.0)) / w1)) / w1) : T(0.0));
        const V d_squared = c * d_t;
        slot[4] = factor;
        slot[6] = d_squared + d_squared;
        const bool unusual = any((c < T(0.0)) | w);
        if (by_c) {
          slot[5] = squared * d_t;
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
  struct Calm {
    using Places = Numbers<-1, 0, 1, -1, -1, 3>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 3, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        sum[0] += x * x;
        out[0] = g_out;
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
        const auto beyond = limit * limit < t;
        slot[3] = splat(T(0.0));
        const bool unusual = any(((c < T(0.0)) | w) | beyond);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
};

struct project_double_backward {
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
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = limit * limit < t;
        const V w1 = sqrt((beyond ? t : T(1.0)));
        const V w2 = limit / w1;
        const V factor = (beyond ? w2 : T(1.0));
        const V w3 = (beyond ? d_factor : T(0.0)) / w1;
        const V w4 = T(0.5) * (w2 * w3) / w1;
        const V d_t = (beyond ? -w4 : T(0.0));
        const V d_squared = c * d_t;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V w5 = (beyond ? d_d_t : T(0.0)) / w1;
        const V w6 = T(0.5) * w5;
        const V w7 = w2 * w6 / w1;
        const V d_d_factor = (beyond ? -w7 : T(0.0));
        const V w8 = w4 * w5 + w3 * w7 - w2 * (((beyond ? d_factor1 : T(0.0)) - w3 * w6) / w1);
        const V d_t1 = (beyond ? T(0.5) * w8 / w1 : T(0.0));
        const V d_squared1 = d_t * gg_c + c * d_t1;
        slot[7] = factor;
        slot[8] = d_squared + d_squared;
        slot[9] = d_d_factor;
        slot[11] = d_squared1 + d_squared1;
        const bool unusual = any((c < T(0.0)) | w);
        if (by_c) {
          slot[10] = d_t * d_d_squared + squared * d_t1;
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
  struct Calm {
    using Places = Numbers<-1, 0, 1, -1, -1, 2, -1, 4, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3>;
      using Writes = Numbers<6, 8>;
      using Fetches = Numbers<0, 3, 4, 6, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V gg_x = in[1];
        sum[0] += x * x;
        out[0] = splat(T(0.0));
        out[1] = gg_x;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = limit * limit < t;
        slot[4] = splat(T(0.0));
        const bool unusual = any(((c < T(0.0)) | w) | beyond);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
};

struct lambda_x {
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
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        slot[3] = T(2.0) / gap;
        const bool unusual = any((c < T(0.0)) | w);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
  struct Calm {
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
        const V squared = slot[2];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        slot[3] = T(2.0) / gap;
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
};

struct lambda_x_backward {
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
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V d_t = T(2.0) / gap * (g_out / gap);
        const V d_t1 = (beyond ? T(0.0) : d_t);
        const V d_squared = c * d_t1;
        slot[5] = d_squared + d_squared;
        const bool unusual = any((c < T(0.0)) | w);
        if (by_c) {
          slot[4] = squared * d_t1;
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
  struct Calm {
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
        const V squared = slot[3];
        const V g_out = slot[2];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V d_t = T(2.0) / gap * (g_out / gap);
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
};

struct lambda_x_double_backward {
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
        const V x_dot_gg_x = slot[5];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V w1 = T(2.0) / gap;
        const V w2 = g_out / gap;
        const V d_t = w1 * w2;
        const V d_t1 = (beyond ? T(0.0) : d_t);
        const V d_squared = c * d_t1;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w3 = w1 * d_d_t1 / gap;
        const V d_gap = -(w1 * (w2 * d_d_t1 / gap)) - w2 * w3;
        const V d_t2 = -d_gap;
        const V d_t3 = (beyond ? T(0.0) : d_t2);
        const V d_squared1 = d_t1 * gg_c + c * d_t3;
        slot[6] = d_squared + d_squared;
        slot[7] = w3;
        slot[9] = d_squared1 + d_squared1;
        const bool unusual = any((c < T(0.0)) | w);
        if (by_c) {
          slot[8] = d_t1 * d_d_squared + squared * d_t3;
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

struct expmap0 {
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
        const V u = in[0];
        sum[0] += u * u;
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
        const V scale = tanhc_0(t);
        const V reached = scale * (t * scale);
        const auto beyond = limit * limit < reached;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : scale);
        slot[3] = factor;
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
        const V u = in[0];
        const V factor = slot[0];
        out[0] = factor * u;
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
        const V u = in[0];
        sum[0] += u * u;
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
        const V scale = tanhc_0(t);
        const V t1 = scale * (t * scale);
        const auto beyond = limit * limit < t1;
        slot[3] = scale;
        const bool unusual = any(((c < T(0.0)) | w) | beyond);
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
        const V u = in[0];
        const V scale = slot[0];
        out[0] = scale * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct expmap0_backward {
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
        const V u = in[0];
        const V g_out = in[1];
        sum[0] += u * u;
        sum[1] += u * g_out;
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
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const V scale = tanhc_0(t);
        const V reached = scale * (t * scale);
        const auto beyond = limit * limit < reached;
        const V w1 = sqrt((beyond ? t : T(1.0)));
        const V w2 = limit / w1;
        const V factor = (beyond ? w2 : scale);
        const V d_scale = (beyond ? T(0.0) : d_factor);
        const V w3 = (beyond ? -(T(0.5) * (w2 * ((beyond ? d_factor : T(0.0)) / w1)) / w1) : T(0.0));
        const V d_t = w3 + d_scale * tanhc_1(t, scale);
        const V d_squared = c * d_t;
        slot[4] = factor;
        slot[6] = d_squared + d_squared;
        const bool unusual = any((c < T(0.0)) | w);
        if (by_c) {
          slot[5] = squared * d_t;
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
        const V u = in[0];
        const V g_out = in[1];
        const V factor = slot[0];
        const V w = slot[1];
        out[0] = factor * g_out + w * u;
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
        const V u = in[0];
        const V g_out = in[1];
        sum[0] += u * u;
        sum[1] += u * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V d_scale = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const V scale = tanhc_0(t);
        const V t1 = scale * (t * scale);
        const auto beyond = limit * limit < t1;
        const V d_t = d_scale * tanhc_1(t, scale);
        const V d_squared = c * d_t;
        slot[4] = scale;
        slot[6] = d_squared + d_squared;
        const bool unusual = any(((c < T(0.0)) | w) | beyond);
        if (by_c) {
          slot[5] = squared * d_t;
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
        const V u = in[0];
        const V g_out = in[1];
        const V scale = slot[0];
        const V w = slot[1];
        out[0] = scale * g_out + w * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct expmap0_double_backward {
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
        const V u = in[0];
        const V g_out = in[1];
        const V gg_u = in[2];
        sum[0] += u * u;
        sum[1] += u * g_out;
        sum[2] += g_out * gg_u;
        sum[3] += u * gg_u;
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
        const V u_dot_gg_u = slot[6];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const V scale = tanhc_0(t);
        const V reached = scale * (t * scale);
        const auto beyond = limit * limit < reached;
        const V w1 = sqrt((beyond ? t : T(1.0)));
        const V w2 = limit / w1;
        const V factor = (beyond ? w2 : scale);
        const V d_scale = (beyond ? T(0.0) : d_factor);
        const V w3 = (beyond ? d_factor : T(0.0)) / w1;
        const V w4 = T(0.5) * (w2 * w3) / w1;
        const V w5 = tanhc_1(t, scale);
        const V d_t = (beyond ? -w4 : T(0.0)) + d_scale * w5;
        const V d_squared = c * d_t;
        const V d_d_squared = u_dot_gg_u + u_dot_gg_u;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_scale = w5 * d_d_t;
        const V w6 = (beyond ? d_d_t : T(0.0)) / w1;
        const V w7 = T(0.5) * w6;
        const V w8 = w2 * w7 / w1;
        const V d_d_factor = (beyond ? T(0.0) : d_d_scale) + (beyond ? -w8 : T(0.0));
        const V d_scale1 = (beyond ? T(0.0) : d_factor1);
        const V w9 = w4 * w6 + w3 * w8 - w2 * (((beyond ? d_factor1 : T(0.0)) - w3 * w7) / w1);
        const V w10 = d_scale * d_d_t * tanhc_2(t, scale, w5) + (beyond ? T(0.5) * w9 / w1 : T(0.0));
        const V d_t1 = w10 + w5 * d_scale1;
        const V d_squared1 = d_t * gg_c + c * d_t1;
        slot[7] = factor;
        slot[8] = d_squared + d_squared;
        slot[9] = d_d_factor;
        slot[11] = d_squared1 + d_squared1;
        const bool unusual = any((c < T(0.0)) | w);
        if (by_c) {
          slot[10] = d_t * d_d_squared + squared * d_t1;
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
        const V u = in[0];
        const V g_out = in[1];
        const V gg_u = in[2];
        const V factor = slot[0];
        const V w = slot[1];
        const V d_d_factor = slot[2];
        const V w1 = slot[3];
        out[0] = w * gg_u + d_d_factor * g_out + w1 * u;
        out[1] = factor * gg_u + d_d_factor * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct logmap0 {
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
        const V y = in[0];
        sum[0] += y * y;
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
        const V stretch = artanhc_0(t1);
        slot[3] = factor * stretch;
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
        const V y = in[0];
        const V w = slot[0];
        out[0] = w * y;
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
        const V y = in[0];
        sum[0] += y * y;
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
        const V stretch = artanhc_0(t);
        slot[3] = stretch;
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
        const V y = in[0];
        const V stretch = slot[0];
        out[0] = stretch * y;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct logmap0_backward {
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
        const V y = in[0];
        const V g_out = in[1];
        sum[0] += y * y;
        sum[1] += y * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V y_dot_g_out = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w1 = sqrt((beyond ? t : T(1.0)));
        const V w2 = limit / w1;
        const V factor = (beyond ? w2 : T(1.0));
        const V t1 = (beyond ? limit * limit : t);
        const V stretch = artanhc_0(t1);
        const V d_factor = stretch * y_dot_g_out;
        const V d_stretch = factor * y_dot_g_out;
        const V d_t = d_stretch * artanhc_1(t1, stretch);
        const V w3 = (beyond ? -(T(0.5) * (w2 * ((beyond ? d_factor : T(0.0)) / w1)) / w1) : T(0.0));
        const V d_t1 = (beyond ? T(0.0) : d_t) + w3;
        const V d_squared = c * d_t1;
        slot[4] = factor * stretch;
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
        const V y = in[0];
        const V g_out = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w * g_out + w1 * y;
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
        const V y = in[0];
        const V g_out = in[1];
        sum[0] += y * y;
        sum[1] += y * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V d_stretch = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V stretch = artanhc_0(t);
        const V d_t = d_stretch * artanhc_1(t, stretch);
        const V d_squared = c * d_t;
        slot[4] = stretch;
        slot[6] = d_squared + d_squared;
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        if (by_c) {
          slot[5] = squared * d_t;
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
        const V y = in[0];
        const V g_out = in[1];
        const V stretch = slot[0];
        const V w = slot[1];
        out[0] = stretch * g_out + w * y;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct logmap0_double_backward {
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
        const V y = in[0];
        const V g_out = in[1];
        const V gg_y = in[2];
        sum[0] += y * y;
        sum[1] += y * g_out;
        sum[2] += g_out * gg_y;
        sum[3] += y * gg_y;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V y_dot_g_out = slot[4];
        const V gg_c = slot[2];
        const V g_out_dot_gg_y = slot[5];
        const V y_dot_gg_y = slot[6];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w1 = sqrt((beyond ? t : T(1.0)));
        const V w2 = limit / w1;
        const V factor = (beyond ? w2 : T(1.0));
        const V t1 = (beyond ? limit * limit : t);
        const V stretch = artanhc_0(t1);
        const V d_factor = stretch * y_dot_g_out;
        const V d_stretch = factor * y_dot_g_out;
        const V w3 = artanhc_1(t1, stretch);
        const V d_t = d_stretch * w3;
        const V w4 = (beyond ? d_factor : T(0.0)) / w1;
        const V w5 = T(0.5) * (w2 * w4) / w1;
        const V d_t1 = (beyond ? T(0.0) : d_t) + (beyond ? -w5 : T(0.0));
        const V d_squared = c * d_t1;
        const V d_d_squared = y_dot_gg_y + y_dot_gg_y;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w6 = (beyond ? d_d_t : T(0.0)) / w1;
        const V w7 = T(0.5) * w6;
        const V w8 = w2 * w7 / w1;
        const V d_d_factor = (beyond ? -w8 : T(0.0));
        const V d_d_stretch = w3 * d_d_t1;
        const V d_factor1 = y_dot_g_out * d_d_stretch + stretch * g_out_dot_gg_y;
        const V d_stretch1 = y_dot_g_out * d_d_factor + factor * g_out_dot_gg_y;
        const V d_t2 = d_stretch * d_d_t1 * artanhc_2(t1, stretch, w3) + w3 * d_stretch1;
        const V w9 = w5 * w6 + w4 * w8 - w2 * (((beyond ? d_factor1 : T(0.0)) - w4 * w7) / w1);
        const V d_t3 = (beyond ? T(0.0) : d_t2) + (beyond ? T(0.5) * w9 / w1 : T(0.0));
        const V d_squared1 = d_t1 * gg_c + c * d_t3;
        slot[7] = factor * stretch;
        slot[8] = d_squared + d_squared;
        slot[9] = factor * d_d_stretch + stretch * d_d_factor;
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
        const V y = in[0];
        const V g_out = in[1];
        const V gg_y = in[2];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        out[0] = w1 * gg_y + w2 * g_out + w3 * y;
        out[1] = w * gg_y + w2 * y;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct expmap {
  static constexpr int inputs = 4, slots = 13, by_c = -1;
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
        const V u = in[1];
        sum[0] += x * x;
        sum[1] += u * u;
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
        const V w1 = limit * limit;
        const V t1 = (beyond ? w1 : t);
        const V gap = T(1.0) - t1;
        const auto w2 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < c * squared1);
        const V w3 = T(1.0) / gap;
        const V squared2 = w3 * (squared1 * w3);
        const V t2 = c * squared2;
        const auto w4 = (T(1.2676506002282294e+30) < squared2) | (T(1099511627776.0) < t2);
        slot[4] = factor;
        slot[5] = w1;
        slot[6] = gap;
        slot[7] = t2;
        slot[8] = w3 * tanhc_0(t2);
        const bool unusual = any((((c < T(0.0)) | w) | w2) | w4);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<4, 8>;
      using Keeps = Numbers<9, 10>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V factor = slot[0];
        const V w = slot[1];
        const V s = factor * x + w * u;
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
        const V factor = slot[4];
        const V w = slot[5];
        const V gap = slot[6];
        const V t = slot[7];
        const V s_dot_s = slot[9];
        const V x_dot_s = slot[10];
        const V gap1 = sech2_0(t);
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w1 = gap / denominator;
        const V w2 = factor * k / denominator;
        const V w3 = w1 * (s_dot_s * w1) + w1 * (w2 * x_dot_s) + w2 * (w1 * x_dot_s);
        const V t1 = c * (w3 + w2 * (squared * w2));
        const auto beyond = w < t1;
        const V factor1 = (beyond ? limit / sqrt((beyond ? t1 : T(1.0))) : T(1.0));
        slot[11] = w1 * factor1;
        slot[12] = w2 * factor1;
        return false;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<4, 8, 11, 12>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V factor = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V s = factor * x + w * u;
        out[0] = w1 * s + w2 * x;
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
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        sum[0] += x * x;
        sum[1] += u * u;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V t = c * squared;
        const V gap = T(1.0) - t;
        const V w = T(1.0) / gap;
        const V squared2 = w * (squared1 * w);
        const V t1 = c * squared2;
        slot[4] = t;
        slot[5] = gap;
        slot[6] = squared2;
        slot[7] = t1;
        slot[8] = w * tanhc_0(t1);
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<8>;
      using Keeps = Numbers<9, 10>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V w = slot[0];
        const V s = x + w * u;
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
        const V gap = slot[5];
        const V squared1 = slot[3];
        const V squared2 = slot[6];
        const V t1 = slot[7];
        const V s_dot_s = slot[9];
        const V x_dot_s = slot[10];
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < c * squared1);
        const auto w2 = (T(1.2676506002282294e+30) < squared2) | (T(1099511627776.0) < t1);
        const V gap1 = sech2_0(t1);
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w3 = gap / denominator;
        const V w4 = k / denominator;
        const V w5 = w3 * (s_dot_s * w3) + w3 * (w4 * x_dot_s) + w4 * (w3 * x_dot_s);
        const V t2 = c * (w5 + w4 * (squared * w4));
        const auto beyond = limit * limit < t2;
        slot[11] = w3;
        slot[12] = w4;
        const bool unusual = any((((((c < T(0.0)) | w) | outside) | w1) | w2) | beyond);
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<8, 11, 12>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V s = x + w * u;
        out[0] = w1 * s + w2 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
};

struct expmap_backward {
  static constexpr int inputs = 5, slots = 31, by_c = 7;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 29>;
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
        const V u = in[1];
        const V g_out = in[2];
        sum[0] += x * x;
        sum[1] += u * u;
        sum[2] += x * g_out;
        sum[3] += u * g_out;
        sum[4] += x * u;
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
        const V w2 = limit * limit;
        const V t1 = (beyond ? w2 : t);
        const V gap = T(1.0) - t1;
        const V w3 = T(1.0) / gap;
        const V w4 = squared1 * w3;
        const V squared2 = w3 * w4;
        const V t2 = c * squared2;
        const V w5 = tanhc_0(t2);
        slot[7] = t;
        slot[8] = w;
        slot[9] = w1;
        slot[10] = factor;
        slot[11] = w2;
        slot[12] = gap;
        slot[13] = w3;
        slot[14] = w4;
        slot[15] = squared2;
        slot[16] = t2;
        slot[17] = w5;
        slot[18] = w3 * w5;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<10, 18>;
      using Keeps = Numbers<19, 20, 21, 22>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V g_out = in[2];
        const V factor = slot[0];
        const V w = slot[1];
        const V s = factor * x + w * u;
        sum[0] += s * s;
        sum[1] += x * s;
        sum[2] += s * g_out;
        sum[3] += u * s;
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
        const V w2 = slot[11];
        const V gap = slot[12];
        const V squared1 = slot[3];
        const V w3 = slot[13];
        const V w4 = slot[14];
        const V squared2 = slot[15];
        const V t1 = slot[16];
        const V w5 = slot[17];
        const V w6 = slot[18];
        const V s_dot_s = slot[19];
        const V x_dot_s = slot[20];
        const V s_dot_g_out = slot[21];
        const V x_dot_g_out = slot[4];
        const V u_dot_g_out = slot[5];
        const V x_dot_u = slot[6];
        const V u_dot_s = slot[22];
        const auto w7 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const auto w8 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < c * squared1);
        const auto w9 = (T(1.2676506002282294e+30) < squared2) | (T(1099511627776.0) < t1);
        const V gap1 = sech2_0(t1);
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w10 = gap / denominator;
        const V w11 = factor * k / denominator;
        const V w12 = s_dot_s * w10;
        const V w13 = w11 * x_dot_s;
        const V w14 = w10 * x_dot_s;
        const V w15 = squared * w11;
        const V w16 = w10 * w12 + w10 * w13 + w11 * w14 + w11 * w15;
        const V t2 = c * w16;
        const auto beyond1 = w2 < t2;
        const V w17 = sqrt((beyond1 ? t2 : T(1.0)));
        const V w18 = limit / w17;
        const V factor1 = (beyond1 ? w18 : T(1.0));
        const V w19 = w10 * factor1;
        const V d_factor = w11 * x_dot_g_out + w10 * s_dot_g_out;
        const V w20 = -(T(0.5) * (w18 * ((beyond1 ? d_factor : T(0.0)) / w17)) / w17);
        const V d_t = (beyond1 ? w20 : T(0.0));
        const V w21 = c * d_t;
        const V w22 = w11 * w21;
        const V w23 = factor1 * x_dot_g_out + w15 * w21 + squared * w22 + w14 * w21;
        const V w24 = w10 * w21;
        const V w25 = w10 * w22 + w11 * w24;
        const V w26 = factor1 * s_dot_g_out + x_dot_s * w22 + w13 * w21 + w12 * w21;
        const V w27 = (w23 + x_dot_s * w24) / denominator;
        const V w28 = (w26 + s_dot_s * w24) / denominator;
        const V d_denominator = -(w10 * w28) - w11 * w27;
        const V d_k = d_denominator + factor * w27;
        const V d_gap = gap * d_denominator;
        const V w29 = w10 * w24 + c * d_k;
        const V w30 = w29 + w29;
        const V d_factor1 = k * w27 + (w19 * x_dot_g_out + squared * w25 + x_dot_s * w30);
        const V w31 = w19 * u_dot_g_out + w25 * x_dot_u + w30 * u_dot_s;
        const V d_t1 = w3 * w31 * tanhc_1(t1, w5) + d_gap * sech2_1(t1, gap1);
        const V d_squared = c * d_t1;
        const V w32 = w3 * d_squared;
        const V d_squared1 = w3 * w32;
        const V d_gap1 = w28 + gap1 * d_denominator - w3 * ((w5 * w31 + w4 * d_squared + squared1 * w32) / gap);
        const V d_t2 = -d_gap1;
        const V w33 = (beyond ? -(T(0.5) * (w1 * ((beyond ? d_factor1 : T(0.0)) / w)) / w) : T(0.0));
        const V d_t3 = (beyond ? T(0.0) : d_t2) + w33;
        const V d_squared2 = w11 * w22 + c * d_t3;
        slot[23] = w11 * factor1 + factor * w19;
        slot[24] = w25 + factor * w30;
        slot[25] = w6 * w19;
        slot[26] = w6 * w25;
        slot[27] = w6 * w30;
        slot[28] = d_squared1 + d_squared1;
        slot[30] = d_squared2 + (factor * w25 + d_squared2);
        const bool unusual = any((((c < T(0.0)) | w7) | w8) | w9);
        if (by_c) {
          slot[29] = w16 * d_t + s_dot_s * d_k + squared2 * d_t1 + squared * d_t3;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<10, 18, 23, 24, 25, 26, 27, 28, 30>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V g_out = in[2];
        const V factor = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = slot[4];
        const V w4 = slot[5];
        const V w5 = slot[6];
        const V w6 = slot[7];
        const V w7 = slot[8];
        const V s = factor * x + w * u;
        out[0] = w1 * g_out + w2 * s + w7 * x;
        out[1] = w3 * g_out + w4 * x + w5 * s + w6 * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 23>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V g_out = in[2];
        sum[0] += x * x;
        sum[1] += u * u;
        sum[2] += x * g_out;
        sum[3] += u * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V t = c * squared;
        const V gap = T(1.0) - t;
        const V w = T(1.0) / gap;
        const V w1 = squared1 * w;
        const V squared2 = w * w1;
        const V t1 = c * squared2;
        const V w2 = tanhc_0(t1);
        slot[6] = t;
        slot[7] = gap;
        slot[8] = w;
        slot[9] = w1;
        slot[10] = squared2;
        slot[11] = t1;
        slot[12] = w2;
        slot[13] = w * w2;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<13>;
      using Keeps = Numbers<14, 15, 16, 17>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V g_out = in[2];
        const V w = slot[0];
        const V s = x + w * u;
        sum[0] += s * s;
        sum[1] += x * s;
        sum[2] += s * g_out;
        sum[3] += u * s;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V t = slot[6];
        const V gap = slot[7];
        const V squared1 = slot[3];
        const V w = slot[8];
        const V w1 = slot[9];
        const V squared2 = slot[10];
        const V t1 = slot[11];
        const V w2 = slot[12];
        const V w3 = slot[13];
        const V s_dot_s = slot[14];
        const V x_dot_s = slot[15];
        const V s_dot_g_out = slot[16];
        const V x_dot_g_out = slot[4];
        const V u_dot_g_out = slot[5];
        const V u_dot_s = slot[17];
        const auto w4 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const auto w5 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < c * squared1);
        const auto w6 = (T(1.2676506002282294e+30) < squared2) | (T(1099511627776.0) < t1);
        const V gap1 = sech2_0(t1);
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w7 = gap / denominator;
        const V w8 = k / denominator;
        const V w9 = w7 * (s_dot_s * w7) + w7 * (w8 * x_dot_s) + w8 * (w7 * x_dot_s);
        const V t2 = c * (w9 + w8 * (squared * w8));
        const auto beyond = limit * limit < t2;
        const V w10 = x_dot_g_out / denominator;
        const V w11 = s_dot_g_out / denominator;
        const V d_denominator = -(w7 * w11) - w8 * w10;
        const V d_k = w10 + d_denominator;
        const V d_gap = gap * d_denominator;
        const V w12 = c * d_k;
        const V w13 = w12 + w12;
        const V w14 = w7 * u_dot_g_out + w13 * u_dot_s;
        const V d_t = w * w14 * tanhc_1(t1, w2) + d_gap * sech2_1(t1, gap1);
        const V d_squared = c * d_t;
        const V w15 = w * d_squared;
        const V d_squared1 = w * w15;
        const V d_gap1 = w11 + gap1 * d_denominator - w * ((w2 * w14 + w1 * d_squared + squared1 * w15) / gap);
        const V w16 = c * d_gap1;
        const V d_squared2 = -w16;
        slot[18] = w13;
        slot[19] = w7 + w8;
        slot[20] = w3 * w7;
        slot[21] = w3 * w13;
        slot[22] = d_squared1 + d_squared1;
        slot[24] = d_squared2 - w16;
        const bool unusual = any((((((c < T(0.0)) | w4) | outside) | w5) | w6) | beyond);
        if (by_c) {
          slot[23] = s_dot_s * d_k + squared2 * d_t - squared * d_gap1;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<13, 18, 19, 20, 21, 22, 24>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V g_out = in[2];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        const V w4 = slot[4];
        const V w5 = slot[5];
        const V w6 = slot[6];
        const V s = x + w * u;
        out[0] = w2 * g_out + w1 * s + w6 * x;
        out[1] = w3 * g_out + w4 * s + w5 * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
};

struct expmap_double_backward {
  static constexpr int inputs = 8, slots = 50, by_c = 10;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 2, -1, -1, 48, -1>;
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
        const V u = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_u = in[4];
        sum[0] += x * x;
        sum[1] += u * u;
        sum[2] += x * g_out;
        sum[3] += u * g_out;
        sum[4] += x * u;
        sum[5] += g_out * gg_x;
        sum[6] += x * gg_x;
        sum[7] += g_out * gg_u;
        sum[8] += x * gg_u;
        sum[9] += u * gg_u;
        sum[10] += u * gg_x;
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
        const V w2 = limit * limit;
        const V t1 = (beyond ? w2 : t);
        const V gap = T(1.0) - t1;
        const V w3 = T(1.0) / gap;
        const V w4 = squared1 * w3;
        const V squared2 = w3 * w4;
        const V t2 = c * squared2;
        const V w5 = tanhc_0(t2);
        slot[14] = t;
        slot[15] = w;
        slot[16] = w1;
        slot[17] = factor;
        slot[18] = w2;
        slot[19] = gap;
        slot[20] = w3;
        slot[21] = w4;
        slot[22] = squared2;
        slot[23] = t2;
        slot[24] = w5;
        slot[25] = w3 * w5;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<17, 25>;
      using Keeps = Numbers<26, 27, 28, 29, 30, 31>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6, 11>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_u = in[4];
        const V factor = slot[0];
        const V w = slot[1];
        const V s = factor * x + w * u;
        sum[0] += s * s;
        sum[1] += x * s;
        sum[2] += s * g_out;
        sum[3] += u * s;
        sum[4] += s * gg_x;
        sum[5] += s * gg_u;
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
        const V w2 = slot[18];
        const V gap = slot[19];
        const V squared1 = slot[4];
        const V w3 = slot[20];
        const V w4 = slot[21];
        const V squared2 = slot[22];
        const V t1 = slot[23];
        const V w5 = slot[24];
        const V w6 = slot[25];
        const V s_dot_s = slot[26];
        const V x_dot_s = slot[27];
        const V s_dot_g_out = slot[28];
        const V x_dot_g_out = slot[5];
        const V u_dot_g_out = slot[6];
        const V x_dot_u = slot[7];
        const V u_dot_s = slot[29];
        const V gg_c = slot[2];
        const V g_out_dot_gg_x = slot[8];
        const V s_dot_gg_x = slot[30];
        const V x_dot_gg_x = slot[9];
        const V g_out_dot_gg_u = slot[10];
        const V x_dot_gg_u = slot[11];
        const V s_dot_gg_u = slot[31];
        const V u_dot_gg_u = slot[12];
        const V u_dot_gg_x = slot[13];
        const auto w7 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const auto w8 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < c * squared1);
        const auto w9 = (T(1.2676506002282294e+30) < squared2) | (T(1099511627776.0) < t1);
        const V gap1 = sech2_0(t1);
        const V k = c * s_dot_s;
        const V denominator = k + gap * gap1;
        const V w10 = gap / denominator;
        const V w11 = factor * k / denominator;
        const V w12 = s_dot_s * w10;
        const V w13 = w11 * x_dot_s;
        const V w14 = w10 * x_dot_s;
        const V w15 = squared * w11;
        const V w16 = w10 * w12 + w10 * w13 + w11 * w14 + w11 * w15;
        const V t2 = c * w16;
        const auto beyond1 = w2 < t2;
        const V w17 = sqrt((beyond1 ? t2 : T(1.0)));
        const V w18 = limit / w17;
        const V factor1 = (beyond1 ? w18 : T(1.0));
        const V w19 = w10 * factor1;
        const V d_factor = w11 * x_dot_g_out + w10 * s_dot_g_out;
        const V w20 = (beyond1 ? d_factor : T(0.0)) / w17;
        const V w21 = T(0.5) * (w18 * w20) / w17;
        const V d_t = (beyond1 ? -w21 : T(0.0));
        const V w22 = c * d_t;
        const V w23 = w11 * w22;
        const V w24 = factor1 * x_dot_g_out + w15 * w22 + squared * w23 + w14 * w22;
        const V w25 = w10 * w22;
        const V w26 = w10 * w23 + w11 * w25;
        const V w27 = factor1 * s_dot_g_out + x_dot_s * w23 + w13 * w22 + w12 * w22;
        const V w28 = (w24 + x_dot_s * w25) / denominator;
        const V w29 = (w27 + s_dot_s * w25) / denominator;
        const V d_denominator = -(w10 * w29) - w11 * w28;
        const V d_k = d_denominator + factor * w28;
        const V d_gap = gap * d_denominator;
        const V w30 = w10 * w25 + c * d_k;
        const V w31 = w30 + w30;
        const V w32 = w26 + factor * w31;
        const V d_factor1 = k * w28 + (w19 * x_dot_g_out + squared * w26 + x_dot_s * w31);
        const V w33 = w6 * w31;
        const V w34 = w19 * u_dot_g_out + w26 * x_dot_u + w31 * u_dot_s;
        const V w35 = w3 * w34;
        const V w36 = tanhc_1(t1, w5);
        const V w37 = sech2_1(t1, gap1);
        const V d_t1 = w35 * w36 + d_gap * w37;
        const V d_squared = c * d_t1;
        const V w38 = w3 * d_squared;
        const V d_squared1 = w3 * w38;
        const V w39 = (w5 * w34 + w4 * d_squared + squared1 * w38) / gap;
        const V d_gap1 = w29 + gap1 * d_denominator - w3 * w39;
        const V d_t2 = -d_gap1;
        const V w40 = (beyond ? d_factor1 : T(0.0)) / w;
        const V w41 = T(0.5) * (w1 * w40) / w;
        const V d_t3 = (beyond ? T(0.0) : d_t2) + (beyond ? -w41 : T(0.0));
        const V d_squared2 = w11 * w23 + c * d_t3;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w42 = (beyond ? d_d_t : T(0.0)) / w;
        const V w43 = T(0.5) * w42;
        const V w44 = w1 * w43 / w;
        const V d_d_factor = (beyond ? -w44 : T(0.0));
        const V d_d_squared1 = u_dot_gg_u + u_dot_gg_u;
        const V w45 = w3 * d_d_t1 / gap;
        const V w46 = squared1 * w45 + w3 * d_d_squared1;
        const V d_d_squared2 = w3 * w46 + w4 * w45;
        const V d_d_t2 = c * d_d_squared2 + squared2 * gg_c;
        const V d_d_gap = w37 * d_d_t2;
        const V w47 = w36 * d_d_t2;
        const V w48 = d_gap * d_d_t2 * sech2_2(t1, gap1, w37) + w35 * d_d_t2 * tanhc_2(t1, w5, w36);
        const V w49 = w39 * d_d_t1 + w38 * d_d_squared1 + d_squared * w46 + w34 * w47;
        const V w50 = w3 * w47 + w5 * w45;
        const V w51 = w31 * w50;
        const V w52 = w26 * w50;
        const V w53 = w19 * w50;
        const V w54 = u_dot_g_out * w50 + w6 * g_out_dot_gg_u + x_dot_g_out * d_d_factor;
        const V w55 = s_dot_gg_x + (x_dot_u * w50 + w6 * x_dot_gg_u + squared * d_d_factor);
        const V w56 = u_dot_s * w50 + w6 * s_dot_gg_u + x_dot_s * d_d_factor + factor * s_dot_gg_x;
        const V w57 = w55 + factor * x_dot_gg_x;
        const V w58 = w54 + factor * g_out_dot_gg_x;
        const V w59 = w56 + w56;
        const V d_d_k = c * w59 + s_dot_s * gg_c;
        const V d_d_denominator = d_d_k + (gap * d_d_gap - gap1 * d_d_t1);
        const V w60 = w31 * s_dot_gg_x + w26 * x_dot_gg_x + w19 * g_out_dot_gg_x + w28 * d_d_k;
        const V w61 = (-(w10 * d_d_denominator) - d_d_t1) / denominator;
        const V w62 = (factor * d_d_k + k * d_d_factor - w11 * d_d_denominator) / denominator;
        const V w63 = s_dot_s * w61 + w10 * w59 + w11 * w57 + x_dot_s * w62;
        const V w64 = w10 * w57 + x_dot_s * w61 + squared * w62 + w11 * d_d_squared;
        const V w65 = w25 * w57 - w28 * d_d_denominator + w23 * d_d_squared + w22 * w64;
        const V w66 = w12 * w61 + w10 * w63 + w13 * w61 + w14 * w62 + w11 * w64 + w15 * w62;
        const V d_d_t3 = c * w66 + w16 * gg_c;
        const V w67 = (beyond1 ? d_d_t3 : T(0.0)) / w17;
        const V w68 = T(0.5) * w67;
        const V w69 = w18 * w68 / w17;
        const V d_d_factor1 = (beyond1 ? -w69 : T(0.0));
        const V w70 = w25 * w59 - w29 * d_d_denominator + w22 * w63 + w23 * w57 + s_dot_g_out * d_d_factor1;
        const V w71 = w10 * d_d_factor1 + factor1 * w61;
        const V w72 = w19 * d_d_factor + w11 * d_d_factor1 + factor1 * w62;
        const V d_factor2 = s_dot_g_out * w61 + x_dot_g_out * w62 + w11 * g_out_dot_gg_x + w10 * w58;
        const V w73 = w21 * w67 + w20 * w69 - w18 * (((beyond1 ? d_factor2 : T(0.0)) - w20 * w68) / w17);
        const V d_t4 = (beyond1 ? T(0.5) * w73 / w17 : T(0.0));
        const V w74 = d_t * gg_c + c * d_t4;
        const V w75 = w65 + x_dot_g_out * d_d_factor1 + factor1 * g_out_dot_gg_x + w15 * w74;
        const V w76 = w22 * w62 + w11 * w74;
        const V w77 = w22 * w61 + w10 * w74;
        const V w78 = w31 * d_d_factor + w25 * w62 + w23 * w61 + w10 * w76 + w11 * w77;
        const V w79 = w70 + factor1 * w58 + x_dot_s * w76 + w13 * w74 + w12 * w74 + s_dot_s * w77;
        const V w80 = (w75 + squared * w76 + w14 * w74 + x_dot_s * w77) / denominator;
        const V w81 = w79 / denominator;
        const V d_denominator1 = -(w28 * w62) - w29 * w61 - w11 * w80 - w10 * w81;
        const V d_k1 = d_denominator1 + (w28 * d_d_factor + factor * w80);
        const V w82 = d_denominator * d_d_gap - w39 * w45 + w81 + gap1 * d_denominator1;
        const V d_gap2 = gap * d_denominator1 - d_denominator * d_d_t1;
        const V w83 = d_k * gg_c + w25 * w61 + w10 * w77 + c * d_k1;
        const V w84 = w83 + w83;
        const V w85 = w33 * x_dot_gg_u + w32 * x_dot_gg_x + x_dot_u * w51 + x_dot_g_out * w71;
        const V d_factor3 = w60 + k * w80 + (w85 + squared * w78 + x_dot_s * w84);
        const V w86 = w33 * u_dot_gg_u + w32 * u_dot_gg_x + squared1 * w51 + u_dot_g_out * w71;
        const V w87 = w31 * s_dot_gg_u + w26 * x_dot_gg_u + w19 * g_out_dot_gg_u + (w86 + x_dot_u * w78 + u_dot_s * w84);
        const V d_t5 = w48 + w36 * (w34 * w45 + w3 * w87) + w37 * d_gap2;
        const V d_squared3 = d_t1 * gg_c + c * d_t5;
        const V w88 = d_squared * w45 + w3 * d_squared3;
        const V d_squared4 = w38 * w45 + w3 * w88;
        const V w89 = w3 * ((w49 + w5 * w87 + w4 * d_squared3 + squared1 * w88) / gap);
        const V d_gap3 = w82 - w89;
        const V d_t6 = -d_gap3;
        const V w90 = w41 * w42 + w40 * w44 - w1 * (((beyond ? d_factor3 : T(0.0)) - w40 * w43) / w);
        const V d_t7 = (beyond ? T(0.0) : d_t6) + (beyond ? T(0.5) * w90 / w : T(0.0));
        const V d_squared5 = d_t3 * gg_c + w26 * d_d_factor + w23 * w62 + w11 * w76 + c * d_t7;
        slot[32] = w11 * factor1 + factor * w19;
        slot[33] = w6 * w19;
        slot[34] = w53;
        slot[35] = w71;
        slot[36] = w72;
        slot[37] = w6 * w26 + factor * w33;
        slot[38] = d_squared2 + (factor * w26 + d_squared2) + factor * w32;
        slot[39] = w52 + factor * w51;
        slot[40] = w72 + factor * w71;
        slot[41] = w78 + factor * w84;
        slot[42] = w6 * w32;
        slot[43] = d_squared1 + d_squared1 + w6 * w33;
        slot[44] = w53 + w6 * w71;
        slot[45] = w52 + w6 * w78;
        slot[46] = w51 + w6 * w84;
        slot[47] = d_squared4 + (w6 * w51 + d_squared4);
        slot[49] = d_squared5 + (factor * w78 + d_squared5);
        const bool unusual = any((((c < T(0.0)) | w7) | w8) | w9);
        if (by_c) {
          const V w91 = d_t3 * d_d_squared + d_t1 * d_d_squared2 + d_k * w59 + d_t * w66;
          const V w92 = w91 + w16 * d_t4 + s_dot_s * d_k1 + squared2 * d_t5 + squared * d_t7;
          slot[48] = w92;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<17, 25, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 49>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9, 11>;
      using Fetches = Numbers<0, 5, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_u = in[4];
        const V factor = slot[0];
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
        const V w12 = slot[13];
        const V w13 = slot[14];
        const V w14 = slot[15];
        const V w15 = slot[16];
        const V w16 = slot[17];
        const V w17 = slot[18];
        const V s = factor * x + w * u;
        const V w18 = w6 * gg_u + w7 * gg_x + w8 * u + w9 * g_out + w10 * s + w17 * x;
        const V w19 = w12 * gg_u + w15 * s + w14 * x + w13 * g_out + w11 * gg_x + w16 * u;
        out[0] = w18;
        out[1] = w19;
        out[2] = w2 * gg_u + w1 * gg_x + w3 * u + w5 * x + w4 * s;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  using Calm = General;
};

struct logmap {
  static constexpr int inputs = 4, slots = 13, by_c = -1;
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
        const V w2 = (factor < factor1 ? factor : factor1);
        slot[4] = t;
        slot[5] = factor;
        slot[6] = t1;
        slot[7] = w2;
        slot[8] = factor1 - w2;
        slot[9] = w2 - factor;
        const bool unusual = any(((c < T(0.0)) | w) | w1);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<7, 8, 9>;
      using Keeps = Numbers<10>;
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
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V t = slot[4];
        const V factor = slot[5];
        const V t1 = slot[6];
        const V d_dot_d = slot[10];
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = limit * limit;
        const V t2 = (beyond ? w : t);
        const V gap = T(1.0) - t2;
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w : t1);
        const V gap1 = T(1.0) - t3;
        const V k = c * d_dot_d;
        const V pq = gap * gap1;
        const V w1 = gap * arsinhc_0(k / pq) / sqrt(pq * (k + pq));
        slot[11] = gap * w1;
        slot[12] = -(w1 * (factor * k));
        return false;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<7, 8, 9, 11, 12>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = slot[4];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        out[0] = w2 * d + w3 * x;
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
      using Keeps = Numbers<2, 3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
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
        const V k = c * raw_dot_raw;
        const V pq = gap * gap1;
        const V w2 = gap * arsinhc_0(k / pq) / sqrt(pq * (k + pq));
        slot[5] = gap * w2;
        slot[6] = -(k * w2);
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | outside1);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<5, 6>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        const V raw = y - x;
        out[0] = w * raw + w1 * x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct logmap_backward {
  static constexpr int inputs = 5, slots = 27, by_c = 7;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 25>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5>;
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
        slot[6] = t;
        slot[7] = w;
        slot[8] = w1;
        slot[9] = factor;
        slot[10] = t1;
        slot[11] = w2;
        slot[12] = w3;
        slot[13] = w4;
        slot[14] = factor1 - w4;
        slot[15] = w4 - factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<13, 14, 15>;
      using Keeps = Numbers<16, 17, 18, 19>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V g_out = in[2];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        sum[0] += d * d;
        sum[1] += d * g_out;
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
        const V squared = slot[2];
        const V t = slot[6];
        const V w = slot[7];
        const V w1 = slot[8];
        const V factor = slot[9];
        const V squared1 = slot[3];
        const V t1 = slot[10];
        const V w2 = slot[11];
        const V w3 = slot[12];
        const V shared = slot[13];
        const V w4 = slot[14];
        const V w5 = slot[15];
        const V d_dot_d = slot[16];
        const V d_dot_g_out = slot[17];
        const V x_dot_g_out = slot[4];
        const V y_dot_g_out = slot[5];
        const V y_dot_d = slot[18];
        const V x_dot_d = slot[19];
        const auto w6 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w7 = limit * limit;
        const V t2 = (beyond ? w7 : t);
        const V gap = T(1.0) - t2;
        const auto w8 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w7 : t1);
        const V gap1 = T(1.0) - t3;
        const V k = c * d_dot_d;
        const V pq = gap * gap1;
        const V w9 = k / pq;
        const V w10 = arsinhc_0(w9);
        const V w11 = k + pq;
        const V w12 = sqrt(pq * w11);
        const V w13 = gap * w10 / w12;
        const V w14 = factor * k;
        const V w15 = gap * w13;
        const V w16 = w13 * x_dot_g_out;
        const V w17 = (gap * d_dot_g_out - w14 * x_dot_g_out) / w12;
        const V w18 = T(0.5) * (w13 * w17) / w12;
        const V w19 = -(pq * w18);
        const V w20 = gap * w17 * arsinhc_1(w9, w10) / pq;
        const V d_k = w19 - factor * w16 + w20;
        const V d_pq = w19 - w11 * w18 - w9 * w20;
        const V d_gap = gap * d_pq;
        const V d_gap1 = w13 * d_dot_g_out + w10 * w17 + gap1 * d_pq;
        const V w21 = c * d_k;
        const V w22 = w21 + w21;
        const V w23 = shared * w15;
        const V w24 = shared * w22;
        const V d_factor = w15 * y_dot_g_out + w22 * y_dot_d;
        const V d_factor1 = -(w15 * x_dot_g_out + w22 * x_dot_d) - k * w16;
        const V d_t = -d_gap;
        const V w25 = (beyond1 ? -(T(0.5) * (w3 * ((beyond1 ? d_factor : T(0.0)) / w2)) / w2) : T(0.0));
        const V d_t1 = (beyond1 ? T(0.0) : d_t) + w25;
        const V d_squared = c * d_t1;
        const V d_t2 = -d_gap1;
        const V w26 = (beyond ? -(T(0.5) * (w1 * ((beyond ? d_factor1 : T(0.0)) / w)) / w) : T(0.0));
        const V d_t3 = (beyond ? T(0.0) : d_t2) + w26;
        const V d_squared1 = c * d_t3;
        slot[20] = w23 + w4 * w15;
        slot[21] = w24 + w4 * w22;
        slot[22] = w5 * w15 - w13 * w14 - w23;
        slot[23] = w5 * w22 - w24;
        slot[24] = d_squared + d_squared;
        slot[26] = d_squared1 + d_squared1;
        const bool unusual = any(((c < T(0.0)) | w6) | w8);
        if (by_c) {
          slot[25] = d_dot_d * d_k + squared1 * d_t1 + squared * d_t3;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<13, 14, 15, 20, 21, 22, 23, 24, 26>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V g_out = in[2];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V w3 = slot[4];
        const V w4 = slot[5];
        const V w5 = slot[6];
        const V w6 = slot[7];
        const V w7 = slot[8];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        out[0] = w4 * g_out + w5 * d + w7 * x;
        out[1] = w2 * g_out + w3 * d + w6 * y;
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
      using Keeps = Numbers<2, 3, 4, 5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V g_out = in[2];
        const V raw = y - x;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += raw * raw;
        sum[3] += raw * g_out;
        sum[4] += x * g_out;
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
        const V raw_dot_g_out = slot[5];
        const V x_dot_g_out = slot[6];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V k = c * raw_dot_raw;
        const V pq = gap * gap1;
        const V w2 = k / pq;
        const V w3 = arsinhc_0(w2);
        const V w4 = k + pq;
        const V w5 = sqrt(pq * w4);
        const V w6 = gap * w3 / w5;
        const V w7 = gap * w6;
        const V w8 = (gap * raw_dot_g_out - k * x_dot_g_out) / w5;
        const V w9 = T(0.5) * (w6 * w8) / w5;
        const V w10 = -(pq * w9);
        const V w11 = gap * w8 * arsinhc_1(w2, w3) / pq;
        const V d_k = w10 - w6 * x_dot_g_out + w11;
        const V d_pq = w10 - w4 * w9 - w2 * w11;
        const V d_gap = gap * d_pq;
        const V d_gap1 = w6 * raw_dot_g_out + w3 * w8 + gap1 * d_pq;
        const V w12 = c * d_k;
        const V w13 = w12 + w12;
        const V w14 = c * d_gap;
        const V d_squared = -w14;
        const V w15 = c * d_gap1;
        const V d_squared1 = -w15;
        slot[7] = w7;
        slot[8] = w13;
        slot[9] = -w13;
        slot[10] = -w7 - k * w6;
        slot[11] = d_squared - w14;
        slot[13] = d_squared1 - w15;
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | outside1);
        if (by_c) {
          slot[12] = raw_dot_raw * d_k - squared1 * d_gap - squared * d_gap1;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<7, 8, 9, 10, 11, 13>;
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
        const V w5 = slot[5];
        const V raw = y - x;
        out[0] = w3 * g_out + w2 * raw + w5 * x;
        out[1] = w * g_out + w1 * raw + w4 * y;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct logmap_double_backward {
  static constexpr int inputs = 8, slots = 48, by_c = 10;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 2, -1, -1, 46, -1>;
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
        sum[4] += g_out * gg_x;
        sum[5] += x * gg_x;
        sum[6] += g_out * gg_y;
        sum[7] += y * gg_y;
        sum[8] += y * gg_x;
        sum[9] += x * y;
        sum[10] += x * gg_y;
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
        slot[14] = t;
        slot[15] = w;
        slot[16] = w1;
        slot[17] = factor;
        slot[18] = t1;
        slot[19] = w2;
        slot[20] = w3;
        slot[21] = w4;
        slot[22] = factor1 - w4;
        slot[23] = w4 - factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<21, 22, 23>;
      using Keeps = Numbers<24, 25, 26, 27, 28, 29>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6, 11>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_y = in[4];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        sum[0] += d * d;
        sum[1] += d * g_out;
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
        const V squared = slot[3];
        const V t = slot[14];
        const V w = slot[15];
        const V w1 = slot[16];
        const V factor = slot[17];
        const V squared1 = slot[4];
        const V t1 = slot[18];
        const V w2 = slot[19];
        const V w3 = slot[20];
        const V shared = slot[21];
        const V w4 = slot[22];
        const V w5 = slot[23];
        const V d_dot_d = slot[24];
        const V d_dot_g_out = slot[25];
        const V x_dot_g_out = slot[5];
        const V y_dot_g_out = slot[6];
        const V y_dot_d = slot[26];
        const V x_dot_d = slot[27];
        const V gg_c = slot[2];
        const V g_out_dot_gg_x = slot[7];
        const V d_dot_gg_x = slot[28];
        const V x_dot_gg_x = slot[8];
        const V g_out_dot_gg_y = slot[9];
        const V d_dot_gg_y = slot[29];
        const V y_dot_gg_y = slot[10];
        const V y_dot_gg_x = slot[11];
        const V x_dot_y = slot[12];
        const V x_dot_gg_y = slot[13];
        const auto w6 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w7 = limit * limit;
        const V t2 = (beyond ? w7 : t);
        const V gap = T(1.0) - t2;
        const auto w8 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w7 : t1);
        const V gap1 = T(1.0) - t3;
        const V k = c * d_dot_d;
        const V pq = gap * gap1;
        const V w9 = k / pq;
        const V w10 = arsinhc_0(w9);
        const V w11 = k + pq;
        const V w12 = sqrt(pq * w11);
        const V w13 = gap * w10 / w12;
        const V w14 = factor * k;
        const V w15 = gap * w13;
        const V w16 = w13 * x_dot_g_out;
        const V w17 = (gap * d_dot_g_out - w14 * x_dot_g_out) / w12;
        const V w18 = T(0.5) * (w13 * w17) / w12;
        const V w19 = -(pq * w18);
        const V w20 = gap * w17;
        const V w21 = arsinhc_1(w9, w10);
        const V w22 = w20 * w21 / pq;
        const V d_k = w19 - factor * w16 + w22;
        const V d_pq = w19 - w11 * w18 - w9 * w22;
        const V d_gap = gap * d_pq;
        const V d_gap1 = w13 * d_dot_g_out + w10 * w17 + gap1 * d_pq;
        const V w23 = c * d_k;
        const V w24 = w23 + w23;
        const V w25 = shared * w15;
        const V w26 = shared * w24;
        const V d_factor = w15 * y_dot_g_out + w24 * y_dot_d;
        const V d_factor1 = -(w15 * x_dot_g_out + w24 * x_dot_d) - k * w16;
        const V w27 = w26 + w4 * w24;
        const V w28 = w5 * w24 - w26;
        const V d_t = -d_gap;
        const V w29 = (beyond1 ? d_factor : T(0.0)) / w2;
        const V w30 = T(0.5) * (w3 * w29) / w2;
        const V d_t1 = (beyond1 ? T(0.0) : d_t) + (beyond1 ? -w30 : T(0.0));
        const V d_squared = c * d_t1;
        const V d_t2 = -d_gap1;
        const V w31 = (beyond ? d_factor1 : T(0.0)) / w;
        const V w32 = T(0.5) * (w1 * w31) / w;
        const V d_t3 = (beyond ? T(0.0) : d_t2) + (beyond ? -w32 : T(0.0));
        const V d_squared1 = c * d_t3;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w33 = (beyond ? d_d_t : T(0.0)) / w;
        const V w34 = T(0.5) * w33;
        const V w35 = w1 * w34 / w;
        const V d_d_factor = (beyond ? -w35 : T(0.0));
        const V d_d_squared1 = y_dot_gg_y + y_dot_gg_y;
        const V d_d_t2 = c * d_d_squared1 + squared1 * gg_c;
        const V d_d_t3 = (beyond1 ? T(0.0) : d_d_t2);
        const V w36 = (beyond1 ? d_d_t2 : T(0.0)) / w2;
        const V w37 = T(0.5) * w36;
        const V w38 = w3 * w37 / w2;
        const V d_d_factor1 = (beyond1 ? -w38 : T(0.0));
        const V w39 = w24 * d_d_factor;
        const V w40 = w24 * d_d_factor1;
        const V w41 = w5 * d_dot_gg_x - x_dot_d * d_d_factor + y_dot_d * d_d_factor1;
        const V w42 = w15 * d_d_factor1;
        const V w43 = w5 * g_out_dot_gg_x - x_dot_g_out * d_d_factor + y_dot_g_out * d_d_factor1;
        const V w44 = w41 + w4 * d_dot_gg_y + shared * (d_dot_gg_y - d_dot_gg_x);
        const V w45 = w43 + w4 * g_out_dot_gg_y + shared * (g_out_dot_gg_y - g_out_dot_gg_x);
        const V w46 = w44 + w44;
        const V d_d_k = c * w46 + d_dot_d * gg_c;
        const V d_d_pq = -(gap1 * d_d_t1) - gap * d_d_t3;
        const V w47 = (d_d_k - w9 * d_d_pq) / pq;
        const V w48 = w21 * w47;
        const V w49 = d_d_k + d_d_pq;
        const V w50 = (-(w11 * d_d_pq) - pq * w49) / w12;
        const V w51 = T(0.5) * w50;
        const V w52 = (gap * w48 - w10 * d_d_t1 + w13 * w51) / w12;
        const V w53 = -(k * d_d_factor) - factor * d_d_k;
        const V w54 = gap * w52 - w13 * d_d_t1;
        const V w55 = w13 * w53 - w15 * d_d_factor - w14 * w52;
        const V w56 = w17 * w51 - d_dot_g_out * d_d_t1 + x_dot_g_out * w53 - w14 * g_out_dot_gg_x;
        const V w57 = -(w13 * g_out_dot_gg_x) - x_dot_g_out * w52;
        const V w58 = (w56 + gap * w45) / w12;
        const V w59 = T(0.5) * (-(w17 * w52) - w18 * w50 - w13 * w58) / w12;
        const V w60 = pq * w59 - w18 * d_d_pq;
        const V w61 = w17 * w48 - d_pq * d_d_t3 + d_dot_g_out * w52 + w13 * w45 + w10 * w58;
        const V w62 = w20 * w47 * arsinhc_2(w9, w10, w21) - w22 * d_d_pq + w21 * (gap * w58 - w17 * d_d_t1);
        const V w63 = w62 / pq;
        const V d_k1 = factor * w57 - w16 * d_d_factor + w60 + w63;
        const V d_pq1 = -(w18 * w49) - w22 * w47 + w11 * w59 + w60 - w9 * w63;
        const V d_gap2 = w61 + gap1 * d_pq1;
        const V d_gap3 = gap * d_pq1 - d_pq * d_d_t1;
        const V w64 = d_k * gg_c + c * d_k1;
        const V w65 = w64 + w64;
        const V w66 = shared * w27;
        const V w67 = shared * w28;
        const V w68 = shared * w39;
        const V w69 = shared * w40;
        const V w70 = shared * w54;
        const V w71 = shared * w65;
        const V w72 = w27 * y_dot_gg_y + w28 * y_dot_gg_x - w39 * x_dot_y + squared1 * w40;
        const V d_factor2 = w24 * d_dot_gg_y + w15 * g_out_dot_gg_y + (w72 + y_dot_g_out * w54 + y_dot_d * w65);
        const V w73 = w27 * x_dot_gg_y + w28 * x_dot_gg_x - squared * w39 + w40 * x_dot_y;
        const V w74 = w24 * d_dot_gg_x + w15 * g_out_dot_gg_x + (w73 + x_dot_g_out * w54 + x_dot_d * w65);
        const V d_factor3 = k * w57 - w16 * d_d_k - w74;
        const V d_t4 = -d_gap3;
        const V w75 = w30 * w36 + w29 * w38 - w3 * (((beyond1 ? d_factor2 : T(0.0)) - w29 * w37) / w2);
        const V d_t5 = (beyond1 ? T(0.0) : d_t4) + (beyond1 ? T(0.5) * w75 / w2 : T(0.0));
        const V d_squared2 = d_t1 * gg_c + c * d_t5;
        const V d_t6 = -d_gap2;
        const V w76 = w32 * w33 + w31 * w35 - w1 * (((beyond ? d_factor3 : T(0.0)) - w31 * w34) / w);
        const V d_t7 = (beyond ? T(0.0) : d_t6) + (beyond ? T(0.5) * w76 / w : T(0.0));
        const V d_squared3 = d_t3 * gg_c + c * d_t7;
        slot[30] = w25 + w4 * w15;
        slot[31] = w5 * w15 - w13 * w14 - w25;
        slot[32] = w42;
        slot[33] = w54;
        slot[34] = w55;
        slot[35] = w66 + (d_squared + d_squared + w4 * w27);
        slot[36] = w67 + w4 * w28;
        slot[37] = -w68 - w4 * w39;
        slot[38] = w70 + (w42 + w4 * w54);
        slot[39] = w71 + (w40 + w4 * w65);
        slot[40] = w5 * w27 - w66;
        slot[41] = d_squared1 + d_squared1 + w5 * w28 - w67;
        slot[42] = w5 * w40 - w69;
        slot[43] = w55 + w5 * w54 - w70;
        slot[44] = w5 * w65 - w39 - w71;
        slot[45] = d_squared2 + (w69 + w4 * w40 + d_squared2);
        slot[47] = d_squared3 + (w68 - w5 * w39 + d_squared3);
        const bool unusual = any(((c < T(0.0)) | w6) | w8);
        if (by_c) {
          const V w77 = d_t3 * d_d_squared + d_t1 * d_d_squared1 + d_k * w46 + d_dot_d * d_k1;
          slot[46] = w77 + squared1 * d_t5 + squared * d_t7;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<21, 22, 23, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 47>;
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
        const V w12 = slot[13];
        const V w13 = slot[14];
        const V w14 = slot[15];
        const V w15 = slot[16];
        const V w16 = slot[17];
        const V w17 = slot[18];
        const V w18 = slot[19];
        const V raw = y - x;
        const V d = shared * raw + w * y + w1 * x;
        const V w19 = w13 * gg_x + w16 * d + w15 * g_out + w12 * gg_y + w18 * x + w14 * y;
        const V w20 = w7 * gg_y + w11 * d + w10 * g_out + w8 * gg_x + w9 * x + w17 * y;
        out[0] = w19;
        out[1] = w20;
        out[2] = w2 * gg_y + w3 * gg_x + w4 * y + w6 * x + w5 * d;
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
      using Keeps = Numbers<3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5, 8, 11>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V y = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_y = in[4];
        const V raw = y - x;
        sum[0] += x * x;
        sum[1] += y * y;
        sum[2] += raw * raw;
        sum[3] += raw * g_out;
        sum[4] += x * g_out;
        sum[5] += g_out * gg_x;
        sum[6] += raw * gg_x;
        sum[7] += x * gg_x;
        sum[8] += g_out * gg_y;
        sum[9] += raw * gg_y;
        sum[10] += y * gg_y;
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
        const V raw_dot_g_out = slot[6];
        const V x_dot_g_out = slot[7];
        const V gg_c = slot[2];
        const V g_out_dot_gg_x = slot[8];
        const V raw_dot_gg_x = slot[9];
        const V d_d_squared = slot[10];
        const V g_out_dot_gg_y = slot[11];
        const V raw_dot_gg_y = slot[12];
        const V d_d_squared1 = slot[13];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const V k = c * raw_dot_raw;
        const V pq = gap * gap1;
        const V w2 = k / pq;
        const V w3 = arsinhc_0(w2);
        const V w4 = k + pq;
        const V w5 = sqrt(pq * w4);
        const V w6 = gap * w3 / w5;
        const V w7 = gap * w6;
        const V w8 = (gap * raw_dot_g_out - k * x_dot_g_out) / w5;
        const V w9 = T(0.5) * (w6 * w8) / w5;
        const V w10 = -(pq * w9);
        const V w11 = gap * w8;
        const V w12 = arsinhc_1(w2, w3);
        const V w13 = w11 * w12 / pq;
        const V d_k = w10 - w6 * x_dot_g_out + w13;
        const V d_pq = w10 - w4 * w9 - w2 * w13;
        const V d_gap = gap * d_pq;
        const V d_gap1 = w6 * raw_dot_g_out + w3 * w8 + gap1 * d_pq;
        const V w14 = c * d_k;
        const V w15 = w14 + w14;
        const V w16 = c * d_gap;
        const V d_squared = -w16;
        const V w17 = c * d_gap1;
        const V d_squared1 = -w17;
        const V w18 = raw_dot_gg_y - raw_dot_gg_x;
        const V w19 = -d_d_squared - d_d_squared;
        const V d_d_gap = c * w19 - squared * gg_c;
        const V w20 = -d_d_squared1 - d_d_squared1;
        const V d_d_gap1 = c * w20 - squared1 * gg_c;
        const V w21 = g_out_dot_gg_y - g_out_dot_gg_x;
        const V w22 = w18 + w18;
        const V d_d_k = c * w22 + raw_dot_raw * gg_c;
        const V d_d_pq = gap * d_d_gap1 + gap1 * d_d_gap;
        const V w23 = (d_d_k - w2 * d_d_pq) / pq;
        const V w24 = w12 * w23;
        const V w25 = d_d_k + d_d_pq;
        const V w26 = (-(w4 * d_d_pq) - pq * w25) / w5;
        const V w27 = T(0.5) * w26;
        const V w28 = (gap * w24 + w3 * d_d_gap + w6 * w27) / w5;
        const V w29 = gap * w28 + w6 * d_d_gap;
        const V w30 = -(w6 * d_d_k) - k * w28;
        const V w31 = w8 * w27 + raw_dot_g_out * d_d_gap - x_dot_g_out * d_d_k - k * g_out_dot_gg_x;
        const V w32 = (w31 + gap * w21) / w5;
        const V w33 = T(0.5) * (-(w8 * w28) - w9 * w26 - w6 * w32) / w5;
        const V w34 = pq * w33 - w9 * d_d_pq;
        const V w35 = d_pq * d_d_gap1 + w8 * w24 + raw_dot_g_out * w28 + w6 * w21 + w3 * w32;
        const V w36 = w11 * w23 * arsinhc_2(w2, w3, w12) - w13 * d_d_pq + w12 * (w8 * d_d_gap + gap * w32);
        const V w37 = w36 / pq;
        const V d_k1 = -(w6 * g_out_dot_gg_x) - x_dot_g_out * w28 + w34 + w37;
        const V d_pq1 = -(w9 * w25) - w13 * w23 + w4 * w33 + w34 - w2 * w37;
        const V d_gap2 = w35 + gap1 * d_pq1;
        const V d_gap3 = d_pq * d_d_gap + gap * d_pq1;
        const V w38 = d_k * gg_c + c * d_k1;
        const V w39 = w38 + w38;
        const V d_squared2 = -(c * d_gap3) - d_gap * gg_c;
        const V d_squared3 = -(c * d_gap2) - d_gap1 * gg_c;
        slot[14] = w7;
        slot[15] = -w15;
        slot[16] = -w7 - k * w6;
        slot[17] = w29;
        slot[18] = w30;
        slot[19] = w39;
        slot[20] = w15 + (d_squared - w16);
        slot[21] = -w39;
        slot[22] = w15 + (d_squared1 - w17);
        slot[23] = w30 - w29;
        slot[24] = d_squared2 + d_squared2;
        slot[26] = d_squared3 + d_squared3;
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | outside1);
        if (by_c) {
          const V w40 = d_gap1 * w19 + d_gap * w20 + d_k * w22 + raw_dot_raw * d_k1 - squared1 * d_gap3;
          slot[25] = w40 - squared * d_gap2;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 26>;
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
        const V w11 = slot[11];
        const V raw = y - x;
        out[0] = w8 * gg_x + w9 * g_out + w1 * gg_y + w7 * raw + w11 * x;
        out[1] = w6 * gg_y + w1 * gg_x + w3 * g_out + w5 * raw + w10 * y;
        out[2] = w * gg_y + w2 * gg_x + w4 * x + w3 * raw;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct riemannian {
  static constexpr int inputs = 3, slots = 3, by_c = -1;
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
        const V squared = slot[2];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const bool unusual = any((c < T(0.0)) | w);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<>;
      using Writes = Numbers<3>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        out[0] = x;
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
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<>;
      using Writes = Numbers<3>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        out[0] = x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct riemannian_backward {
  static constexpr int inputs = 4, slots = 5, by_c = 5;
  struct General {
    using Places = Numbers<-1, 0, 1, -1, -1, 3>;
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
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        slot[3] = splat(T(0.0));
        slot[4] = gap * (T(0.25) * gap);
        const bool unusual = any((c < T(0.0)) | w);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<3>;
      using Takes = Numbers<4>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V g_out = in[0];
        const V w = slot[0];
        out[0] = w * g_out;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-1, 0, 1, -1, -1, 3>;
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
        const V gap = T(1.0) - t;
        slot[3] = splat(T(0.0));
        slot[4] = gap * (T(0.25) * gap);
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<3>;
      using Takes = Numbers<4>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V g_out = in[0];
        const V w = slot[0];
        out[0] = w * g_out;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct riemannian_double_backward {
  static constexpr int inputs = 6, slots = 8, by_c = 7;
  struct General {
    using Places = Numbers<-1, 0, 1, -1, -1, 2, -1, 6, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 3, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<3, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        const V gg_x = in[2];
        sum[0] += x * x;
        sum[1] += g_out * gg_x;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V g_out_dot_gg_x = slot[4];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V w1 = T(0.25) * gap;
        const V d_gap = w1 * g_out_dot_gg_x + T(0.25) * (gap * g_out_dot_gg_x);
        const V d_t = -d_gap;
        const V d_t1 = (beyond ? T(0.0) : d_t);
        const V d_squared = c * d_t1;
        slot[5] = gap * w1;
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
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<5, 7>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6, 8>;
      using Fetches = Numbers<0, 4, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V gg_x = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w1 * x;
        out[1] = w * gg_x;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct riemannian_expmap0 {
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
        const V u = in[0];
        sum[0] += u * u;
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
        const V scale = tanhc_0(t);
        const V reached = scale * (t * scale);
        const auto beyond = limit * limit < reached;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : scale);
        slot[3] = factor;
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
        const V u = in[0];
        const V factor = slot[0];
        out[0] = factor * u;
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
        const V u = in[0];
        sum[0] += u * u;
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
        const V scale = tanhc_0(t);
        const V t1 = scale * (t * scale);
        const auto beyond = limit * limit < t1;
        slot[3] = scale;
        const bool unusual = any(((c < T(0.0)) | w) | beyond);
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
        const V u = in[0];
        const V scale = slot[0];
        out[0] = scale * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct riemannian_expmap0_backward {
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
        const V u = in[0];
        const V g_out = in[1];
        sum[0] += u * u;
        sum[1] += u * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V u_dot_g_out = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const V scale = tanhc_0(t);
        const V reached = scale * (t * scale);
        const V w1 = limit * limit;
        const auto beyond = w1 < reached;
        const V w2 = sqrt((beyond ? t : T(1.0)));
        const V w3 = limit / w2;
        const V factor = (beyond ? w3 : scale);
        const V t1 = (beyond ? w1 : reached);
        const V gap = T(1.0) - t1;
        const V w4 = gap * (T(0.25) * gap);
        const V d_factor = w4 * u_dot_g_out;
        const V d_scale = (beyond ? T(0.0) : d_factor);
        const V w5 = (beyond ? -(T(0.5) * (w3 * ((beyond ? d_factor : T(0.0)) / w2)) / w2) : T(0.0));
        const V d_t = w5 + d_scale * tanhc_1(t, scale);
        const V d_squared = c * d_t;
        slot[4] = factor * w4;
        slot[6] = d_squared + d_squared;
        const bool unusual = any((c < T(0.0)) | w);
        if (by_c) {
          slot[5] = squared * d_t;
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
        const V u = in[0];
        const V g_out = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w * g_out + w1 * u;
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
        const V u = in[0];
        const V g_out = in[1];
        sum[0] += u * u;
        sum[1] += u * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V u_dot_g_out = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const V scale = tanhc_0(t);
        const V t1 = scale * (t * scale);
        const auto beyond = limit * limit < t1;
        const V gap = T(1.0) - t1;
        const V w1 = gap * (T(0.25) * gap);
        const V d_scale = w1 * u_dot_g_out;
        const V d_t = d_scale * tanhc_1(t, scale);
        const V d_squared = c * d_t;
        slot[4] = scale * w1;
        slot[6] = d_squared + d_squared;
        const bool unusual = any(((c < T(0.0)) | w) | beyond);
        if (by_c) {
          slot[5] = squared * d_t;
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
        const V u = in[0];
        const V g_out = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w * g_out + w1 * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct riemannian_expmap0_double_backward {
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
        const V u = in[0];
        const V g_out = in[1];
        const V gg_u = in[2];
        sum[0] += u * u;
        sum[1] += u * g_out;
        sum[2] += g_out * gg_u;
        sum[3] += u * gg_u;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V u_dot_g_out = slot[4];
        const V gg_c = slot[2];
        const V g_out_dot_gg_u = slot[5];
        const V u_dot_gg_u = slot[6];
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
        const V w5 = T(0.25) * gap;
        const V w6 = gap * w5;
        const V d_factor = w6 * u_dot_g_out;
        const V d_scale = (beyond ? T(0.0) : d_factor);
        const V w7 = (beyond ? d_factor : T(0.0)) / w3;
        const V w8 = T(0.5) * (w4 * w7) / w3;
        const V w9 = tanhc_1(t, scale);
        const V d_t = (beyond ? -w8 : T(0.0)) + d_scale * w9;
        const V d_squared = c * d_t;
        const V d_d_squared = u_dot_gg_u + u_dot_gg_u;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_scale = w9 * d_d_t;
        const V w10 = (beyond ? d_d_t : T(0.0)) / w3;
        const V w11 = T(0.5) * w10;
        const V w12 = w4 * w11 / w3;
        const V d_d_factor = (beyond ? T(0.0) : d_d_scale) + (beyond ? -w12 : T(0.0));
        const V d_factor1 = w6 * g_out_dot_gg_u;
        const V w13 = u_dot_g_out * d_d_factor + factor * g_out_dot_gg_u;
        const V d_gap = w5 * w13 + T(0.25) * (gap * w13);
        const V d_t1 = -d_gap;
        const V d_reached = (beyond ? T(0.0) : d_t1);
        const V w14 = w8 * w10 + w7 * w12 - w4 * (((beyond ? d_factor1 : T(0.0)) - w7 * w11) / w3);
        const V w15 = d_scale * d_d_t * tanhc_2(t, scale, w9) + (beyond ? T(0.5) * w14 / w3 : T(0.0));
        const V w16 = scale * d_reached;
        const V d_scale1 = (beyond ? T(0.0) : d_factor1) + w1 * d_reached + t * w16;
        const V d_t2 = w15 + scale * w16 + w9 * d_scale1;
        const V d_squared1 = d_t * gg_c + c * d_t2;
        slot[7] = factor * w6;
        slot[8] = d_squared + d_squared;
        slot[9] = w6 * d_d_factor;
        slot[11] = d_squared1 + d_squared1;
        const bool unusual = any((c < T(0.0)) | w);
        if (by_c) {
          slot[10] = d_t * d_d_squared + squared * d_t2;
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
        const V u = in[0];
        const V g_out = in[1];
        const V gg_u = in[2];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        out[0] = w1 * gg_u + w2 * g_out + w3 * u;
        out[1] = w * gg_u + w2 * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

}  // namespace

extern const Kernel maps_kernels[] = {
    describe<project>("project"),
    describe<project_backward>("project_backward"),
    describe<project_double_backward>("project_double_backward"),
    describe<lambda_x>("lambda_x"),
    describe<lambda_x_backward>("lambda_x_backward"),
    describe<lambda_x_double_backward>("lambda_x_double_backward"),
    describe<expmap0>("expmap0"),
    describe<expmap0_backward>("expmap0_backward"),
    describe<expmap0_double_backward>("expmap0_double_backward"),
    describe<logmap0>("logmap0"),
    describe<logmap0_backward>("logmap0_backward"),
    describe<logmap0_double_backward>("logmap0_double_backward"),
    describe<expmap>("expmap"),
    describe<expmap_backward>("expmap_backward"),
    describe<expmap_double_backward>("expmap_double_backward"),
    describe<logmap>("logmap"),
    describe<logmap_backward>("logmap_backward"),
    describe<logmap_double_backward>("logmap_double_backward"),
    describe<riemannian>("riemannian"),
    describe<riemannian_backward>("riemannian_backward"),
    describe<riemannian_double_backward>("riemannian_double_backward"),
    describe<riemannian_expmap0>("riemannian_expmap0"),
    describe<riemannian_expmap0_backward>("riemannian_expmap0_backward"),
    describe<riemannian_expmap0_double_backward>("riemannian_expmap0_double_backward"),
    {},
};

}  // namespace HYPKERN_ISA
