"""Normalises a command line, and translates the parser's errors into the user's language."""

from collections.abc import Sequence
from typing import cast

import typer

from architects.cli.console import say
from architects.cli.environment import variables_behind
from architects.locales import Problem, Text
from architects.locales.typed_text import printable, quoted, tidy


def tidy_arguments(given: Sequence[str], commands: Sequence[str]) -> tuple[list[str], str | None]:
    """Return the normalised arguments, and the value of `--lang`, which is accepted in any position."""
    arguments: list[str] = []
    language = None
    words = iter(given)
    for word in words:
        option, equals, value = word.partition("=") if word.startswith("--") else ("", "", word)
        if option == "--lang":
            language = value if equals else next(words, "")
        elif tidy(value).removeprefix("-").isdecimal():  # A Chinese keyboard types full-width digits.
            arguments.append(option + equals + tidy(value))
        else:
            arguments.append(word)

    first = tidy(arguments[0]) if arguments else ""
    if first in commands:
        arguments[0] = first
    elif not first or (first.startswith("-") and first not in ("-h", "--help", "--version")):
        arguments.insert(0, commands[0])
    elif not first.startswith("-"):
        raise Problem(Text("cli.unknown_command", name=quoted(arguments[0]), known=commands))
    return arguments, language


def explain(error: typer.TyperException) -> str:
    """The parser's error as one line, in the user's language."""
    # Typer exports few of its error classes, so they are recognised by their attributes.
    if hasattr(error, "possibilities"):
        return say("cli.unknown_option", name=quoted(getattr(error, "option_name", "")))
    if hasattr(error, "option_name"):
        return say("cli.option_value", name=error.option_name)
    if isinstance(error, typer.BadParameter) and error.param is not None:
        variables = variables_behind(cast(typer.Context, error.ctx), error.param.name) if error.ctx else []
        name = (
            variables[0] if variables else error.param.get_error_hint().replace("'", "").partition(" (env")[0]
        )
        if not error.message:
            return say("cli.missing", name=name)
        if error.param.bare_type() == "int":
            return say("cli.not_a_number", name=name)
        if error.param.bare_type() == "float":
            return say("cli.not_a_decimal", name=name)
        if error.param.bare_type() == "bool":
            return say("cli.not_a_switch", name=name)
        return say("cli.bad_value", name=name, cause=printable(error.message))
    return say("cli.bad_usage", cause=printable(error.format_message()))
