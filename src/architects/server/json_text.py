"""Writes and reads JSON, for messages and for the database. `pydantic_core` also runs in a browser."""

from typing import Any

from pydantic_core import from_json, to_json


def encode(value: object) -> str:
    return to_json(value, inf_nan_mode="null").decode()


def decode(text: str | bytes) -> Any:
    """Raises `ValueError` if the text is not JSON."""
    return from_json(text, allow_inf_nan=False)
