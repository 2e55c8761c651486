"""What the public interfaces give now. `python -m tests.golden.capture` writes the files that are missing."""

import contextlib
import io
import json
import random
import re
from pathlib import Path

import pyspiel

import architects.lab.openspiel  # noqa: F401
from architects.cli import run
from architects.lab.batched import MOVES
from tests.games import RECORDS
from tests.support.client import open_table, play_out
from tests.support.server import Server

FOLDER = Path(__file__).parent
TABLES = [(2, "official"), (3, "club"), (7, "official")]


def read(name):
    return [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]


def actions():
    return [[number, str(move)] for number, move in enumerate(MOVES)]


def new_state(players, rules):
    return pyspiel.load_game("architects", {"players": players, "rules": rules}).new_initial_state()


def position(players, rules, history):
    """A choice as its seat and the next one see it. Chance is in the history, so no seed is involved."""
    state = new_state(players, rules)
    for action in history:
        state.apply_action(action)
    seats = [state.current_player(), (state.current_player() + 1) % players]
    game = state.to_game(0)
    return {
        "given": {"players": players, "rules": rules, "history": history},
        "legal": state.legal_actions(),
        "observations": [bytes(map(int, state.observation_tensor(seat))).hex() for seat in seats],
        "views": [game.view(seat).to_dict() for seat in seats],
    }


def positions():
    """For each table, the first and a late choice of every kind that random games come to."""
    for players, rules in TABLES:
        chosen, dice = {}, random.Random(players)
        for _ in range(12):
            state = new_state(players, rules)
            while not state.is_terminal():
                if not state.is_chance_node():
                    view = state.to_game(0).view(state.current_player())
                    chosen.setdefault((view.asked, view.turn > 8 * players), state.history())
                state.apply_action(dice.choice(state.legal_actions()))
        yield from (position(players, rules, history) for history in chosen.values())


def shape(value):
    """A value's fields and types, for what depends on the deal or on the bots' strength."""
    if isinstance(value, dict):
        return {key: shape(item) for key, item in value.items()}
    if isinstance(value, list):
        return [shape(item) for item in value[:1]]
    return "number" if type(value) in (int, float) else type(value).__name__


def _printed(*arguments):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        assert run([*map(str, arguments), "--json"]) == 0
    return [json.loads(line) for line in output.getvalue().splitlines()]


def commands(folder):
    one_game = folder / "game.json"
    one_game.write_bytes((RECORDS / "legal.jsonl").read_bytes().splitlines()[0])
    simulate = ["simulate", "--bots", "normal,easy", "--games", 20, "--compare", "club", "--workers", 1]
    return [
        {"replay": _printed("replay", RECORDS / "legal.jsonl")},
        {"simulate": shape(_printed(*simulate))},
        {"review": shape(_printed("review", one_game))},
    ]


def messages(server):
    """A lobby's messages whole, with what is drawn at random masked; then the shapes of a game's."""
    host = open_table(server, {"name": "Mei", "wonder": "giza"}, clock=600).connect()
    guest = host.guest("小王").connect()
    host.command("add_bot", bot="easy")
    host.command("remove", seat_id=host.state["table"]["seats"][2]["id"])
    lobby = host.until(lambda state: all(seat["connected"] for seat in state["table"]["seats"]))
    guest.send({"type": "start", "id": "x"})
    refusal = guest.expect("refused")
    guest.command("react", reaction="hello")
    reaction = host.expect("reaction")
    ack = host.command("start")
    guest.until(lambda state: state["game"])
    first = host.state
    last = play_out(host, guest)
    record = server.http.get(f"/api/v1/games/{last['game']['id']}/record").json()
    masked = re.sub(rf"{host.table}|(?<=\"){lobby['table']['code']}(?=\")", "…", json.dumps(lobby))
    return [
        {"lobby": _without(json.loads(masked), "version")},
        {"refused": refusal},
        {"reaction": reaction},
        {"ack": shape(ack)},
        {"first": shape(_without(first, "view", "previews", "outlook", "events"))},
        {"last": shape(_without(last, "view", "previews", "outlook", "events"))},
        {"record": shape(record)},
    ]


def _without(value, *keys):
    if not isinstance(value, dict):
        return value
    return {key: _without(item, *keys) for key, item in value.items() if key not in keys}


def _write(name, lines):
    with contextlib.suppress(FileExistsError), (FOLDER / f"{name}.jsonl").open("x", encoding="utf-8") as file:
        file.writelines(json.dumps(line, ensure_ascii=False, separators=(",", ":")) + "\n" for line in lines)


if __name__ == "__main__":
    _write("actions", actions())
    _write("positions", positions())
    with Server() as server:
        _write("commands", commands(server.folder))
        _write("messages", messages(server))
