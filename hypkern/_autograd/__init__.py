"""Autograd Functions over the back ends, and the router that picks one."""
