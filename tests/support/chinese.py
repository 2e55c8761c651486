"""Tells Simplified Chinese from Traditional, by Big5: the character set that Taiwan and Hong Kong use."""

import re

from opencc import OpenCC

_TO_TRADITIONAL = OpenCC("s2tw")
_FIRST_RARE = b"\xc9\x40"  # Big5's rare characters include old variants that became Simplified, such as 么.


def simplified_only(text):
    """The characters that a reader of Traditional Chinese would take for Simplified."""
    codes = {each: each.encode("big5", "ignore") for each in set(re.findall("[\u3400-\u9fff]", text))}
    return {
        character
        for character, code in codes.items()
        if not code or (code >= _FIRST_RARE and _TO_TRADITIONAL.convert(character) != character)
    }
