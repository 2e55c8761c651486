"""What an organiser writes for the whole club: its next date and notice, and its names for the tokens."""

from collections import Counter
from datetime import date

from architects.clubs.model import limits
from architects.clubs.model.club import Club
from architects.clubs.model.commands import LONGEST_TEXT, NameTokens, SetNotice
from architects.game.names import TOKENS
from architects.locales import LANGUAGES, Problem, Text
from architects.server.player_names import clean_name, lookalike_key


def set_notice(club: Club, command: SetNotice) -> None:
    try:
        club.next_date = date.fromisoformat(command.next_date).isoformat() if command.next_date else None
    except ValueError:
        raise Problem(Text("request.malformed", field="next_date")) from None
    club.notice = "\n".join(filter(None, map(_cleaned, command.notice.splitlines())))
    if len(club.notice) > limits.NOTICE:
        raise Problem(Text("club.notice_long", most=limits.NOTICE))


def name_tokens(club: Club, command: NameTokens) -> None:
    """The names hold in every language, since the box on the table is printed in one."""
    if not command.names.keys() <= set(TOKENS):
        raise Problem(Text("request.malformed", field="names"))
    names = {token: name for token, typed in command.names.items() if (name := _cleaned(typed))}
    for name in names.values():
        if len(name) > limits.TOKEN_NAME:
            raise Problem(
                Text("club.token_name_long", name=name[: limits.TOKEN_NAME], most=limits.TOKEN_NAME)
            )
    for language in LANGUAGES:
        shown = (names.get(token) or Text(f"token.{token}").render(language) for token in TOKENS)
        uses = Counter(map(lookalike_key, shown))
        for name in names.values():
            if uses[lookalike_key(name)] > 1:
                raise Problem(Text("club.token_name_twice", name=name))
    club.token_names = names


def _cleaned(typed: str) -> str:
    return clean_name(typed, LONGEST_TEXT) if lookalike_key(typed) else ""
