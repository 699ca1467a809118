"""Runs operations: checks a call, traces it to a program, plans that for a back end and joins it to autograd.

It knows no geometry.
"""
