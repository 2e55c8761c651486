"""A scratch PostgreSQL cluster on loopback."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import psutil

from tests.support.waiting import PATIENCE, free_port


def find_programs():
    """The folder that holds PostgreSQL's server programs, or None. Debian keeps it off PATH."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    installed = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in installed), key=lambda path: float(path.parent.name), default=None)


class Postgres:
    """`with Postgres() as postgres:`, then `postgres.new_database()` for a URL."""

    def __init__(self):
        self.programs = find_programs()
        self.folder = Path(tempfile.mkdtemp(prefix="architects-postgres-"))
        self.port = free_port()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)

    def __enter__(self):
        self.run("initdb", "-D", "data", "-U", "architects", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self.run("pg_ctl", "start", "-D", "data", "-l", "log.txt", "-o", options, "-w", "-t", "120")

    def crash(self):
        """Stop with no checkpoint, so that the next start has to recover."""
        self.run("pg_ctl", "stop", "-D", "data", "-m", "immediate", "-w", "-t", "120")

    def processes(self):
        main = psutil.Process(int((self.folder / "data" / "postmaster.pid").read_text().split()[0]))
        return [main, *main.children()]

    def new_database(self, template="template1"):
        name = f"test_{uuid.uuid4().hex}"
        self.run(
            "createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "architects", "-T", template, name
        )
        return f"postgresql://architects@127.0.0.1:{self.port}/{name}"

    def run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        done = subprocess.run(
            command, cwd=self.folder, user=self._user, capture_output=True, text=True, timeout=3 * PATIENCE
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed:\n{done.stdout}{done.stderr}")
