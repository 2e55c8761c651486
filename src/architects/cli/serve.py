"""`architects serve`: parses its options, and starts the server."""

import gc
import socket
import sys
from contextlib import ExitStack, closing
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from architects.cli.console import language, say, tell
from architects.cli.environment import (
    naming_variables,
    options_with_variables,
    split_at_commas,
    variables_behind,
)
from architects.cli.serve_messages import explain_privacy, greet, invitation_printer, open_browser
from architects.hosting.database.default_path import default_database
from architects.locales.typed_text import tidy

if TYPE_CHECKING:
    from architects.tables.live.bot_runner import BotFactory


class LogLevel(StrEnum):
    DEBUG = "debug"
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


option = options_with_variables("serve.help.")
DatabaseOption = Annotated[str | None, option("db", "PATH_OR_URL")]


def command(
    context: typer.Context,
    lan: Annotated[bool, option("lan")] = False,
    port: Annotated[int | None, option("port", "N")] = None,
    db: DatabaseOption = None,
    no_browser: Annotated[bool, option("no-browser")] = False,
    bots: Annotated[list[str] | None, option("bots", "FILE.py:CLASS")] = None,
    host: Annotated[str | None, option("host", "IP")] = None,
    public_urls: Annotated[list[str] | None, option("public-url", "URL")] = None,
    pocket_url: Annotated[str | None, option("pocket-url", "URL")] = None,
    names: Annotated[list[str] | None, option("allow-host", "NAME")] = None,
    proxies: Annotated[list[str] | None, option("proxy", "IP")] = None,
    limits: Annotated[list[str] | None, option("limit", "NAME=N")] = None,
    push_services: Annotated[list[str] | None, option("push-service", "URL")] = None,
    chat_url: Annotated[str | None, option("chat", "URL")] = None,
    chat_language: Annotated[str | None, option("chat-language", "LANGUAGE")] = None,
    chat_all_tables: Annotated[bool, option("chat-all-tables")] = False,
    public_metrics: Annotated[bool, option("public-metrics")] = False,
    private: Annotated[bool, option("private")] = False,
    log_level: Annotated[LogLevel | None, option("log-level", "LEVEL", case_sensitive=False)] = None,
) -> None:
    from architects.hosting.listening import EVERY_ADAPTER, LOOPBACK, listen
    from architects.hosting.logs import start_logging
    from architects.hosting.notifications.options import read_chat, read_chat_language
    from architects.hosting.phones.saved_choice import PhoneChoice
    from architects.hosting.single_instance import SingleInstance
    from architects.hosting.site import ServerSite, read_network, read_pocket_url, read_public_url
    from architects.notifications.model.push_services import read_push_service
    from architects.server.limits import Limits

    reading = partial(naming_variables, context)
    with reading("limits"):
        chosen_limits = Limits.parse(split_at_commas(limits))
    with reading("public_urls"):
        urls = [read_public_url(url) for url in split_at_commas(public_urls)]
    with reading("pocket_url"):
        pocket = read_pocket_url(pocket_url) if pocket_url else None
    with reading("proxies"):
        trusted = [read_network(proxy) for proxy in split_at_commas(proxies)]
    with reading("push_services"):
        named_services = [read_push_service(url) for url in split_at_commas(push_services)]
    with reading("chat_language"):
        posts_in = read_chat_language(chat_language or language())
    with reading("chat_url"):
        chat = read_chat(chat_url, posts_in, chat_all_tables or private) if chat_url else None
    other_names = [tidy(name) for name in split_at_commas(names)]
    # Typer has split the variable at spaces, which a path may contain.
    own_bots = (" " if variables_behind(context, "bots") else ",").join(bots or [])
    target = db or default_database()
    file = None if "://" in target else Path(target.strip()).expanduser().absolute()
    given_address = tidy(host).strip("[]") if host else EVERY_ADAPTER if lan else LOOPBACK if urls else None
    phones = PhoneChoice(
        file and Path(f"{file}.phones-on"), None if given_address is None else given_address != LOOPBACK
    )
    address = given_address or (EVERY_ADAPTER if phones.is_on() else LOOPBACK)

    with ExitStack() as cleanup:
        running = SingleInstance(file) if file and port is None else None
        if running:
            cleanup.callback(running.release)
            asks_for_more = any(
                [lan, bots, host, urls, names, proxies, limits, named_services, chat, public_metrics, private]
            )
            if (other := running.find_or_lock()) and not asks_for_more:
                tell(say("serve.already_running", address=other))
                if not no_browser:
                    open_browser(other)
                return
        with reading("host", "port"):
            listener = listen(address, port)
        site = ServerSite(
            address, listener.getsockname()[1], urls, other_names, public_metrics, pocket, private
        )
        if running:
            running.announce(site.local_address)
        start_logging(log_level or ("warning" if sys.stderr.isatty() else "info"))

        gc.disable()  # Collecting garbage during imports frees nothing, and costs 1/8 of the start-up time.
        from architects.app.features import Features
        from architects.hosting.application import create_server_app
        from architects.hosting.database.backups.restore_request import RestoreRequest
        from architects.hosting.database.server_database import ServerDatabase
        from architects.hosting.first_start.preparation import Preparation
        from architects.hosting.job_threads import ThreadedJobs
        from architects.hosting.notifications.sending import Destinations
        from architects.hosting.web_server import run
        from architects.server.context import Context

        with reading("bots"):
            offer = _bots_on_offer(own_bots)
        restore = RestoreRequest()
        on_lobby = invitation_printer(site) if lan else lambda table: None

        def serve(listener: socket.socket, browser: bool) -> None:
            preparation = Preparation()
            jobs = ThreadedJobs(chosen_limits, is_compiling=lambda: not preparation.is_complete)
            with reading("db"):
                database = ServerDatabase(target)
            with closing(database), closing(jobs), closing(preparation):
                features = Features(Context(database, chosen_limits, site, jobs=jobs), offer)
                features.tables.on_lobby = on_lobby
                preparation.start()
                explain_privacy(site, database, db)
                on_serving = partial(greet, site, preparation, port is not None, browser)
                app = create_server_app(features, site, preparation, Destinations(named_services, chat))
                run(app, listener, trusted, phones, restore, on_serving)

        serve(listener, browser=not no_browser)
        while restore.file:
            # Open the socket before restoring the backup, so that clients wait instead of being refused.
            listener = listen(site.host, site.port)
            restore.carry_out(target)
            serve(listener, browser=False)


def _bots_on_offer(own: str) -> "dict[str, BotFactory]":
    from architects.tables.live.bot_runner import shipped_bots

    offer = shipped_bots()
    if own:
        from architects.lab.bot_specs import read_entrants

        for entrant in read_entrants(own):
            offer[entrant.name] = partial(entrant.make, None)
    return offer
