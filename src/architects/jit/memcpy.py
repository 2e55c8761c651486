"""Copying a short row of counts in one go, which is most of the work of writing an observation."""

from typing import Any

from numba.core import cgutils, types
from numba.extending import intrinsic, overload

from architects.rules.state import Numbers


def copy_counts(counts: Numbers, to: Numbers) -> None:
    """Both are fields of records, with items of one size. `counts` may have padding at its end."""
    to[:] = counts[: len(to)]


# A loop would copy byte by byte, since the compiler cannot tell that the two rows do not overlap.
@overload(copy_counts, {"forceinline": True, "_nrt": False}, strict=False)  # type: ignore[untyped-decorator]
def _compiled_copy(counts: Any, to: Any) -> Any:
    if isinstance(counts, types.NestedArray) and counts.dtype == to.dtype and counts.nitems >= to.nitems:
        return lambda counts, to: _memcpy(counts, to)
    return None


@intrinsic  # type: ignore[untyped-decorator]
def _memcpy(_: Any, counts: Any, to: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        source, target = (
            context.make_array(kind)(context, builder, row).data
            for kind, row in zip((counts, to), arguments, strict=True)
        )
        size = context.get_constant(types.intp, to.nitems * to.size)  # `size` is one item's.
        cgutils.raw_memcpy(builder, target, source, size, 1)

    return types.void(counts, to), emit
