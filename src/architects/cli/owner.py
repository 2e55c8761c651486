"""`architects owner`: print a one-time link that makes whoever opens it an owner of a private site."""

import time
from contextlib import closing
from functools import partial
from typing import Annotated

import typer

from architects.cli.console import say, tell
from architects.cli.environment import naming_variables, split_at_commas
from architects.cli.serve import DatabaseOption, option
from architects.hosting.database.default_path import default_database


def command(
    context: typer.Context,
    db: DatabaseOption = None,
    public_urls: Annotated[list[str] | None, option("public-url", "URL")] = None,
) -> None:
    import asyncio

    from architects.hosting.database.server_database import ServerDatabase
    from architects.hosting.listening import DEFAULT_PORT, LOOPBACK
    from architects.hosting.site import read_public_url
    from architects.members.sql import invitations

    with naming_variables(context, "public_urls"):
        urls = [read_public_url(url) for url in split_at_commas(public_urls)]
    with naming_variables(context, "db"):
        database = ServerDatabase(db or default_database(), create=False)
    with closing(database):
        secret = asyncio.run(database.run(partial(invitations.add_for_owner, time.time())))
    tell(say("owner.command.open", minutes=invitations.OWNER_LINK_SECONDS // 60))
    tell(invitations.link_to(urls[0] if urls else f"http://{LOOPBACK}:{DEFAULT_PORT}", secret))
    if not urls:
        tell(say("owner.command.address"))
