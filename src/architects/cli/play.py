"""`architects play`: parses its options, seats people and bots, and starts the game."""

import itertools
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from architects.cli.console import compiling_notice, language, options_of, say
from architects.locales import Problem, Text

if TYPE_CHECKING:
    from architects.game.game import Game
    from architects.lab.bot_specs import Entrant

HUMAN = "human"
_option = options_of("cli.play.help.", show_default=False)


def command(
    bots: Annotated[str, _option("bots", "A,B,…")] = "",
    players: Annotated[int | None, _option("players", "N")] = None,
    seat: Annotated[int | None, _option("seat", "N")] = None,
    wonders: Annotated[str | None, _option("wonders", "A,B,…")] = None,
    rules: Annotated[str | None, _option("rules", "RULES")] = None,
    seed: Annotated[int | None, _option("seed", "N")] = None,
    save: Annotated[Path | None, _option("save", "FILE")] = None,
    resume: Annotated[Path | None, _option("resume", "FILE")] = None,
) -> None:
    from architects.cli.save_file import SavedGame
    from architects.cli.terminal_game import TerminalGame
    from architects.game.game import Game
    from architects.game.settings import split_list
    from architects.lab.bot_specs import read_entrants
    from architects.tables.live.first_game import without_waiting

    opponents = read_entrants(bots, also=[HUMAN])
    with compiling_notice(), ExitStack() as first_start:
        if not any(each.is_user_bot for each in opponents):  # Such a bot may search by playing many games.
            first_start.enter_context(without_waiting())
        if resume:
            if any(option is not None for option in (players, wonders, rules, save)):
                raise Problem(Text("cli.play.resume_settings"))
            saved = SavedGame.open(resume)
            game = Game.from_record(saved.record, seed)
            opponents = opponents or read_entrants(saved.opponents, also=[HUMAN])
            seat = saved.seat if seat is None else seat
        else:
            saved = SavedGame.new(save)
            if players is None and wonders is None:
                players = 1 + max(1, len(opponents))
            chosen = None if wonders is None else split_list(wonders)
            game = Game(players, "official" if rules is None else rules, seed, chosen)

        seat = 1 if seat is None else seat
        seats = _seat_everyone(game, opponents or read_entrants("normal"), seat)
        saved.note_seating([each.name for each in opponents if not each.is_user_bot], seat)
        players_at = [
            None if each is None else each.make(None if seed is None else seed + place)
            for place, each in enumerate(seats)
        ]
        TerminalGame(game, _names(seats), players_at, saved).play()


def _seat_everyone(game: "Game", opponents: "list[Entrant]", seat: int) -> "list[Entrant | None]":
    """Each seat's bot, or None for a person."""
    count = len(game.wonders)
    if len(opponents) >= count:
        raise Problem(Text("cli.play.too_many_bots", bots=len(opponents), players=count))
    if not 1 <= seat <= count:
        raise Problem(Text("cli.play.bad_seat", seat=seat, seats=count))
    others = itertools.islice(itertools.cycle(opponents), count - 1)
    seats = [None if each.name == HUMAN and not each.is_user_bot else each for each in others]
    return [*seats[: seat - 1], None, *seats[seat - 1 :]]


def _names(seats: "list[Entrant | None]") -> list[str]:
    animals = [each.animal_name(language()) if each else None for each in seats]
    labels = [each.label(language()) if each else None for each in seats]
    names = []
    for number, (animal, label) in enumerate(zip(animals, labels, strict=True), 1):
        alone = labels.count(label) == 1
        if animal:
            names.append(animal if alone else say("animal.numbered", name=animal, number=number))
        elif label:
            names.append(say("cli.play.bot" if alone else "cli.play.bot_number", name=label, number=number))
        else:
            names.append(say("cli.play.person" if alone else "cli.play.person_number", number=number))
    return names
