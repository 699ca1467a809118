"""What the tests of the optimisers share."""

import io

import geoopt
import torch

from hypkern import optim, poincare

RULES = {
    "adam": ("RiemannianAdam", {"lr": 0.03}),
    "adam with options": ("RiemannianAdam", {"lr": 0.03, "betas": (0.8, 0.9), "eps": 1e-3, "weight_decay": 0.1}),
    "amsgrad": ("RiemannianAdam", {"lr": 0.03, "betas": (0.5, 0.5), "amsgrad": True}),
    "sgd": ("RiemannianSGD", {"lr": 0.1, "weight_decay": 0.1}),
    "momentum": ("RiemannianSGD", {"lr": 0.03, "momentum": 0.9, "dampening": 0.2, "weight_decay": 0.1}),
    "nesterov": ("RiemannianSGD", {"lr": 0.03, "momentum": 0.9, "nesterov": True}),
}


def start_from_rest(optimizer):
    """Makes geoopt's momentum start as the Riemannian gradient. Its own starts from the Euclidean one."""
    (group,) = optimizer.param_groups
    dampening = group["dampening"]

    def before(*_):
        if not optimizer.state:
            optimizer.state.update({param: {"momentum_buffer": torch.zeros_like(param)} for param in group["params"]})
            group["dampening"] = 0

    optimizer.register_step_pre_hook(before)
    optimizer.register_step_post_hook(lambda *_: group.update(dampening=dampening))


def maker(rule):
    """Makes the optimiser from `hypkern.optim` or another module."""
    name, options = RULES[rule]

    def make(params, module=optim, prefix="", **more):
        name_there = name.removeprefix("Riemannian") if module is torch.optim else prefix + name
        chosen = {key: value for key, value in options.items() if not (prefix and key == "weight_decay")}
        optimizer = getattr(module, name_there)(params, **{**chosen, **more})
        if module is geoopt.optim and "momentum" in options:
            start_from_rest(optimizer)
        return optimizer

    make.name = rule
    return make


def points(*shape, dtype=torch.float64, device="cpu"):
    generator = torch.Generator().manual_seed(1)
    u = torch.randn(shape, generator=generator, dtype=torch.float64) / shape[-1] ** 0.5
    return poincare.expmap0((u / 2).to(device, dtype))


def exact_c(c):
    return torch.as_tensor(c, dtype=torch.float64).clone()


def on_geoopt(x, c=0.7):
    return geoopt.ManifoldParameter(x.cpu().clone(), geoopt.PoincareBall(exact_c(c)))


def sparse_gradient(param, generator):
    index = torch.randint(len(param), (1, len(param) // 2), generator=generator)
    values = torch.randn(index.shape[1], *param.shape[1:], generator=generator, dtype=torch.float64)
    return torch.sparse_coo_tensor(index, values, param.shape, check_invariants=True)


def dense_gradient(param, generator):
    return torch.randn(param.shape, generator=generator, dtype=torch.float64)


def train(optimizer, steps=8, gradient=dense_gradient, seed=0, after_step=lambda: None):
    generator = torch.Generator().manual_seed(seed)
    params = [param for group in optimizer.param_groups for param in group["params"]]
    for _ in range(steps):
        for param in params:
            param.grad = gradient(param, generator).to(param.device, param.dtype)
        optimizer.step()
        after_step()
    return [param.detach().cpu().clone() for param in params]


def assert_same(got, want, tolerance=1e-11):
    torch.testing.assert_close(got, want, atol=tolerance, rtol=tolerance, check_stride=False)


def through_a_file(state):
    file = io.BytesIO()
    torch.save(state, file)
    file.seek(0)
    return torch.load(file, weights_only=True)
