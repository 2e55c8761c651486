"""Computes the diff that a command made to a club's documents, and reverses the diff for an undo.

Commands therefore need no undo code. An undo is refused if an edited value has changed again since.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel, TypeAdapter

from architects.clubs.model import older_formats
from architects.clubs.model.club import Club, Person
from architects.clubs.model.documents import Documents, Replacement
from architects.clubs.model.evening import Attendance, Evening, EveningTable, NameRequest
from architects.clubs.model.invariants import CHANGED_SINCE
from architects.server.errors import Conflict

_CLUB = "club"  # An edit's path starts with this for the club, or with an id for an evening.
_CLUB_FIELDS = {"name", "approve_all", "organisers", "people", "merged", "seasons", "unconfirmed"}
_CLUB_FIELDS |= {"next_date", "notice", "token_names"}


class Edit(NamedTuple):
    path: list[str]
    before: Any  # None if the value did not exist.
    after: Any


class Difference(NamedTuple):
    replacements: list[Replacement]
    edits: list[Edit]


_DIFFERENCE = TypeAdapter(Difference)


def difference(documents: Documents, whole_tables: bool) -> str | None:
    """What changed, as JSON. With `whole_tables`, any later change to an edited table blocks the undo."""
    edits = list(
        _compare([_CLUB], _club_tree(documents.club_before), _club_tree(documents.club), whole_tables)
    )
    for loaded, evening in documents.changed():
        before = loaded.model_copy(deep=True) if documents.replacements else loaded
        for replacement in documents.replacements:
            if replacement.evening == evening.id:
                before.replace(replacement.old, replacement.new)
        edits += _compare([evening.id], _evening_tree(before), _evening_tree(evening), whole_tables)
    return _DIFFERENCE.dump_json(Difference(documents.replacements, edits)).decode() if edits else None


def reverse(documents: Documents, stored: str) -> None:
    replacements, edits = _DIFFERENCE.validate_json(stored)
    edits = [each for edit in edits for each in _in_todays_format(edit)]
    for document in {edit.path[0] for edit in edits}:
        own = [edit for edit in edits if edit.path[0] == document]
        if document == _CLUB:
            _reverse_in_club(documents.club, own)
        else:
            _reverse_in_evening(documents.evening(document), own)
    # Undo a merge of two people: put the old person back, even in seats assigned since the merge.
    for evening, old, new in replacements:
        documents.replace(documents.evening(evening), new, old)


def _in_todays_format(edit: Edit) -> Iterator[Edit]:
    """An edit that an earlier release stored, with the fields that people, requests and tables have now."""
    path, *values = edit
    match path:
        case ["club", "people", _]:
            yield Edit(path, *(value and _person(value) for value in values))
        case [_, "people", _]:
            yield Edit(path, *(_filled(Attendance, value) for value in values))
        case [_, "requests", _]:
            yield Edit(path, *(_filled(NameRequest, value) for value in values))
        case [_, "rounds", _, "tables", _]:
            yield Edit(path, *(_filled(EveningTable, value) for value in values))
        case ["club", "people", person, "phones", holder]:
            yield Edit([_CLUB, "people", person, "holders", holder], *map(older_formats.known_since, values))
        case ["club", "people", _, "phones", *_]:
            pass  # An answer about one phone. It stands.
        case _:
            yield edit


def _filled(model: type[BaseModel], stored: dict[str, Any] | None) -> dict[str, Any] | None:
    return stored and model.model_validate(stored).model_dump()


def _person(stored: dict[str, Any]) -> dict[str, Any]:
    return Person.model_validate(older_formats.person(stored)).model_dump()


def _compare(path: list[str], before: Any, after: Any, whole_tables: bool) -> Iterator[Edit]:
    if before == after:
        return
    is_whole = whole_tables and path[-2:-1] in (["tables"], ["teaching"])
    if isinstance(before, dict) and isinstance(after, dict) and not is_whole:
        for key in before | after:
            yield from _compare([*path, key], before.get(key), after.get(key), whole_tables)
    else:
        yield Edit(path, before, after)


def _reverse_in_club(club: Club, edits: Sequence[Edit]) -> None:
    tree = _club_tree(club)
    _put_back(tree, edits)
    tree["unconfirmed"] = list(tree["unconfirmed"].values())
    _take_fields(club, Club.model_validate({"id": club.id, **tree}), _CLUB_FIELDS)


def _reverse_in_evening(evening: Evening, edits: Sequence[Edit]) -> None:
    tree = _evening_tree(evening)
    _put_back(tree, edits)
    tree["requests"] = list(tree["requests"].values())
    tree["rounds"] = [each | {"tables": _listed(each["tables"])} for each in _listed(tree["rounds"])]
    tree["teaching"] = _listed(tree["teaching"])
    _take_fields(evening, Evening.model_validate(tree), set(tree))


def _put_back(tree: dict[str, Any], edits: Sequence[Edit]) -> None:
    for (_, *parents, key), before, after in edits:
        branch: Any = tree
        for parent in parents:
            if (branch := branch.get(parent)) is None:
                raise Conflict(CHANGED_SINCE)
        if branch.get(key) not in (before, after):
            raise Conflict(CHANGED_SINCE)
        if before is None:
            branch.pop(key, None)
        else:
            branch[key] = before


def _take_fields(document: BaseModel, source: BaseModel, fields: set[str]) -> None:
    for field in fields:
        setattr(document, field, getattr(source, field))


def _club_tree(club: Club) -> dict[str, Any]:
    tree = club.model_dump(include=_CLUB_FIELDS)
    tree["unconfirmed"] = {each["number"]: each for each in tree["unconfirmed"]}
    return tree


def _evening_tree(evening: Evening) -> dict[str, Any]:
    """The evening with its lists as dicts, so that each round, table and request is compared on its own."""
    tree = evening.model_dump()
    tree["requests"] = {request["number"]: request for request in tree["requests"]}
    tree["rounds"] = _numbered([each | {"tables": _numbered(each["tables"])} for each in tree["rounds"]])
    tree["teaching"] = _numbered(tree["teaching"])
    return tree


def _numbered(items: list[Any]) -> dict[str, Any]:
    return {str(number): item for number, item in enumerate(items)}


def _listed(numbered: dict[str, Any]) -> list[Any]:
    """Converts back to a list. Raises on a gap: an undo cannot remove a round or table before the last."""
    try:
        return [numbered[str(number)] for number in range(len(numbered))]
    except KeyError:
        raise Conflict(CHANGED_SINCE) from None
