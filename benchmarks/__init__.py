"""Speed, memory and accuracy of hypkern beside its rivals. Run `python -m benchmarks --help` from the checkout."""
