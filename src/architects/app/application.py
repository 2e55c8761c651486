"""Builds the ASGI app from the features' routes. `hosting/application.py` adds what a real server needs."""

from collections.abc import Sequence

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.params import Depends
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from architects.app import routes
from architects.app.body_limits import BodyLimits
from architects.app.features import Features
from architects.classrooms.routes import classrooms
from architects.clubs.routes import clubs, downloads, evenings, sign_up_lists
from architects.locales import Problem, Text
from architects.notifications.routes import notifications
from architects.players.routes import account, own_computer, players
from architects.profiles.routes import (
    challenges,
    deal,
    invitations,
    move_in,
    my_file,
    my_games,
    my_home,
    my_notes,
    my_puzzles,
    plays,
)
from architects.server.json_body import malformed
from architects.server.rate_limits import Throttle
from architects.server.responses import Json, record_refusal, refusal
from architects.study.routes import analysis, enter_game, guide, puzzles, records, replays, reviews, score_pad
from architects.tables.routes import invite, mine, practice, recap, socket, tables

ROUTE_MODULES = [
    routes,
    *(players, account, own_computer),
    *(my_games, my_home, plays, invitations),
    *(my_puzzles, my_notes, my_file, move_in),
    *(deal, challenges),
    notifications,
    *(tables, mine, socket, invite, practice, recap),
    *(clubs, evenings, downloads, sign_up_lists),
    classrooms,
    *(analysis, enter_game, guide, puzzles, records, replays, reviews, score_pad),
]


def create_app(features: Features, checks: Sequence[Depends] = ()) -> FastAPI:
    """Every route passes `checks` first, also one that is added to the application later."""
    # Turn off FastAPI's docs pages, which load scripts from another host, and its trailing-slash redirects,
    # which lose the URL prefix when the app is served under a sub-path.
    app = FastAPI(
        lifespan=lambda _: features.running(), openapi_url=None, redirect_slashes=False, dependencies=checks
    )
    state, context = app.state, features.context
    state.context, state.site, state.throttle = context, context.site, Throttle(context.limits)
    state.tables, state.clubs, state.reviews = features.tables, features.clubs, features.reviews
    state.players = features.players
    state.background_study = features.background_study
    state.lessons, state.player_files = features.lessons, features.player_files
    state.notifications = features.notifications
    state.deals, state.classrooms = features.deals, features.classrooms
    for module in ROUTE_MODULES:
        app.include_router(module.router)
    app.add_middleware(BodyLimits, limits=context.limits)

    @app.exception_handler(Problem)
    async def refuse(_: Request, problem: Problem) -> Response:
        return refusal(problem)

    @app.exception_handler(ValidationError)
    @app.exception_handler(RequestValidationError)
    async def refuse_malformed(_: Request, error: ValidationError | RequestValidationError) -> Response:
        return refusal(malformed(error.errors()))

    app.exception_handler(HTTPException)(refuse_unknown_route)
    return app


async def refuse_unknown_route(_: Request, error: HTTPException) -> Response:
    body = {"error": record_refusal(Problem(Text("request.unknown_route")))}
    return Json(body, error.status_code, error.headers)
