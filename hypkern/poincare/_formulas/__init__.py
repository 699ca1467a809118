"""The maths, written once. After a change here, run `python -m hypkern._compiler` and rebuild the extension."""
