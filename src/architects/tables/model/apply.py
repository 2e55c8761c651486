"""Applies a client's command to a draft: checks permission, then dispatches on the command's type."""

from architects.locales import Text
from architects.server.errors import Forbidden
from architects.tables.model import (
    arranged,
    auto_start,
    claims,
    commands,
    invitations,
    lobby,
    members,
    play,
    rematch_votes,
    seat_help,
    solo,
    turn_clock,
)
from architects.tables.model.draft import Draft


def apply(draft: Draft, holder: str, command: commands.Command) -> None:
    table = draft.table
    members.require_member(table, holder)
    if isinstance(command, commands.HostCommand) and holder != table.host:
        raise Forbidden(Text("table.host_only"))
    arranged.require_allowed(table, command)
    solo.require_allowed(table, command)
    if table.members[holder].away_since is not None:
        # A client with no WebSocket counts as last seen at its latest command.
        table.members[holder].away_since = draft.now
    if table.missed_in_a_row and table.seats_of(holder):
        turn_clock.note_activity(draft)

    match command:
        case commands.MakeMove():
            play.person_moves(draft, holder, command)
            return  # A move frees no token and starts no game, so spare it the checks below.
        case commands.Cover():
            play.cover(draft, holder, table.seat(command.seat_id), command.on, command.one_turn)
        case commands.Start():
            play.start(draft)
        case commands.Vote():
            rematch_votes.vote(draft, holder, command)
        case commands.GoOn():
            rematch_votes.go_on(draft, holder, command)
        case commands.Rematch() if table.is_slow:
            rematch_votes.ask_as_host(draft, command)
        case commands.Rematch():
            members.rematch(draft, command.lobby, command.without)
        case commands.Rename():
            lobby.rename(table, holder, table.seat(command.seat_id, or_waiting=True), command.name)
        case commands.PickWonder():
            lobby.pick_wonder(table, holder, table.seat(command.seat_id), command.wonder)
        case commands.AddBot():
            lobby.add_bot(draft, command.bot)
        case commands.SetBot():
            lobby.set_bot(draft, table.seat(command.seat_id), command.bot)
        case commands.Reorder():
            lobby.reorder(table, command.seat_ids)
        case commands.ChangeSettings():
            lobby.change_settings(draft, command.settings)
        case commands.ChangeHelp():
            seat_help.change_help(table, table.seat(command.seat_id), command)
        case commands.Leave():
            members.leave(draft, holder)
        case commands.Remove():
            members.remove(draft, table.seat(command.seat_id, or_waiting=True))
        case commands.GiveHost():
            members.give_host(table, table.seat(command.seat_id))
        case commands.Answer():
            claims.answer(draft, holder, command.number, command.allow)
        case commands.Uninvite():
            invitations.withdraw(table, holder, command.person)
        case commands.Close():
            members.close(draft)
    members.revoke_unused_holders(table)
    auto_start.start_if_ready(draft)
