"""The model's entry points: open an evening, check in, and dispatch each command to its function."""

from random import Random

from architects.clubs.model import (
    attendance,
    club_texts,
    commands,
    corrections,
    evening_commands,
    evening_messages,
    invariants,
    limits,
    own_table,
    recognition,
    results,
    roster,
    rounds,
    teaching,
    undo,
)
from architects.clubs.model.caller import Caller, require_organiser
from architects.clubs.model.club import Club
from architects.clubs.model.documents import Documents
from architects.clubs.model.evening import Evening, EveningSettings, EveningTable, Round
from architects.game.settings import read_rules
from architects.locales import Problem, Text
from architects.rules.components import MAX_SEATS, MIN_SEATS
from architects.server import keys
from architects.server.errors import Conflict
from architects.server.limits import DAY

_ALLOWED_WHEN_FINISHED = (
    evening_commands.SendResult,
    evening_commands.Decide,
    evening_commands.Finish,
    evening_commands.ChangeEvening,
    evening_commands.AddOrganiser,
    evening_commands.SetBeginner,
    evening_commands.CorrectPerson,
    evening_commands.WithdrawResult,
)
_EARLIEST_DATE = 946_684_800  # The year 2000.


def open_evening(club: Club, evening_id: str, wanted: evening_commands.NewEvening, now: float) -> Evening:
    if club.evenings_made >= limits.EVENINGS:
        raise Conflict(Text("club.evenings_full", most=limits.EVENINGS))
    club.evenings_made += 1
    settings = EveningSettings(rules=read_rules("official"))
    evening = Evening(
        id=evening_id, number=club.evenings_made, season=club.season, name="", date=now, settings=settings
    )
    _change_settings(evening, wanted, now)
    attendance.add(
        Caller(club, evening, None, now), roster.clean_names(wanted.people, limits.PEOPLE_AN_EVENING)
    )
    invariants.check_new_evening(club, evening)
    return evening


def command_club(documents: Documents, holder: str | None, command: commands.ClubCommand, now: float) -> None:
    club = documents.club
    if isinstance(command, commands.UnlinkPlayer) and club.person_of_player(holder) == command.person:
        _apply_to_club(documents, holder, command, now)
        return
    require_organiser(club, None, holder)
    if isinstance(command, commands.Undo):
        undo.undo_or_redo(documents, command)
    else:
        with undo.recording(documents, command, None, now):
            _apply_to_club(documents, holder, command, now)


def command_evening(documents: Documents, caller: Caller, command: evening_commands.EveningCommand) -> bool:
    """Applies any command but `Pair` (see `add_round`). Returns True if it leaves a game result disputed."""
    if isinstance(command, commands.OrganiserCommand | commands.AddPeople):
        caller.require_organiser()
    if isinstance(command, commands.Undo):
        undo.undo_or_redo(documents, command)
        return False
    is_for_themselves = isinstance(command, evening_commands.ReleaseName) or (
        isinstance(command, evening_commands.SetPresent | evening_commands.SetBeginner)
        and command.person is None
    )
    # A lesson is ended from its remote. An undo would only send the TV to the one before.
    if not caller.is_organiser or is_for_themselves or isinstance(command, evening_commands.ShowLesson):
        return _apply_to_evening(documents, caller, command)
    with undo.recording(documents, command, caller.evening, caller.now):
        return _apply_to_evening(documents, caller, command)


def check_in(
    caller: Caller,
    access_token: str | None,
    wanted: evening_commands.CheckIn,
    is_public: bool,
    address: str | None,
) -> evening_messages.CheckedIn:
    """A player keeps their token, as does a guest whom the club knows. Any other device gets a new one."""
    if not (access_token and caller.holder and (caller.is_known or keys.player_of(caller.holder))):
        access_token = keys.new_access_token(caller.club.id, wanted.key)
        caller.holder = keys.holder_of(access_token)
    request = attendance.check_in(caller, caller.holder, wanted, is_public, address)
    person, number = (None, request.number) if request else (caller.person, None)
    return {"token": access_token, "person": person, "number": number}


def answer_as_owner(number: str, allow: bool, documents: Documents, caller: Caller) -> None:
    """The server's own computer answers a check-in that waits. Organisers can undo it."""
    command = evening_commands.AnswerRequest(type="answer", number=number, allow=allow)
    with undo.recording(documents, command, caller.evening, caller.now):
        attendance.settle(caller, number, allow)


def add_round(
    command: evening_commands.Pair,
    given: rounds.PairingInput,
    tables: list[EveningTable],
    documents: Documents,
    caller: Caller,
) -> bool:
    """Adds `tables` as a new round. Returns False if `given`, the data they were paired from, is stale."""
    if not given.is_still_valid(rounds.pairing_input(caller, command)):
        return False
    with undo.recording(documents, command, caller.evening, caller.now):
        rounds.add_round(caller.evening, tables)
    return True


def _apply_to_club(
    documents: Documents, holder: str | None, command: commands.ClubCommand, now: float
) -> None:
    club = documents.club
    match command:
        case commands.ChangeClub():
            if command.name is not None:
                club.name = roster.title(command.name)
            if command.approve_all is not None:
                club.approve_all = command.approve_all
        case commands.SetNotice():
            club_texts.set_notice(club, command)
        case commands.NameTokens():
            club_texts.name_tokens(club, command)
        case commands.AddPeople():
            roster.add(club, command)
        case commands.RenamePerson():
            roster.rename(club, club.find(command.person), command.name)
        case commands.MergePeople():
            roster.merge(club, club.find(command.person), club.find(command.into))
        case commands.RemovePerson():
            person = club.find(command.person)
            club.people[person].removed = True
            for evening in documents.evenings_of([person]):
                if not evening.finished:
                    attendance.strike_off(Caller(club, evening, holder, now), person)
        case commands.UnlinkPlayer():
            person = club.find(command.person)
            recognition.forget(club, person, club.people[person].player or "")
        case commands.NewSeason():
            roster.begin_season(club, command.name, now, not documents.has_evenings(club.season))
        case commands.RemoveOrganiser():
            roster.remove_organiser(club, command.organiser)


def _apply_to_evening(documents: Documents, caller: Caller, command: evening_commands.EveningCommand) -> bool:
    evening = caller.evening
    if isinstance(command, _ALLOWED_WHEN_FINISHED):
        caller.require_undeleted()
    elif not isinstance(
        command,
        evening_commands.DeleteEvening | evening_commands.AnswerRequest | evening_commands.ConfirmCheckIns,
    ):
        caller.require_unfinished()
    if isinstance(command, evening_commands.OfTeaching):
        teaching.apply(caller, command, Random())
    match command:
        case evening_commands.SendResult():
            return results.send(caller, command)
        case evening_commands.Decide():
            results.decide(evening, command)
        case evening_commands.SetMode():
            own_table.set_mode(caller, evening.table(command.round, command.table), command.mode)
        case evening_commands.FormTable():
            own_table.form(caller, command, Random())
        case evening_commands.CancelTable():
            own_table.cancel(caller, evening.table(command.round, command.table))
        case evening_commands.SetPresent():
            attendance.set_present(caller, command.person, command.present)
        case evening_commands.ReleaseName():
            attendance.release(caller)
        case commands.AddPeople():
            attendance.add(caller, roster.listed_names(command, limits.PEOPLE_AN_EVENING), command.beginners)
        case evening_commands.AnswerRequest():
            attendance.answer(documents, caller, command.number, command.allow)
        case evening_commands.AddOrganiser():
            _add_organiser(caller, caller.attendee(command.person))
        case evening_commands.ChangeEvening():
            _change_settings(evening, command.settings, caller.now)
        case evening_commands.Unpair():
            rounds.unpair(evening, command.round)
        case evening_commands.Swap():
            rounds.swap(caller, command.people)
        case evening_commands.Place():
            rounds.place(caller, command)
        case evening_commands.StartRound():
            rounds.start(caller)
        case evening_commands.SetTimer():
            rounds.set_timer(caller, command.seconds)
        case evening_commands.CorrectPerson():
            corrections.correct_person(caller, command)
        case evening_commands.WithdrawResult():
            corrections.withdraw(evening.table(command.round, command.table))
        case evening_commands.ConfirmCheckIns():
            attendance.confirm(caller.club, set(command.numbers))
        case evening_commands.DeleteEvening() if command.deleted != evening.deleted:
            evening.deleted = command.deleted
            evening.deleted_with_double_seat = evening.deleted and invariants.has_double_seat(
                caller.club, evening
            )
        case evening_commands.TurnAwayNewcomers():
            attendance.turn_away_newcomers(caller)
        case evening_commands.Finish():
            evening.finished = command.finished
    return False


def _add_organiser(caller: Caller, person: str) -> None:
    """The role goes to whoever is checked in as the person, never to the name, which anybody may tap."""
    holder, name = caller.evening.people[person].holder, caller.club.name_of(person)
    if holder is None:
        raise Conflict(Text("club.has_no_phone", name=name))
    roster.add_organiser(caller.club, holder, name, caller.now)


def _change_settings(evening: Evening, wanted: evening_commands.EveningOptions, now: float) -> None:
    changes = wanted.model_dump(include=wanted.model_fields_set & EveningSettings.model_fields.keys())
    if "rules" in changes:
        changes["rules"] = read_rules(wanted.rules)
    if "rounds" in changes:
        changes["rounds"] = wanted.rounds or 0
    if "name" in wanted.model_fields_set:
        evening.name = roster.optional_title(wanted.name)
    if wanted.date is not None:
        if not _EARLIEST_DATE <= wanted.date <= now + DAY:  # The phone's time zone may be a day ahead.
            raise Problem(Text("club.impossible_date"))
        evening.date = min(wanted.date, now)
    before, after = evening.settings, evening.settings.model_copy(update=changes)
    limits.require_between(after.rounds, 0, limits.ROUNDS, Text("club.setting.rounds"))
    limits.require_between(after.table_size, MIN_SEATS, MAX_SEATS, Text("club.setting.table_size"))
    limits.require_between(after.boxes, 0, limits.PEOPLE_AN_EVENING // MIN_SEATS, Text("club.setting.boxes"))
    if after.minutes is not None:
        limits.require_between(after.minutes, 1, limits.MINUTES, Text("club.setting.minutes"))
    if bool(before.rounds) != bool(after.rounds):
        if any(round_.tables for round_ in evening.rounds):
            raise Conflict(Text("club.format_fixed"))
        evening.rounds = [] if after.rounds else [Round(started=True)]
    evening.settings = after
    if after.boxes != before.boxes and evening.rounds and not evening.rounds[-1].started:
        rounds.share_out_boxes(evening)
