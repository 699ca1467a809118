"""Every speed case. Each module covers its axes one at a time, since a case costs seconds of compilation."""

from benchmarks.cases import layers, ops

CASES = [*ops.cases(), *layers.cases()]
