"""Every speed case. Each module covers its axes one at a time, since a case costs seconds of compilation."""

from importlib import import_module

_MODULES = "models vision lorentz_models lorentz gan large rows matrices retrieval layers dropin optim"
CASES = [case for name in _MODULES.split() for case in import_module(f"{__name__}.{name}").cases()]
