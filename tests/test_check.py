import pytest
import torch

import hypkern
from hypkern import _check, cli, poincare


def test_the_installed_kernels_pass(capsys):
    cli.main(["check"])
    out = capsys.readouterr().out
    assert out.endswith("PASSED\n") and torch.__version__ in out and hypkern.__version__ in out
    assert f"cpu: {len(_check.CPU_TRIALS)} of {len(_check.CPU_TRIALS)} trials agree" in out


@pytest.mark.parametrize("trial", _check.GPU_TRIALS, ids=str)
def test_each_back_end_passes_the_trials_of_a_gpu(backend, trial, monkeypatch):
    monkeypatch.setattr(_check, "_ROWS", 9)
    assert not list(_check.faults(trial, backend.name, backend.device))


def _last_row_off(y):
    return torch.cat([y[:-1], 1.01 * y[-1:]])


def _raises(y):
    raise RuntimeError("no such kernel")


@pytest.mark.parametrize(
    ("spoil", "symptom"),
    [
        (_last_row_off, "the value is off by"),
        (lambda y: y + 1e-3 * (y - y.detach()), "float32: gradient 1 is off by 1.0e-03"),
        (lambda y: y * torch.nan, "the value is off by nan"),
        (_raises, "RuntimeError: no such kernel"),
    ],
)
def test_a_wrong_kernel_fails(monkeypatch, capsys, spoil, symptom):
    def expmap0(u, c, right=poincare.expmap0):
        return right(u, c=c) if hypkern.backend(u) == "torch" else spoil(right(u, c=c))

    monkeypatch.setattr(poincare, "expmap0", expmap0)
    monkeypatch.setattr(_check, "CPU_TRIALS", [_check.Trial("expmap0", 5), _check.Trial("logmap0", 5)])
    with pytest.raises(SystemExit, match="FAILED on cpu"):
        cli.main(["check"])
    out = capsys.readouterr().out
    assert symptom in out and "cpu: 1 of 2 trials agree" in out and "PASSED" not in out


def test_a_device_without_kernels_fails(capsys):
    with hypkern.use_backend("torch"), pytest.raises(SystemExit, match="FAILED on cpu"):
        cli.main(["check"])
    assert "no kernels run here" in capsys.readouterr().out
