"""Ways to keep compiling quick."""

from typing import Any

from numba.core import cgutils, types
from numba.extending import intrinsic, overload

from architects.jit.compiling import compiled_with
from architects.rules.state import State

# Numba optimises a function together with all that it calls, so each layer of calls above the engine costs
# a second or more. A woven function is pasted into its caller instead, and adds no layer.
woven = compiled_with(inline="always", _nrt=False)


def copy_state(states: list[State], source: State) -> None:
    """`states[0] = source`, which Numba would spell out byte by byte for its optimiser to put together."""
    states[0] = source


@overload(copy_state, jit_options={"_nrt": False, "forceinline": True})
def _compiled_copy_state(states, source):  # type: ignore[no-untyped-def]
    return lambda states, source: _copy_bytes(states[0], source)


@intrinsic  # type: ignore[untyped-decorator]
def _copy_bytes(_: Any, target: Any, source: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        cgutils.raw_memcpy(builder, arguments[0], arguments[1], cgutils.intp_t(source.size), 1)

    return types.void(target, source), generate
