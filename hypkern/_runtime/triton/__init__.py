"""The GPU back end: `rows` cuts a call into tiles, and `skeleton` runs the `generated` arithmetic on each."""

from hypkern._extras import install_hint

_OLDEST = (3, 6)
_INSTALL = install_hint("triton")

unavailable = ""  # why the kernels cannot run
interpreted = False
version = ""

try:
    import triton
except ImportError as error:
    unavailable = f"Triton cannot be imported ({error}); {_INSTALL}"
else:
    version = triton.__version__
    if tuple(map(int, version.split(".")[:2])) < _OLDEST:
        unavailable = f"Triton {version} is older than {_OLDEST[0]}.{_OLDEST[1]}; upgrade PyTorch, or {_INSTALL}"
    elif triton.knobs.runtime.interpret == isinstance(triton.language.sum, triton.JITFunction):
        unavailable = "TRITON_INTERPRET changed after Triton was imported; set it before Python starts"
    else:
        from hypkern._runtime.triton.pairs import pair_products as pair_products
        from hypkern._runtime.triton.pairs import pair_pulls as pair_pulls
        from hypkern._runtime.triton.rows import Launcher as Launcher

        interpreted = triton.knobs.runtime.interpret
