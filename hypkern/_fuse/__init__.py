"""`fuse`: a function of rows, written in PyTorch, as one kernel."""
