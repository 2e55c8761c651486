"""The storage quota: charges a request's sender for the bytes that the request adds to the database."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

ROW_BYTES = 1024  # A row's overhead beside its document: other columns, indexes and free space.
TABLE_BYTES = 8 * 1024  # The flat charge for a new table and its game's record.

# A function that charges bytes to the current request's sender. None outside a request, where nobody pays.
payer: ContextVar[Callable[[int], None] | None] = ContextVar("payer", default=None)


def charge(grown_bytes: int) -> None:
    """Raise `Limited` if the sender's daily quota is used up, which rolls back the current transaction."""
    if grown_bytes > 0 and (spend := payer.get()):
        spend(grown_bytes)


@contextmanager
def waived() -> Iterator[None]:
    """Charge nothing within the block, for work that must not be refused or stop half-way."""
    token = payer.set(None)
    try:
        yield
    finally:
        payer.reset(token)
