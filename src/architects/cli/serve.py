"""`architects serve`: its options, starting the server, and the addresses and QR codes that it prints."""

import contextlib
import gc
import logging
import os
import sys
import threading
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from architects.cli.console import err, out, say
from architects.locales.user_text import tidy

if TYPE_CHECKING:
    from architects.tables.live.bot_runner import BotFactory
    from architects.tables.live.preparation import Preparation
    from architects.tables.model.table import Table
    from architects.web.origins import Site


class LogLevel(StrEnum):
    DEBUG = "debug"
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


def option(name: str, metavar: str | None = None, **more: Any) -> Any:
    return Option(f"--{name}", metavar=metavar, help=say(f"serve.help.{name}"), **more)


def command(
    lan: Annotated[bool, option("lan")] = False,
    port: Annotated[int | None, option("port", "N")] = None,
    db: Annotated[str | None, option("db", "PATH_OR_URL", envvar="ARCHITECTS_DB")] = None,
    no_browser: Annotated[bool, option("no-browser")] = False,
    bots: Annotated[list[str] | None, option("bots", "FILE.py:CLASS")] = None,
    host: Annotated[str | None, option("host", "IP")] = None,
    public_urls: Annotated[list[str] | None, option("public-url", "URL")] = None,
    names: Annotated[list[str] | None, option("allow-host", "NAME")] = None,
    proxies: Annotated[list[str] | None, option("proxy", "IP")] = None,
    limits: Annotated[list[str] | None, option("limit", "NAME=N")] = None,
    public_metrics: Annotated[bool, option("public-metrics")] = False,
    log_level: Annotated[LogLevel | None, option("log-level", "LEVEL", case_sensitive=False)] = None,
) -> None:
    from architects.tables.limits import Limits
    from architects.web.listening import EVERY_ADAPTER, LOOPBACK, listen
    from architects.web.logs import start_logging
    from architects.web.origins import Site, read_network, read_origin
    from architects.web.running_server import RunningServer

    chosen_limits = Limits.parse(limits or [])
    origins = [read_origin(url) for url in public_urls or []]
    trusted = [read_network(proxy) for proxy in proxies or []]
    other_names = [tidy(name) for name in names or []]
    target = db or default_database()
    file = None if "://" in target else Path(target.strip()).expanduser().absolute()
    phones_memory = file and Path(f"{file}.phones-on")
    phones_on = lan or (phones_memory and not origins and os.path.exists(phones_memory))  # noqa: PTH110 (It never raises.)
    address = tidy(host).strip("[]") if host else EVERY_ADAPTER if phones_on else LOOPBACK

    with contextlib.ExitStack() as cleanup:
        running = RunningServer(file) if file and port is None else None
        if running:
            cleanup.callback(running.release)
            asks_for_more = any([lan, bots, host, origins, names, proxies, limits, public_metrics])
            if (other := running.find_or_become()) and not asks_for_more:
                _tell(say("serve.already_running", address=other))
                if not no_browser:
                    _open_browser(other)
                return
        listener = listen(address, port)
        site = Site(address, listener.getsockname()[1], origins, other_names, public_metrics)
        if running:
            running.announce(site.local_address)
        start_logging(log_level or ("warning" if sys.stderr.isatty() else "info"))

        gc.disable()  # Collecting while modules load frees nothing, and is an eighth of the start-up.
        from architects.storage.database import Database

        database = cleanup.enter_context(contextlib.closing(Database(target)))
        from architects.tables.live.service import TableService
        from architects.web.server import run

        service = TableService(database, _bots_on_offer(bots or []), chosen_limits)
        preparation = cleanup.enter_context(contextlib.closing(service.preparation))
        preparation.start()
        if lan:
            service.on_lobby = _invitation_printer(site)
        greet = partial(_greet, site, preparation, chose_port=port is not None, browser=not no_browser)
        run(service, site, listener, trusted, phones_memory, greet)


def _greet(site: "Site", preparation: "Preparation", chose_port: bool, browser: bool) -> None:
    from architects.web.listening import DEFAULT_PORT

    def when_prepared() -> None:
        if preparation.wait():
            _show_addresses(site)

    if not chose_port and site.port != DEFAULT_PORT:
        _tell(say("serve.other_port", usual=DEFAULT_PORT, port=site.port))
    if preparation.is_complete:
        _show_addresses(site)
    else:
        _tell(say("serve.preparing", address=site.local_address))
        threading.Thread(target=when_prepared, daemon=True).start()
    if browser:
        threading.Thread(target=_open_browser, args=[site.local_address], daemon=True).start()


def _invitation_printer(site: "Site") -> "Callable[[Table], None]":
    from architects.web.logs import BackgroundHandler

    terminal = BackgroundHandler(lambda record: _show_invitation(vars(record)["table"], site))
    return lambda table: terminal.emit(logging.makeLogRecord({"table": table}))


def default_database() -> str:
    import platformdirs

    return str(Path(platformdirs.user_data_dir("architects", appauthor=False), "architects.db"))


def _bots_on_offer(own: list[str]) -> "dict[str, BotFactory]":
    from architects.tables.live.bot_runner import shipped_bots

    offer = shipped_bots()
    if own:
        from architects.lab.bot_specs import read_entrants

        for entrant in read_entrants(",".join(own)):
            offer[entrant.name] = partial(entrant.make, None)
    return offer


def _show_addresses(site: "Site") -> None:
    _tell(say("serve.ready", address=site.local_address))
    addresses = site.addresses()
    if addresses:
        best, *others = addresses
        _show_qr(f"{best}/join")
        _tell(say("serve.join_at", address=f"{best}/join"))
        if others:
            _tell(say("serve.other_addresses", addresses=[f"{a} {addresses[a]}".strip() for a in others]))
    else:
        _tell(say("serve.no_network" if site.is_shared else "serve.this_computer_only"))
    _tell(say("serve.how_to_stop"))


def _show_invitation(table: "Table", site: "Site") -> None:
    from architects.web.routes.invite import link_to

    link = link_to(table, site)
    _show_qr(link)
    _tell(say("serve.table_opened", code=table.code or "", link=link))


def _show_qr(link: str) -> None:
    """In black on white, whatever the terminal's colours: not every phone reads an inverted code."""
    import segno

    rows = [list(row) for row in segno.make_qr(link, error="l").matrix_iter(border=2)]
    rows.append([0] * len(rows[0]))
    for upper, lower in zip(rows[::2], rows[1::2], strict=False):
        line = "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        out.print(line, style="#000000 on #ffffff", soft_wrap=True)


def _tell(line: str) -> None:
    out.print(line, soft_wrap=True)


def _open_browser(address: str) -> None:
    import webbrowser

    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys():
        return  # A text browser would take over the terminal, and cannot run the page.
    if not webbrowser.open(address):
        err.print(say("serve.no_browser"), soft_wrap=True)
