"""The options of `architects serve`, given as environment variables."""

import re

import pytest

from tests.support.server import Server


def test_the_help_shows_a_variable_for_every_option(architects):
    _, out, _ = architects("serve", "--help")
    options = re.findall(r"^  --([a-z-]+)", out, re.M)
    assert len(options) >= 13
    assert re.findall(r"ARCHITECTS_(\w+)\]", out) == [name.upper().replace("-", "_") for name in options]


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("PORT", "many", "takes a whole number"),
        ("PORT", "99999", "99999 is not a port"),
        ("LAN", "perhaps", "takes 1 or 0"),
        ("LOG_LEVEL", "loud", "'loud' is not one of"),
        ("LIMIT", "sockets=5, colours=1", "no limit called “colours”"),
        ("PUBLIC_URL", "https://a.example.org b.example.org", "“b.example.org” is not an address"),
        ("POCKET_URL", "home", "“home” is not an address"),
        ("PROXY", "127.0.0.1，caddy", "“caddy” is not an IP address"),
    ],
)
def test_a_bad_value_is_refused_in_one_line_that_names_its_variable(
    architects, monkeypatch, name, value, cause
):
    monkeypatch.setenv(f"ARCHITECTS_{name}", value)
    status, _, err = architects("serve", "--no-browser")
    assert status != 0
    assert cause in err
    assert re.findall(r"ARCHITECTS_(\w+)", err) == [name]
    assert len(err.splitlines()) == 1


def test_the_command_line_wins_and_its_mistakes_blame_no_variable(architects, monkeypatch):
    monkeypatch.setenv("ARCHITECTS_PORT", "many")
    assert architects("serve", "--port", "99999")[2].startswith("99999 is not a port")


def test_a_server_takes_lists_from_variables_and_ignores_empty_ones(monkeypatch):
    monkeypatch.setenv("ARCHITECTS_ALLOW_HOST", "a.example.org,b.example.org c.example.org")
    monkeypatch.setenv("ARCHITECTS_LIMIT", "message_bytes=10, sockets=50")
    for name in ("LAN", "HOST", "BOTS", "PUBLIC_URL", "POCKET_URL", "PROXY", "LOG_LEVEL"):
        monkeypatch.setenv(f"ARCHITECTS_{name}", "")
    with Server() as server:
        answers = [server.http.get("/", headers={"Host": f"{name}.example.org"}) for name in "abcd"]
        assert [answer.is_success for answer in answers] == [True, True, True, False]
        assert server.http.post("/api/v1/tables", json={"name": "A long name"}).status_code == 413
