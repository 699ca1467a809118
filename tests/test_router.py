import threading

import pytest
import torch
from torch.fx.experimental.proxy_tensor import make_fx

import hypkern
from hypkern import poincare
from hypkern._runtime import cpu
from tests.processes import printed_by, python


def test_plain_tensors_are_fused():
    class Tagged(torch.Tensor):
        pass

    x = torch.ones(2)
    assert {hypkern.backend(t) for t in (x, torch.nn.Parameter(x), x.as_subclass(Tagged), x.half())} == {"cpu"}
    with torch.inference_mode(), torch.autocast("cpu"), torch.device("cpu"):
        assert hypkern.backend(torch.ones(2)) == "cpu"


def test_what_must_see_each_op_takes_the_torch_path():
    seen = []

    def look(x):
        seen.append(hypkern.backend(x))
        return x * 2

    x = torch.ones(2, 2)
    look(x.to("meta"))
    look(torch.complex(x, x).conj().imag)
    torch.vmap(look)(x)
    torch.func.jvp(look, (x,), (x,))
    make_fx(look)(x)
    make_fx(look, pre_dispatch=True)(x)
    make_fx(look, tracing_mode="fake")(x)
    with torch.autograd.forward_ad.dual_level():
        look(torch.autograd.forward_ad.make_dual(x, x))
    assert seen == ["torch"] * 8


def test_use_backend_nests_and_stays_in_its_thread():
    x, seen = torch.ones(2), []
    with hypkern.use_backend("torch"):
        with hypkern.use_backend("cpu"):
            seen.append(hypkern.backend(x))
        thread = threading.Thread(target=lambda: seen.append(hypkern.backend(x)))
        thread.start()
        thread.join()
        seen.append(hypkern.backend(x))
    assert [*seen, hypkern.backend(x)] == ["cpu", "cpu", "torch", "cpu"]


def test_a_forced_back_end_that_cannot_run_raises():
    with pytest.raises(ValueError, match="got 'gpu'"), hypkern.use_backend("gpu"):
        pass
    with pytest.raises(RuntimeError, match='"cpu" back end cannot run'), hypkern.use_backend("cpu"):
        poincare.expmap0(torch.ones(2, device="meta"))


def test_an_instruction_set_can_be_forced():
    printed = printed_by("from hypkern.cli import main; main(['info'])", HYPKERN_ISA="baseline")
    assert f"instruction set: baseline (this CPU runs {', '.join(cpu.INSTRUCTION_SETS)})" in printed


def test_without_the_extension_it_runs_and_says_so_once():
    result = python("""
import sys, warnings
sys.modules["hypkern._C"] = None
import torch, hypkern.nn
warnings.simplefilter("always")
print([name for name in ("triton", "geoopt", "sklearn", "scipy", "matplotlib", "torch._dynamo") if name in sys.modules])
x = torch.ones(1, 1)
print(hypkern.backend(x), round(hypkern.nn.FromPoincare(1.0)(hypkern.poincare.expmap0(x)).item(), 4))
from hypkern.cli import main
main(["info"])
""")
    assert result.stdout.splitlines()[:2] == ["[]", "torch 1.0"]
    assert "torch, as the CPU kernels were not compiled" in result.stdout
    assert result.stderr.count("RuntimeWarning: hypkern is using its slower torch path") == 1


@pytest.mark.parametrize(
    ("package", "code", "extra"),
    [
        ("geoopt", "import hypkern.geoopt", "geoopt"),
        ("scipy", "from hypkern.cli import main; main(['torus'])", "torus"),
        ("sklearn", "from hypkern import gan; gan.load_data('digits')", "gan"),
    ],
    ids=["geoopt", "torus", "gan"],
)
def test_a_missing_extra_gives_its_install_command(package, code, extra):
    result = python(f"import sys; sys.modules['{package}'] = None; {code}")
    assert result.returncode and result.stderr.endswith(f'pip install ".[{extra}]"\n')
