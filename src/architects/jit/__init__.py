"""Help for Numba: decorators, the disk cache, structs and memcpy. It knows nothing of the game. Internal."""
