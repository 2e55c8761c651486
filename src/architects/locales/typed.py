"""Text as people really type it, and as it is safe to show again."""

import unicodedata

_LONGEST_QUOTE = 40


def tidy(typed: str) -> str:
    """Fold letter case, full-width forms, invisible characters and stray spaces away."""
    folded = unicodedata.normalize("NFKC", typed).casefold()
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())


def quoted(value: object) -> str:
    """A user's value for a one-line message: short, and with nothing that a terminal would obey."""
    text = str(value)
    shown = "".join(c if c.isprintable() else "\ufffd" for c in text[:_LONGEST_QUOTE])
    return shown + "…" if len(text) > _LONGEST_QUOTE else shown
