"""Traces the formulas, differentiates them and writes every `generated/` folder: `python -m hypkern._codegen`.

Nothing here is imported at run time.
"""
