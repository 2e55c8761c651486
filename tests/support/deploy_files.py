"""Reads the files in deploy/, so that tests run the server with the settings that they give it."""

import re
import shlex

import yaml

from tests.support.caddy import DEPLOY, DOMAIN

COMPOSE = yaml.safe_load((DEPLOY / "compose.yaml").read_text("utf-8"))


def instructions(name):
    """What follows each use of this instruction in the Dockerfile."""
    return re.findall(rf"^{name} (.*)", (DEPLOY / "Dockerfile").read_text("utf-8").replace("\\\n", ""), re.M)


def container_environment():
    """The image's variables, and then those of compose.yaml when only the domain is given."""
    image = dict(pair.split("=") for line in instructions("ENV") for pair in shlex.split(line))
    return image | {
        name: re.sub(r"\$\{\w+:-(.*?)}", r"\1", re.sub(r"\$\{ARCHITECTS_DOMAIN.*?}", DOMAIN, value))
        for name, value in COMPOSE["services"]["architects"]["environment"].items()
    }


def unit_environment():
    lines = re.findall(r"^Environment=(.*)", (DEPLOY / "architects.service").read_text("utf-8"), re.M)
    return dict(pair.split("=") for line in lines for pair in line.split())
