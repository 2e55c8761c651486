"""The body model of every route, and the largest bodies that can be aimed at each of its fields."""

import ast
import inspect
import json
import re
from functools import cache

from pydantic import TypeAdapter

from architects.app import application
from architects.hosting import application as server_application
from architects.server.limits import Limits
from tests.games import reference

ROUTE_MODULES = application.ROUTE_MODULES + server_application.ROUTE_MODULES
UPLOAD = "/api/v1/replays"
EXPANDING = "\ufdfa"  # NFKC makes 18 characters of it.
_GAP = "<gap>"  # Stands in a body where its filler goes.


def posted_routes(modules=ROUTE_MODULES):
    for module in modules:
        for route in module.router.routes:
            if set(getattr(route, "methods", ())) - {"GET", "HEAD"}:
                yield route


def calls_in(function):
    """Its own, and those of its module's functions that it calls."""
    for call in ast.walk(ast.parse(inspect.getsource(function))):
        if isinstance(call, ast.Call):
            yield call
            callee = function.__globals__.get(ast.unparse(call.func))
            if inspect.isfunction(callee) and callee.__module__ == function.__module__ and callee != function:
                yield from calls_in(callee)


def body_schemas(modules=ROUTE_MODULES):
    """By route's path, as JSON Schema."""
    return {
        route.path: schema_of(route.endpoint.__globals__[ast.unparse(call.args[1])])
        for route in posted_routes(modules)
        for call in calls_in(route.endpoint)
        if ast.unparse(call.func) == "read_body"
    }


def schema_of(model):
    return (model if isinstance(model, TypeAdapter) else TypeAdapter(model)).json_schema()


def fields_of(schema, part=None, place=lambda value: value):
    """Each value that a body can hold: its schema, and a function that makes a body with a value there."""
    part = schema if part is None else part
    if "$ref" in part:
        part = schema["$defs"][part["$ref"].rpartition("/")[2]]
    if choices := part.get("anyOf") or part.get("oneOf"):
        for choice in choices:
            yield from fields_of(schema, choice, place)
        return
    yield part, place
    properties = part.get("properties", {})
    kind = properties.get("type", {})
    tag = {"type": kind.get("enum", [kind.get("const")])[0]} if kind else {}
    for name, inner in properties.items():
        yield from fields_of(schema, inner, lambda value, name=name: place(tag | {name: value}))
    for inner in [*part.get("prefixItems", []), *([part["items"]] if "items" in part else [])]:
        yield from fields_of(schema, inner, lambda value: place([value]))
    if _is_mapping(part):
        names = {"type": "string"} | part.get("propertyNames", {})
        yield from fields_of(schema, names, lambda value: place({value: True}))
        inner = part["additionalProperties"]
        yield from fields_of(schema, {} if inner is True else inner, lambda value: place({"x": value}))


def _is_mapping(part):
    return part.get("type") == "object" and "properties" not in part


def is_bounded(part):
    if "enum" in part or "const" in part:
        return True
    if _is_mapping(part):
        return "maxProperties" in part or "enum" in part.get("propertyNames", {})
    needs = {"string": "maxLength", "array": "maxItems", None: "a type"}.get(part.get("type"))
    return needs is None or needs in part


def _values(kind, size):
    if kind == "string":
        return ["a" * size, EXPANDING * (size // 3)]
    if kind == "array":
        return [["a"] * (size // 4), [{}] * (size // 3), [[]] * (size // 3), [0] * (size // 2)]
    return [dict.fromkeys(map(str, range(size // 11)), 0)] if kind == "object" else []


@cache
def _fillers(kind, size):
    """Values of about `size` bytes: the length of each, and its JSON, which is slow to write."""
    return [(len(value), _packed(value)) for value in _values(kind, size)]


def _packed(body):
    return json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()


def _filled(body, filler):
    before, after = _packed(body).split(_packed(_GAP))
    return before + filler + after


def oversized_bodies(**ids):
    """Addresses and bytes: past the limit on a body's size, or inside it with one field filled up."""
    limits = Limits()
    for path, schema in body_schemas().items():
        address = re.sub(r"{(\w+)}", lambda name: ids.get(name[1], "none"), path)
        yield address, b" " * limits.upload_bytes
        for part, place in fields_of(schema):
            bound = part.get("maxLength") or part.get("maxItems") or part.get("maxProperties") or 0
            if part.get("type") == "object" and not _is_mapping(part):
                continue
            for size in (limits.message_bytes, limits.list_bytes):
                for length, filler in _fillers(part.get("type"), size - 200):
                    if length > bound:
                        yield address, _filled(place(_GAP), filler)
    for file in _oversized_files(limits.upload_bytes):
        yield UPLOAD, file


def _oversized_files(size):
    yield b" " * (size + 1)
    for piece in (b"{}", b"[]", b"[", b"0 ", b'""', b"[{}]", "\ufeff".encode()):
        yield piece * (size // len(piece))
    record = reference("legal")[0]
    first, *rest = record["events"]
    for room in (900_000, size - 100_000):  # Inside the limit on one record, and past it.
        for _, filler in (each for kind in ("string", "array", "object") for each in _fillers(kind, room)):
            for field in ("format", "rules", "wonders", "events", "start"):
                yield _filled(record | {"format": 2, field: _GAP}, filler)
            yield _filled(record | {"wonders": [_GAP, "giza"]}, filler)
            for field in ("type", "card"):
                yield _filled(record | {"events": [first | {field: _GAP}, *rest]}, filler)
            yield _filled(record | {"events": [{"type": "battle", "shields": _GAP}]}, filler)
