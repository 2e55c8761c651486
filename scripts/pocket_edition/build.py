"""Puts the edition's parts together."""

from pathlib import Path

from scripts.pocket_edition.folder import write_edition
from scripts.pocket_edition.licences import licences_text
from scripts.pocket_edition.page import page_files
from scripts.pocket_edition.pieces import cut_up
from scripts.pocket_edition.runtime import build_runtime, shipped_distributions


def build(folder: Path, project_url: str | None = None) -> str:
    """Fills an empty folder, and returns the edition's version."""
    python_files, pieces = cut_up(build_runtime())
    version, page = page_files(python_files, licences_text(shipped_distributions()), project_url)
    write_edition(folder, version, page | pieces)
    return version
