"""The language of this process, for the terminal and notebooks."""

import locale
import os

from architects.locales import ENGLISH, find_language

LANGUAGE_VARIABLE = "ARCHITECTS_LANG"


def chosen_language() -> str:
    """The language from `--lang` (which sets ARCHITECTS_LANG), or else the system's language."""
    variables = (LANGUAGE_VARIABLE, "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, variables)), None) or locale.getlocale()[0] or ""
    return find_language(setting) or ENGLISH
