"""Reads a pasted sign-up list for a club's organiser to confirm. Nothing is stored."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from architects.clubs.model import roster
from architects.clubs.model.caller import require_organiser
from architects.clubs.sign_up_lists import Members, read_list
from architects.clubs.sql import loading
from architects.players.live.access import Access
from architects.server.dependencies import AccessToken, ContextDep, ThrottleDep
from architects.server.fields import StrictModel
from architects.server.json_body import read_body
from architects.server.rate_limits import REPLAY_COST
from architects.server.request_jobs import run_job
from architects.server.responses import Json

router = APIRouter(prefix="/api/v1/clubs")


class PastedList(StrictModel):
    text: Annotated[str, Field(max_length=100_000)]


@router.post("/{club}/lists")
async def read(
    club: str,
    request: Request,
    context: ContextDep,
    throttle: ThrottleDep,
    access_token: AccessToken,
    explain: bool = False,
) -> Response:
    """Finds the names in a pasted list. `explain` (not public API) returns each line's text and status."""
    pasted = await read_body(request, PastedList)
    throttle.requests.of(request.scope).spend(REPLAY_COST)
    stored = await context.database.read(partial(loading.load, club))
    newest = await context.database.read(partial(loading.newest_evening, stored))
    require_organiser(stored, newest, await Access(context).holder(access_token, club))
    members = Members({known: stored.name_of(person) for known, person in roster.by_any_name(stored).items()})
    entries = await run_job(request, partial(read_list, pasted.text, members))
    if explain:
        return Json({"entries": [entry._asdict() for entry in entries]})
    people = [
        {"name": each.name, "ticked": each.status == "coming"} for each in entries if each.status != "other"
    ]
    return Json({"people": people})
