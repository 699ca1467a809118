"""The GPU back end: `rows` cuts a call into tiles, and `skeleton` runs a formula's arithmetic on each."""

from hypkern._runtime.triton.requirements import obstacle

unavailable = obstacle()  # why the kernels cannot run
interpreted = False
version = ""

if not unavailable:
    import triton

    from hypkern._runtime.triton.pairs import close_gaps as close_gaps
    from hypkern._runtime.triton.pairs import close_pulls as close_pulls
    from hypkern._runtime.triton.pairs import may_be_close as may_be_close
    from hypkern._runtime.triton.pairs import pair_products as pair_products
    from hypkern._runtime.triton.pairs import pair_pulls as pair_pulls
    from hypkern._runtime.triton.rows import Launcher as Launcher

    interpreted, version = triton.knobs.runtime.interpret, triton.__version__
