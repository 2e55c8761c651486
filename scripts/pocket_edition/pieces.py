"""Cuts Python's files into the hashed pieces that `page/pocket/download/download.js` fetches."""

import base64
import hashlib
from collections.abc import Iterable
from pathlib import Path

# A cut download loses at most a few pieces, and the progress bar moves by one.
PIECE_BYTES = 128 * 1024


def integrity_of(body: bytes) -> str:
    """A hash in the form that the browser's `fetch` checks."""
    return f"sha256-{base64.b64encode(hashlib.sha256(body).digest()).decode()}"


def cut_up(files: Iterable[Path]) -> tuple[list[dict[str, object]], dict[str, bytes]]:
    """Returns the page's `PYTHON_FILES`, and each piece by its path in the edition."""
    listed: list[dict[str, object]] = []
    bodies = {}
    for path in files:
        body = path.read_bytes()
        file_id = hashlib.sha256(body).hexdigest()[:16]
        pieces = [body[start : start + PIECE_BYTES] for start in range(0, len(body), PIECE_BYTES)]
        bodies |= {f"python/{file_id}/{index}.bin": piece for index, piece in enumerate(pieces)}
        hashed = [{"size": len(piece), "integrity": integrity_of(piece)} for piece in pieces]
        listed.append({"name": path.name, "id": file_id, "pieces": hashed})
    return listed, bodies
