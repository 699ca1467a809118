// Generated from hypkern/_formulas by `python -m hypkern._codegen`. Do not edit.
HYPKERN_FAMILY(distances)
HYPKERN_FAMILY(hyperplanes)
HYPKERN_FAMILY(linear)
HYPKERN_FAMILY(maps)
HYPKERN_FAMILY(mobius)
HYPKERN_FAMILY(pairs)
