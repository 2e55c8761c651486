"""Terminal helpers: the language, progress bars, and printing (results to stdout, messages to stderr)."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from rich.console import Console
from typer import Option

from architects.cores import usable_cores
from architects.locales import LANGUAGES, Param, Problem, Text, find_language
from architects.locales.setting import LANGUAGE_VARIABLE, chosen_language
from architects.locales.typed_text import quoted

if TYPE_CHECKING:
    from rich.progress import Progress

# Rich's markup and highlighting are off, so that text from users is printed as it is.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)

_MOST_WORKERS = 61  # The most worker processes that Windows allows.

language = chosen_language


def choose_language(name: str) -> None:
    if not find_language(name):
        raise Problem(Text("cli.unknown_language", name=quoted(name), known=LANGUAGES))
    os.environ[LANGUAGE_VARIABLE] = name  # Worker processes inherit the environment.


def say(key: str, /, **params: Param) -> str:
    return Text(key, **params).render(language())


def tell(line: str | Text, console: Console = out) -> None:
    """Print a line without inserting line breaks, so that a path or a link in it can be copied."""
    console.print(line if isinstance(line, str) else line.render(language()), soft_wrap=True)


warn = partial(tell, console=err)


def options_of(key_prefix: str, **shared: Any) -> Callable[..., Any]:
    """Return a factory of Typer options. An option's help text has the message key `key_prefix + name`."""
    return lambda name, metavar=None, **more: Option(
        f"--{name}", metavar=metavar, help=say(key_prefix + name), **shared, **more
    )


def check_range(option: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        low, high = (
            f"{limit:f}".rstrip("0") if isinstance(limit, float) else f"{limit:,}" for limit in (least, most)
        )
        raise Problem(Text("cli.out_of_range", option=option, least=low, most=high))


def count_workers(asked: int | None) -> int:
    """The validated `--workers`. The default is one for each core."""
    workers = min(usable_cores(), _MOST_WORKERS) if asked is None else asked
    check_range("workers", workers, 1, _MOST_WORKERS)
    return workers


def progress() -> "Progress":
    """Progress bars on stderr. They are erased at the end, and hidden unless stderr is a terminal."""
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn())
    return Progress(
        *columns,
        TimeRemainingColumn(),
        console=err,
        transient=True,
        disable=not err.is_terminal,
        redirect_stdout=out.is_terminal,
    )


@contextmanager
def compiling_notice() -> Iterator[None]:
    """Print a "compiling" notice on the terminal if Numba starts compiling inside the `with` block."""
    from architects.jit.compiling import on_compiling

    def announce() -> None:
        if err.is_terminal:
            err.print(say("cli.compiling"), style="dim")

    with on_compiling(announce):
        yield
