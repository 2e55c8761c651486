"""The board as HTML for a notebook, in the page's own art. Internal.

It is given only `View.to_dict()`, so it can show no secret. Notebooks may drop scripts, `<style>` and `<svg>`
from an output, so the styles are inline and each picture is an `<img>` that holds its own data.
"""

import json
from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from architects.locales import Param, Text
from architects.locales.setting import chosen_language

ART_FILE = Path(__file__).with_name("art.json")  # From `python -m scripts.notebook_art`.


def board_html(view: dict[str, Any]) -> str:
    language = chosen_language()

    def say(key: str, **params: Param) -> str:
        return Text(key, **params).render(language)

    mover = None if view["is_over"] else view["players"][view["to_move"]]
    return _template().render(
        view=view,
        say=say,
        sides={mover[f"{side}_deck"]: f"side.{side}" for side in ("left", "right")} if mover else {},
        seen_by=[Text("notebook.seat", seat=seat) for seat in view["seen_by"]],
        switches=[Text(f"switch.{switch}") for switch, on in view["rules"].items() if on],
    )


@cache
def _template() -> jinja2.Template:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ART_FILE.parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"data_url": _data_url, "with_stages": _with_stages}
    return templates.get_template("board.html", globals={"art": json.loads(ART_FILE.read_bytes())})


def _data_url(svg: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


def _with_stages(wonder: dict[str, Any], built: list[str]) -> str:
    """The wonder's picture, with the stages that are not built yet in scaffolding."""
    stages = "".join(stage["built" if stage["name"] in built else "unbuilt"] for stage in wonder["stages"])
    return f"{wonder['scenery'].removesuffix('</svg>')}{stages}</svg>"
