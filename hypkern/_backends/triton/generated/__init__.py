"""Generated from hypkern/_formulas by `python -m hypkern._codegen`. Do not edit."""
