"""What `scripts/play` says when the install fails."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# Stands in for the Python of another machine, whose pip cannot install.
PYTHON = '#!/bin/sh\ncase "$*" in *install*) exit 1 ;; *platform*) echo "{machine}" ;; esac\n'


@pytest.mark.parametrize(("machine", "cause"), [("Darwin x86_64", "Intel Macs"), ("Darwin arm64", "network")])
def test_a_failed_install_names_its_cause(tmp_path, machine, cause):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    python = tmp_path / ".venv" / "bin" / "python"
    python.parent.mkdir(parents=True)
    python.write_text(PYTHON.format(machine=machine))
    python.chmod(0o755)
    result = subprocess.run([tmp_path / "scripts" / "play"], capture_output=True, encoding="utf-8")
    assert result.returncode == 1
    assert [each for each in ("Intel Macs", "network") if each in result.stderr] == [cause]
