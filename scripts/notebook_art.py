"""Copies the page's pictures into `notebook/art.json`: `python -m scripts.notebook_art`."""

import os
import subprocess
import tempfile
from pathlib import Path

from architects.hosting.page.assets import constants_module
from architects.notebook import ART_FILE


def art_json() -> str:
    """Runs the page's drawing code in Node."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "constants.mjs").write_text(constants_module(), "utf-8")
        command = ["node", Path(__file__).with_name("notebook-art.js")]
        return subprocess.check_output(command, env=os.environ | {"FROM_PYTHON": folder}, encoding="utf-8")


if __name__ == "__main__":
    ART_FILE.write_text(art_json(), "utf-8", newline="\n")
