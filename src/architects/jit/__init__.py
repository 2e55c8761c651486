"""Help for Numba: the decorators, the disk cache and compiled records. Internal."""
