"""The command that rewrites the manual's measured tables."""

import pytest

from benchmarks.figures import with_new_tables

PAGE = "| A | B |\n|---|---|\n| 1 | 2 |\n\n| C |\n|---|\n| 3 |\n\nText.\n\n| A | B |\n|---|---|\n| 4 | 5 |\n"


def test_printed_tables_replace_those_with_their_heading_in_order_and_nothing_else():
    printed = "Working.\n| A | B |\n|---|---|\n| 6 | 7 |\n\n| A | B |\n|---|---|\n| 8 | 9 |\nDone.\n"
    assert with_new_tables(PAGE, printed) == PAGE.replace("1 | 2", "6 | 7").replace("4 | 5", "8 | 9")


def test_a_table_with_no_place_in_the_page_is_named():
    with pytest.raises(LookupError, match=r"\| D \|"):
        with_new_tables(PAGE, "| D |\n|---|\n| 0 |\n")
