"""The functions that generated code calls."""

import triton
import triton.language as tl


@triton.jit
def sqrt(x: tl.tensor, ROUNDED: tl.constexpr = True) -> tl.tensor:
    """Correctly rounded, or within 1 ulp. Never 0 for a subnormal, as Triton's is: a gradient would divide by it."""
    if x.dtype != tl.float32:
        root = tl.sqrt(x)
    elif ROUNDED:
        root = tl.sqrt_rn(x)
    else:
        is_tiny = x < 2.0**-100
        root = tl.sqrt(tl.where(is_tiny, x * 2.0**48, x))
        root = tl.where(is_tiny, root * 2.0**-24, root)
    return root


@triton.jit
def reciprocal(x: tl.tensor) -> tl.tensor:
    """Correctly rounded, unlike other quotients: a row scaled by 1/1 must keep its bits for the differences to come."""
    return tl.div_rn(1.0, x) if x.dtype == tl.float32 else 1.0 / x


@triton.jit
def cap(x: tl.tensor, bound: tl.tensor) -> tl.tensor:
    """Keeps a NaN. `tl.clamp` can too, but then does not compile in float64 for sm_90."""
    return tl.where(x > bound, bound, tl.where(x < -bound, -bound, x))


@triton.jit
def horner(t: tl.tensor, powers: tl.tuple) -> tl.tensor:
    """Highest power first."""
    result = tl.full((), powers[0], t.dtype)
    for i in tl.static_range(1, len(powers)):
        result = tl.fma(result, t, tl.full((), powers[i], t.dtype))
    return result


@triton.jit
def log(x: tl.tensor) -> tl.tensor:
    """ln(2ⁿ·m) = n·ln 2 + 2·artanh((m − 1)/(m + 1)), with m within a factor √2 of 1. For positive normal x, and NaN.

    The library's has a branch, past which Triton 3.6 repeats the maths for each copy that a thread holds of a number.
    """
    if x.dtype == tl.float32:
        n = ((x * 1.4142135).to(tl.int32, bitcast=True) >> 23) - 127
        m = x * ((127 - n) << 23).to(tl.float32, bitcast=True)
        z = (m - 1.0) / (m + 1.0)
        result = n.to(tl.float32) * 0.6931471805599453 + z * horner(z * z, (2 / 9, 2 / 7, 2 / 5, 2 / 3, 2.0))
    else:
        result = tl.log(x)
    return result
