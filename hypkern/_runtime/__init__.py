"""The three ways to run a kernel: `cpu`, `triton` and `eager`, the torch path."""
