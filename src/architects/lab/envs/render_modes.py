"""The render modes of the Gymnasium and PettingZoo environments."""

from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import logger

from architects.game.terminal_board import as_text
from architects.game.view import View
from architects.lab.envs.rendering import picture_of
from architects.locales import Problem, Text
from architects.locales.typed_text import quoted

_MODES = ["human", "ansi", "rgb_array"]
RENDER_METADATA = {"render_modes": _MODES, "render_fps": 2}


def read_render_mode(mode: object) -> str | None:
    if not isinstance(mode, str | None) or mode not in (None, *_MODES):
        raise Problem(Text("environment.render_mode", given=quoted(mode), known=_MODES))
    return mode


def rendered(view: Callable[[], View], mode: str | None) -> Any:
    """A picture, or text, or None once the text is printed. With no mode, `view` is not called."""
    if mode == "rgb_array":
        return np.array(picture_of(view()))
    if mode == "ansi":
        return as_text(view())
    if mode == "human":
        print(as_text(view()))
    else:
        logger.warn("Nothing is rendered, since the environment was made without a render_mode.")
    return None
