// Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit.
#include "../sweep.h"
#include "special.h"

namespace HYPKERN_ISA {
namespace {

struct egrad2rgrad {
  static constexpr int inputs = 4, slots = 4, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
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
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        slot[3] = gap * (T(0.25) * gap);
        const bool unusual = any((c < T(0.0)) | w);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<1>;
      using Takes = Numbers<3>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V u = in[0];
        const V w = slot[0];
        out[0] = w * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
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
        const V c = slot[0];
        const V squared = slot[2];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        slot[3] = gap * (T(0.25) * gap);
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<1>;
      using Takes = Numbers<3>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V u = in[0];
        const V w = slot[0];
        out[0] = w * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct egrad2rgrad_backward {
  static constexpr int inputs = 5, slots = 7, by_c = 7;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 5>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V g_out = in[2];
        sum[0] += x * x;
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
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V w1 = T(0.25) * gap;
        const V d_gap = w1 * u_dot_g_out + T(0.25) * (gap * u_dot_g_out);
        const V d_t = -d_gap;
        const V d_t1 = (beyond ? T(0.0) : d_t);
        const V d_squared = c * d_t1;
        slot[4] = gap * w1;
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
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<4, 6>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 4, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w1 * x;
        out[1] = w * g_out;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 5>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V g_out = in[2];
        sum[0] += x * x;
        sum[1] += u * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V u_dot_g_out = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V w1 = T(0.25) * gap;
        const V d_gap = w1 * u_dot_g_out + T(0.25) * (gap * u_dot_g_out);
        const V w2 = c * d_gap;
        const V d_squared = -w2;
        slot[4] = gap * w1;
        slot[6] = d_squared - w2;
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        if (by_c) {
          slot[5] = -(squared * d_gap);
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<4, 6>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 4, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w1 * x;
        out[1] = w * g_out;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct egrad2rgrad_double_backward {
  static constexpr int inputs = 8, slots = 12, by_c = 10;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 2, -1, -1, 10, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5, 8, 11>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_u = in[4];
        sum[0] += x * x;
        sum[1] += u * g_out;
        sum[2] += x * gg_x;
        sum[3] += g_out * gg_u;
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
        const V x_dot_gg_x = slot[5];
        const V g_out_dot_gg_u = slot[6];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V w1 = T(0.25) * gap;
        const V d_gap = w1 * u_dot_g_out + T(0.25) * (gap * u_dot_g_out);
        const V d_t = -d_gap;
        const V d_t1 = (beyond ? T(0.0) : d_t);
        const V d_squared = c * d_t1;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w2 = T(0.25) * d_d_t1;
        const V d_gap1 = w1 * g_out_dot_gg_u - u_dot_g_out * w2 + T(0.25) * (gap * g_out_dot_gg_u - u_dot_g_out * d_d_t1);
        const V d_t2 = -d_gap1;
        const V d_t3 = (beyond ? T(0.0) : d_t2);
        const V d_squared1 = d_t1 * gg_c + c * d_t3;
        slot[7] = gap * w1;
        slot[8] = d_squared + d_squared;
        slot[9] = -(w1 * d_d_t1) - gap * w2;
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
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<7, 8, 9, 11>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9, 11>;
      using Fetches = Numbers<0, 4, 6, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V g_out = in[2];
        const V gg_x = in[3];
        const V gg_u = in[4];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        out[0] = w1 * gg_x + w3 * x;
        out[1] = w2 * g_out;
        out[2] = w * gg_u + w2 * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct inner {
  static constexpr int inputs = 5, slots = 5, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, -1, 0, 1, 4>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0, 1, 2>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V v = in[2];
        sum[0] += x * x;
        sum[1] += u * v;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V u_dot_v = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V conformal = T(2.0) / gap;
        slot[4] = conformal * conformal * u_dot_v;
        const bool unusual = any((c < T(0.0)) | w);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, -1, 0, 1, 4>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0, 1, 2>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V v = in[2];
        sum[0] += x * x;
        sum[1] += u * v;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V u_dot_v = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V conformal = T(2.0) / gap;
        slot[4] = conformal * conformal * u_dot_v;
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
};

struct inner_backward {
  static constexpr int inputs = 6, slots = 8, by_c = 9;
  struct General {
    using Places = Numbers<-1, -1, -1, 0, 1, 2, -1, -1, -1, 6>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V v = in[2];
        sum[0] += x * x;
        sum[1] += u * v;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V u_dot_v = slot[4];
        const V g_out = slot[2];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V conformal = T(2.0) / gap;
        const V w1 = conformal * (u_dot_v * g_out);
        const V d_conformal = w1 + w1;
        const V d_t = conformal * (d_conformal / gap);
        const V d_t1 = (beyond ? T(0.0) : d_t);
        const V d_squared = c * d_t1;
        slot[5] = conformal * conformal * g_out;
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
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<5, 7>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6, 7, 8>;
      using Fetches = Numbers<0, 2, 7>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V v = in[2];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w1 * x;
        out[1] = w * v;
        out[2] = w * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, -1, 0, 1, 2, -1, -1, -1, 6>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V v = in[2];
        sum[0] += x * x;
        sum[1] += u * v;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[3];
        const V u_dot_v = slot[4];
        const V g_out = slot[2];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V conformal = T(2.0) / gap;
        const V w1 = conformal * (u_dot_v * g_out);
        const V d_conformal = w1 + w1;
        const V d_t = conformal * (d_conformal / gap);
        const V d_squared = c * d_t;
        slot[5] = conformal * conformal * g_out;
        slot[7] = d_squared + d_squared;
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        if (by_c) {
          slot[6] = squared * d_t;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<5, 7>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6, 7, 8>;
      using Fetches = Numbers<0, 2, 7>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V v = in[2];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w1 * x;
        out[1] = w * v;
        out[2] = w * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct inner_double_backward {
  static constexpr int inputs = 10, slots = 15, by_c = 13;
  struct General {
    using Places = Numbers<-1, -1, -1, 0, 1, 2, -1, -1, -1, 3, -1, -1, -1, 13, 12>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 6, 7, 8>;
      using Takes = Numbers<>;
      using Keeps = Numbers<4, 5, 6, 7, 8>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6, 8, 11>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V v = in[2];
        const V gg_x = in[3];
        const V gg_u = in[4];
        const V gg_v = in[5];
        sum[0] += x * x;
        sum[1] += u * v;
        sum[2] += x * gg_x;
        sum[3] += v * gg_u;
        sum[4] += u * gg_v;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[4];
        const V u_dot_v = slot[5];
        const V g_out = slot[2];
        const V gg_c = slot[3];
        const V x_dot_gg_x = slot[6];
        const V v_dot_gg_u = slot[7];
        const V u_dot_gg_v = slot[8];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V conformal = T(2.0) / gap;
        const V w1 = conformal * conformal;
        const V w2 = u_dot_v * g_out;
        const V w3 = conformal * w2;
        const V d_conformal = w3 + w3;
        const V w4 = d_conformal / gap;
        const V d_t = conformal * w4;
        const V d_t1 = (beyond ? T(0.0) : d_t);
        const V d_squared = c * d_t1;
        const V w5 = v_dot_gg_u + u_dot_gg_v;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V d_d_conformal = conformal * d_d_t1 / gap;
        const V w6 = d_d_conformal + d_d_conformal;
        const V w7 = conformal * w6;
        const V w8 = conformal * (g_out * w5);
        const V d_conformal1 = w8 + (w4 * d_d_t1 + w2 * w6 + w8);
        const V d_gap = -(conformal * (d_conformal1 / gap)) - w4 * d_d_conformal;
        const V d_t2 = -d_gap;
        const V d_t3 = (beyond ? T(0.0) : d_t2);
        const V d_squared1 = d_t1 * gg_c + c * d_t3;
        slot[9] = w1 * g_out;
        slot[10] = d_squared + d_squared;
        slot[11] = g_out * w7;
        slot[12] = w1 * w5 + u_dot_v * w7;
        slot[14] = d_squared1 + d_squared1;
        const bool unusual = any((c < T(0.0)) | w);
        if (by_c) {
          slot[13] = d_t1 * d_d_squared + squared * d_t3;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 6, 7, 8>;
      using Takes = Numbers<9, 10, 11, 14>;
      using Keeps = Numbers<>;
      using Writes = Numbers<10, 11, 12>;
      using Fetches = Numbers<0, 2, 7, 10, 12>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V v = in[2];
        const V gg_x = in[3];
        const V gg_u = in[4];
        const V gg_v = in[5];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        out[0] = w1 * gg_x + w3 * x;
        out[1] = w * gg_v + w2 * v;
        out[2] = w * gg_u + w2 * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct norm {
  static constexpr int inputs = 4, slots = 6, by_c = -1;
  struct General {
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
        const V u = in[1];
        sum[0] += x * x;
        sum[1] += u * u;
        sum[2] += abs(u);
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
        const V w = slot[4];
        const V t = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const auto w2 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared1;
        const auto w3 = squared1 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w2 | (w3 & (T(0.0) < w));
        const auto vanishes = squared1 == T(0.0);
        const V w4 = T(2.0) / gap * (vanishes ? T(0.0) : sqrt((vanishes ? T(1.0) : squared1)));
        slot[5] = w4;
        const bool unusual = any(((c < T(0.0)) | w1) | extreme);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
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
        const V u = in[1];
        sum[0] += x * x;
        sum[1] += u * u;
        sum[2] += abs(u);
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V w = slot[4];
        const V t = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const auto w2 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared1;
        const auto w3 = squared1 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w2 | (w3 & (T(0.0) < w));
        const auto vanishes = squared1 == T(0.0);
        const V w4 = T(2.0) / gap * (vanishes ? T(0.0) : sqrt((vanishes ? T(1.0) : squared1)));
        slot[5] = w4;
        const bool unusual = any((((c < T(0.0)) | w1) | outside) | extreme);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
};

struct norm_backward {
  static constexpr int inputs = 5, slots = 9, by_c = 7;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, -1, 7>;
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
        const V u = in[1];
        sum[0] += x * x;
        sum[1] += u * u;
        sum[2] += abs(u);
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
        const V w = slot[5];
        const V g_out = slot[2];
        const V t = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V w2 = T(2.0) / gap;
        const auto w3 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared1;
        const auto w4 = squared1 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w3 | (w4 & (T(0.0) < w));
        const auto vanishes = squared1 == T(0.0);
        const V w5 = sqrt((vanishes ? T(1.0) : squared1));
        const V d_squared = (vanishes ? T(0.0) : T(0.5) * (vanishes ? T(0.0) : w2 * g_out) / w5);
        const V d_t = w2 * ((vanishes ? T(0.0) : w5) * g_out / gap);
        const V d_t1 = (beyond ? T(0.0) : d_t);
        const V d_squared1 = c * d_t1;
        slot[6] = d_squared + d_squared;
        slot[8] = d_squared1 + d_squared1;
        const bool unusual = any(((c < T(0.0)) | w1) | extreme);
        if (by_c) {
          slot[7] = squared * d_t1;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<6, 8>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w1 * x;
        out[1] = w * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, -1, 7>;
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
        const V u = in[1];
        sum[0] += x * x;
        sum[1] += u * u;
        sum[2] += abs(u);
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[3];
        const V squared1 = slot[4];
        const V w = slot[5];
        const V g_out = slot[2];
        const V t = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V w2 = T(2.0) / gap;
        const auto w3 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared1;
        const auto w4 = squared1 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w3 | (w4 & (T(0.0) < w));
        const auto vanishes = squared1 == T(0.0);
        const V w5 = sqrt((vanishes ? T(1.0) : squared1));
        const V d_squared = (vanishes ? T(0.0) : T(0.5) * (vanishes ? T(0.0) : w2 * g_out) / w5);
        const V d_t = w2 * ((vanishes ? T(0.0) : w5) * g_out / gap);
        const V d_squared1 = c * d_t;
        slot[6] = d_squared + d_squared;
        slot[8] = d_squared1 + d_squared1;
        const bool unusual = any((((c < T(0.0)) | w1) | outside) | extreme);
        if (by_c) {
          slot[7] = squared * d_t;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<6, 8>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w1 * x;
        out[1] = w * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct norm_double_backward {
  static constexpr int inputs = 8, slots = 15, by_c = 10;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, 2, -1, -1, 3, -1, -1, 13, 11>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 6>;
      using Takes = Numbers<>;
      using Keeps = Numbers<4, 5, 6, 7, 8>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V gg_x = in[2];
        const V gg_u = in[3];
        sum[0] += x * x;
        sum[1] += u * u;
        sum[2] += abs(u);
        sum[3] += x * gg_x;
        sum[4] += u * gg_u;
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
        const V w = slot[6];
        const V g_out = slot[2];
        const V gg_c = slot[3];
        const V x_dot_gg_x = slot[7];
        const V u_dot_gg_u = slot[8];
        const V t = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V w2 = T(2.0) / gap;
        const auto w3 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared1;
        const auto w4 = squared1 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w3 | (w4 & (T(0.0) < w));
        const auto vanishes = squared1 == T(0.0);
        const V w5 = sqrt((vanishes ? T(1.0) : squared1));
        const V w6 = (vanishes ? T(0.0) : w5);
        const V w7 = T(0.5) * (vanishes ? T(0.0) : w2 * g_out) / w5;
        const V d_squared = (vanishes ? T(0.0) : w7);
        const V w8 = w6 * g_out / gap;
        const V d_t = w2 * w8;
        const V d_t1 = (beyond ? T(0.0) : d_t);
        const V d_squared1 = c * d_t1;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w9 = w2 * d_d_t1 / gap;
        const V d_d_squared1 = u_dot_gg_u + u_dot_gg_u;
        const V w10 = (vanishes ? T(0.0) : d_d_squared1) / w5;
        const V w11 = (vanishes ? T(0.0) : T(0.5) * w10);
        const V d_squared2 = (vanishes ? T(0.0) : T(0.5) * ((vanishes ? T(0.0) : g_out * w9) - w7 * w10) / w5);
        const V d_gap = -(w2 * ((w8 * d_d_t1 + g_out * w11) / gap)) - w8 * w9;
        const V d_t2 = -d_gap;
        const V d_t3 = (beyond ? T(0.0) : d_t2);
        const V d_squared3 = d_t1 * gg_c + c * d_t3;
        slot[9] = d_squared + d_squared;
        slot[10] = d_squared1 + d_squared1;
        slot[11] = w2 * w11 + w6 * w9;
        slot[12] = d_squared2 + d_squared2;
        slot[14] = d_squared3 + d_squared3;
        const bool unusual = any(((c < T(0.0)) | w1) | extreme);
        if (by_c) {
          slot[13] = d_t1 * d_d_squared + squared * d_t3;
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 6>;
      using Takes = Numbers<9, 10, 12, 14>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9>;
      using Fetches = Numbers<0, 5, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V gg_x = in[2];
        const V gg_u = in[3];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        out[0] = w1 * gg_x + w3 * x;
        out[1] = w * gg_u + w2 * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct transp0 {
  static constexpr int inputs = 4, slots = 4, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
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
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        slot[3] = gap;
        const bool unusual = any((c < T(0.0)) | w);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<1>;
      using Takes = Numbers<3>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V u = in[0];
        const V gap = slot[0];
        out[0] = gap * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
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
        const V gap = T(1.0) - t;
        slot[3] = gap;
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<1>;
      using Takes = Numbers<3>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V u = in[0];
        const V gap = slot[0];
        out[0] = gap * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct transp0_backward {
  static constexpr int inputs = 5, slots = 7, by_c = 7;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 5>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V y = in[0];
        const V u = in[1];
        const V g_out = in[2];
        sum[0] += y * y;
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
        const V d_gap = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V d_t = -d_gap;
        const V d_t1 = (beyond ? T(0.0) : d_t);
        const V d_squared = c * d_t1;
        slot[4] = gap;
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
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<4, 6>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 4, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V y = in[0];
        const V g_out = in[1];
        const V gap = slot[0];
        const V w = slot[1];
        out[0] = w * y;
        out[1] = gap * g_out;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 5>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V y = in[0];
        const V u = in[1];
        const V g_out = in[2];
        sum[0] += y * y;
        sum[1] += u * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V d_gap = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V w1 = c * d_gap;
        const V d_squared = -w1;
        slot[4] = gap;
        slot[6] = d_squared - w1;
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        if (by_c) {
          slot[5] = -(squared * d_gap);
        }
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<4, 6>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 4, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V y = in[0];
        const V g_out = in[1];
        const V gap = slot[0];
        const V w = slot[1];
        out[0] = w * y;
        out[1] = gap * g_out;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct transp0_double_backward {
  static constexpr int inputs = 8, slots = 12, by_c = 10;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 2, -1, -1, 10, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5, 8, 11>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V y = in[0];
        const V u = in[1];
        const V g_out = in[2];
        const V gg_y = in[3];
        const V gg_u = in[4];
        sum[0] += y * y;
        sum[1] += u * g_out;
        sum[2] += y * gg_y;
        sum[3] += g_out * gg_u;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V d_gap = slot[4];
        const V gg_c = slot[2];
        const V y_dot_gg_y = slot[5];
        const V d_gap1 = slot[6];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V d_t = -d_gap;
        const V d_t1 = (beyond ? T(0.0) : d_t);
        const V d_squared = c * d_t1;
        const V d_d_squared = y_dot_gg_y + y_dot_gg_y;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V d_d_gap = -d_d_t1;
        const V d_t2 = -d_gap1;
        const V d_t3 = (beyond ? T(0.0) : d_t2);
        const V d_squared1 = d_t1 * gg_c + c * d_t3;
        slot[7] = gap;
        slot[8] = d_squared + d_squared;
        slot[9] = d_d_gap;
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
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<7, 8, 9, 11>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9, 11>;
      using Fetches = Numbers<0, 4, 6, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V y = in[0];
        const V u = in[1];
        const V g_out = in[2];
        const V gg_y = in[3];
        const V gg_u = in[4];
        const V gap = slot[0];
        const V w = slot[1];
        const V d_d_gap = slot[2];
        const V w1 = slot[3];
        out[0] = w * gg_y + w1 * y;
        out[1] = d_d_gap * g_out;
        out[2] = gap * gg_u + d_d_gap * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct transp0back {
  static constexpr int inputs = 4, slots = 4, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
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
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        slot[3] = T(1.0) / gap;
        const bool unusual = any((c < T(0.0)) | w);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<1>;
      using Takes = Numbers<3>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V u = in[0];
        const V w = slot[0];
        out[0] = w * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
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
        const V gap = T(1.0) - t;
        slot[3] = T(1.0) / gap;
        const bool unusual = any(((c < T(0.0)) | w) | outside);
        return unusual;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<1>;
      using Takes = Numbers<3>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V u = in[0];
        const V w = slot[0];
        out[0] = w * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct transp0back_backward {
  static constexpr int inputs = 5, slots = 7, by_c = 7;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 5>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V y = in[0];
        const V u = in[1];
        const V g_out = in[2];
        sum[0] += y * y;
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
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V w1 = T(1.0) / gap;
        const V d_t = w1 * (u_dot_g_out / gap);
        const V d_t1 = (beyond ? T(0.0) : d_t);
        const V d_squared = c * d_t1;
        slot[4] = w1;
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
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<4, 6>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 4, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V y = in[0];
        const V g_out = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w1 * y;
        out[1] = w * g_out;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 5>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V y = in[0];
        const V u = in[1];
        const V g_out = in[2];
        sum[0] += y * y;
        sum[1] += u * g_out;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V u_dot_g_out = slot[3];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V w1 = T(1.0) / gap;
        const V d_t = w1 * (u_dot_g_out / gap);
        const V d_squared = c * d_t;
        slot[4] = w1;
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
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<4, 6>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 4, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V y = in[0];
        const V g_out = in[1];
        const V w = slot[0];
        const V w1 = slot[1];
        out[0] = w1 * y;
        out[1] = w * g_out;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
};

struct transp0back_double_backward {
  static constexpr int inputs = 8, slots = 12, by_c = 10;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 2, -1, -1, 10, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 5, 8, 11>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V y = in[0];
        const V u = in[1];
        const V g_out = in[2];
        const V gg_y = in[3];
        const V gg_u = in[4];
        sum[0] += y * y;
        sum[1] += u * g_out;
        sum[2] += y * gg_y;
        sum[3] += g_out * gg_u;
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
        const V y_dot_gg_y = slot[5];
        const V g_out_dot_gg_u = slot[6];
        const V t = c * squared;
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = (beyond ? limit * limit : t);
        const V gap = T(1.0) - t1;
        const V w1 = T(1.0) / gap;
        const V w2 = u_dot_g_out / gap;
        const V d_t = w1 * w2;
        const V d_t1 = (beyond ? T(0.0) : d_t);
        const V d_squared = c * d_t1;
        const V d_d_squared = y_dot_gg_y + y_dot_gg_y;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w3 = w1 * d_d_t1 / gap;
        const V d_gap = -(w1 * ((g_out_dot_gg_u + w2 * d_d_t1) / gap)) - w2 * w3;
        const V d_t2 = -d_gap;
        const V d_t3 = (beyond ? T(0.0) : d_t2);
        const V d_squared1 = d_t1 * gg_c + c * d_t3;
        slot[7] = w1;
        slot[8] = d_squared + d_squared;
        slot[9] = w3;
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
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<7, 8, 9, 11>;
      using Keeps = Numbers<>;
      using Writes = Numbers<8, 9, 11>;
      using Fetches = Numbers<0, 4, 6, 9>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V y = in[0];
        const V u = in[1];
        const V g_out = in[2];
        const V gg_y = in[3];
        const V gg_u = in[4];
        const V w = slot[0];
        const V w1 = slot[1];
        const V w2 = slot[2];
        const V w3 = slot[3];
        out[0] = w1 * gg_y + w3 * y;
        out[1] = w2 * g_out;
        out[2] = w * gg_u + w2 * u;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2>;
  };
  using Calm = General;
};

struct retr {
  static constexpr int inputs = 4, slots = 7, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2>;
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
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<4>;
      using Keeps = Numbers<5>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V factor = slot[0];
        const V v = factor * x + u;
        sum[0] += v * v;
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
        const V squared1 = slot[5];
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond = limit * limit < t1;
        const V factor = (beyond ? limit / sqrt((beyond ? t1 : T(1.0))) : T(1.0));
        slot[6] = factor;
        const bool unusual = any(((c < T(0.0)) | w) | w1);
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1>;
      using Takes = Numbers<4, 6>;
      using Keeps = Numbers<>;
      using Writes = Numbers<4>;
      using Fetches = Numbers<0>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V factor = slot[0];
        const V factor1 = slot[1];
        const V v = factor * x + u;
        out[0] = factor1 * v;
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
      using Writes = Numbers<4>;
      using Fetches = Numbers<0, 1, 4>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V v = x + u;
        sum[0] += x * x;
        sum[1] += v * v;
        out[0] = v;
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
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond = limit * limit < t1;
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | beyond);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
};

struct retr_backward {
  static constexpr int inputs = 5, slots = 17, by_c = 7;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 15>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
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
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[2];
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        slot[4] = t;
        slot[5] = w;
        slot[6] = w1;
        slot[7] = factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<7>;
      using Keeps = Numbers<8, 9, 10>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V g_out = in[2];
        const V factor = slot[0];
        const V v = factor * x + u;
        sum[0] += v * v;
        sum[1] += v * g_out;
        sum[2] += x * v;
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
        const V w = slot[5];
        const V w1 = slot[6];
        const V factor = slot[7];
        const V squared1 = slot[8];
        const V d_factor = slot[9];
        const V x_dot_g_out = slot[3];
        const V x_dot_v = slot[10];
        const auto w2 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = c * squared1;
        const auto w3 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = limit * limit < t1;
        const V w4 = sqrt((beyond1 ? t1 : T(1.0)));
        const V w5 = limit / w4;
        const V factor1 = (beyond1 ? w5 : T(1.0));
        const V d_t = (beyond1 ? -(T(0.5) * (w5 * ((beyond1 ? d_factor : T(0.0)) / w4)) / w4) : T(0.0));
        const V d_squared = c * d_t;
        const V w6 = d_squared + d_squared;
        const V d_factor1 = factor1 * x_dot_g_out + w6 * x_dot_v;
        const V d_t1 = (beyond ? -(T(0.5) * (w1 * ((beyond ? d_factor1 : T(0.0)) / w)) / w) : T(0.0));
        const V d_squared1 = c * d_t1;
        slot[11] = factor1;
        slot[12] = w6;
        slot[13] = factor * factor1;
        slot[14] = factor * w6;
        slot[16] = d_squared1 + d_squared1;
        const bool unusual = any(((c < T(0.0)) | w2) | w3);
        if (by_c) {
          slot[15] = squared1 * d_t + squared * d_t1;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<7, 11, 12, 13, 14, 16>;
      using Keeps = Numbers<>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 5>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V g_out = in[2];
        const V factor = slot[0];
        const V factor1 = slot[1];
        const V w = slot[2];
        const V w1 = slot[3];
        const V w2 = slot[4];
        const V w3 = slot[5];
        const V v = factor * x + u;
        out[0] = w1 * g_out + w2 * v + w3 * x;
        out[1] = factor1 * g_out + w * v;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 4>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3>;
      using Writes = Numbers<5, 6>;
      using Fetches = Numbers<0, 1, 4, 5, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V g_out = in[2];
        const V v = x + u;
        sum[0] += x * x;
        sum[1] += v * v;
        out[0] = g_out;
        out[1] = g_out;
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
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond = limit * limit < t1;
        slot[4] = splat(T(0.0));
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | beyond);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
};

struct retr_double_backward {
  static constexpr int inputs = 8, slots = 31, by_c = 10;
  struct General {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 2, -1, -1, 29, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 4, 5, 6>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6, 7, 8>;
      using Writes = Numbers<>;
      using Fetches = Numbers<4, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V g_out = in[1];
        const V gg_x = in[2];
        const V gg_u = in[3];
        sum[0] += x * x;
        sum[1] += x * g_out;
        sum[2] += g_out * gg_x;
        sum[3] += x * gg_x;
        sum[4] += g_out * gg_u;
        sum[5] += x * gg_u;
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
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w = sqrt((beyond ? t : T(1.0)));
        const V w1 = limit / w;
        const V factor = (beyond ? w1 : T(1.0));
        slot[9] = t;
        slot[10] = w;
        slot[11] = w1;
        slot[12] = factor;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<12>;
      using Keeps = Numbers<13, 14, 15, 16, 17>;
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
        const V v = factor * x + u;
        sum[0] += v * v;
        sum[1] += v * g_out;
        sum[2] += x * v;
        sum[3] += v * gg_x;
        sum[4] += v * gg_u;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V t = slot[9];
        const V w = slot[10];
        const V w1 = slot[11];
        const V factor = slot[12];
        const V squared1 = slot[13];
        const V d_factor = slot[14];
        const V x_dot_g_out = slot[4];
        const V x_dot_v = slot[15];
        const V gg_c = slot[2];
        const V g_out_dot_gg_x = slot[5];
        const V v_dot_gg_x = slot[16];
        const V x_dot_gg_x = slot[6];
        const V g_out_dot_gg_u = slot[7];
        const V v_dot_gg_u = slot[17];
        const V x_dot_gg_u = slot[8];
        const auto w2 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = c * squared1;
        const auto w3 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = limit * limit < t1;
        const V w4 = sqrt((beyond1 ? t1 : T(1.0)));
        const V w5 = limit / w4;
        const V factor1 = (beyond1 ? w5 : T(1.0));
        const V w6 = (beyond1 ? d_factor : T(0.0)) / w4;
        const V w7 = T(0.5) * (w5 * w6) / w4;
        const V d_t = (beyond1 ? -w7 : T(0.0));
        const V d_squared = c * d_t;
        const V w8 = d_squared + d_squared;
        const V w9 = factor * w8;
        const V d_factor1 = factor1 * x_dot_g_out + w8 * x_dot_v;
        const V w10 = (beyond ? d_factor1 : T(0.0)) / w;
        const V w11 = T(0.5) * (w1 * w10) / w;
        const V d_t1 = (beyond ? -w11 : T(0.0));
        const V d_squared1 = c * d_t1;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V w12 = (beyond ? d_d_t : T(0.0)) / w;
        const V w13 = T(0.5) * w12;
        const V w14 = w1 * w13 / w;
        const V d_d_factor = (beyond ? -w14 : T(0.0));
        const V w15 = w8 * d_d_factor;
        const V w16 = factor1 * d_d_factor;
        const V w17 = v_dot_gg_u + x_dot_v * d_d_factor + factor * v_dot_gg_x;
        const V d_factor2 = g_out_dot_gg_u + x_dot_g_out * d_d_factor + factor * g_out_dot_gg_x;
        const V d_d_squared1 = w17 + w17;
        const V d_d_t1 = c * d_d_squared1 + squared1 * gg_c;
        const V w18 = (beyond1 ? d_d_t1 : T(0.0)) / w4;
        const V w19 = T(0.5) * w18;
        const V w20 = w5 * w19 / w4;
        const V d_d_factor1 = (beyond1 ? -w20 : T(0.0));
        const V w21 = w7 * w18 + w6 * w20 - w5 * (((beyond1 ? d_factor2 : T(0.0)) - w6 * w19) / w4);
        const V d_t2 = (beyond1 ? T(0.5) * w21 / w4 : T(0.0));
        const V d_squared2 = d_t * gg_c + c * d_t2;
        const V w22 = d_squared2 + d_squared2;
        const V w23 = w8 * x_dot_gg_u + w9 * x_dot_gg_x + squared * w15 + x_dot_g_out * d_d_factor1;
        const V d_factor3 = w8 * v_dot_gg_x + factor1 * g_out_dot_gg_x + (w23 + x_dot_v * w22);
        const V w24 = w11 * w12 + w10 * w14 - w1 * (((beyond ? d_factor3 : T(0.0)) - w10 * w13) / w);
        const V d_t3 = (beyond ? T(0.5) * w24 / w : T(0.0));
        const V d_squared3 = d_t1 * gg_c + c * d_t3;
        slot[18] = factor1;
        slot[19] = w8;
        slot[20] = factor * factor1;
        slot[21] = w9;
        slot[22] = w15;
        slot[23] = w16;
        slot[24] = d_d_factor1;
        slot[25] = w22;
        slot[26] = d_squared1 + d_squared1 + factor * w9;
        slot[27] = w16 + factor * d_d_factor1;
        slot[28] = w15 + factor * w22;
        slot[30] = d_squared3 + (factor * w15 + d_squared3);
        const bool unusual = any(((c < T(0.0)) | w2) | w3);
        if (by_c) {
          const V w25 = d_t1 * d_d_squared + d_t * d_d_squared1 + squared1 * d_t2 + squared * d_t3;
          slot[29] = w25;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 4, 5, 6>;
      using Takes = Numbers<12, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 30>;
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
        const V factor1 = slot[1];
        const V w = slot[2];
        const V w1 = slot[3];
        const V w2 = slot[4];
        const V w3 = slot[5];
        const V w4 = slot[6];
        const V d_d_factor = slot[7];
        const V w5 = slot[8];
        const V w6 = slot[9];
        const V w7 = slot[10];
        const V w8 = slot[11];
        const V w9 = slot[12];
        const V v = factor * x + u;
        out[0] = w6 * gg_x + w8 * v + w7 * g_out + w2 * gg_u + w9 * x;
        out[1] = w * gg_u + w2 * gg_x + w3 * x + d_d_factor * g_out + w5 * v;
        out[2] = factor1 * gg_u + w1 * gg_x + w4 * x + d_d_factor * v;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, 0, 1, -1, -1, -1, 2, -1, -1, 5, -1>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 5, 6>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4>;
      using Writes = Numbers<8, 9, 11>;
      using Fetches = Numbers<0, 1, 4, 5, 6, 8, 9, 11>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V u = in[1];
        const V gg_x = in[2];
        const V gg_u = in[3];
        const V v = x + u;
        sum[0] += x * x;
        sum[1] += v * v;
        out[0] = splat(T(0.0));
        out[1] = splat(T(0.0));
        out[2] = gg_u + gg_x;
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
        const auto w = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V t1 = c * squared1;
        const auto w1 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond = limit * limit < t1;
        slot[5] = splat(T(0.0));
        const bool unusual = any(((((c < T(0.0)) | w) | outside) | w1) | beyond);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1>;
  };
};

struct dist2plane {
  static constexpr int inputs = 5, slots = 17, by_c = -1;
  struct General {
    using Places = Numbers<-1, -1, -1, 0, 1, 16>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V p = in[1];
        const V a = in[2];
        sum[0] += x * x;
        sum[1] += p * p;
        sum[2] += a * a;
        sum[3] += abs(a);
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
        const V squared2 = slot[4];
        const V t = c * squared;
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V factor = (beyond ? limit / sqrt((beyond ? t : T(1.0))) : T(1.0));
        const V t1 = c * squared1;
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V factor1 = (beyond1 ? limit / sqrt((beyond1 ? t1 : T(1.0))) : T(1.0));
        const V w = (factor1 < factor ? factor1 : factor);
        const auto vanishes = squared2 == T(0.0);
        const V length = (vanishes ? T(0.0) : sqrt((vanishes ? T(1.0) : squared2)));
        slot[6] = t;
        slot[7] = t1;
        slot[8] = factor1;
        slot[9] = w;
        slot[10] = factor - w;
        slot[11] = w - factor1;
        slot[12] = T(1.0) / (length == T(0.0) ? T(1.0) : length);
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<9, 10, 11, 12>;
      using Keeps = Numbers<13, 14, 15>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0, 2>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V p = in[1];
        const V a = in[2];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V raw = x - p;
        const V d = shared * raw + w * x + w1 * p;
        const V normal = w2 * a;
        sum[0] += d * d;
        sum[1] += d * normal;
        sum[2] += p * normal;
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
        const V squared1 = slot[3];
        const V t1 = slot[7];
        const V factor = slot[8];
        const V squared2 = slot[4];
        const V w = slot[5];
        const V d_dot_d = slot[13];
        const V d_dot_normal = slot[14];
        const V p_dot_normal = slot[15];
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w2 = limit * limit;
        const V t2 = (beyond ? w2 : t);
        const V gap = T(1.0) - t2;
        const auto w3 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w2 : t1);
        const V gap1 = T(1.0) - t3;
        const auto w4 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared2;
        const auto w5 = squared2 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w4 | (w5 & (T(0.0) < w));
        const V w6 = T(2.0) * (gap1 * d_dot_normal - factor * (c * d_dot_d) * p_dot_normal);
        const V w7 = w6 / (gap * gap1);
        slot[16] = w7 * arsinhc_0(w7 * (c * w7));
        const bool unusual = any((((c < T(0.0)) | w1) | w3) | extreme);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, -1, 0, 1, 10>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<>;
      using Keeps = Numbers<2, 3, 4, 5, 6>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V p = in[1];
        const V a = in[2];
        const V raw = x - p;
        sum[0] += x * x;
        sum[1] += p * p;
        sum[2] += a * a;
        sum[3] += abs(a);
        sum[4] += raw * raw;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V squared = slot[4];
        const auto vanishes = squared == T(0.0);
        const V length = (vanishes ? T(0.0) : sqrt((vanishes ? T(1.0) : squared)));
        slot[7] = T(1.0) / (length == T(0.0) ? T(1.0) : length);
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<7>;
      using Keeps = Numbers<8, 9>;
      using Writes = Numbers<>;
      using Fetches = Numbers<0, 2>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V p = in[1];
        const V a = in[2];
        const V w = slot[0];
        const V raw = x - p;
        const V normal = w * a;
        sum[0] += raw * normal;
        sum[1] += p * normal;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[2];
        const V squared1 = slot[3];
        const V squared2 = slot[4];
        const V w = slot[5];
        const V raw_dot_raw = slot[6];
        const V raw_dot_normal = slot[8];
        const V p_dot_normal = slot[9];
        const V t = c * squared;
        const auto w1 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w2 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const auto w3 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared2;
        const auto w4 = squared2 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w3 | (w4 & (T(0.0) < w));
        const V w5 = T(2.0) * (gap1 * raw_dot_normal - c * raw_dot_raw * p_dot_normal);
        const V w6 = w5 / (gap * gap1);
        const auto w7 = (((((c < T(0.0)) | w1) | outside) | w2) | outside1) | extreme;
        slot[10] = w6 * arsinhc_0(w6 * (c * w6));
        const bool unusual = any(w7);
        return unusual;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3>;
  };
};

struct dist2plane_backward {
  static constexpr int inputs = 6, slots = 39, by_c = 9;
  struct General {
    using Places = Numbers<-1, -1, -1, 0, 1, 2, -1, -1, -1, 37>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6, 7>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V p = in[1];
        const V a = in[2];
        sum[0] += x * x;
        sum[1] += p * p;
        sum[2] += a * a;
        sum[3] += abs(a);
        sum[4] += p * a;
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
        const V squared2 = slot[5];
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
        const V w4 = (factor1 < factor ? factor1 : factor);
        const auto vanishes = squared2 == T(0.0);
        const V w5 = sqrt((vanishes ? T(1.0) : squared2));
        const V length = (vanishes ? T(0.0) : w5);
        const V w6 = (length == T(0.0) ? T(1.0) : length);
        slot[8] = t;
        slot[9] = w;
        slot[10] = w1;
        slot[11] = t1;
        slot[12] = w2;
        slot[13] = w3;
        slot[14] = factor1;
        slot[15] = w4;
        slot[16] = factor - w4;
        slot[17] = w4 - factor1;
        slot[18] = w5;
        slot[19] = length;
        slot[20] = w6;
        slot[21] = T(1.0) / w6;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<15, 16, 17, 21>;
      using Keeps = Numbers<22, 23, 24, 25, 26, 27, 28>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 7>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V p = in[1];
        const V a = in[2];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V raw = x - p;
        const V d = shared * raw + w * x + w1 * p;
        const V normal = w2 * a;
        sum[0] += d * d;
        sum[1] += d * normal;
        sum[2] += p * normal;
        sum[3] += a * d;
        sum[4] += x * normal;
        sum[5] += x * d;
        sum[6] += p * d;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[3];
        const V t = slot[8];
        const V w = slot[9];
        const V w1 = slot[10];
        const V squared1 = slot[4];
        const V t1 = slot[11];
        const V w2 = slot[12];
        const V w3 = slot[13];
        const V factor = slot[14];
        const V shared = slot[15];
        const V w4 = slot[16];
        const V w5 = slot[17];
        const V squared2 = slot[5];
        const V w6 = slot[6];
        const V w7 = slot[18];
        const V length = slot[19];
        const V w8 = slot[20];
        const V w9 = slot[21];
        const V d_dot_d = slot[22];
        const V d_dot_normal = slot[23];
        const V p_dot_normal = slot[24];
        const V g_out = slot[2];
        const V p_dot_a = slot[7];
        const V a_dot_d = slot[25];
        const V x_dot_normal = slot[26];
        const V x_dot_d = slot[27];
        const V p_dot_d = slot[28];
        const auto w10 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w11 = limit * limit;
        const V t2 = (beyond ? w11 : t);
        const V gap = T(1.0) - t2;
        const auto w12 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w11 : t1);
        const V gap1 = T(1.0) - t3;
        const auto w13 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared2;
        const auto w14 = squared2 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w13 | (w14 & (T(0.0) < w6));
        const auto vanishes = squared2 == T(0.0);
        const V w15 = c * d_dot_d;
        const V w16 = factor * w15;
        const V w17 = gap * gap1;
        const V w18 = T(2.0) * (gap1 * d_dot_normal - w16 * p_dot_normal) / w17;
        const V w19 = c * w18;
        const V w20 = w18 * w19;
        const V w21 = arsinhc_0(w20);
        const V w22 = w18 * g_out * arsinhc_1(w20, w21);
        const V w23 = w18 * w22;
        const V d_w = w21 * g_out + w19 * w22 + c * w23;
        const V w24 = d_w / w17;
        const V w25 = w18 * w24;
        const V d_t = gap1 * w25;
        const V w26 = T(2.0) * w24;
        const V w27 = p_dot_normal * w26;
        const V w28 = w16 * w26;
        const V w29 = gap1 * w26;
        const V d_gap = d_dot_normal * w26 - gap * w25;
        const V w30 = factor * w27;
        const V w31 = c * w30;
        const V w32 = -w31 - w31;
        const V d_length = (length == T(0.0) ? T(0.0) : -(w9 * ((w29 * a_dot_d - w28 * p_dot_a) / w8)));
        const V d_squared = (vanishes ? T(0.0) : T(0.5) * (vanishes ? T(0.0) : d_length) / w7);
        const V w33 = shared * w29;
        const V w34 = shared * w32;
        const V d_factor = w29 * x_dot_normal + w32 * x_dot_d;
        const V d_factor1 = -(p_dot_normal * w29 + w32 * p_dot_d) - w15 * w27;
        const V d_t1 = -d_gap;
        const V w35 = -(T(0.5) * (w3 * ((beyond1 ? d_factor1 : T(0.0)) / w2)) / w2);
        const V d_t2 = (beyond1 ? T(0.0) : d_t1) + (beyond1 ? w35 : T(0.0));
        const V d_squared1 = c * d_t2;
        const V w36 = (beyond ? -(T(0.5) * (w1 * ((beyond ? d_factor : T(0.0)) / w)) / w) : T(0.0));
        const V d_t3 = (beyond ? T(0.0) : d_t) + w36;
        const V d_squared2 = c * d_t3;
        slot[29] = -(w9 * w28);
        slot[30] = w9 * w29;
        slot[31] = d_squared + d_squared;
        slot[32] = w33 + w4 * w29;
        slot[33] = w34 + w4 * w32;
        slot[34] = w5 * w29 - w28 - w33;
        slot[35] = w5 * w32 - w34;
        slot[36] = d_squared1 + d_squared1;
        slot[38] = d_squared2 + d_squared2;
        const bool unusual = any((((c < T(0.0)) | w10) | w12) | extreme);
        if (by_c) {
          slot[37] = w18 * w23 - d_dot_d * w30 + squared1 * d_t2 + squared * d_t3;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<15, 16, 17, 21, 29, 30, 31, 32, 33, 34, 35, 36, 38>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6, 7, 8>;
      using Fetches = Numbers<0, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V p = in[1];
        const V a = in[2];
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
        const V raw = x - p;
        const V d = shared * raw + w * x + w1 * p;
        const V normal = w2 * a;
        out[0] = w6 * normal + w7 * d + w11 * x;
        out[1] = w8 * normal + w9 * d + w10 * p;
        out[2] = w3 * p + w4 * d + w5 * a;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  struct Calm {
    using Places = Numbers<-1, -1, -1, 0, 1, 2, -1, -1, -1, 24>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<>;
      using Keeps = Numbers<3, 4, 5, 6, 7, 8, 9>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2, 8>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V p = in[1];
        const V a = in[2];
        const V raw = x - p;
        sum[0] += x * x;
        sum[1] += p * p;
        sum[2] += a * a;
        sum[3] += abs(a);
        sum[4] += raw * raw;
        sum[5] += p * a;
        sum[6] += a * raw;
      }
    };
    struct Step1 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V squared = slot[5];
        const auto vanishes = squared == T(0.0);
        const V w = sqrt((vanishes ? T(1.0) : squared));
        const V length = (vanishes ? T(0.0) : w);
        const V w1 = (length == T(0.0) ? T(1.0) : length);
        slot[10] = w;
        slot[11] = length;
        slot[12] = w1;
        slot[13] = T(1.0) / w1;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<13>;
      using Keeps = Numbers<14, 15>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 7>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V p = in[1];
        const V a = in[2];
        const V w = slot[0];
        const V raw = x - p;
        const V normal = w * a;
        sum[0] += raw * normal;
        sum[1] += p * normal;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V squared = slot[3];
        const V squared1 = slot[4];
        const V squared2 = slot[5];
        const V w = slot[6];
        const V w1 = slot[10];
        const V length = slot[11];
        const V w2 = slot[12];
        const V w3 = slot[13];
        const V raw_dot_raw = slot[7];
        const V raw_dot_normal = slot[14];
        const V p_dot_normal = slot[15];
        const V g_out = slot[2];
        const V p_dot_a = slot[8];
        const V a_dot_raw = slot[9];
        const V t = c * squared;
        const auto w4 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto outside = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V gap = T(1.0) - t;
        const V t1 = c * squared1;
        const auto w5 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto outside1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V gap1 = T(1.0) - t1;
        const auto w6 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared2;
        const auto w7 = squared2 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w6 | (w7 & (T(0.0) < w));
        const auto vanishes = squared2 == T(0.0);
        const V w8 = c * raw_dot_raw;
        const V w9 = gap * gap1;
        const V w10 = T(2.0) * (gap1 * raw_dot_normal - w8 * p_dot_normal) / w9;
        const V w11 = c * w10;
        const V w12 = w10 * w11;
        const V w13 = arsinhc_0(w12);
        const auto w14 = (((((c < T(0.0)) | w4) | outside) | w5) | outside1) | extreme;
        const V w15 = w10 * g_out * arsinhc_1(w12, w13);
        const V w16 = w10 * w15;
        const V d_w = w13 * g_out + w11 * w15 + c * w16;
        const V w17 = d_w / w9;
        const V w18 = w10 * w17;
        const V d_t = gap1 * w18;
        const V w19 = T(2.0) * w17;
        const V w20 = p_dot_normal * w19;
        const V w21 = w8 * w19;
        const V w22 = gap1 * w19;
        const V d_gap = raw_dot_normal * w19 - gap * w18;
        const V w23 = c * w20;
        const V w24 = -w23 - w23;
        const V d_length = (length == T(0.0) ? T(0.0) : -(w3 * ((w22 * a_dot_raw - w21 * p_dot_a) / w2)));
        const V d_squared = (vanishes ? T(0.0) : T(0.5) * (vanishes ? T(0.0) : d_length) / w1);
        const V w25 = c * d_gap;
        const V d_squared1 = -w25;
        const V d_squared2 = c * d_t;
        slot[16] = w22;
        slot[17] = w24;
        slot[18] = -(w3 * w21);
        slot[19] = w3 * w22;
        slot[20] = d_squared + d_squared;
        slot[21] = -w24;
        slot[22] = -w22 - w21;
        slot[23] = d_squared1 - w25;
        slot[25] = d_squared2 + d_squared2;
        const bool unusual = any(w14);
        if (by_c) {
          const V w26 = w10 * w16 - raw_dot_raw * w20 - squared1 * d_gap + squared * d_t;
          slot[24] = w26;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2>;
      using Takes = Numbers<13, 16, 17, 18, 19, 20, 21, 22, 23, 25>;
      using Keeps = Numbers<>;
      using Writes = Numbers<6, 7, 8>;
      using Fetches = Numbers<0, 6>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V p = in[1];
        const V a = in[2];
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
        const V raw = x - p;
        const V normal = w * a;
        out[0] = w1 * normal + w2 * raw + w9 * x;
        out[1] = w7 * normal + w6 * raw + w8 * p;
        out[2] = w3 * p + w4 * raw + w5 * a;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
};

struct dist2plane_double_backward {
  static constexpr int inputs = 10, slots = 71, by_c = 13;
  struct General {
    using Places = Numbers<-1, -1, -1, 0, 1, 2, -1, -1, -1, 3, -1, -1, -1, 69, 47>;
    struct Step0 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 6, 7, 8>;
      using Takes = Numbers<>;
      using Keeps = Numbers<4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19>;
      using Writes = Numbers<>;
      using Fetches = Numbers<2, 8, 12>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V p = in[1];
        const V a = in[2];
        const V gg_x = in[3];
        const V gg_p = in[4];
        const V gg_a = in[5];
        sum[0] += x * x;
        sum[1] += p * p;
        sum[2] += a * a;
        sum[3] += abs(a);
        sum[4] += p * a;
        sum[5] += x * gg_x;
        sum[6] += p * gg_p;
        sum[7] += p * gg_a;
        sum[8] += a * gg_a;
        sum[9] += a * gg_p;
        sum[10] += a * gg_x;
        sum[11] += x * a;
        sum[12] += x * gg_a;
        sum[13] += x * gg_p;
        sum[14] += x * p;
        sum[15] += p * gg_x;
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
        const V squared2 = slot[6];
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
        const V w4 = (factor1 < factor ? factor1 : factor);
        const auto vanishes = squared2 == T(0.0);
        const V w5 = sqrt((vanishes ? T(1.0) : squared2));
        const V length = (vanishes ? T(0.0) : w5);
        const V w6 = (length == T(0.0) ? T(1.0) : length);
        slot[20] = t;
        slot[21] = w;
        slot[22] = w1;
        slot[23] = t1;
        slot[24] = w2;
        slot[25] = w3;
        slot[26] = factor1;
        slot[27] = w4;
        slot[28] = factor - w4;
        slot[29] = w4 - factor1;
        slot[30] = w5;
        slot[31] = length;
        slot[32] = w6;
        slot[33] = T(1.0) / w6;
        return false;
      }
    };
    struct Step2 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 6, 7, 8>;
      using Takes = Numbers<27, 28, 29, 33>;
      using Keeps = Numbers<34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45>;
      using Writes = Numbers<>;
      using Fetches = Numbers<1, 7, 11>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V p = in[1];
        const V a = in[2];
        const V gg_x = in[3];
        const V gg_p = in[4];
        const V gg_a = in[5];
        const V shared = slot[0];
        const V w = slot[1];
        const V w1 = slot[2];
        const V w2 = slot[3];
        const V raw = x - p;
        const V d = shared * raw + w * x + w1 * p;
        const V normal = w2 * a;
        sum[0] += d * d;
        sum[1] += d * normal;
        sum[2] += p * normal;
        sum[3] += a * d;
        sum[4] += x * normal;
        sum[5] += x * d;
        sum[6] += p * d;
        sum[7] += normal * gg_x;
        sum[8] += d * gg_x;
        sum[9] += normal * gg_p;
        sum[10] += d * gg_p;
        sum[11] += d * gg_a;
      }
    };
    struct Step3 {
      static constexpr int space = -1;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static bool apply(V* slot, bool by_c) {
        const V c = slot[0];
        const V limit = slot[1];
        const V squared = slot[4];
        const V t = slot[20];
        const V w = slot[21];
        const V w1 = slot[22];
        const V squared1 = slot[5];
        const V t1 = slot[23];
        const V w2 = slot[24];
        const V w3 = slot[25];
        const V factor = slot[26];
        const V shared = slot[27];
        const V w4 = slot[28];
        const V w5 = slot[29];
        const V squared2 = slot[6];
        const V w6 = slot[7];
        const V w7 = slot[30];
        const V length = slot[31];
        const V w8 = slot[32];
        const V w9 = slot[33];
        const V d_dot_d = slot[34];
        const V d_dot_normal = slot[35];
        const V p_dot_normal = slot[36];
        const V g_out = slot[2];
        const V p_dot_a = slot[8];
        const V a_dot_d = slot[37];
        const V x_dot_normal = slot[38];
        const V x_dot_d = slot[39];
        const V p_dot_d = slot[40];
        const V gg_c = slot[3];
        const V normal_dot_gg_x = slot[41];
        const V d_dot_gg_x = slot[42];
        const V x_dot_gg_x = slot[9];
        const V normal_dot_gg_p = slot[43];
        const V d_dot_gg_p = slot[44];
        const V p_dot_gg_p = slot[10];
        const V p_dot_gg_a = slot[11];
        const V d_dot_gg_a = slot[45];
        const V a_dot_gg_a = slot[12];
        const V a_dot_gg_p = slot[13];
        const V a_dot_gg_x = slot[14];
        const V x_dot_a = slot[15];
        const V x_dot_gg_a = slot[16];
        const V x_dot_gg_p = slot[17];
        const V x_dot_p = slot[18];
        const V p_dot_gg_x = slot[19];
        const auto w10 = (T(1.2676506002282294e+30) < squared) | (T(1099511627776.0) < t);
        const auto beyond = pick<T>(0.9999995231628418, 0.9999999999999991) <= t;
        const V w11 = limit * limit;
        const V t2 = (beyond ? w11 : t);
        const V gap = T(1.0) - t2;
        const auto w12 = (T(1.2676506002282294e+30) < squared1) | (T(1099511627776.0) < t1);
        const auto beyond1 = pick<T>(0.9999995231628418, 0.9999999999999991) <= t1;
        const V t3 = (beyond1 ? w11 : t1);
        const V gap1 = T(1.0) - t3;
        const auto w13 = pick<T>(1.2089258196146292e+24, 4.149515568880993e+180) < squared2;
        const auto w14 = squared2 < pick<T>(8.271806125530277e-25, 2.409919865102884e-181);
        const auto extreme = w13 | (w14 & (T(0.0) < w6));
        const auto vanishes = squared2 == T(0.0);
        const auto w15 = length == T(0.0);
        const V w16 = c * d_dot_d;
        const V w17 = factor * w16;
        const V w18 = gap * gap1;
        const V w19 = T(2.0) * (gap1 * d_dot_normal - w17 * p_dot_normal) / w18;
        const V w20 = c * w19;
        const V w21 = w19 * w20;
        const V w22 = arsinhc_0(w21);
        const V w23 = w19 * g_out;
        const V w24 = arsinhc_1(w21, w22);
        const V w25 = w23 * w24;
        const V w26 = w19 * w25;
        const V d_w = w22 * g_out + w20 * w25 + c * w26;
        const V w27 = d_w / w18;
        const V w28 = w19 * w27;
        const V d_t = gap1 * w28;
        const V w29 = T(2.0) * w27;
        const V w30 = p_dot_normal * w29;
        const V w31 = w17 * w29;
        const V w32 = gap1 * w29;
        const V d_gap = d_dot_normal * w29 - gap * w28;
        const V w33 = factor * w30;
        const V w34 = c * w33;
        const V w35 = -w34 - w34;
        const V w36 = w9 * w32;
        const V w37 = (w32 * a_dot_d - w31 * p_dot_a) / w8;
        const V d_length = (w15 ? T(0.0) : -(w9 * w37));
        const V w38 = T(0.5) * (vanishes ? T(0.0) : d_length) / w7;
        const V d_squared = (vanishes ? T(0.0) : w38);
        const V w39 = shared * w32;
        const V w40 = shared * w35;
        const V d_factor = w32 * x_dot_normal + w35 * x_dot_d;
        const V d_factor1 = -(p_dot_normal * w32 + w35 * p_dot_d) - w16 * w30;
        const V w41 = w39 + w4 * w32;
        const V w42 = w40 + w4 * w35;
        const V w43 = w5 * w32 - w31 - w39;
        const V w44 = w5 * w35 - w40;
        const V d_t1 = -d_gap;
        const V w45 = (beyond1 ? d_factor1 : T(0.0)) / w2;
        const V w46 = T(0.5) * (w3 * w45) / w2;
        const V d_t2 = (beyond1 ? T(0.0) : d_t1) + (beyond1 ? -w46 : T(0.0));
        const V d_squared1 = c * d_t2;
        const V w47 = (beyond ? d_factor : T(0.0)) / w;
        const V w48 = T(0.5) * (w1 * w47) / w;
        const V d_t3 = (beyond ? T(0.0) : d_t) + (beyond ? -w48 : T(0.0));
        const V d_squared2 = c * d_t3;
        const V d_d_squared = x_dot_gg_x + x_dot_gg_x;
        const V d_d_t = c * d_d_squared + squared * gg_c;
        const V d_d_t1 = (beyond ? T(0.0) : d_d_t);
        const V w49 = (beyond ? d_d_t : T(0.0)) / w;
        const V w50 = T(0.5) * w49;
        const V w51 = w1 * w50 / w;
        const V d_d_factor = (beyond ? -w51 : T(0.0));
        const V d_d_squared1 = p_dot_gg_p + p_dot_gg_p;
        const V d_d_t2 = c * d_d_squared1 + squared1 * gg_c;
        const V d_d_t3 = (beyond1 ? T(0.0) : d_d_t2);
        const V w52 = (beyond1 ? d_d_t2 : T(0.0)) / w2;
        const V w53 = T(0.5) * w52;
        const V w54 = w3 * w53 / w2;
        const V d_d_factor1 = (beyond1 ? -w54 : T(0.0));
        const V w55 = w35 * d_d_factor1;
        const V w56 = w35 * d_d_factor;
        const V w57 = w5 * d_dot_gg_p - p_dot_d * d_d_factor1 + x_dot_d * d_d_factor;
        const V w58 = w32 * d_d_factor;
        const V w59 = w5 * normal_dot_gg_p - p_dot_normal * d_d_factor1 + x_dot_normal * d_d_factor;
        const V w60 = w57 + w4 * d_dot_gg_x + shared * (d_dot_gg_x - d_dot_gg_p);
        const V w61 = w59 + w4 * normal_dot_gg_x + shared * (normal_dot_gg_x - normal_dot_gg_p);
        const V d_d_squared2 = a_dot_gg_a + a_dot_gg_a;
        const V w62 = (vanishes ? T(0.0) : d_d_squared2) / w7;
        const V d_d_length = (vanishes ? T(0.0) : T(0.5) * w62);
        const V w63 = (w15 ? T(0.0) : d_d_length);
        const V w64 = w9 * w63 / w8;
        const V w65 = w32 * w64;
        const V w66 = w31 * w64;
        const V w67 = w61 - a_dot_d * w64 + w9 * d_dot_gg_a;
        const V w68 = p_dot_a * w64 - normal_dot_gg_p - w9 * p_dot_gg_a;
        const V w69 = -w60 - w60;
        const V w70 = c * w69 - d_dot_d * gg_c;
        const V w71 = factor * w70 - w16 * d_d_factor1;
        const V w72 = gap1 * w67 - d_dot_normal * d_d_t3 + w17 * w68 + p_dot_normal * w71;
        const V w73 = gap * d_d_t3 + gap1 * d_d_t1;
        const V d_d_w = (T(2.0) * w72 + w19 * w73) / w18;
        const V w74 = c * d_d_w + w19 * gg_c;
        const V w75 = w19 * w74 + w20 * d_d_w;
        const V w76 = w24 * w75;
        const V w77 = w23 * w75 * arsinhc_2(w21, w22, w24) + w24 * (g_out * d_d_w);
        const V w78 = w25 * d_d_w + w19 * w77;
        const V d_w1 = w27 * w73 + w26 * gg_c + w25 * w74 + g_out * w76 + w20 * w77 + c * w78;
        const V w79 = d_w1 / w18;
        const V w80 = -(w19 * w79) - w27 * d_d_w;
        const V d_gap1 = w28 * d_d_t3 + gap1 * w80;
        const V w81 = T(2.0) * w79;
        const V w82 = w29 * w68 - p_dot_normal * w81;
        const V w83 = w29 * w71 - w32 * d_d_factor1 - w17 * w81;
        const V d_gap2 = w29 * w67 + w28 * d_d_t1 + gap * w80 + d_dot_normal * w81;
        const V w84 = gap1 * w81 - w29 * d_d_t3;
        const V w85 = factor * w82 - w30 * d_d_factor1;
        const V w86 = c * w85 - w33 * gg_c;
        const V w87 = w86 + w86;
        const V w88 = w43 * a_dot_gg_p + w41 * a_dot_gg_x + w58 * x_dot_a + p_dot_a * w83;
        const V w89 = w32 * d_dot_gg_a - w37 * w63 - w31 * p_dot_gg_a + (w88 + a_dot_d * w84);
        const V d_length1 = (w15 ? T(0.0) : w37 * w64 - w9 * (w89 / w8));
        const V d_squared3 = (vanishes ? T(0.0) : T(0.5) * ((vanishes ? T(0.0) : d_length1) - w38 * w62) / w7);
        const V w90 = shared * w36;
        const V w91 = shared * w44;
        const V w92 = shared * w42;
        const V w93 = shared * w55;
        const V w94 = shared * w56;
        const V w95 = shared * w65;
        const V w96 = shared * w84;
        const V w97 = shared * w87;
        const V w98 = w36 * x_dot_gg_a + w44 * x_dot_gg_p + w42 * x_dot_gg_x - w55 * x_dot_p;
        const V w99 = w98 + squared * w56 - w65 * x_dot_a + x_dot_normal * w84 + x_dot_d * w87;
        const V d_factor2 = w35 * d_dot_gg_x + w32 * normal_dot_gg_x + w99;
        const V w100 = w36 * p_dot_gg_a + w44 * p_dot_gg_p + w42 * p_dot_gg_x - squared1 * w55;
        const V w101 = w100 + w56 * x_dot_p - p_dot_a * w65 + p_dot_normal * w84 + p_dot_d * w87;
        const V d_factor3 = w30 * w70 + w16 * w82 - (w35 * d_dot_gg_p + w32 * normal_dot_gg_p + w101);
        const V d_t4 = -d_gap2;
        const V w102 = w46 * w52 + w45 * w54 - w3 * (((beyond1 ? d_factor3 : T(0.0)) - w45 * w53) / w2);
        const V d_t5 = (beyond1 ? T(0.0) : d_t4) + (beyond1 ? T(0.5) * w102 / w2 : T(0.0));
        const V d_squared4 = d_t2 * gg_c + c * d_t5;
        const V d_t6 = -d_gap1;
        const V w103 = w48 * w49 + w47 * w51 - w1 * (((beyond ? d_factor2 : T(0.0)) - w47 * w50) / w);
        const V d_t7 = (beyond ? T(0.0) : d_t6) + (beyond ? T(0.5) * w103 / w : T(0.0));
        const V d_squared5 = d_t3 * gg_c + c * d_t7;
        slot[46] = d_squared + d_squared;
        slot[47] = w19 * w76 + w22 * d_d_w;
        slot[48] = w9 * w43;
        slot[49] = w9 * w41;
        slot[50] = w9 * w58;
        slot[51] = w66 + w9 * w83;
        slot[52] = w9 * w84 - w65;
        slot[53] = d_squared3 + d_squared3;
        slot[54] = w90 + w4 * w36;
        slot[55] = w91 + w4 * w44;
        slot[56] = w92 + (d_squared2 + d_squared2 + w4 * w42);
        slot[57] = -w93 - w4 * w55;
        slot[58] = -w95 - w4 * w65;
        slot[59] = w96 + (w58 + w4 * w84);
        slot[60] = w97 + (w56 + w4 * w87);
        slot[61] = w5 * w36 - w9 * w31 - w90;
        slot[62] = d_squared1 + d_squared1 + w5 * w44 - w91;
        slot[63] = w5 * w42 - w92;
        slot[64] = w5 * w56 - w94;
        slot[65] = w95 + (w66 - w5 * w65);
        slot[66] = w83 + w5 * w84 - w96;
        slot[67] = w5 * w87 - w55 - w97;
        slot[68] = d_squared4 + (w93 - w5 * w55 + d_squared4);
        slot[70] = d_squared5 + (w94 + w4 * w56 + d_squared5);
        const bool unusual = any((((c < T(0.0)) | w10) | w12) | extreme);
        if (by_c) {
          const V w104 = d_t3 * d_d_squared + d_t2 * d_d_squared1 + w33 * w69 + w26 * d_d_w;
          const V w105 = w104 + w19 * w78 + d_dot_d * w85 + squared1 * d_t5 + squared * d_t7;
          slot[69] = w105;
        }
        return unusual;
      }
    };
    struct Step4 {
      static constexpr int space = 0;
      using Reads = Numbers<0, 1, 2, 6, 7, 8>;
      using Takes = Numbers<27, 28, 29, 33, 46, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 70>;
      using Keeps = Numbers<>;
      using Writes = Numbers<10, 11, 12>;
      using Fetches = Numbers<0, 6, 10>;
      template <class V, class T = Element<V>>
      HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {
        const V x = in[0];
        const V p = in[1];
        const V a = in[2];
        const V gg_x = in[3];
        const V gg_p = in[4];
        const V gg_a = in[5];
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
        const V w19 = slot[20];
        const V w20 = slot[21];
        const V w21 = slot[22];
        const V w22 = slot[23];
        const V w23 = slot[24];
        const V w24 = slot[25];
        const V w25 = slot[26];
        const V raw = x - p;
        const V d = shared * raw + w * x + w1 * p;
        const V normal = w2 * a;
        const V w26 = w12 * gg_x + w16 * d + w15 * normal + w10 * gg_a + w11 * gg_p + w13 * p + w25 * x + w14 * a;
        const V w27 = w17 * gg_a + w18 * gg_p + w23 * d + w21 * a + w22 * normal + w19 * gg_x + w24 * p + w20 * x;
        const V w28 = w3 * gg_a + w8 * d + w7 * p + w4 * gg_p + w5 * gg_x + w6 * x + w9 * a;
        out[0] = w26;
        out[1] = w27;
        out[2] = w28;
      }
    };
    using Steps = Sequence<Step0, Step1, Step2, Step3, Step4>;
  };
  using Calm = General;
};

}  // namespace

extern const Kernel metric_kernels[] = {
    describe<egrad2rgrad>("egrad2rgrad"),
    describe<egrad2rgrad_backward>("egrad2rgrad_backward"),
    describe<egrad2rgrad_double_backward>("egrad2rgrad_double_backward"),
    describe<inner>("inner"),
    describe<inner_backward>("inner_backward"),
    describe<inner_double_backward>("inner_double_backward"),
    describe<norm>("norm"),
    describe<norm_backward>("norm_backward"),
    describe<norm_double_backward>("norm_double_backward"),
    describe<transp0>("transp0"),
    describe<transp0_backward>("transp0_backward"),
    describe<transp0_double_backward>("transp0_double_backward"),
    describe<transp0back>("transp0back"),
    describe<transp0back_backward>("transp0back_backward"),
    describe<transp0back_double_backward>("transp0back_double_backward"),
    describe<retr>("retr"),
    describe<retr_backward>("retr_backward"),
    describe<retr_double_backward>("retr_double_backward"),
    describe<dist2plane>("dist2plane"),
    describe<dist2plane_backward>("dist2plane_backward"),
    describe<dist2plane_double_backward>("dist2plane_double_backward"),
    {},
};

}  // namespace HYPKERN_ISA
