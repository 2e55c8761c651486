"""Who may use each route of a private site. A route that is not listed here is closed to everybody.

A route is written as its method, or SOCKET, and its path without /api/v1. The route's own checks still apply.
"""

from enum import Enum, auto


class Open(Enum):
    TO_ANYONE = auto()
    BY_LINK = auto()  # The path holds an id or a ticket that cannot be guessed.
    BY_LIVE_LINK = auto()  # Likewise, while a member is behind that table or evening.
    TO_NEWCOMERS = auto()  # The body names a live link, or an invitation.
    TO_PLAYERS = auto()  # Guests too. A socket must check the token in its hello itself.
    TO_LEARNERS = auto()  # Members, and whoever sits at a teaching table of a member's club.
    TO_NOTE_TAKERS = auto()  # Members. A guest may keep only their place in the guided game.
    TO_MEMBERS = auto()
    TO_OWNERS = auto()
    WITH_PUBLIC_METRICS = auto()
    TO_NOBODY = auto()


_ROUTES: dict[Open, list[str]] = {
    Open.TO_ANYONE: [
        "GET /static/{version}/{name:path}",
        "GET /favicon.ico",
        "GET /icons/{name}.png",
        "GET /manifest.{language}.json",
        "GET /service-worker.js",
        "GET /healthz",
        "GET /server",
        "GET /preparation",
        "GET /take-home/qr.svg",
        "GET /codes/{code}",
        "POST /notifications/renew",  # Its body proves that it holds a stored subscription.
        # Signing in.
        "POST /players/sign-in",
        "POST /players/check",
        "POST /players/links/look",
        "POST /players/links/use",
        "POST /players/requests",
        "POST /players/requests/withdraw",
        "SOCKET /players/requests/socket",
        "SOCKET /computer/requests/socket",
        "POST /invitations/look",
        "POST /invitations/sign-in",
    ],
    Open.BY_LINK: [
        "GET /tables/{table}",
        "GET /tables/{table}/invite",
        "GET /tables/{table}/qr.svg",
        "GET /tables/{table}/challenge",
        "GET /tables/{table}/recap",
        # Starting a game needs a member, however it comes about: see `MemberService.require_sponsor`.
        "POST /tables/{table}/commands",
        "SOCKET /tables/{table}/socket",
        "GET /games/{game}/record",
        "GET /player-files/{ticket}",
        "GET /clubs/{club}",
        "GET /clubs/{club}/people/{person}",
        "GET /clubs/{club}/results.csv",
        "GET /clubs/{club}/ladder.csv",
        "GET /evenings/{evening}",
        "GET /evenings/{evening}/invite",
        "GET /evenings/{evening}/qr.svg",
        "GET /evenings/{evening}/results.csv",
        "GET /evenings/{evening}/standings.csv",
        "SOCKET /evenings/{evening}/socket",
        "SOCKET /evenings/{evening}/scores/socket",
        "GET /classrooms/{classroom}/invite",
        "GET /classrooms/{classroom}/qr.svg",
        "POST /classrooms/{classroom}/commands",
        "POST /classrooms/{classroom}/pairings",
        "POST /classrooms/{classroom}/answers",
        "SOCKET /classrooms/{classroom}/socket",
    ],
    Open.BY_LIVE_LINK: [
        "POST /tables/{table}/seats",
        "POST /tables/{table}/claims",
        "POST /evenings/{evening}/checkins",
        "POST /evenings/{evening}/seat",
        # An organiser's commands need a member: see `gate.py`.
        "POST /evenings/{evening}/commands",
        "POST /clubs/{club}/commands",
    ],
    Open.TO_NEWCOMERS: ["POST /players"],
    Open.TO_PLAYERS: [
        "GET /me/role",
        "POST /invitations/accept",
        # Their name, key and devices.
        "GET /me/account",
        "POST /me/account",
        "SOCKET /me/account/socket",
        "POST /me/key",
        "POST /me/key/check",
        "POST /me/link",
        "POST /me/link/end",
        "POST /me/devices/{device}/drop",
        "POST /me/arrivals",
        "POST /me/requests",
        "POST /me/merge",
        "POST /me/delete",
        # Their seats.
        "GET /me/home",
        "POST /me/seats",
        "GET /me/tables",
        "POST /me/tables/{table}",
        "SOCKET /me/tables/socket",
        "GET /me/people",
        "POST /me/invitations/{table}",
        "GET /clubs",
        "POST /score",  # It adds up a game at a club's evening.
        "GET /guide",  # It is worked out once, for everybody.
        "GET /me/notifications",
        "POST /me/notifications/key",
        "POST /me/notifications/on",
        "POST /me/notifications/off",
        "POST /me/notifications/test",
        # What is stored of them already.
        "GET /me",
        "GET /me/page",
        "GET /me/form",
        "GET /me/opponents",
        "GET /me/games/{game}",
        "GET /me/notes/{kind}",
        "GET /me/export",
        "GET /me/export/link",
    ],
    Open.TO_LEARNERS: ["GET /tables/{table}/hint"],
    Open.TO_NOTE_TAKERS: ["POST /me/notes"],
    Open.TO_MEMBERS: [
        "POST /tables",
        "POST /tables/{table}/invitations",
        "POST /analysis/table",
        "POST /games/{game}/practice",
        "POST /classrooms",
        "POST /clubs",
        "POST /clubs/{club}/evenings",
        "POST /clubs/{club}/lists",
        "GET /deal",
        "POST /deal/tries",
        "POST /deal/levels",
        "POST /deal/levels/{level}",
        "GET /challenges",
        "POST /challenges/{challenge}",
        # The coach.
        "GET /games/{game}/review",
        "GET /puzzles",
        "GET /puzzles/daily/{day}",
        "GET /puzzles/{theme}/{number}",
        "GET /me/puzzles",
        "GET /me/puzzles/next",
        "POST /me/puzzles/answers",
        "POST /me/puzzles/forget",
        "POST /me/lessons",
        "POST /analysis/position",
        "POST /analysis/move",
        "POST /analysis/evaluation",
        "POST /analysis/reason",
        "POST /editor/sketch",
        "POST /editor/position",
        "GET /replays/{game}",
        # Bringing games and studies in.
        "POST /replays",
        "POST /entry/question",
        "POST /entry/list",
        "POST /entry/position",
        "POST /entry/record",
        "POST /me/plays",
        "POST /me/plays/read",
        "GET /me/plays/names",
        "POST /me/import",
        "POST /me/move-in",
    ],
    Open.TO_OWNERS: [
        "GET /owner",
        "POST /owner/invitations",
        "POST /owner/invitations/{invitation}/revoke",
        "POST /owner/roles",
        "POST /owner/clubs/{club}",
        "GET /owner/backups",
        "POST /owner/backups",
        # Letting in a player who has lost their key.
        "GET /computer/requests",
        "GET /computer/requests/{place}/players",
        "POST /computer/requests",
    ],
    # Behind a proxy on the same machine, any visitor may seem to be at the server's own computer.
    Open.WITH_PUBLIC_METRICS: ["GET /metrics"],
    Open.TO_NOBODY: [
        "GET /computer/players",
        "POST /computer/players/{player}/sign-in",
        "POST /computer/players/{player}/trust",
        "GET /computer/phones",
        "POST /computer/phones",
        "GET /computer/qr.svg",
        "POST /computer/quit",
        "GET /computer/backups",
        "POST /computer/backups",
        "POST /computer/backups/daily",
        "POST /computer/backups/accept-loss",
        "POST /computer/backups/files",
        "GET /computer/backups/{name}",
        "POST /computer/backups/{name}/restore",
        "POST /clubs/{club}/recover",
    ],
}

ROUTE_ACCESS = {route: access for access, routes in _ROUTES.items() for route in routes}


def route_name(method: str | None, path: str) -> str:
    """`method` is None for a WebSocket."""
    return f"{'GET' if method == 'HEAD' else method or 'SOCKET'} {path.removeprefix('/api/v1')}"
