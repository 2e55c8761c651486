"""Retargets the entry points' LLVM IR to wasm32, and links it into the file named on the command line.

The IR was made for 64 bits. That is safe as long as no struct holds a pointer; a test compares the results.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import llvmlite.binding as llvm

from architects.jit.simd import PAIRWISE_DOT
from scripts.pocket_edition.engine import MODULE
from scripts.pocket_edition.engine.entry_points import compiled_entry_points
from scripts.pocket_edition.engine.extension import extension_module

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"
_EXPORT = f"PyInit_{MODULE}"
_FROM_PYODIDE = re.compile(r"llvm\.(?!x86|aarch64).*|Py.*|exp|log")


def link(target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        unlinked, linked = Path(folder, "engine.o"), Path(folder, target.name)
        unlinked.write_bytes(_object_code())
        options = ["-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "--strip-all"]
        linker = [sys.executable, "-m", "ziglang", "wasm-ld"]
        subprocess.run([*linker, *options, f"--export={_EXPORT}", unlinked, "-o", linked], check=True)
        linked.replace(target)


def _object_code() -> bytes:
    entry_points = compiled_entry_points()
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(features=_FEATURES, opt=3, reloc="pic")
    whole = _parse(extension_module(MODULE, entry_points), machine)
    for result in entry_points.values():
        # This is the IR that Numba links into a function's callers. Its functions may be defined twice.
        whole.link_in(_parse(str(result.library._get_module_for_linking()), machine))  # noqa: SLF001
    for symbol in (*whole.functions, *whole.global_variables):
        if not symbol.is_declaration and symbol.name != _EXPORT:
            symbol.linkage = "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=2))
    builder.getModulePassManager().run(whole, builder)
    imported = [each.name for each in whole.functions if each.is_declaration]
    if unknown := [name for name in imported if not _FROM_PYODIDE.fullmatch(name)]:
        raise SystemExit(f"The engine calls {unknown}, which Pyodide may not have.")
    return bytes(machine.emit_object(whole))


def _parse(ir: str, machine: llvm.TargetMachine) -> llvm.ModuleRef:
    portable = re.sub(r'"target-(cpu|features)"="[^"]*"', "", ir).replace(PAIRWISE_DOT[128], "llvm.wasm.dot")
    module = llvm.parse_assembly(portable)
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    module.verify()
    return module


if __name__ == "__main__":
    link(Path(sys.argv[1]))
