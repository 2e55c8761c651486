"""Logs as one JSON object a line, on standard error."""

import json
import logging
import os
import sys
from datetime import UTC, datetime
from functools import partial

from architects.web.errands import Errands

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "color_message", "websocket"}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage().strip(),
        }
        line |= {name: value for name, value in vars(record).items() if name not in _STANDARD_FIELDS}
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


class Unhurried(logging.Handler):
    """Never makes its caller wait for whoever reads the log."""

    def __init__(self) -> None:
        super().__init__()
        self._errands = Errands(room=10_000)

    def emit(self, record: logging.LogRecord) -> None:
        self._errands.add(partial(os.write, sys.stderr.fileno(), f"{self.format(record)}\n".encode()))

    def flush(self) -> None:
        self._errands.finish(seconds=2)


def start_logging(level: str) -> None:
    """Libraries stay at `warning`: below that they write out URLs and whole frames, tokens and all."""
    handler = Unhurried()
    handler.setFormatter(JsonLines())
    handler.setLevel(level.upper())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("architects").setLevel(level.upper())
