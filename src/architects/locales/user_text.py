"""Text as people really type it, and as it is safe to show again."""

import unicodedata

_LONGEST_QUOTE = 40


def tidy(typed: str) -> str:
    """Fold letter case, full-width forms, invisible characters and stray spaces away."""
    folded = unicodedata.normalize("NFKC", typed).casefold()
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())


def printable(value: object) -> str:
    """A user's text on one line, with nothing that a terminal would obey."""
    return "".join(c if c.isprintable() else "\ufffd" for c in str(value))


def quoted(value: object) -> str:
    """As `printable`, and short enough to quote in a message."""
    text = str(value)
    return printable(text[:_LONGEST_QUOTE]) + ("…" if len(text) > _LONGEST_QUOTE else "")
