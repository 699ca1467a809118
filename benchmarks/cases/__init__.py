"""Every speed case. Each module covers its axes one at a time, since a case costs seconds of compilation."""

from benchmarks.cases import dropin, gan, layers, matrices, optim, rows

CASES = [case for module in (rows, matrices, layers, dropin, optim, gan) for case in module.cases()]
