"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._runtime.triton.generated import special
from hypkern._runtime.triton.maths import cap, log, reciprocal, sqrt
from hypkern._runtime.triton.skeleton import sweep


@triton.jit
def _anchored_planes_0(live, T, p_vals, a_vals):
    return (tl.abs(p_vals), a_vals * a_vals)


@triton.jit
def _anchored_planes_1(live, T, p_vals, a_vals, w):
    v = w * p_vals
    return (v * v, a_vals * v)


@triton.jit
def _anchored_planes_2(live, T, p_vals, w, factor):
    v = w * p_vals
    return (factor * v,)


@triton.jit
def anchored_planes(tile, SPEC, T, c, limit):
    (w, a_vals_dot_a_vals) = sweep(tile, SPEC, _anchored_planes_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, False), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    w2 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, a_vals_dot_v) = sweep(tile, SPEC, _anchored_planes_1, (w2,), turn=1, space=0, reads=(0, 1), peaks=(False, False), writes=())
    w3 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w3
    scale = special.tanhc_0(t)
    reached = scale * (t * scale)
    w4 = limit * limit
    beyond = w4 < reached
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), scale)
    (_out0,) = sweep(tile, SPEC, _anchored_planes_2, (w2, factor), turn=2, space=0, reads=(0,), peaks=(), writes=(4,))
    t1 = tl.where(beyond, w4, reached)
    gap = 1.0 - t1
    w5 = tl.abs(a_vals_dot_v) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    offset = factor * tl.where(w5, a_vals_dot_v, 0.0)
    squared = cap(a_vals_dot_a_vals, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w6 = squared < tl.full((), 3.2033329522929615e-145 if T == tl.float64 else 8.673617379884035e-19, T)
    return (_out0, offset, w1 * offset / gap, reciprocal(tl.where(w6, 1.0, squared)))


anchored_planes_sweeps = ((0, ((4, 5, 6), (7,)), ()), (0, ((4, 5, 6), (5, 6)), ()), (0, (), (4,)))


@triton.jit
def _anchored_planes_backward_0(live, T, p_vals, a_vals):
    return (tl.abs(p_vals), a_vals * a_vals)


@triton.jit
def _anchored_planes_backward_1(live, T, p_vals, a_vals, g_out, w):
    v = w * p_vals
    return (v * v, a_vals * v, v * g_out)


@triton.jit
def _anchored_planes_backward_2(live, T, p_vals, a_vals, g_out, w, w1, w2, w3, w4, w5):
    v = w * p_vals
    return (w3 * g_out + w4 * a_vals + w5 * v, w1 * a_vals + w2 * v)


@triton.jit
def anchored_planes_backward(tile, SPEC, T, c, limit, g_out1, g_out2, g_out3):
    (w, a_vals_dot_a_vals) = sweep(tile, SPEC, _anchored_planes_backward_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, a_vals_dot_v, v_dot_g_out) = sweep(tile, SPEC, _anchored_planes_backward_1, (w3,), turn=1, space=0, reads=(0, 1, 4), peaks=(False, False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    scale = special.tanhc_0(t)
    w5 = t * scale
    reached = scale * w5
    w6 = limit * limit
    beyond = w6 < reached
    w7 = sqrt(tl.where(beyond, t, 1.0))
    w8 = limit / w7
    factor = tl.where(beyond, w8, scale)
    t1 = tl.where(beyond, w6, reached)
    gap = 1.0 - t1
    w9 = tl.abs(a_vals_dot_v) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w10 = tl.where(w9, a_vals_dot_v, 0.0)
    offset = factor * w10
    squared = cap(a_vals_dot_a_vals, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w11 = squared < tl.full((), 3.2033329522929615e-145 if T == tl.float64 else 8.673617379884035e-19, T)
    w12 = tl.where(w11, 1.0, squared)
    d_squared = tl.where(w11, 0.0, -(reciprocal(w12) * (g_out3 / w12)))
    w13 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(a_vals_dot_a_vals)
    w14 = tl.where(w13, 0.0, d_squared)
    w15 = g_out2 / gap
    d_t = w2 * offset / gap * w15
    d_offset = g_out1 + w2 * w15
    d_factor = v_dot_g_out + w10 * d_offset
    w16 = tl.where(w9, factor * d_offset, 0.0)
    d_reached = tl.where(beyond, 0.0, d_t)
    w17 = tl.where(beyond, -(0.5 * (w8 * (tl.where(beyond, d_factor, 0.0) / w7)) / w7), 0.0)
    w18 = scale * d_reached
    d_scale = tl.where(beyond, 0.0, d_factor) + w5 * d_reached + t * w18
    d_t1 = w17 + scale * w18 + d_scale * special.tanhc_1(t, scale)
    w19 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w20 = tl.where(w19, 0.0, w2 * d_t1)
    (_out0, _out1) = sweep(tile, SPEC, _anchored_planes_backward_2, (w3, w14 + w14, w16, w3 * factor, w3 * w16, w3 * (w20 + w20)), turn=2, space=0, reads=(0, 1, 4), peaks=(), writes=(8, 9))
    return (_out0, _out1, tl.where(w1, 0.0, offset * w15 + w4 * d_t1))


anchored_planes_backward_sweeps = ((0, ((8, 9, 10), (9,)), ()), (0, ((8, 9, 10), (8, 9, 10), (8, 10)), ()), (0, (), (8, 9)))


@triton.jit
def _anchored_planes_double_backward_0(live, T, p_vals, a_vals, g_out, gg_p_vals, gg_a_vals):
    return (tl.abs(p_vals), a_vals * a_vals, g_out * gg_p_vals, a_vals * gg_p_vals, a_vals * gg_a_vals)


@triton.jit
def _anchored_planes_double_backward_1(live, T, p_vals, a_vals, g_out, gg_p_vals, gg_a_vals, w):
    v = w * p_vals
    return (v * v, a_vals * v, v * g_out, v * gg_p_vals, v * gg_a_vals)


@triton.jit
def _anchored_planes_double_backward_2(live, T, p_vals, a_vals, g_out, gg_p_vals, gg_a_vals, w, w1, w2, w3, d_d_factor, w4, w5, w6, w7, w8, w9):
    v = w * p_vals
    w10 = w3 * gg_a_vals + w6 * gg_p_vals + w7 * g_out + w8 * a_vals + w9 * v
    return (w10, w1 * gg_a_vals + w3 * gg_p_vals + w4 * a_vals + w5 * v, w2 * gg_p_vals + d_d_factor * v)


@triton.jit
def anchored_planes_double_backward(tile, SPEC, T, c, limit, g_out1, g_out2, g_out3, gg_c):
    (w, a_vals_dot_a_vals, g_out_dot_gg_p_vals, a_vals_dot_gg_p_vals, a_vals_dot_gg_a_vals) = sweep(tile, SPEC, _anchored_planes_double_backward_0, (), turn=0, space=0, reads=(0, 1, 4, 8, 9), peaks=(True, False, False, False, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, a_vals_dot_v, v_dot_g_out, v_dot_gg_p_vals, v_dot_gg_a_vals) = sweep(tile, SPEC, _anchored_planes_double_backward_1, (w3,), turn=1, space=0, reads=(0, 1, 4, 8, 9), peaks=(False, False, False, False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    scale = special.tanhc_0(t)
    w5 = t * scale
    reached = scale * w5
    w6 = limit * limit
    beyond = w6 < reached
    w7 = sqrt(tl.where(beyond, t, 1.0))
    w8 = limit / w7
    factor = tl.where(beyond, w8, scale)
    t1 = tl.where(beyond, w6, reached)
    gap = 1.0 - t1
    w9 = tl.abs(a_vals_dot_v) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w10 = tl.where(w9, a_vals_dot_v, 0.0)
    offset = factor * w10
    w11 = w2 * offset / gap
    squared = cap(a_vals_dot_a_vals, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w12 = squared < tl.full((), 3.2033329522929615e-145 if T == tl.float64 else 8.673617379884035e-19, T)
    w13 = tl.where(w12, 1.0, squared)
    w14 = reciprocal(w13)
    w15 = g_out3 / w13
    d_squared = tl.where(w12, 0.0, -(w14 * w15))
    w16 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(a_vals_dot_a_vals)
    w17 = tl.where(w16, 0.0, d_squared)
    w18 = g_out2 / gap
    d_t = w11 * w18
    d_offset = g_out1 + w2 * w18
    d_factor = v_dot_g_out + w10 * d_offset
    d_reached = tl.where(beyond, 0.0, d_t)
    w19 = tl.where(beyond, d_factor, 0.0) / w7
    w20 = 0.5 * (w8 * w19) / w7
    w21 = scale * d_reached
    d_scale = tl.where(beyond, 0.0, d_factor) + w5 * d_reached + t * w21
    w22 = special.tanhc_1(t, scale)
    d_t1 = tl.where(beyond, -w20, 0.0) + scale * w21 + d_scale * w22
    w23 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w24 = tl.where(w23, 0.0, w2 * d_t1)
    w25 = tl.where(w1, 0.0, gg_c)
    w26 = w3 * v_dot_gg_p_vals
    w27 = tl.where(w23, 0.0, w26 + w26)
    d_d_t = w2 * w27 + w4 * w25
    d_d_scale = w22 * d_d_t
    w28 = d_scale * d_d_t * special.tanhc_2(t, scale, w22) + w21 * d_d_scale
    w29 = t * d_d_scale + scale * d_d_t
    d_d_reached = scale * w29 + w5 * d_d_scale
    w30 = tl.where(beyond, d_d_t, 0.0) / w7
    w31 = 0.5 * w30
    w32 = w8 * w31 / w7
    d_d_factor = tl.where(beyond, 0.0, d_d_scale) + tl.where(beyond, -w32, 0.0)
    d_d_t1 = tl.where(beyond, 0.0, d_d_reached)
    w33 = tl.where(w9, v_dot_gg_a_vals + w3 * a_vals_dot_gg_p_vals, 0.0)
    d_d_offset = factor * w33 + w10 * d_d_factor
    w34 = (w2 * d_d_offset + offset * w25 + w11 * d_d_t1) / gap
    d_d_squared = tl.where(w16, 0.0, a_vals_dot_gg_a_vals + a_vals_dot_gg_a_vals)
    w35 = tl.where(w12, 0.0, d_d_squared)
    w36 = w14 * w35 / w13
    d_squared1 = tl.where(w12, 0.0, w15 * w36 + w14 * (w15 * w35 / w13))
    w37 = tl.where(w16, 0.0, d_squared1)
    w38 = w18 * d_d_t1 / gap
    d_gap = -(w11 * w38) - w18 * w34
    d_offset1 = w18 * w25 + w2 * w38
    d_factor1 = w3 * g_out_dot_gg_p_vals + d_offset * w33 + w10 * d_offset1
    w39 = tl.where(w9, d_offset * d_d_factor + factor * d_offset1, 0.0)
    d_t2 = -d_gap
    d_reached1 = tl.where(beyond, 0.0, d_t2)
    w40 = w21 * d_d_t + d_reached * w29 + tl.where(beyond, 0.0, d_factor1)
    w41 = w20 * w30 + w19 * w32 - w8 * ((tl.where(beyond, d_factor1, 0.0) - w19 * w31) / w7)
    w42 = d_reached * d_d_scale + scale * d_reached1
    d_scale1 = w40 + w5 * d_reached1 + t * w42
    d_t3 = w28 + tl.where(beyond, 0.5 * w41 / w7, 0.0) + scale * w42 + w22 * d_scale1
    w43 = tl.where(w23, 0.0, d_t1 * w25 + w2 * d_t3)
    (_out0, _out1, _out3) = sweep(tile, SPEC, _anchored_planes_double_backward_2, (w3, w17 + w17, w3 * factor, w3 * tl.where(w9, factor * d_offset, 0.0), d_d_factor, w37 + w37, w39, w3 * (w3 * (w24 + w24)), w3 * d_d_factor, w3 * w39, w3 * (w43 + w43)), turn=2, space=0, reads=(0, 1, 4, 8, 9), peaks=(), writes=(11, 12, 14))
    w44 = tl.where(w1, 0.0, d_t1 * w27 + w18 * d_d_offset + offset * w38 + w4 * d_t3)
    return (_out0, _out1, w44, _out3, d_d_offset, w34, -w36)


anchored_planes_double_backward_sweeps = ((0, ((11, 12, 13, 14, 15, 16), (12, 17), (11, 13), (11, 13, 15, 16), (12, 17)), ()), (0, ((11, 12, 13, 14, 15, 16), (11, 12, 13, 15, 16), (11, 13), (11, 12, 13, 14, 15, 16), (11, 13, 15, 16)), ()), (0, (), (11, 12, 14)))


@triton.jit
def _anchored_logits_0(live, T, product, squared, offset, bulge, inverse_square, c, w, w1, w2):
    w3 = product - offset - bulge * tl.where(w < tl.abs(squared), 0.0, squared)
    value = w3 * w1
    k = inverse_square * c
    z = tl.where(w2 < tl.abs(value), 0.0, value)
    t = z * (k * z)
    return (2.0 * value * special.arsinhc_0(t),)


@triton.jit
def anchored_logits(tile, SPEC, T, x_scale, c):
    w = c == 0.0
    w1 = tl.where(w, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.152921504606847e+18, T), tl.full((), 8.98846567431158e+307 if T == tl.float64 else 1.7014118346046923e+38, T))
    w2 = tl.where(w, tl.full((), 2.037035976334486e+90 if T == tl.float64 else 1073741824.0, T), tl.full((), 8.98846567431158e+307 if T == tl.float64 else 1.7014118346046923e+38, T))
    (_out0,) = sweep(tile, SPEC, _anchored_logits_0, (c, w1, 2.0 * x_scale, w2), turn=0, space=0, reads=(0, 1, 2, 3, 4), peaks=(), writes=(7,))
    return (_out0,)


anchored_logits_sweeps = ((0, (), (7,)),)


@triton.jit
def _anchored_logits_backward_0(live, T, product, squared, offset, bulge, inverse_square, g_out, c, w, w1, w2):
    w3 = w < tl.abs(squared)
    w4 = tl.where(w3, 0.0, squared)
    w5 = product - offset - bulge * w4
    value = w5 * w1
    k = inverse_square * c
    z = tl.where(w2 < tl.abs(value), 0.0, value)
    t = z * (k * z)
    w6 = 2.0 * z * (z * z * special.arsinhc_1(t, special.arsinhc_0(t)))
    w7 = g_out * (2.0 / sqrt(1.0 + t, ROUNDED=False))
    w8 = g_out * w6
    w9 = w1 * w7
    return (tl.where(live, inverse_square * w8, 0.0), tl.where(live, w5 * w7, 0.0), w9, tl.where(w3, 0.0, -(bulge * w9)), -w9, -(w4 * w9), c * w8)


@triton.jit
def anchored_logits_backward(tile, SPEC, T, x_scale, c):
    w2 = c == 0.0
    w3 = tl.where(w2, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.152921504606847e+18, T), tl.full((), 8.98846567431158e+307 if T == tl.float64 else 1.7014118346046923e+38, T))
    w4 = tl.where(w2, tl.full((), 2.037035976334486e+90 if T == tl.float64 else 1073741824.0, T), tl.full((), 8.98846567431158e+307 if T == tl.float64 else 1.7014118346046923e+38, T))
    (w, w1, _out0, _out1, _out2, _out3, _out4) = sweep(tile, SPEC, _anchored_logits_backward_0, (c, w3, 2.0 * x_scale, w4), turn=0, space=0, reads=(0, 1, 2, 3, 4, 7), peaks=(False, False), writes=(8, 9, 10, 11, 12))
    return (_out0, _out1, _out2, _out3, _out4, 2.0 * w1, w)


anchored_logits_backward_sweeps = ((0, ((14,), (13,)), (8, 9, 10, 11, 12)),)


@triton.jit
def _anchored_logits_double_backward_0(live, T, product, squared, offset, bulge, inverse_square, g_out, gg_product, gg_squared, gg_offset, gg_bulge, gg_inverse_square, c, w, w1, w2, gg_c, w3):
    w4 = w < tl.abs(squared)
    w5 = tl.where(w4, 0.0, squared)
    w6 = product - offset - bulge * w5
    value = w6 * w1
    k = inverse_square * c
    w7 = w2 < tl.abs(value)
    z = tl.where(w7, 0.0, value)
    w8 = k * z
    t = z * w8
    w9 = special.arsinhc_0(t)
    w10 = sqrt(1.0 + t, ROUNDED=False)
    w11 = 2.0 / w10
    w12 = 2.0 * z
    w13 = z * z
    w14 = special.arsinhc_1(t, w9)
    w15 = w13 * w14
    w16 = w12 * w15
    w17 = g_out * w11
    w18 = g_out * w16
    w19 = w1 * w17
    w20 = tl.where(w4, 0.0, gg_squared)
    w21 = gg_product + -(bulge * w20) + -(w5 * gg_bulge) + -gg_offset
    w22 = (inverse_square * gg_c) + (c * gg_inverse_square)
    w23 = g_out * w22
    w24 = (w6 * w3) + (w1 * w21)
    w25 = w12 * w23
    w26 = (w13 * w25 * special.arsinhc_2(t, w9, w14)) + -(0.5 * (w11 * (g_out * w24 / w10)) / w10)
    w27 = z * w26
    w28 = z * w27
    w29 = 2.0 * (z * (w14 * w25)) + (2.0 * (w15 * w23)) + (w8 * w26) + (k * w27)
    w30 = tl.where(w7, 0.0, w29)
    w31 = (w17 * w3) + (w1 * w30)
    return (tl.where(live, (w18 * gg_inverse_square) + (inverse_square * w28), 0.0), tl.where(live, (w17 * w21) + (w6 * w30), 0.0), w31, tl.where(w4, 0.0, -(w19 * gg_bulge) + -(bulge * w31)), -w31, -(w19 * w20) + -(w5 * w31), (w18 * gg_c) + (c * w28), (w16 * w22) + (w11 * w24))


@triton.jit
def anchored_logits_double_backward(tile, SPEC, T, x_scale, c, gg_x_scale, gg_c):
    w2 = c == 0.0
    w3 = tl.where(w2, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.152921504606847e+18, T), tl.full((), 8.98846567431158e+307 if T == tl.float64 else 1.7014118346046923e+38, T))
    w4 = tl.where(w2, tl.full((), 2.037035976334486e+90 if T == tl.float64 else 1073741824.0, T), tl.full((), 8.98846567431158e+307 if T == tl.float64 else 1.7014118346046923e+38, T))
    (w, w1, _out0, _out1, _out2, _out3, _out4, _out7) = sweep(tile, SPEC, _anchored_logits_double_backward_0, (c, w3, 2.0 * x_scale, w4, gg_c, 2.0 * gg_x_scale), turn=0, space=0, reads=(0, 1, 2, 3, 4, 7, 8, 9, 10, 11, 12), peaks=(False, False), writes=(15, 16, 17, 18, 19, 22))
    return (_out0, _out1, _out2, _out3, _out4, 2.0 * w1, w, _out7)


anchored_logits_double_backward_sweeps = ((0, ((21,), (20,)), (15, 16, 17, 18, 19, 22)),)


@triton.jit
def _shifted_planes_0(live, T, weight):
    return (weight * weight, tl.abs(weight))


@triton.jit
def _shifted_planes_1(live, T, weight, w):
    scaled = w * weight
    return (scaled * scaled,)


@triton.jit
def shifted_planes(tile, SPEC, T, bias, c):
    (weight_dot_weight, w) = sweep(tile, SPEC, _shifted_planes_0, (), turn=0, space=0, reads=(0,), peaks=(False, True), writes=())
    w1 = w < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w2 = tl.where(w1, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w)
    w3 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w2
    unit = tl.where(w3, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w2)
    (scaled_dot_scaled,) = sweep(tile, SPEC, _shifted_planes_1, (reciprocal(unit),), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    reach = tl.full((), 150.0 if T == tl.float64 else 20.0, T) / sqrt(c)
    w4 = tl.where(reach < bias, reach, bias)
    w5 = -reach
    r = tl.where(w4 < w5, w5, w4)
    sinh = r * special.sinhc_0(r * (c * r))
    excess = sinh * (sinh * (2.0 * c))
    squared = cap(weight_dot_weight, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    squared1 = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared1 == 0.0
    w6 = tl.where(vanishes, 0.0, sqrt(tl.where(vanishes, 1.0, squared1)))
    w7 = squared < tl.full((), 3.2033329522929615e-145 if T == tl.float64 else 8.673617379884035e-19, T)
    return (1.0 + excess, sinh * (2.0 * (unit * w6)) * sqrt(1.0 + 0.5 * excess), reciprocal(tl.where(w7, 1.0, squared)))


shifted_planes_sweeps = ((0, ((5,), (4,)), ()), (0, ((4,),), ()))


@triton.jit
def _shifted_planes_backward_0(live, T, weight):
    return (weight * weight, tl.abs(weight))


@triton.jit
def _shifted_planes_backward_1(live, T, weight, w):
    scaled = w * weight
    return (scaled * scaled,)


@triton.jit
def _shifted_planes_backward_2(live, T, weight, w, w1, w2):
    scaled = w * weight
    return (w1 * scaled + w2 * weight,)


@triton.jit
def shifted_planes_backward(tile, SPEC, T, bias, c, g_out, g_out1, g_out2):
    (weight_dot_weight, w) = sweep(tile, SPEC, _shifted_planes_backward_0, (), turn=0, space=0, reads=(0,), peaks=(False, True), writes=())
    w1 = w < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w2 = tl.where(w1, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w)
    w3 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w2
    unit = tl.where(w3, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w2)
    w4 = reciprocal(unit)
    (scaled_dot_scaled,) = sweep(tile, SPEC, _shifted_planes_backward_1, (w4,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    reach = tl.full((), 150.0 if T == tl.float64 else 20.0, T) / sqrt(c)
    w5 = reach < bias
    w6 = tl.where(w5, reach, bias)
    w7 = -reach
    w8 = w6 < w7
    r = tl.where(w8, w7, w6)
    w9 = c * r
    w10 = r * w9
    w11 = special.sinhc_0(w10)
    sinh = r * w11
    w12 = 2.0 * c
    w13 = sinh * w12
    excess = sinh * w13
    squared = cap(weight_dot_weight, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    squared1 = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared1 == 0.0
    w14 = sqrt(tl.where(vanishes, 1.0, squared1))
    w15 = sqrt(1.0 + 0.5 * excess)
    w16 = squared < tl.full((), 3.2033329522929615e-145 if T == tl.float64 else 8.673617379884035e-19, T)
    w17 = tl.where(w16, 1.0, squared)
    d_squared = tl.where(w16, 0.0, -(reciprocal(w17) * (g_out2 / w17)))
    w18 = w15 * g_out1
    w19 = 0.5 * tl.where(vanishes, 0.0, unit * (2.0 * (sinh * w18))) / w14
    d_squared1 = tl.where(vanishes, 0.0, w19)
    w20 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(scaled_dot_scaled)
    w21 = tl.where(w20, 0.0, d_squared1)
    w22 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(weight_dot_weight)
    w23 = tl.where(w22, 0.0, d_squared)
    (_out0,) = sweep(tile, SPEC, _shifted_planes_backward_2, (w4, w4 * (w21 + w21), w23 + w23), turn=2, space=0, reads=(0,), peaks=(), writes=(6,))
    w24 = 2.0 * (unit * tl.where(vanishes, 0.0, w14))
    d_excess = g_out + 0.5 * (0.5 * (sinh * w24 * g_out1) / w15)
    w25 = sinh * d_excess
    d_sinh = w24 * w18 + w13 * d_excess + w12 * w25
    w26 = r * d_sinh * special.sinhc_1(w10, w11)
    w27 = r * w26
    d_r = w11 * d_sinh + w9 * w26 + c * w27
    return (_out0, tl.where(w5, 0.0, tl.where(w8, 0.0, d_r)), 2.0 * (sinh * w25) + r * w27)


shifted_planes_backward_sweeps = ((0, ((6,), (6, 7, 8)), ()), (0, ((6, 7, 8),), ()), (0, (), (6,)))


@triton.jit
def _shifted_planes_double_backward_0(live, T, weight, gg_weight):
    return (weight * weight, tl.abs(weight), weight * gg_weight)


@triton.jit
def _shifted_planes_double_backward_1(live, T, weight, gg_weight, w):
    scaled = w * weight
    return (scaled * scaled, scaled * gg_weight)


@triton.jit
def _shifted_planes_double_backward_2(live, T, weight, gg_weight, w, w1, w2, w3):
    scaled = w * weight
    return (w2 * gg_weight + w1 * scaled + w3 * weight,)


@triton.jit
def shifted_planes_double_backward(tile, SPEC, T, bias, c, g_out, g_out1, g_out2, gg_bias, gg_c):
    (weight_dot_weight, w, weight_dot_gg_weight) = sweep(tile, SPEC, _shifted_planes_double_backward_0, (), turn=0, space=0, reads=(0, 6), peaks=(False, True, False), writes=())
    w1 = w < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w2 = tl.where(w1, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w)
    w3 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w2
    unit = tl.where(w3, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w2)
    w4 = reciprocal(unit)
    (scaled_dot_scaled, scaled_dot_gg_weight) = sweep(tile, SPEC, _shifted_planes_double_backward_1, (w4,), turn=1, space=0, reads=(0, 6), peaks=(False, False), writes=())
    reach = tl.full((), 150.0 if T == tl.float64 else 20.0, T) / sqrt(c)
    w5 = reach < bias
    w6 = tl.where(w5, reach, bias)
    w7 = -reach
    w8 = w6 < w7
    r = tl.where(w8, w7, w6)
    w9 = c * r
    w10 = r * w9
    w11 = special.sinhc_0(w10)
    sinh = r * w11
    w12 = 2.0 * c
    w13 = sinh * w12
    excess = sinh * w13
    squared = cap(weight_dot_weight, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    squared1 = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared1 == 0.0
    w14 = sqrt(tl.where(vanishes, 1.0, squared1))
    w15 = sqrt(1.0 + 0.5 * excess)
    w16 = squared < tl.full((), 3.2033329522929615e-145 if T == tl.float64 else 8.673617379884035e-19, T)
    w17 = tl.where(w16, 1.0, squared)
    w18 = reciprocal(w17)
    w19 = g_out2 / w17
    d_squared = tl.where(w16, 0.0, -(w18 * w19))
    w20 = w15 * g_out1
    w21 = 0.5 * tl.where(vanishes, 0.0, unit * (2.0 * (sinh * w20))) / w14
    d_squared1 = tl.where(vanishes, 0.0, w21)
    w22 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(scaled_dot_scaled)
    w23 = tl.where(w22, 0.0, d_squared1)
    w24 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(weight_dot_weight)
    w25 = tl.where(w24, 0.0, d_squared)
    w26 = special.sinhc_1(w10, w11)
    d_d_r = tl.where(w8, 0.0, tl.where(w5, 0.0, gg_bias))
    w27 = c * d_d_r + r * gg_c
    w28 = r * w27 + w9 * d_d_r
    w29 = w26 * w28
    d_d_sinh = r * w29 + w11 * d_d_r
    w30 = 2.0 * gg_c
    w31 = sinh * w30 + w12 * d_d_sinh
    d_d_excess = sinh * w31 + w13 * d_d_sinh
    d_d_squared = tl.where(w24, 0.0, weight_dot_gg_weight + weight_dot_gg_weight)
    w32 = w4 * scaled_dot_gg_weight
    d_d_squared1 = tl.where(w22, 0.0, w32 + w32)
    w33 = tl.where(vanishes, 0.0, d_d_squared1) / w14
    w34 = 0.5 * d_d_excess / w15
    w35 = 0.5 * w34
    w36 = g_out1 * w35
    w37 = tl.where(w16, 0.0, d_d_squared)
    w38 = w18 * w37 / w17
    d_squared2 = tl.where(w16, 0.0, w19 * w38 + w18 * (w19 * w37 / w17))
    w39 = tl.where(vanishes, 0.0, unit * (2.0 * (w20 * d_d_sinh + sinh * w36)))
    d_squared3 = tl.where(vanishes, 0.0, 0.5 * (w39 - w21 * w33) / w14)
    w40 = tl.where(w22, 0.0, d_squared3)
    w41 = tl.where(w24, 0.0, d_squared2)
    (_out0,) = sweep(tile, SPEC, _shifted_planes_double_backward_2, (w4, w4 * (w40 + w40), w25 + w25 + w4 * (w4 * (w23 + w23)), w41 + w41), turn=2, space=0, reads=(0, 6), peaks=(), writes=(9,))
    w42 = 2.0 * (unit * tl.where(vanishes, 0.0, w14))
    w43 = sinh * w42
    w44 = 0.5 * (w43 * g_out1) / w15
    d_excess = g_out + 0.5 * w44
    w45 = sinh * d_excess
    d_sinh = w42 * w20 + w13 * d_excess + w12 * w45
    w46 = r * d_sinh
    w47 = w46 * w26
    w48 = r * w47
    w49 = 2.0 * (unit * tl.where(vanishes, 0.0, 0.5 * w33))
    w50 = sinh * w49 + w42 * d_d_sinh
    d_excess1 = 0.5 * (0.5 * (g_out1 * w50 - w44 * w34) / w15)
    w51 = w45 * w30 + d_excess * w31 + w20 * w49 + w42 * w36 + w13 * d_excess1
    w52 = d_excess * d_d_sinh + sinh * d_excess1
    d_sinh1 = w51 + w12 * w52
    w53 = w46 * w28 * special.sinhc_2(w10, w11, w26) + w26 * (d_sinh * d_d_r + r * d_sinh1)
    w54 = w48 * gg_c + w47 * w27 + d_sinh * w29 + w11 * d_sinh1 + w9 * w53
    w55 = w47 * d_d_r + r * w53
    d_r = w54 + c * w55
    return (_out0, tl.where(w5, 0.0, tl.where(w8, 0.0, d_r)), w48 * d_d_r + 2.0 * (w45 * d_d_sinh + sinh * w52) + r * w55, d_d_excess, w43 * w35 + w15 * w50, -w38)


shifted_planes_double_backward_sweeps = ((0, ((9, 14), (9, 10, 11, 13), (9, 14)), ()), (0, ((9, 10, 11, 13), (9, 10, 11, 13)), ()), (0, (), (9,)))


@triton.jit
def _shifted_logits_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _shifted_logits_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _shifted_logits_2(live, T, product, cosh, offset, inverse_square, c, w, w1, w2):
    value = cosh * (product * w) - offset * w1
    k = inverse_square * c
    z = tl.where(w2 < tl.abs(value), 0.0, value)
    t = z * (k * z)
    return (2.0 * value * special.arsinhc_0(t),)


@triton.jit
def shifted_logits(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _shifted_logits_0, (), turn=0, space=1, reads=(0,), peaks=(True,), writes=())
    c1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(c1) * w
    w1 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _shifted_logits_1, (w1,), turn=1, space=1, reads=(0,), peaks=(False,), writes=())
    w2 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = c1 * w2
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    conformal = 2.0 / gap
    w3 = tl.where(c1 == 0.0, tl.full((), 2.037035976334486e+90 if T == tl.float64 else 1073741824.0, T), tl.full((), 8.98846567431158e+307 if T == tl.float64 else 1.7014118346046923e+38, T))
    (_out0,) = sweep(tile, SPEC, _shifted_logits_2, (c1, conformal * (w1 * factor), conformal - 1.0, w3), turn=2, space=0, reads=(1, 2, 3, 4), peaks=(), writes=(7,))
    return (_out0,)


shifted_logits_sweeps = ((1, ((7,),), ()), (1, ((7,),), ()), (0, (), (7,)))


@triton.jit
def _shifted_logits_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _shifted_logits_backward_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _shifted_logits_backward_2(live, T, product, cosh, offset, inverse_square, g_out, c, w, w1, w2):
    w3 = product * w
    value = cosh * w3 - offset * w1
    k = inverse_square * c
    z = tl.where(w2 < tl.abs(value), 0.0, value)
    t = z * (k * z)
    w4 = 2.0 * z * (z * z * special.arsinhc_1(t, special.arsinhc_0(t)))
    w5 = g_out * (2.0 / sqrt(1.0 + t, ROUNDED=False))
    w6 = g_out * w4
    w7 = cosh * w5
    return (tl.where(live, inverse_square * w6, 0.0), tl.where(live, -(offset * w5), 0.0), tl.where(live, product * w7, 0.0), w * w7, w3 * w5, -(w1 * w5), c * w6)


@triton.jit
def _shifted_logits_backward_3(live, T, x, w, w1):
    v = w * x
    return (w1 * v,)


@triton.jit
def shifted_logits_backward(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _shifted_logits_backward_0, (), turn=0, space=1, reads=(0,), peaks=(True,), writes=())
    w4 = c < 0.0
    c1 = tl.where(w4, sqrt(c), c)
    reach = 0.000244140625 * sqrt(c1) * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _shifted_logits_backward_1, (w5,), turn=1, space=1, reads=(0,), peaks=(False,), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = c1 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w7 = sqrt(tl.where(beyond, t, 1.0))
    w8 = limit / w7
    factor = tl.where(beyond, w8, 1.0)
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    conformal = 2.0 / gap
    w9 = w5 * factor
    w10 = tl.where(c1 == 0.0, tl.full((), 2.037035976334486e+90 if T == tl.float64 else 1073741824.0, T), tl.full((), 8.98846567431158e+307 if T == tl.float64 else 1.7014118346046923e+38, T))
    (w1, w2, w3, _out1, _out2, _out3, _out4) = sweep(tile, SPEC, _shifted_logits_backward_2, (c1, conformal * w9, conformal - 1.0, w10), turn=2, space=0, reads=(1, 2, 3, 4, 7), peaks=(False, False, False), writes=(9, 10, 11, 12))
    d_conformal = w2 + w9 * w3
    d_factor = w5 * (conformal * w3)
    d_t = conformal * (d_conformal / gap)
    w11 = tl.where(beyond, -(0.5 * (w8 * (tl.where(beyond, d_factor, 0.0) / w7)) / w7), 0.0)
    d_t1 = tl.where(beyond, 0.0, d_t) + w11
    w12 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w13 = tl.where(w12, 0.0, c1 * d_t1)
    (_out0,) = sweep(tile, SPEC, _shifted_logits_backward_3, (w5, w5 * (w13 + w13)), turn=3, space=1, reads=(0,), peaks=(), writes=(8,))
    d_c = w1 + w6 * d_t1
    return (_out0, _out1, _out2, _out3, _out4, tl.where(w4, 0.0, d_c))


shifted_logits_backward_sweeps = ((1, ((8, 9, 10, 11, 12, 13),), ()), (1, ((8, 9, 10, 11, 12, 13),), ()), (0, ((13,), (8, 13), (8, 13)), (9, 10, 11, 12)), (1, (), (8,)))


@triton.jit
def _shifted_logits_double_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _shifted_logits_double_backward_1(live, T, x, gg_x, w):
    v = w * x
    return (v * v, v * gg_x)


@triton.jit
def _shifted_logits_double_backward_2(live, T, product, cosh, offset, inverse_square, g_out, gg_product, gg_cosh, gg_offset, gg_inverse_square, c, w, w1, w2, d_d_c, d_d_conformal, w3):
    w4 = product * w
    value = cosh * w4 - offset * w1
    k = inverse_square * c
    w5 = w2 < tl.abs(value)
    z = tl.where(w5, 0.0, value)
    w6 = k * z
    t = z * w6
    w7 = special.arsinhc_0(t)
    w8 = sqrt(1.0 + t, ROUNDED=False)
    w9 = 2.0 / w8
    w10 = 2.0 * z
    w11 = z * z
    w12 = special.arsinhc_1(t, w7)
    w13 = w11 * w12
    w14 = w10 * w13
    w15 = g_out * w9
    w16 = g_out * w14
    w17 = cosh * w15
    w18 = (product * w3) + (w * gg_product)
    w19 = (inverse_square * d_d_c) + (c * gg_inverse_square)
    w20 = g_out * w19
    w21 = (cosh * w18) + (w4 * gg_cosh) + -(offset * d_d_conformal) + -(w1 * gg_offset)
    w22 = w10 * w20
    w23 = (w11 * w22 * special.arsinhc_2(t, w7, w12)) + -(0.5 * (w9 * (g_out * w21 / w8)) / w8)
    w24 = z * w23
    w25 = z * w24
    w26 = 2.0 * (z * (w12 * w22)) + (2.0 * (w13 * w20)) + (w6 * w23) + (k * w24)
    w27 = tl.where(w5, 0.0, w26)
    w28 = (w15 * gg_cosh) + (cosh * w27)
    return (tl.where(live, -(offset * w15), 0.0), tl.where(live, product * w17, 0.0), tl.where(live, (w16 * gg_inverse_square) + (inverse_square * w25), 0.0), tl.where(live, -(w15 * gg_offset) + -(offset * w27), 0.0), tl.where(live, (w17 * gg_product) + (product * w28), 0.0), (w17 * w3) + (w * w28), (w15 * w18) + (w4 * w27), -(w15 * d_d_conformal) + -(w1 * w27), (w16 * d_d_c) + (c * w25), (w14 * w19) + (w9 * w21))


@triton.jit
def _shifted_logits_double_backward_3(live, T, x, gg_x, w, w1, w2):
    v = w * x
    return (w1 * gg_x + w2 * v,)


@triton.jit
def shifted_logits_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w,) = sweep(tile, SPEC, _shifted_logits_double_backward_0, (), turn=0, space=1, reads=(0,), peaks=(True,), writes=())
    w6 = c < 0.0
    c1 = tl.where(w6, sqrt(c), c)
    reach = 0.000244140625 * sqrt(c1) * w
    w7 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_gg_x) = sweep(tile, SPEC, _shifted_logits_double_backward_1, (w7,), turn=1, space=1, reads=(0, 8), peaks=(False, False), writes=())
    w8 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = c1 * w8
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w9 = sqrt(tl.where(beyond, t, 1.0))
    w10 = limit / w9
    factor = tl.where(beyond, w10, 1.0)
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    conformal = 2.0 / gap
    w11 = w7 * factor
    w12 = tl.where(c1 == 0.0, tl.full((), 2.037035976334486e+90 if T == tl.float64 else 1073741824.0, T), tl.full((), 8.98846567431158e+307 if T == tl.float64 else 1.7014118346046923e+38, T))
    w13 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    d_d_c = tl.where(w6, 0.0, gg_c)
    w14 = w7 * v_dot_gg_x
    w15 = tl.where(w13, 0.0, w14 + w14)
    d_d_t = c1 * w15 + w8 * d_d_c
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w16 = tl.where(beyond, d_d_t, 0.0) / w9
    w17 = 0.5 * w16
    w18 = w10 * w17 / w9
    d_d_factor = tl.where(beyond, -w18, 0.0)
    d_d_conformal = conformal * d_d_t1 / gap
    w19 = w7 * d_d_factor
    (w1, w2, w3, w4, w5, _out1, _out2, _out3, _out4, _out6) = sweep(tile, SPEC, _shifted_logits_double_backward_2, (c1, conformal * w11, conformal - 1.0, w12, d_d_c, d_d_conformal, conformal * w19 + w11 * d_d_conformal), turn=2, space=0, reads=(1, 2, 3, 4, 7, 9, 10, 11, 12), peaks=(False, False, False, False, False), writes=(15, 16, 17, 18, 20))
    d_conformal = w1 + w11 * w2
    d_factor = w7 * (conformal * w2)
    w20 = d_conformal / gap
    d_t = conformal * w20
    w21 = tl.where(beyond, d_factor, 0.0) / w9
    w22 = 0.5 * (w10 * w21) / w9
    d_t1 = tl.where(beyond, 0.0, d_t) + tl.where(beyond, -w22, 0.0)
    w23 = tl.where(w13, 0.0, c1 * d_t1)
    d_conformal1 = w20 * d_d_t1 + w2 * w19 + w4 + w11 * w5
    d_factor1 = w7 * (w2 * d_d_conformal + conformal * w5)
    d_gap = -(conformal * (d_conformal1 / gap)) - w20 * d_d_conformal
    d_t2 = -d_gap
    w24 = w22 * w16 + w21 * w18 - w10 * ((tl.where(beyond, d_factor1, 0.0) - w21 * w17) / w9)
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, 0.5 * w24 / w9, 0.0)
    w25 = tl.where(w13, 0.0, d_t1 * d_d_c + c1 * d_t3)
    (_out0,) = sweep(tile, SPEC, _shifted_logits_double_backward_3, (w7, w7 * (w7 * (w23 + w23)), w7 * (w25 + w25)), turn=3, space=1, reads=(0, 8), peaks=(), writes=(14,))
    d_c = d_t1 * w15 + w3 + w8 * d_t3
    return (_out0, _out1, _out2, _out3, _out4, tl.where(w6, 0.0, d_c), _out6)


shifted_logits_double_backward_sweeps = ((1, ((14, 15, 16, 17, 18, 19, 20),), ()), (1, ((14, 15, 16, 17, 18, 19, 20), (14, 15, 16, 17, 18, 19, 20)), ()), (0, ((14, 19), (14, 19), (19,), (14, 19), (14, 19)), (15, 16, 17, 18, 20)), (1, (), (14,)))


@triton.jit
def _point_from_logits_0(live, T, v):
    return (tl.abs(v),)


@triton.jit
def _point_from_logits_1(live, T, v, c, excess, w, w1):
    value = tl.where(tl.abs(v) < excess, 0.0, v - tl.where(v < 0.0, w, excess))
    z = tl.where(w1 < tl.abs(value), 0.0, value)
    v1 = value * special.sinhc_0(z * (c * z))
    return (tl.where(live, v1 * v1, 0.0),)


@triton.jit
def _point_from_logits_2(live, T, v, c, excess, w, w1, w2):
    value = tl.where(tl.abs(v) < excess, 0.0, v - tl.where(v < 0.0, w, excess))
    z = tl.where(w1 < tl.abs(value), 0.0, value)
    v1 = value * special.sinhc_0(z * (c * z))
    return (w2 * v1,)


@triton.jit
def point_from_logits(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _point_from_logits_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    c1 = tl.where(c < 0.0, sqrt(c), c)
    root_c = sqrt(c1)
    w1 = w - tl.full((), 150.0 if T == tl.float64 else 20.0, T) / root_c
    excess = tl.where(w1 < 0.0, 0.0, w1)
    w2 = -excess
    w3 = tl.where(c1 == 0.0, tl.full((), 2.037035976334486e+90 if T == tl.float64 else 1073741824.0, T), tl.full((), 8.98846567431158e+307 if T == tl.float64 else 1.7014118346046923e+38, T))
    (v_dot_v,) = sweep(tile, SPEC, _point_from_logits_1, (c1, excess, w2, w3), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w5 = reciprocal(1.0 + sqrt(1.0 + c1 * w4))
    t = c1 * (w5 * (w4 * w5))
    beyond = limit * limit < t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    (_out0,) = sweep(tile, SPEC, _point_from_logits_2, (c1, excess, w2, w3, w5 * factor), turn=2, space=0, reads=(0,), peaks=(), writes=(3,))
    return (_out0,)


point_from_logits_sweeps = ((0, ((3,),), ()), (0, ((3,),), ()), (0, (), (3,)))


@triton.jit
def _point_from_logits_backward_0(live, T, v):
    return (tl.abs(v),)


@triton.jit
def _point_from_logits_backward_1(live, T, v, g_out, c, excess, w, w1):
    value = tl.where(tl.abs(v) < excess, 0.0, v - tl.where(v < 0.0, w, excess))
    z = tl.where(w1 < tl.abs(value), 0.0, value)
    v1 = value * special.sinhc_0(z * (c * z))
    return (tl.where(live, v1 * v1, 0.0), tl.where(live, v1 * g_out, 0.0))


@triton.jit
def _point_from_logits_backward_2(live, T, v, g_out, c, excess, w, w1, w2, w3):
    w4 = tl.abs(v) < excess
    value = tl.where(w4, 0.0, v - tl.where(v < 0.0, w, excess))
    w5 = w1 < tl.abs(value)
    z = tl.where(w5, 0.0, value)
    w6 = c * z
    w7 = z * w6
    w8 = special.sinhc_0(w7)
    v1 = value * w8
    w9 = w2 * g_out + w3 * v1
    w10 = value * w9 * special.sinhc_1(w7, w8)
    w11 = z * w10
    w12 = tl.where(w4, 0.0, (w8 * w9) + tl.where(w5, 0.0, (w6 * w10) + (c * w11)))
    return (tl.where(live, z * w11, 0.0), w12)


@triton.jit
def point_from_logits_backward(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _point_from_logits_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w2 = c < 0.0
    c1 = tl.where(w2, sqrt(c), c)
    root_c = sqrt(c1)
    w3 = w - tl.full((), 150.0 if T == tl.float64 else 20.0, T) / root_c
    excess = tl.where(w3 < 0.0, 0.0, w3)
    w4 = -excess
    w5 = tl.where(c1 == 0.0, tl.full((), 2.037035976334486e+90 if T == tl.float64 else 1073741824.0, T), tl.full((), 8.98846567431158e+307 if T == tl.float64 else 1.7014118346046923e+38, T))
    (v_dot_v, v_dot_g_out) = sweep(tile, SPEC, _point_from_logits_backward_1, (c1, excess, w4, w5), turn=1, space=0, reads=(0, 3), peaks=(False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w7 = sqrt(1.0 + c1 * w6)
    w8 = 1.0 + w7
    w9 = reciprocal(w8)
    w10 = w6 * w9
    w11 = w9 * w10
    t = c1 * w11
    beyond = limit * limit < t
    w12 = sqrt(tl.where(beyond, t, 1.0))
    w13 = limit / w12
    factor = tl.where(beyond, w13, 1.0)
    d_factor = w9 * v_dot_g_out
    w14 = -(0.5 * (w13 * (tl.where(beyond, d_factor, 0.0) / w12)) / w12)
    d_t = tl.where(beyond, w14, 0.0)
    w15 = c1 * d_t
    w16 = w9 * w15
    w17 = 0.5 * (w9 * ((factor * v_dot_g_out + w10 * w15 + w6 * w16) / w8))
    w18 = w17 / w7
    w19 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w20 = tl.where(w19, 0.0, w9 * w16 - c1 * w18)
    (w1, _out0) = sweep(tile, SPEC, _point_from_logits_backward_2, (c1, excess, w4, w5, w9 * factor, w20 + w20), turn=2, space=0, reads=(0, 3), peaks=(False,), writes=(4,))
    d_c = w11 * d_t - w6 * w18 + w1
    return (_out0, tl.where(w2, 0.0, d_c))


point_from_logits_backward_sweeps = ((0, ((4, 5),), ()), (0, ((4, 5), (4, 5)), ()), (0, ((5,),), (4,)))


@triton.jit
def _point_from_logits_double_backward_0(live, T, v):
    return (tl.abs(v),)


@triton.jit
def _point_from_logits_double_backward_1(live, T, v, g_out, gg_v, c, excess, w, w1, d_d_c):
    w2 = tl.abs(v) < excess
    value = tl.where(w2, 0.0, v - tl.where(v < 0.0, w, excess))
    w3 = w1 < tl.abs(value)
    z = tl.where(w3, 0.0, value)
    w4 = c * z
    w5 = z * w4
    w6 = special.sinhc_0(w5)
    v1 = value * w6
    w7 = tl.where(w2, 0.0, gg_v)
    w8 = tl.where(w3, 0.0, w7)
    w9 = special.sinhc_1(w5, w6) * ((z * ((c * w8) + (z * d_d_c))) + (w4 * w8))
    w10 = value * w9
    w11 = w6 * w7
    return (tl.where(live, v1 * v1, 0.0), tl.where(live, v1 * g_out, 0.0), tl.where(live, g_out * w10, 0.0), tl.where(live, g_out * w11, 0.0), tl.where(live, v1 * w10, 0.0), tl.where(live, v1 * w11, 0.0))


@triton.jit
def _point_from_logits_double_backward_2(live, T, v, g_out, gg_v, c, excess, w, w1, w2, w3, d_d_c, w4, w5):
    w6 = tl.abs(v) < excess
    value = tl.where(w6, 0.0, v - tl.where(v < 0.0, w, excess))
    w7 = w1 < tl.abs(value)
    z = tl.where(w7, 0.0, value)
    w8 = c * z
    w9 = z * w8
    w10 = special.sinhc_0(w9)
    v1 = value * w10
    w11 = w2 * g_out + w3 * v1
    w12 = value * w11
    w13 = special.sinhc_1(w9, w10)
    w14 = w12 * w13
    w15 = z * w14
    w16 = tl.where(w6, 0.0, gg_v)
    w17 = tl.where(w7, 0.0, w16)
    w18 = (c * w17) + (z * d_d_c)
    w19 = (z * w18) + (w8 * w17)
    w20 = w13 * w19
    w21 = value * w20
    w22 = w10 * w16
    w23 = w3 * w21 + w3 * w22 + w4 * g_out + w5 * v1
    w24 = (w12 * w19 * special.sinhc_2(w9, w10, w13)) + (w13 * ((w11 * w16) + (value * w23)))
    w25 = (w14 * w17) + (z * w24)
    w26 = tl.where(w7, 0.0, (w15 * d_d_c) + (w14 * w18) + (w8 * w24) + (c * w25))
    return (tl.where(live, (w15 * w17) + (z * w25), 0.0), tl.where(w6, 0.0, (w11 * w20) + (w10 * w23) + w26), w2 * w21 + w2 * w22 + w4 * v1)


@triton.jit
def point_from_logits_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w,) = sweep(tile, SPEC, _point_from_logits_double_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w2 = c < 0.0
    c1 = tl.where(w2, sqrt(c), c)
    root_c = sqrt(c1)
    w3 = w - tl.full((), 150.0 if T == tl.float64 else 20.0, T) / root_c
    excess = tl.where(w3 < 0.0, 0.0, w3)
    w4 = -excess
    w5 = tl.where(c1 == 0.0, tl.full((), 2.037035976334486e+90 if T == tl.float64 else 1073741824.0, T), tl.full((), 8.98846567431158e+307 if T == tl.float64 else 1.7014118346046923e+38, T))
    d_d_c = tl.where(w2, 0.0, gg_c)
    (v_dot_v, v_dot_g_out, g_out_dot_v, g_out_dot_v1, v_dot_v1, v_dot_v2) = sweep(tile, SPEC, _point_from_logits_double_backward_1, (c1, excess, w4, w5, d_d_c), turn=1, space=0, reads=(0, 3, 4), peaks=(False, False, False, False, False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w7 = sqrt(1.0 + c1 * w6)
    w8 = 1.0 + w7
    w9 = reciprocal(w8)
    w10 = w6 * w9
    w11 = w9 * w10
    t = c1 * w11
    beyond = limit * limit < t
    w12 = sqrt(tl.where(beyond, t, 1.0))
    w13 = limit / w12
    factor = tl.where(beyond, w13, 1.0)
    d_factor = w9 * v_dot_g_out
    w14 = tl.where(beyond, d_factor, 0.0) / w12
    w15 = 0.5 * (w13 * w14) / w12
    d_t = tl.where(beyond, -w15, 0.0)
    w16 = c1 * d_t
    w17 = w9 * w16
    w18 = (factor * v_dot_g_out + w10 * w16 + w6 * w17) / w8
    w19 = 0.5 * (w9 * w18) / w7
    w20 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w21 = tl.where(w20, 0.0, w9 * w17 - c1 * w19)
    w22 = tl.abs(g_out_dot_v) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w23 = tl.abs(g_out_dot_v1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w24 = tl.where(w22, g_out_dot_v, 0.0) + tl.where(w23, g_out_dot_v1, 0.0)
    w25 = tl.abs(v_dot_v1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w26 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w27 = tl.where(w25, v_dot_v1, 0.0) + tl.where(w26, v_dot_v2, 0.0)
    w28 = tl.where(w20, 0.0, w27 + w27)
    w29 = (-(w6 * d_d_c) - c1 * w28) / w7
    w30 = 0.5 * w29
    w31 = w9 * w30 / w8
    w32 = w6 * w31 + w9 * w28
    w33 = w9 * w32 + w10 * w31
    d_d_t = c1 * w33 + w11 * d_d_c
    w34 = tl.where(beyond, d_d_t, 0.0) / w12
    w35 = 0.5 * w34
    w36 = w13 * w35 / w12
    d_d_factor = tl.where(beyond, -w36, 0.0)
    w37 = w18 * w30 + w17 * w28 + w16 * w32 + v_dot_g_out * d_d_factor + factor * w24
    d_factor1 = v_dot_g_out * w31 + w9 * w24
    w38 = w15 * w34 + w14 * w36 - w13 * ((tl.where(beyond, d_factor1, 0.0) - w14 * w35) / w12)
    d_t1 = tl.where(beyond, 0.5 * w38 / w12, 0.0)
    w39 = d_t * d_d_c + c1 * d_t1
    w40 = w16 * w31 + w9 * w39
    w41 = -(w9 * ((w37 + w10 * w39 + w6 * w40) / w8)) - w18 * w31 - w19 * w29
    w42 = 0.5 * w41 / w7
    w43 = tl.where(w20, 0.0, w17 * w31 - w19 * d_d_c + w9 * w40 + c1 * w42)
    (w1, _out0, _out2) = sweep(tile, SPEC, _point_from_logits_double_backward_2, (c1, excess, w4, w5, w9 * factor, w21 + w21, d_d_c, w9 * d_d_factor + factor * w31, w43 + w43), turn=2, space=0, reads=(0, 3, 4), peaks=(False,), writes=(6, 8))
    d_c = d_t * w33 - w19 * w28 + w11 * d_t1 + w6 * w42 + w1
    return (_out0, tl.where(w2, 0.0, d_c), _out2)


point_from_logits_double_backward_sweeps = ((0, ((6, 7, 8),), ()), (0, ((6, 7, 8), (6, 7), (6, 7), (6, 7), (6, 7, 8), (6, 7, 8)), ()), (0, ((7,),), (6, 8)))


ANY_WIDTH = {'anchored_logits': (0,), 'shifted_logits': (0,), 'point_from_logits': (0,)}
