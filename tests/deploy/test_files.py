"""The files in deploy/ agree with each other and with the server. No test runs Docker or systemd."""

import re
from pathlib import Path

from architects.hosting.database.default_path import default_database
from tests.support.caddy import DEPLOY
from tests.support.deploy_files import COMPOSE, container_environment, instructions, unit_environment

SERVER, CADDY = (COMPOSE["services"][name] for name in ("architects", "caddy"))


def test_every_variable_that_is_set_or_documented_is_one_that_something_reads(architects):
    read_by_serve = set(re.findall(r"ARCHITECTS_\w+", architects("serve", "--help")[1]))
    others = {f"ARCHITECTS_{name}" for name in ("CACHE", "LANG", "DOMAIN", "UPSTREAM", "SUBNET")}
    files = [DEPLOY / name for name in ("Dockerfile", "compose.yaml", "Caddyfile", "architects.service")]
    text = "".join(path.read_text("utf-8") for path in (*files, DEPLOY.parent / "docs/hosts/deploy.md"))
    assert set(re.findall(r"ARCHITECTS_\w+", text)) - others <= read_by_serve


def test_the_default_database_is_in_the_one_volume_and_the_site_is_private(monkeypatch):
    (volume,) = instructions("VOLUME")
    assert SERVER["volumes"] == [f"data:{volume}"]
    for environment in (container_environment(), unit_environment()):
        monkeypatch.setenv("XDG_DATA_HOME", environment["XDG_DATA_HOME"])
        assert Path(default_database()).parent == Path(volume)
        assert "ARCHITECTS_DB" not in environment
        assert environment["ARCHITECTS_PRIVATE"] == "1"


def test_the_image_is_compiled_for_any_processor_by_the_user_who_runs_it():
    dockerfile = (DEPLOY / "Dockerfile").read_text("utf-8")
    before = dockerfile[: dockerfile.index("RUN python -m architects.tables.live.precompile")]
    (user,) = instructions("USER")
    assert int(user) > 0
    assert all(part in before for part in (f"USER {user}", "NUMBA_CPU_NAME=generic", "ARCHITECTS_CACHE="))


def test_the_builder_is_sent_just_what_the_image_copies():
    rules = (DEPLOY.parent / ".dockerignore").read_text("utf-8").splitlines()
    copied = {source for line in instructions("COPY") for source in line.split()[:-1]}
    assert "*" in rules
    assert {rule[1:] for rule in rules if rule.startswith("!")} == copied
    assert all((DEPLOY.parent / source).exists() for source in copied)


def test_only_caddy_is_published_and_only_its_network_is_believed():
    assert "ports" not in SERVER
    assert (
        CADDY["environment"]["ARCHITECTS_UPSTREAM"]
        == f"architects:{container_environment()['ARCHITECTS_PORT']}"
    )
    assert COMPOSE["networks"]["default"]["ipam"]["config"] == [
        {"subnet": SERVER["environment"]["ARCHITECTS_PROXY"]}
    ]
