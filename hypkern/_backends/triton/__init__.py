"""Launches the Triton kernels."""

unavailable = "there are no Triton kernels yet"
interpreted = False
version = ""
