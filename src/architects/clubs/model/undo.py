"""Undo and redo: the history of the organisers' latest commands."""

from collections.abc import Iterator
from contextlib import contextmanager

from architects.clubs.model import commands, diffs, evening_commands, invariants, limits
from architects.clubs.model.club import Club, Step
from architects.clubs.model.documents import Documents
from architects.clubs.model.evening import TEACHING, Evening
from architects.locales import Text
from architects.server.errors import Conflict, Missing

_NAMES_KEPT = 3


@contextmanager
def recording(
    documents: Documents, command: evening_commands.AnyCommand, evening: Evening | None, now: float
) -> Iterator[None]:
    """Whatever the `with` block changes becomes one step of the undo history."""
    club = documents.club
    step = _describe(club, evening, command, now)
    yield
    if difference := _difference(documents, step):
        step.difference = difference
        club.history = [*club.history, step][-limits.STEPS :]
        while len(club.history) > 1 and sum(len(s.difference) for s in club.history) > limits.HISTORY_SIZE:
            del club.history[0]


def undo_or_redo(documents: Documents, command: commands.Undo) -> None:
    step = _find(documents.club, command)
    if step.undone == command.undone:
        return
    diffs.reverse(documents, step.difference)
    evening = documents.evening(step.evening) if step.evening else None
    if evening and step.action not in ("delete", "restore"):
        _require_undoable(evening, step)
    # Store what this undo changed, so that a redo can reverse it in the same way.
    step.difference = _difference(documents, step) or step.difference
    step.undone = command.undone


def _find(club: Club, command: commands.Undo) -> Step:
    for step in reversed(club.history):
        if step.number == command.step or (command.step is None and step.undone != command.undone):
            return step
    raise Missing(Text("club.unknown_step"))


def _require_undoable(evening: Evening, step: Step) -> None:
    if evening.deleted:
        raise Conflict(Text("club.evening_deleted"))
    if step.action == "start" and any(
        table.has_begun and not evening.has_started(round_) for round_, _, table in evening.tables()
    ):
        raise Conflict(invariants.CHANGED_SINCE)


def _difference(documents: Documents, step: Step) -> str | None:
    invariants.enforce(documents)
    # A merge moves nobody to another seat, so a result entered later must not block undoing the merge.
    return diffs.difference(documents, whole_tables=step.action != "merge")


def _describe(club: Club, evening: Evening | None, command: evening_commands.AnyCommand, now: float) -> Step:
    """Builds the undo step. Call it before applying the command, which may change people's names."""
    names = _names(club, evening, command)
    step = Step(
        number=club.history[-1].number + 1 if club.history else 1,
        action=_action(command),
        names=[name[: limits.TITLE] for name in names[:_NAMES_KEPT]],
        count=len(names),
        evening=evening.id if evening else None,
        at=now,
    )
    if evening and isinstance(command, evening_commands.AtTable):
        is_named = evening.has_rounds or command.round == TEACHING
        step.round, step.table = command.round if is_named else None, command.table
    elif isinstance(command, evening_commands.SetTeacher | evening_commands.EndTeaching):
        step.round, step.table = TEACHING, command.table
    elif evening and isinstance(
        command, evening_commands.Pair | evening_commands.Unpair | evening_commands.StartRound
    ):
        step.round = len(evening.rounds) - (not isinstance(command, evening_commands.Pair))
    return step


def _action(command: evening_commands.AnyCommand) -> str:
    match command:
        case evening_commands.SendResult():
            return "result"
        case commands.ChangeClub():
            return "club_settings"
        case evening_commands.DeleteEvening(deleted=False):
            return "restore"
        case evening_commands.Finish(finished=False):
            return "reopen"
        case evening_commands.SetPresent(present=False):
            return "absent"
        case evening_commands.SetBeginner(beginner=False):
            return "not_beginner"
        case evening_commands.EndTeaching(ended=False):
            return "teach_on"
        case evening_commands.Decide(counts=False):
            return "discount"
        case evening_commands.AnswerRequest(allow=False):
            return "decline"
    return command.type


def _names(club: Club, evening: Evening | None, command: evening_commands.AnyCommand) -> list[str]:
    def named(*people: str) -> list[str]:
        return [club.name_of(club.find(person)) for person in people]

    match command:
        case commands.AddPeople():
            return command.names
        case commands.RenamePerson():
            return [*named(command.person), command.name]
        case commands.MergePeople():
            return named(command.person, command.into)
        case evening_commands.Swap() | evening_commands.FormTable() | evening_commands.Teach():
            return named(*command.people)
        case evening_commands.AnswerRequest() if evening:
            waiting = [each.name for each in evening.requests if each.number == command.number]
            return waiting or named(
                *(each.person for each in club.unconfirmed if each.number == command.number)
            )
        case evening_commands.ConfirmCheckIns():
            return named(*(each.person for each in club.unconfirmed if each.number in command.numbers))
        case (
            commands.RemovePerson()
            | commands.UnlinkPlayer()
            | evening_commands.Place()
            | evening_commands.AddOrganiser()
            | evening_commands.SetPresent()
            | evening_commands.SetBeginner()
            | evening_commands.SetHelp()
            | evening_commands.CorrectPerson()
        ) if command.person:
            return named(command.person)
        case evening_commands.CorrectPerson() if command.name:
            return [command.name]
    return []
