"""Options that can be set by environment variables: `--log-level` by ARCHITECTS_LOG_LEVEL, and so on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import typer

from architects.cli.console import options_of
from architects.locales import Problem, Text


def options_with_variables(key_prefix: str) -> Callable[..., Any]:
    """Like `options_of`. Typer takes an empty variable as unset, and splits a list's variable at spaces."""
    option = options_of(key_prefix)
    return lambda name, metavar=None, **more: option(
        name, metavar, envvar=f"ARCHITECTS_{name.upper().replace('-', '_')}", **more
    )


def variables_behind(context: typer.Context, *parameters: str | None) -> list[str]:
    """The variables that these parameters of the command took their values from."""
    return [
        str(parameter.envvar)
        for parameter in context.command.params
        if parameter.name in parameters
        and (source := context.get_parameter_source(str(parameter.name)))
        and source.name == "ENVIRONMENT"
    ]


@contextmanager
def naming_variables(context: typer.Context, *parameters: str) -> Iterator[None]:
    """Add the variables behind these parameters to a `Problem`, since its reader never typed the option."""
    try:
        yield
    except Problem as problem:
        if variables := variables_behind(context, *parameters):
            raise Problem(Text("cli.in_variables", names=variables, cause=problem.text)) from None
        raise


def split_at_commas(values: list[str] | None) -> list[str]:
    return [item for value in values or [] for item in value.replace("，", ",").split(",") if item.strip()]
