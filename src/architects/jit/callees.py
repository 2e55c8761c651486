"""Link-time optimisation: a function that compiled code calls stays LLVM bitcode, and has no machine code.

Numba would optimise every function together with all that it calls, and make machine code and a Python
wrapper for it. That is half of the time that compiling takes. Here only what Python calls gets all that.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import llvmlite.binding as llvm
from numba.core import compiler, types
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import CPUDispatcher

from architects.jit.cache import DiskCache


class Callee(CPUDispatcher):  # type: ignore[misc]
    """The dispatcher that compiled callers get in place of `function`. Python cannot call it."""

    def __init__(self, function: Any) -> None:
        cache, options = _CalleeCache(function), dict(function.targetoptions)
        noalias = options.pop("noalias", False)  # Numba has the flag, but no option for it.

        class Compiler(compiler.Compiler):  # type: ignore[misc]
            def compile_extra(self, source: Any) -> Any:
                self.state.flags.no_compile = self.state.flags.no_cpython_wrapper = True
                self.state.flags.noalias = noalias
                self.state.library = _Library(self.state.targetctx.codegen(), source.__qualname__)
                return _with_bitcode(super().compile_extra(source), cache.key(self.state.args))

        super().__init__(function.py_func, targetoptions=options, pipeline_class=Compiler)
        self._cache = cache

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:
        widened = {name: _widened(kind) for name, kind in keywords.items()}
        return super().get_call_template(tuple(map(_widened, arguments)), widened)

    def add_overload(self, result: Any) -> None:
        self.overloads[result.signature.args] = result


def _widened(kind: Any) -> Any:
    """Numba would compile a function again for each width of integer, and for each constant passed to it."""
    kind = types.misc.unliteral(kind)
    return types.int64 if kind in types.signed_domain else kind


@dataclass(eq=False)
class _Bitcode:
    """A function and all that it calls, with as much of a Numba library as a caller needs to link it."""

    modules: Mapping[str, bytes]  # One for each function, by its symbol.
    has_dynamic_globals: bool
    _reload_init = ()

    def _ensure_finalized(self) -> None:
        pass

    def _get_module_for_linking(self) -> llvm.ModuleRef:
        whole, *others = map(llvm.parse_bitcode, self.modules.values())
        for module in others:
            whole.link_in(module)
        for symbol in self.modules:
            whole.get_function(symbol).linkage = "linkonce_odr"  # Another callee may bring it too.
        return whole


class _Library(JITCodeLibrary):  # type: ignore[misc]
    def bitcode(self, numbas_symbol: str, symbol: str) -> _Bitcode:
        module, callees = self._final_module, []
        for library in dict.fromkeys(self._linking_libraries):
            if isinstance(library, _Bitcode):
                callees.append(library)
            else:  # One of Numba's own functions, such as `max`.
                module.link_in(library._get_module_for_linking(), preserve=True)  # noqa: SLF001
        # Numba's symbols hold counters, so those of two processes could clash.
        module.get_function(numbas_symbol).name = symbol
        for each in (*module.functions, *module.global_variables):
            if each.name.startswith("_ZN") and not each.is_declaration:
                each.linkage = "internal"
        self._finalize_dynamic_globals()
        modules = {name: code for callee in callees for name, code in callee.modules.items()}
        return _Bitcode(
            {symbol: module.as_bitcode()} | modules,
            bool(self._dynamic_globals) or any(callee.has_dynamic_globals for callee in callees),
        )


def _with_bitcode(result: Any, symbol: str) -> Any:
    """What callers need of a compile result. It can be pickled."""
    descriptor = result.fndesc
    bitcode = result.library.bitcode(descriptor.mangled_name, symbol)
    descriptor.mangled_name, descriptor.typemap, descriptor.calltypes = symbol, None, None
    result.target_context.insert_user_function(symbol, descriptor, [bitcode])
    return compiler.compile_result(
        entry_point=symbol, fndesc=descriptor, signature=result.signature, library=bitcode, metadata={}
    )


class _CalleeCache(DiskCache):
    def _reduce(self, result: Any) -> Any:
        return result

    def _rebuild(self, context: Any, stored: Any) -> Any:
        return stored
