"""Checks on JSON from outside, before and after it is parsed."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from architects.locales import Problem, Text
from architects.locales.user_text import quoted

# A string may be cut off, so that the search never has to go back over it.
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def require_shallow(body: bytes, deepest: int) -> None:
    if body.count(b"[") + body.count(b"{") <= deepest:
        return
    depth = 0
    for found in _STRING_OR_BRACKET.finditer(body):
        depth += (found[0] in b"[{") - (found[0] in b"]}")
        if depth > deepest:
            raise Problem(Text("request.too_deep", most=deepest))


def malformed(errors: Sequence[Mapping[str, Any]]) -> Problem:
    """Names the first field that Pydantic refused, and never repeats its value."""
    error = errors[0]
    if error["type"] == "json_invalid":
        return Problem(Text("request.not_json"))
    path = [str(part) for part in error["loc"] if part != "body"]
    if error["type"].startswith("union_tag"):
        path.append("type")
    if not path:
        return Problem(Text("request.not_json"))
    return Problem(Text("request.malformed", field=quoted(".".join(path))))
