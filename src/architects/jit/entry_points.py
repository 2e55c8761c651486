"""The dispatcher that our decorators return. Only when Python calls it does it become machine code."""

from functools import cached_property
from typing import Any

from numba.core.registry import CPUDispatcher

from architects.jit import plain_python
from architects.jit.cache import DiskCache
from architects.jit.callees import Callee


class EntryPoint(CPUDispatcher):  # type: ignore[misc]
    def __init__(self, function: Any, options: dict[str, Any]) -> None:
        super().__init__(function, targetoptions=options)
        self._cache = DiskCache(self)

    def add_overload(self, result: Any) -> None:
        super().add_overload(result)
        self.machine_code = result.entry_point

    def is_cached_for(self, arguments: tuple[object, ...]) -> bool:
        return self._cache.path(tuple(map(self.typeof_pyval, arguments))).exists()

    @cached_property
    def _callee(self) -> Callee:
        return Callee(self)

    @property
    def _numba_type_(self) -> Any:
        """What compiled code gets when it names this function."""
        return self._callee._numba_type_

    def _compile_for_args(self, *arguments: object) -> Any:
        """Numba asks for something to call, whenever no machine code is loaded for these arguments."""
        return plain_python.substitute_for(self, arguments) or super()._compile_for_args(*arguments)
