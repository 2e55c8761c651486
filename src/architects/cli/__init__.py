"""The `architects` command, with a module for each subcommand. Only the commands and flags are public."""

import io
import sys
from importlib import import_module

import typer

from architects.cli.arguments import explain, tidy_arguments
from architects.cli.console import choose_language, say, warn
from architects.locales import LANGUAGES, Problem

COMMANDS = (
    "serve",
    "play",
    "replay",
    "simulate",
    "rank",
    "review",
    "evaluate",
    "train",
    "owner",
    "rescue",
    "backup",
    "restore",
)


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal keeps its own encoding. Piped output is UTF-8 on every system.
            is_piped_output = stream is not sys.stdin and not stream.isatty()
            stream.reconfigure(encoding="utf-8" if is_piped_output else None, errors="replace")
    sys.exit(run(sys.argv[1:]))


def run(given: list[str]) -> int:
    """Run a command line and return its exit status. A user's mistake is printed as one line on stderr."""
    try:
        arguments, chosen = tidy_arguments(given, COMMANDS)
        if chosen is not None:
            choose_language(chosen)
        return int(_app()(arguments, prog_name="architects", standalone_mode=False) or 0)
    except Problem as problem:
        warn(problem.text)
        return 1
    except typer.TyperException as error:
        warn(explain(error))
        return error.exit_code
    except (typer.Abort, KeyboardInterrupt):
        return 130


def _app() -> typer.Typer:
    # The app is built after the language is chosen, because the help is translated too.
    app = typer.Typer(
        help=say("cli.help"),
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    @app.callback()
    def options(
        lang: str = typer.Option(
            "", metavar="|".join(LANGUAGES), show_default=False, help=say("cli.help.lang")
        ),
        version: bool = typer.Option(False, "--version", callback=_version, help=say("cli.help.version")),
    ) -> None:
        """Declare the global options for the help page. `run` has already removed `--lang`."""

    for name in COMMANDS:
        app.command(name, help=say(f"cli.help.{name}"))(import_module(f"{__name__}.{name}").command)
    return app


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("seven-wonders-architects"))
        raise typer.Exit
