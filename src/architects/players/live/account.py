"""What a device is shown of its own player: name, face, devices, and who has come in or asks to."""

from functools import partial
from typing import TYPE_CHECKING, Any

from architects.locales import Text
from architects.players.live import sign_in_requests
from architects.players.live.service import PlayerService
from architects.players.model.device_labels import device_label
from architects.players.sql import devices, players
from architects.players.sql.schema import player_topic
from architects.server.errors import BadAccessToken
from architects.server.push.feed import Reading

if TYPE_CHECKING:
    from sqlalchemy import Connection


async def read_account(service: PlayerService, holder: str | None) -> Reading:
    """Raises `BadAccessToken` once the device is dropped, which closes its socket."""
    document = await service.context.database.read(partial(_account, service, holder))
    return Reading({player_topic(document["player"])}, lambda _: document)


def _account(service: PlayerService, holder: str | None, connection: "Connection") -> dict[str, Any]:
    if (me := players.with_holder(holder, connection)) is None:
        raise BadAccessToken(Text("player.bad_token"))
    player = players.with_id(me.id, connection)
    return {
        "player": me.id,
        "name": me.name,
        "face": me.face,
        "games": service.count_games([me.id], connection).get(me.id, 0),
        "is_blank": me.version == 1,  # Nothing was ever stored for them.
        "has_seen_key": player.has_seen_key,
        "is_helper": service.is_helper(me.id, connection),
        "is_public": service.context.site.is_public,
        "device": me.device,
        "devices": [
            _described(device.id, device) | {"seen_at": device.seen_at, "knows_key": device.knows_key}
            for device in devices.of_player(me.id, connection)
        ],
        "arrivals": [
            _described(each.device_id, each) for each in devices.arrivals_for(me.device, connection)
        ],
        "requests": [
            {"id": request.id, "label": device_label(request.user_agent).to_dict()}
            for request in sign_in_requests.for_player(service, me, connection)
        ],
    }


def _described(device_id: str, device: devices.Device | devices.Arrival) -> dict[str, Any]:
    label = device_label(device.user_agent).to_dict()
    return {"id": device_id, "label": label, "way_in": device.way_in, "created_at": device.created_at}
