"""HGCN, ported as docs/migration.md says."""

import pytest
import torch

from hypkern import nn, poincare, reference

MARGIN = 4e-3


def edge_loss(points, eps):
    """Of the Fermi-Dirac decoder, for edges between consecutive points. Its exp overflows from a distance of 9.5."""
    squared = poincare.sqdist(points[1:], points[:-1], eps=eps)
    return -(1 / ((squared - 2).exp() + 1)).log().mean()


@pytest.mark.parametrize("seed", range(5))
def test_the_port_keeps_the_margin_that_the_decoder_needs(seed):
    torch.manual_seed(seed)
    features = 30 * (1 + torch.randn(20, 16) / 7)  # not normalised, so every point is at the margin
    neighbours = (torch.eye(20) + torch.eye(20).roll(1, 0) / 4) / 1.25
    weight = (torch.eye(16) + torch.randn(16, 16) / 16) * 2

    def embed(eps):
        layer, activation = nn.HypLinear(16, 16, 1.0, eps=eps), nn.HypActivation(torch.nn.ReLU(), 1.0, eps=eps)
        layer.load_state_dict({"weight": weight, "bias": torch.zeros(16)})
        x = layer(poincare.expmap0(features, eps=eps))
        points = activation(poincare.expmap0(neighbours @ poincare.logmap0(x, eps=eps), eps=eps))
        return points, torch.autograd.grad(edge_loss(points, eps), layer.weight)[0]

    x = reference.mobius_matvec(weight.double(), reference.expmap0(features.double(), eps=MARGIN), eps=MARGIN)
    x = reference.expmap0(neighbours.double() @ reference.logmap0(x), eps=MARGIN)
    points, gradient = embed(MARGIN)
    torch.testing.assert_close(points, reference.mobius_fn_apply(torch.relu, x, eps=MARGIN).float())
    assert gradient.isfinite().all()
    assert embed(None)[1].isnan().any()
