"""Loads and stores that convert between a tensor's type and that of the arithmetic."""

import triton
import triton.language as tl

# The interpreter truncates to bfloat16 where a GPU rounds, and garbles its subnormals, so there we move the bits.
_BY_BITS = tl.constexpr(triton.knobs.runtime.interpret)


@triton.jit
def load(pointers: tl.tensor, live: tl.tensor, T: tl.constexpr) -> tl.tensor:
    """0 where not `live`."""
    values = tl.load(pointers, live, 0.0)
    if _BY_BITS and values.dtype == tl.bfloat16:
        values = (values.to(tl.uint16, bitcast=True).to(tl.uint32) << 16).to(tl.float32, bitcast=True)
    return values.to(T)


@triton.jit
def store(pointers: tl.tensor, values: tl.tensor, live: tl.tensor) -> None:
    if _BY_BITS and pointers.dtype.element_ty == tl.bfloat16:
        bits = values.to(tl.float32).to(tl.uint32, bitcast=True)
        nearest = tl.where(values == values, (bits + 0x7FFF + ((bits >> 16) & 1)) >> 16, 0x7FC0)
        values = nearest.to(tl.uint16).to(tl.bfloat16, bitcast=True)
    tl.store(pointers, values.to(pointers.dtype.element_ty), live)
