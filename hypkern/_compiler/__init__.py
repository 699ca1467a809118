"""Traces the formulas, differentiates them and writes every `generated/` folder: `python -m hypkern._compiler`.

Nothing here is imported at run time.
"""
