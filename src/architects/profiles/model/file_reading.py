"""Reads a player's file an entry at a time, and says what a file is if it is not one."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BufferedRandom
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from architects.game.errors import InvalidRecord
from architects.game.records.reading import JsonWindow, text_of
from architects.job_steps import Steps
from architects.locales import Problem, Text
from architects.locales.typed_text import quoted
from architects.server.fields import TypedName, Word

FORMAT = "architects-player"
VERSION = 1  # Raise it when an older release would lose or misread something in a file.
_MOST_FIELDS = 50
_OPENERS = '{["n'  # How the file's values start, but for numbers, which are whole wherever they are cut.
_SIGNATURES = {b"SQLite format 3": "is_backup", b"PK\x03\x04": "is_archive"}


class Heading(BaseModel):
    """The file's fields that are not lists of entries."""

    version: Annotated[int, Field(ge=1)]
    name: TypedName | None = None
    face: Word | None = None


class Part(NamedTuple):
    field: str
    number: int | None  # Counts a list's entries from 1. None for a field that is no section.
    value: Any


def read_heading(file: BufferedRandom, most: Mapping[str, int]) -> Steps[Heading]:
    """Skim the whole file, which is quick, so that a cut or foreign one is refused before any slow check."""
    file.seek(0)
    start = file.read(200)
    for signature, kind in _SIGNATURES.items():
        if start.startswith(signature):
            raise Problem(Text(f"player_file.{kind}"))
    fields: dict[str, Any] = {}
    try:
        for part in parts(file, most):
            if part.number is None:
                fields[part.field] = part.value if part.field in ("format", *Heading.model_fields) else None
                _refuse_newer(fields)
            yield
    except Problem as problem:
        is_ours = "format" in fields or FORMAT.encode() in start
        if not is_ours and problem.text.key in ("player_file.broken", "player_file.encoding"):
            raise Problem(Text("player_file.not_json")) from None
        if fields.get("format") != FORMAT and "events" in fields:
            raise Problem(Text("player_file.is_record")) from None
        raise
    if fields.get("format") != FORMAT:
        raise Problem(Text("player_file.is_record" if "events" in fields else "player_file.foreign"))
    try:
        return Heading.model_validate(fields)
    except ValidationError as error:
        raise Problem(bad_field(error)) from None


def bad_field(error: ValidationError) -> Text:
    path = ".".join(map(str, error.errors(include_input=False)[0]["loc"]))
    return Text("player_file.bad_field", field=quoted(path or "{}"))


def _refuse_newer(fields: Mapping[str, Any]) -> None:
    version = fields.get("version")
    if fields.get("format") == FORMAT and isinstance(version, int | float) and version > VERSION:
        raise Problem(Text("player_file.newer"))


def parts(file: BufferedRandom, most: Mapping[str, int]) -> Iterator[Part]:
    """Each field of the file's one object. The fields named in `most` are lists, and come entry by entry."""
    with _window_on(file) as window:
        if not window.accept("{"):
            raise Problem(Text(f"player_file.{_kind_of_other(window)}"))
        counts: Counter[str] = Counter()
        for fields, _ in enumerate(_until(window, "}")):
            name = window.value(openers=_OPENERS)
            window.expect(":")
            if not isinstance(name, str) or fields > _MOST_FIELDS:
                raise Problem(Text("player_file.foreign"))
            if name in most and window.accept("["):
                for _ in _until(window, "]"):
                    counts[name] += 1
                    if counts[name] > most[name]:
                        raise Problem(Text("player_file.too_many", section=name, most=f"{most[name]:,}"))
                    yield Part(name, counts[name], window.value(openers=_OPENERS))
            else:
                yield Part(name, None, window.value(openers=_OPENERS))
        if window.peek():
            window.expect("")


def _until(window: JsonWindow, closing: str) -> Iterator[None]:
    """Yields before each member of a list or an object."""
    if not window.accept(closing):
        while True:
            if not window.peek():
                window.expect(closing)
            yield
            if not window.accept(","):
                break
        window.expect(closing)


def _kind_of_other(window: JsonWindow) -> str:
    if not window.peek():
        return "empty"
    first = next(window.records(), None)
    return "is_record" if isinstance(first, dict) and "events" in first else "foreign"


@contextmanager
def _window_on(file: BufferedRandom) -> Iterator[JsonWindow]:
    """Reads from the start and leaves the file open. Turns the faults of a file of records into ours."""
    file.seek(0)
    text = text_of(file)
    window = JsonWindow(text)
    try:
        yield window
    except UnicodeError as error:
        ends_in_a_character = "end of data" in str(error) or "truncated" in str(error)
        raise Problem(
            Text("player_file.cut_off" if ends_in_a_character else "player_file.encoding")
        ) from None
    except InvalidRecord as error:
        if error.text.key == "file.not_json":
            raise Problem(Text("player_file.broken", line=error.text.params["line"])) from None
        reason = "cut_off" if error.text.key == "file.cut_off" else "entry_too_large"
        raise Problem(Text(f"player_file.{reason}")) from None
    finally:
        if not file.closed:
            text.detach()
