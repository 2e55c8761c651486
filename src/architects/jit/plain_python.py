"""Runs a function that is not compiled yet as plain Python, which is some 300 times slower."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from types import FunctionType
from typing import Any

import numpy as np
from numba.extending import is_jitted

from architects.jit.fingerprint import names_in

Policy = Callable[[Any, tuple[object, ...]], bool]  # It is given a function and the call's arguments.

_policies: list[Policy] = []


@contextmanager
def instead_of_compiling(policy: Policy) -> Iterator[None]:
    """In any thread, a call for which no code is loaded runs as plain Python, if `policy` says so."""
    _policies.append(policy)
    try:
        yield
    finally:
        _policies.remove(policy)


def substitute_for(function: Any, arguments: tuple[object, ...]) -> Callable[..., Any] | None:
    """`function` and all that it calls, uncompiled, if a policy wants that for this call."""
    if not any(policy(function, arguments) for policy in _policies.copy()):
        return None

    def call(*arguments: object) -> Any:
        with np.errstate(over="raise"):
            return _boxed(_uncompiled(function)(*map(_widened, arguments)))

    return call


@cache
def _uncompiled(function: Any) -> Callable[..., Any]:
    source = function.py_func
    lines, first_line = inspect.getsourcelines(source)
    tree = ast.increment_lineno(ast.parse(textwrap.dedent("".join(lines))), first_line - 1)
    module = compile(ast.fix_missing_locations(_Widening().visit(tree)), inspect.getfile(source), "exec")
    code = next(each for each in module.co_consts if getattr(each, "co_name", "") == source.__name__)
    known = source.__globals__ | dict(inspect.getclosurevars(source).nonlocals) | {"_widened": _widened}
    used = {name: known[name] for name in names_in(code) if name in known}
    names = {name: _uncompiled(value) if is_jitted(value) else value for name, value in used.items()}
    return FunctionType(code, names, None, source.__defaults__)


class _Widening(ast.NodeTransformer):
    """Compiled code adds bytes as 64-bit numbers, and NumPy as bytes. So each one read becomes an `int`."""

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        if is_read and isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
            return ast.copy_location(ast.Call(ast.Name("_widened", ast.Load()), [node], []), node)
        if isinstance(node, ast.For):
            node.iter = ast.Call(
                ast.Name("map", ast.Load()), [ast.Name("_widened", ast.Load()), node.iter], []
            )
        return node


def _widened(value: Any) -> Any:
    return int(value) if isinstance(value, np.signedinteger) else value


def _boxed(value: Any) -> Any:
    """A result as compiled code returns it: with Python's numbers, not NumPy's."""
    if isinstance(value, tuple):
        return tuple(map(_boxed, value))
    return value.item() if isinstance(value, np.number | np.bool_) else value
