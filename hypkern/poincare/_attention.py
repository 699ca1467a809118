from torch import Tensor

from hypkern._common.arguments import Number
from hypkern._common.attention import Attention
from hypkern.poincare._ball import Poincare, bounds
from hypkern.poincare._formulas import hyperboloid

_attention = Attention(Poincare, hyperboloid.lift, lambda call, dtype: bounds("attention", call.eps, dtype)[0], True)


def attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    attn_mask: Tensor | None = None,
    is_causal: bool = False,
    scale: Number | None = None,
    *,
    c: Number = 1.0,
    eps: float | None = None,
) -> Tensor:
    """`lorentz.attention` of the same points: the midpoint of `v`, with weights softmax(−scale·chord²).

    The chord between two points at distance d is (2/√c)·sinh(√c·d/2).
    """
    return _attention(q, k, v, attn_mask, is_causal, scale, c, eps)
