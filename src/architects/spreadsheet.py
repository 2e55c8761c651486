"""What it takes for Excel to open a CSV file as it was meant."""

import re

ENCODING = "utf-8-sig"  # Without the byte-order mark, Excel reads Chinese in the system's old code page.
_NOT_A_WORD = re.compile(
    r"[\W\d]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\d", re.IGNORECASE
)


def as_text(name: str) -> str:
    """A spreadsheet would take some names for a formula, a number or a date."""
    return f"'{name}" if _NOT_A_WORD.match(name) else name
