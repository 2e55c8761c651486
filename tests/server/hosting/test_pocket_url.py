"""`--pocket-url`: the address is read as people paste it, and only a server that has one offers it."""

import pytest

from architects.hosting.site import read_pocket_url
from architects.locales import Problem


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("https://example.org", "https://example.org/"),
        (" HTTPS://Example.org:443/Games/architects ", "https://example.org/Games/architects/"),
        ("https：／／example.org/architects/＃/rules", "https://example.org/architects/"),
        ("http://example.org:8000/a/index.html#/", "http://example.org:8000/a/index.html"),
    ],
)
def test_an_address_is_read_as_people_paste_it(typed, read):
    assert read_pocket_url(typed) == read


@pytest.mark.parametrize(
    "typed",
    [
        "example.org",
        "javascript:alert(1)",
        'https://example.org/"><b',
        "http://localhost:8000/",
        "http://[::1]/",
        "http://[:]/",
    ],
)
def test_an_address_that_a_guest_could_not_open_is_refused(typed):
    with pytest.raises(Problem, match="pocket"):
        read_pocket_url(typed)
