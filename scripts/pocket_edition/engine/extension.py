"""Writes the LLVM IR of a CPython extension module for wasm32, with one function for each entry point.

Numba's own wrappers assume 64-bit Python objects, so they cannot be reused. These take arrays and structs
by the buffer protocol, and call Numba's function on NumPy's own memory.
"""

from collections.abc import Mapping
from itertools import count
from typing import Any

from numba.core import types

# From CPython's stable ABI.
_METH_VARARGS, _ABI_VERSION = 1, 3
_PYBUF_WRITABLE, _PYBUF_STRIDES, _PYBUF_C_CONTIGUOUS = 0x1, 0x18, 0x38

_SHARED = """
%Py_buffer = type {ptr, ptr, i32, i32, i32, i32, ptr, ptr, ptr, ptr, ptr}
%PyMethodDef = type {ptr, ptr, i32, ptr}
%PyModuleDef = type {i32, ptr, ptr, i32, ptr, ptr, ptr, i32, ptr, ptr, ptr, ptr, ptr}
@PyExc_TypeError = external global ptr
@PyExc_RuntimeError = external global ptr
declare i32 @PyArg_ParseTuple(ptr, ptr, ...)
declare ptr @Py_BuildValue(ptr, ...)
declare i32 @PyObject_GetBuffer(ptr, ptr, i32)
declare void @PyBuffer_Release(ptr)
declare void @PyErr_SetString(ptr, ptr)
declare ptr @PyModule_Create2(ptr, i32)

; Fills %view. If the object has other dimensions or items than the function was compiled for, it sets a
; TypeError and returns false. The view is released at once: the call's arguments keep its memory alive.
define internal i1 @get_view(ptr %object, ptr %view, i32 %flags, i32 %dimensions, i32 %size, ptr %why) {
  %status = call i32 @PyObject_GetBuffer(ptr %object, ptr %view, i32 %flags)
  %got = icmp eq i32 %status, 0
  br i1 %got, label %check, label %refuse
check:
  %fields = load %Py_buffer, ptr %view
  call void @PyBuffer_Release(ptr %view)
  %its_size = extractvalue %Py_buffer %fields, 3
  %its_dimensions = extractvalue %Py_buffer %fields, 5
  %same_size = icmp eq i32 %its_size, %size
  %same_dimensions = icmp eq i32 %its_dimensions, %dimensions
  %fits = and i1 %same_size, %same_dimensions
  br i1 %fits, label %accept, label %refuse
accept:
  ret i1 true
refuse:
  %kind = load ptr, ptr @PyExc_TypeError
  call void @PyErr_SetString(ptr %kind, ptr %why)
  ret i1 false
}
"""


def extension_module(name: str, entry_points: Mapping[str, Any]) -> str:
    """The module's IR. Each function is named as its key in `entry_points`, which maps to compile results."""
    wrappers = [_Wrapper(each, result).ir() for each, result in entry_points.items()]
    methods = "".join(
        f'%PyMethodDef {{ptr @"{each}.name", ptr @"{each}", i32 {_METH_VARARGS}, ptr null}}, '
        for each in entry_points
    )
    return f"""{_SHARED}{"".join(wrappers)}
{_string("module.name", name)}
@methods = internal global [{len(entry_points) + 1} x %PyMethodDef] [{methods}%PyMethodDef zeroinitializer]
@module = internal global %PyModuleDef {{i32 1, ptr null, ptr null, i32 0, ptr null,
  ptr @"module.name", ptr null, i32 -1, ptr @methods, ptr null, ptr null, ptr null, ptr null}}
define ptr @PyInit_{name}() {{
  %made = call ptr @PyModule_Create2(ptr @module, i32 {_ABI_VERSION})
  ret ptr %made
}}
"""


def _string(label: str, text: str) -> str:
    return f'@"{label}" = private constant [{len(text) + 1} x i8] c"{text}\\00"\n'


class _Wrapper:
    """One function of the module: parses its arguments, calls the compiled function, and boxes the result."""

    def __init__(self, name: str, result: Any) -> None:
        self._name, self._result, self._context = name, result, result.target_context
        self._numbers = count()
        self._slots: list[str] = []  # Where PyArg_ParseTuple stores each argument.
        self._allocations: list[str] = []
        self._lines: list[str] = []
        self._arguments: list[str] = []  # Numba takes arrays and tuples flattened into their members.

    def ir(self) -> str:
        name, signature, target = self._name, self._result.signature, self._result.fndesc.mangled_name
        parsing = "".join(map(self._unbox, signature.args))
        returned = self._context.call_conv.get_return_type(signature.return_type).pointee
        arguments = ["ptr %result", "ptr %raised", *self._arguments]
        status = self._do(f"call i32 @{target}({', '.join(arguments)})")
        self._require(f"icmp eq i32 {status}, 0", "failed")
        building, values = self._box(
            signature.return_type, returned, self._do(f"load {returned}, ptr %result")
        )
        strings = {
            "name": name,
            "parsing": f"{parsing}:{name}",
            "building": building,
            "mismatch": f"{name} was compiled for other arrays",
            "failure": f"{name} raised an exception",
        }
        newline = "\n  "
        return f"""{"".join(_string(f"{name}.{label}", text) for label, text in strings.items())}
declare i32 @{target}({", ".join(each.split()[0] for each in arguments)})
define internal ptr @"{name}"(ptr %module, ptr %given) {{
  %result = alloca {returned}
  %raised = alloca ptr
  {newline.join(self._allocations)}
  %status = call i32 (ptr, ptr, ...) @PyArg_ParseTuple(
    ptr %given, ptr @"{name}.parsing"{"".join(self._slots)})
  %parsed = icmp ne i32 %status, 0
  br i1 %parsed, label %start, label %refused
start:
  {newline.join(self._lines)}
  %boxed = call ptr (ptr, ...) @Py_BuildValue(ptr @"{name}.building"{"".join(f", {each}" for each in values)})
  ret ptr %boxed
failed:
  %kind = load ptr, ptr @PyExc_RuntimeError
  call void @PyErr_SetString(ptr %kind, ptr @"{name}.failure")
  ret ptr null
refused:
  ret ptr null
}}
"""

    def _unbox(self, kind: Any) -> str:
        """Add one argument to the call, and return its format for PyArg_ParseTuple."""
        if isinstance(kind, types.BaseTuple):
            return f"({''.join(map(self._unbox, kind))})"
        if kind == types.int64:
            self._arguments.append(f"i64 {self._parsed('i64')}")
            return "L"
        if isinstance(kind, types.Record):
            self._arguments.append(f"ptr {self._field(self._view(_PYBUF_STRIDES, 0, kind.size), 0)}")
        elif isinstance(kind, types.Array):
            self._unbox_array(kind)
        else:
            raise SystemExit(
                f"{self._name} takes a {kind}. Pass an int, an array, a struct or a tuple of them."
            )
        return "O"

    def _unbox_array(self, kind: Any) -> None:
        size = self._context.get_abi_sizeof(self._context.get_data_type(kind.dtype))
        flags = _PYBUF_C_CONTIGUOUS if kind.layout == "C" else _PYBUF_STRIDES
        view = self._view(flags | _PYBUF_WRITABLE * kind.mutable, kind.ndim, size)
        items = self._do(f"udiv i32 {self._field(view, 2)}, {size}")
        shape, strides = self._field(view, 7), self._field(view, 8)
        # Numba's array: its owner and parent (unused here), length, item size, data, shape and strides.
        self._arguments += ["ptr null", "ptr null", self._widened(items), f"i64 {size}"]
        self._arguments.append(f"ptr {self._field(view, 0)}")
        for numbers in (shape, strides):
            for axis in range(kind.ndim):
                place = self._do(f"getelementptr i32, ptr {numbers}, i32 {axis}")
                self._arguments.append(self._widened(self._do(f"load i32, ptr {place}")))

    def _box(self, kind: Any, stored_as: Any, value: str) -> tuple[str, list[str]]:
        """The format and the arguments with which Py_BuildValue makes a Python object of `value`."""
        if kind == types.none:
            return "", []
        if kind == types.float64:
            return "d", [f"double {value}"]
        if kind == types.boolean:
            return "p", [f"i32 {self._do(f'zext {stored_as} {value} to i32')}"]
        if isinstance(kind, types.Integer) and kind.signed:
            return "L", [f"i64 {value}" if kind.bitwidth == 64 else self._widened(value, stored_as)]
        if not isinstance(kind, types.BaseTuple):
            raise SystemExit(f"{self._name} returns a {kind}. Return numbers, or a tuple of them.")
        parts = [
            self._box(each, part, self._do(f"extractvalue {stored_as} {value}, {index}"))
            for index, (each, part) in enumerate(zip(kind, stored_as.elements, strict=True))
        ]
        return f"({''.join(form for form, _ in parts)})", [each for _, values in parts for each in values]

    def _parsed(self, ir_type: str) -> str:
        slot = self._allocate(ir_type)
        self._slots.append(f", ptr {slot}")
        return self._do(f"load {ir_type}, ptr {slot}")

    def _view(self, flags: int, dimensions: int, size: int) -> str:
        view = self._allocate("%Py_buffer")
        self._require(
            f"call i1 @get_view(ptr {self._parsed('ptr')}, ptr {view}, i32 {flags}, i32 {dimensions},"
            f' i32 {size}, ptr @"{self._name}.mismatch")',
            "refused",
        )
        return self._do(f"load %Py_buffer, ptr {view}")

    def _field(self, view: str, index: int) -> str:
        return self._do(f"extractvalue %Py_buffer {view}, {index}")

    def _widened(self, value: str, ir_type: Any = "i32") -> str:
        return f"i64 {self._do(f'sext {ir_type} {value} to i64')}"

    def _require(self, condition: str, otherwise: str) -> None:
        holds, label = self._do(condition), f"next{next(self._numbers)}"
        self._lines += [f"br i1 {holds}, label %{label}, label %{otherwise}", f"{label}:"]

    def _allocate(self, ir_type: str) -> str:
        slot = f"%slot{next(self._numbers)}"
        self._allocations.append(f"{slot} = alloca {ir_type}")
        return slot

    def _do(self, instruction: str) -> str:
        value = f"%value{next(self._numbers)}"
        self._lines.append(f"{value} = {instruction}")
        return value
