"""The earlier names of two helpers, until their last users have switched."""

from architects.jit.compiling import inlined_early as woven
from architects.jit.memcpy import memcpy as copy_state

__all__ = ["copy_state", "woven"]
