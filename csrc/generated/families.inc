// Generated from hypkern/_formulas by `python -m hypkern._codegen`. Do not edit.
HYPKERN_FAMILY(distances)
HYPKERN_FAMILY(klein)
HYPKERN_FAMILY(linear)
HYPKERN_FAMILY(maps)
HYPKERN_FAMILY(metric)
HYPKERN_FAMILY(mobius)
HYPKERN_FAMILY(optim)
