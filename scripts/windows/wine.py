"""Runs Windows programs under Wine, on a new Windows drive that is deleted afterwards."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Self

# Wheels written in Rust call this, which Wine 8 lacks. It goes on Wine's drive only, never into the zip.
_RANDOM_DLL = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def windows_path(path: Path) -> str:
    return "Z:" + str(path.resolve()).replace("/", "\\")


class Wine:
    def __init__(self) -> None:
        # Not in build/: it holds a link to the root folder, which linters would follow.
        self._prefix = Path(tempfile.mkdtemp(prefix="architects-wine-"))
        inherited = {name: os.environ[name] for name in ("PATH", "HOME", "USER") if name in os.environ}
        self._environment = inherited | {
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            # The zip's C library in place of Wine's, which is incomplete; no offers to install .NET or Gecko.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree=;mshtml=;winemenubuilder.exe=",
        }

    def __enter__(self) -> Self:
        self.run("winecfg", "-v", "win10")
        exports, dll = (
            self._prefix / "random.def",
            self._prefix / "drive_c/windows/system32/bcryptprimitives.dll",
        )
        exports.write_text(_RANDOM_DLL, encoding="utf-8")
        subprocess.run(["x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", dll, exports], check=True)
        return self

    def __exit__(self, *_: object) -> None:
        self.kill_programs()
        shutil.rmtree(self._prefix)

    def start(self, *command: str | Path, output: Path, **variables: str) -> "subprocess.Popen[bytes]":
        # Under Wine, Python starts only if its standard streams are pipes.
        piped = 'set -o pipefail; : | wine "${@:2}" 2>&1 | cat >"$1"'
        return subprocess.Popen(
            ["bash", "-c", piped, "-", output, *command], env=self._environment | variables
        )

    def run(self, *command: str | Path, **variables: str) -> None:
        """Raises, with its output, if it fails."""
        output = self._prefix / "output.txt"
        status = self.start(*command, output=output, **variables).wait()
        printed = output.read_text(encoding="utf-8", errors="replace")
        if status:
            raise RuntimeError(f"{command} ended with status {status}:\n{printed}")

    def kill_programs(self) -> None:
        """All that run on this drive, with no warning."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self._environment, check=False)
