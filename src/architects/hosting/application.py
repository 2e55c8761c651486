"""Adds the hosting parts to the application: static files, middleware and the owner's admin routes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from architects.app.application import create_app, refuse_unknown_route
from architects.app.features import Features
from architects.hosting import health_routes
from architects.hosting.database import backup_routes, owner_routes
from architects.hosting.first_start import routes as first_start_routes
from architects.hosting.first_start.preparation import Preparation
from architects.hosting.guard import Guard
from architects.hosting.notifications.sending import Destinations, sending
from architects.hosting.page import routes as page_routes
from architects.hosting.page.assets import AssetWatcher
from architects.hosting.phones import routes as phone_routes
from architects.hosting.site import ServerSite
from architects.members.live.service import MemberService
from architects.members.routes import joining, owner
from architects.members.routes.gate import GATE

ROUTE_MODULES = [page_routes, first_start_routes, phone_routes, backup_routes, health_routes]
PRIVATE_ROUTE_MODULES = [joining, owner, owner_routes]


def create_server_app(
    features: Features, site: ServerSite, preparation: Preparation, destinations: Destinations
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with sending(features.notifications, destinations), features.running():
            yield

    app = create_app(features, [GATE] if site.is_private else [])
    app.state.members = MemberService(
        features.context, features.players, features.tables, features.background_study
    )
    app.router.lifespan_context = lifespan
    app.state.database, app.state.preparation = features.context.database, preparation
    app.state.assets = AssetWatcher()
    for module in ROUTE_MODULES + (PRIVATE_ROUTE_MODULES if site.is_private else []):
        app.include_router(module.router)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=4)
    app.add_middleware(Guard, site=site, throttle=app.state.throttle)

    @app.exception_handler(HTTPException)
    async def show_page_or_refuse(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404 and (shown := await asyncio.to_thread(page_routes.page, request)):
            return shown
        return await refuse_unknown_route(request, error)

    return app
