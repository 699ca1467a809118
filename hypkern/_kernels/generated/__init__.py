"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""
