"""Every speed case. Each module covers its axes one at a time, since a case costs seconds of compilation."""

from benchmarks.cases import dropin, gan, large, layers, lorentz, matrices, models, optim, retrieval, rows, vision

CASES = [
    case
    for module in (models, vision, lorentz, gan, large, rows, matrices, retrieval, layers, dropin, optim)
    for case in module.cases()
]
