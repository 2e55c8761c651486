"""Writes the page's types of the protocol from the server's models: python -m scripts.protocol_types"""

import json
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from architects.clubs.model import evening_messages, messages
from architects.clubs.model.commands import ClubCommand
from architects.clubs.model.evening_commands import CheckIn, EveningCommand, NewEvening
from architects.profiles.model.challenge_page import Attempt, ChallengesPage
from architects.profiles.model.deal_page import DealPage
from architects.profiles.model.home import Home
from architects.profiles.model.my_page import MyGames, MyOpponents, MyPage
from architects.tables.model.messages import OpenTables, People, ServerMessage

TARGET = Path(__file__).parents[1] / "src" / "architects" / "page" / "kit" / "server" / "protocol.d.ts"
CLUB_TARGET = TARGET.with_name("club-protocol.d.ts")
MY_TARGET = TARGET.with_name("my-protocol.d.ts")

_HEAD = """\
/** What the server sends. Do not edit: `python -m scripts.protocol_types` writes it from messages.py. */

import type {{ {opaque} }} from "./game-types.js";

export type * from "./game-types.js";
"""
_CLUB_HEAD = """\
/** What the server sends and accepts about clubs. Written by `python -m scripts.protocol_types`. */
"""
_MY_HEAD = """\
/** What the server sends about a player's results. Written by `python -m scripts.protocol_types`. */
"""
_PLAIN = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}


def declarations() -> str:
    """An interface for each model. What the models pass on unread is described by hand."""
    models = TypeAdapter(ServerMessage | OpenTables | People).json_schema(mode="serialization")["$defs"]
    opaque = [name for name, model in models.items() if model.get("additionalProperties") is True]
    parts = [_HEAD.format(opaque=", ".join(opaque))]
    for name, model in models.items():
        if "properties" in model:
            parts.append(_interface(name, model, required=model["properties"]))
        elif name not in opaque:
            parts.append(f"export type {name} = {_type(model)};\n")
    # The page has `Settings` of its own: the player's.
    return re.sub(r"\bSettings\b", "TableSettings", "\n".join(parts))


def club_declarations() -> str:
    accepted = TypeAdapter(NewEvening | CheckIn | ClubCommand | EveningCommand).json_schema()["$defs"]
    models = (
        TypeAdapter(messages.Answer | evening_messages.Answer).json_schema(mode="serialization")["$defs"]
        | accepted
    )
    interfaces = [_interface(name, model, model.get("required", ())) for name, model in models.items()]
    return "\n".join([_CLUB_HEAD, *interfaces])


def my_declarations() -> str:
    models = TypeAdapter(
        Home | MyPage | MyGames | MyOpponents | DealPage | ChallengesPage | Attempt
    ).json_schema(mode="serialization")["$defs"]
    return "\n".join(
        [_MY_HEAD, *(_interface(name, each, each["properties"]) for name, each in models.items())]
    )


def _interface(name: str, model: dict[str, Any], required: Collection[str]) -> str:
    fields = "".join(
        f"  {field}{'' if field in required else '?'}: {_type(schema)};\n"
        for field, schema in model["properties"].items()
    )
    return f"export interface {name} {{\n{fields}}}\n"


def _type(schema: dict[str, Any]) -> str:
    match schema:
        case {"$ref": reference}:
            return str(reference.rpartition("/")[2])
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": choices}:
            return " | ".join(dict.fromkeys(map(_type, choices)))
        case {"items": items}:
            return f"({item})[]" if " | " in (item := _type(items)) else f"{item}[]"
        case {"additionalProperties": values}:
            return f"Record<string, {_type(values)}>"
    return _PLAIN[schema["type"]]


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
    CLUB_TARGET.write_text(club_declarations(), encoding="utf-8", newline="\n")
    MY_TARGET.write_text(my_declarations(), encoding="utf-8", newline="\n")
