"""The maths, written once. After a change here, run `python -m hypkern._codegen` and rebuild the extension."""
