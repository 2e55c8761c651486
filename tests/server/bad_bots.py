"""Bots that go wrong in every way."""

import sys
import time


class Raises:
    def choose(self, view):
        raise ZeroDivisionError("no idea")


class Cheats:
    def choose(self, view):
        return "take everything"


class Hangs:
    def choose(self, view):
        time.sleep(3600)


class Exits:
    def choose(self, view):
        sys.exit(3)
