"""Prints the addresses and QR codes for `architects serve`, and opens the browser."""

import asyncio
import logging
import os
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from architects.cli.console import out, say, tell, warn

if TYPE_CHECKING:
    from architects.hosting.first_start.preparation import Preparation
    from architects.hosting.site import ServerSite
    from architects.server.database.database import Database
    from architects.tables.model.table import Table


def greet(site: "ServerSite", preparation: "Preparation", chose_port: bool, browser: bool) -> None:
    from architects.hosting.listening import DEFAULT_PORT

    def when_prepared() -> None:
        if preparation.wait():
            _show_addresses(site)

    if not chose_port and site.port != DEFAULT_PORT:
        tell(say("serve.other_port", usual=DEFAULT_PORT, port=site.port))
    if preparation.is_complete:
        _show_addresses(site)
    else:
        tell(say("serve.preparing", address=site.local_address))
        threading.Thread(target=when_prepared, daemon=True).start()
    if browser:
        threading.Thread(target=open_browser, args=[site.local_address], daemon=True).start()


def explain_privacy(site: "ServerSite", database: "Database", db_option: str | None) -> None:
    """Say how to get a private site its owner, or warn that a site which has one is open to everybody."""
    from architects.members.sql import members

    has_owner = bool(asyncio.run(database.read(partial(members.with_role, ["owner"]))))
    if site.is_private and not has_owner:
        # A database's URL may hold a password, so the reader must fill it in.
        db = f' --db "{database.path or "…"}"' if db_option else ""
        tell(say("serve.no_owner", command=f"architects owner{db} --public-url {site.address_for(None)}"))
    elif has_owner and not site.is_private:
        warn(say("serve.private_no_more"))


def invitation_printer(site: "ServerSite") -> "Callable[[Table], None]":
    from architects.hosting.logs import BackgroundHandler

    terminal = BackgroundHandler(lambda record: _show_invitation(vars(record)["table"], site))
    return lambda table: terminal.emit(logging.makeLogRecord({"table": table}))


def _show_addresses(site: "ServerSite") -> None:
    tell(say("serve.ready", address=site.local_address))
    addresses = site.addresses()
    if addresses:
        best, *others = addresses
        _show_qr(f"{best}/join")
        tell(say("serve.join_at", address=f"{best}/join"))
        if others:
            tell(say("serve.other_addresses", addresses=[f"{a} {addresses[a]}".strip() for a in others]))
    else:
        tell(say("serve.no_network" if site.is_shared else "serve.this_computer_only"))
    tell(say("serve.how_to_stop"))


def _show_invitation(table: "Table", site: "ServerSite") -> None:
    from architects.tables.routes.invite import link_to

    link = link_to(table, site)
    _show_qr(link)
    tell(say("serve.table_opened", code=table.code or "", link=link))


def _show_qr(link: str) -> None:
    """Print a QR code in black on white, since some phones cannot scan an inverted code."""
    import segno

    rows = [list(row) for row in segno.make_qr(link, error="l").matrix_iter(border=2)]
    rows.append([0] * len(rows[0]))
    for upper, lower in zip(rows[::2], rows[1::2], strict=False):
        line = "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        out.print(line, style="#000000 on #ffffff", soft_wrap=True)


def open_browser(address: str) -> None:
    import webbrowser

    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys():
        return  # With no display, a text browser would take over the terminal, and could not run the page.
    if not webbrowser.open(address):
        warn(say("serve.no_browser"))
