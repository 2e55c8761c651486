"""The loop of `architects play`: show the table, ask for a move, print what happened."""

import sys
from collections.abc import Sequence

from rich.table import Table as Grid

from architects.cli.console import language, out, say, tell
from architects.cli.save_file import SavedGame
from architects.coach.previews import facts_of, forecasts_of
from architects.coach.previews.fact import Fact
from architects.coach.previews.losing import warning
from architects.game.errors import IllegalMove
from architects.game.game import Game
from architects.game.internal import read_move, states_of
from architects.game.move import Move
from architects.game.seat_stats import seat_stats
from architects.game.terminal_board import Drawing
from architects.game.view import View
from architects.game.wording import describe_event, describe_move, describe_rules
from architects.lab.bot_specs import Bot
from architects.locales import Text
from architects.locales.typed_text import printable, tidy

_FACTS_SHOWN = 3


class _Quit(Exception):
    pass


class TerminalGame:
    """A game played in the terminal. `bots` has a bot for each seat, or None where a person sits."""

    def __init__(self, game: Game, names: list[str], bots: Sequence[Bot | None], saved: SavedGame) -> None:
        self._game = game
        self._names = names
        self._bots = bots
        self._saved = saved
        self._drawing = Drawing(language(), names)
        self._shared = bots.count(None) > 1
        self._at_keyboard: int | None = None
        self._events_printed = len(game.events(None))

    def play(self) -> None:
        game = self._game
        self._saved.write(game)
        out.print(say("cli.play.welcome", rules=describe_rules(game.rules)))
        try:
            while (seat := game.to_move) is not None:
                bot = self._bots[seat]
                if bot:
                    game.play(bot.choose(game.view(seat)))
                else:
                    self._take_turn(seat)
                self._saved.write(game)
                self._print_new_events()
        except (_Quit, EOFError, KeyboardInterrupt):
            self._saved.write(game)
            command = f'architects play --resume "{printable(self._saved.path)}"'
            tell("\n" + say("cli.play.saved", command=command))
            return
        points = [seat.points for seat in seat_stats(states_of(game))]
        out.print("", self._drawing.scores(game.wonders, points, game.winners))
        tell(say("cli.play.kept", path=printable(self._saved.path)))

    def _take_turn(self, seat: int) -> None:
        view = self._game.view(seat)
        # On a shared screen, do not show a peeked card until the player who saw it has the keyboard.
        has_secret = self._shared and seat in view.seen_by
        if has_secret and self._at_keyboard != seat:
            self._ask(say("cli.play.hand_over", who=self._names[seat]))
        self._at_keyboard = seat
        out.print()
        out.print(self._drawing.board(view))
        out.print()
        facts = facts_of(view, forecasts_of(view))
        out.print(_menu(view, facts))
        self._game.play(self._choose(view, facts, self._names[seat]))
        if has_secret:
            out.clear()

    def _choose(self, view: View, facts: dict[Move, list[Fact]], who: str) -> Move:
        """Ask for a move. A move that may lose the game at once must be typed twice to confirm it."""
        prompt = say("cli.play.prompt", who=who, count=len(facts))
        previous = None
        while True:
            move = _read_answer(view, self._ask(prompt))
            if move is not None:
                if move == previous or not (endings := warning(facts[move])):
                    return move
                for fact in endings:
                    out.print(fact.detail.render(language()), style="bold")
                out.print(say("cli.play.sure"))
            previous = move

    def _ask(self, prompt: str) -> str:
        answer = tidy(out.input(prompt, markup=False, emoji=False))
        if not sys.stdin.isatty():
            out.print()  # Piped input echoes no newline.
        if answer in ("q", "quit", "退出", "離開"):
            raise _Quit
        return answer

    def _print_new_events(self) -> None:
        reader = None if self._shared else self._bots.index(None)
        events = self._game.events(reader, self._events_printed)
        self._events_printed += len(events)
        for event in events:
            for line in describe_event(event, self._names):
                out.print(line.render(language()), style="bold" if event["type"] in ("battle", "end") else "")


def _read_answer(view: View, answer: str) -> Move | None:
    """Parse the typed move. For anything else, print a hint, help or an error, and return None."""
    numbered = {str(number): move for number, move in enumerate(view.legal_moves(), 1)}
    if answer in ("h", "hint", "提示"):
        _show_hint(view)
    elif answer in ("?", "help", "帮助", "幫助", "說明"):
        _show_effects(view)
    else:
        try:
            return read_move(view, numbered.get(answer, answer))
        except IllegalMove:
            out.print(say("cli.play.no_such_move", count=len(numbered)))
    return None


def _menu(view: View, facts: dict[Move, list[Fact]]) -> Grid:
    menu = Grid.grid(padding=(0, 2))
    menu.add_column(justify="right", style="bold")
    menu.add_column()
    menu.add_column(style="cyan")
    for number, move in enumerate(view.legal_moves(), 1):
        consequences = say("draw.list", items=[fact.text for fact in facts[move][:_FACTS_SHOWN]])
        menu.add_row(str(number), describe_move(move, view).render(language()), consequences)
    return menu


def _show_effects(view: View) -> None:
    held = [token for player in view.players for token in player.tokens]
    things = [f"token.{token}" for token in dict.fromkeys(view.row + held)]
    for thing in things + [f"wonder.{player.wonder}" for player in view.players]:
        out.print(say("cli.play.explained", name=Text(thing), effect=Text(f"{thing}.effect")))


def _show_hint(view: View) -> None:
    from architects.coach.hints import advise

    advice = advise(view)
    for move, chance in advice.chances.items():
        out.print(f"{chance:>5.0%}  {describe_move(move, view).render(language())}")
    for reason in advice.reasons:
        out.print(reason.text.render(language()))
