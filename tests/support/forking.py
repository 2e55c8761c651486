"""Starts a command as a fork of a process that has loaded the game already, which saves seconds."""

import atexit
import multiprocessing
import os
import sys
from subprocess import TimeoutExpired


class Fork:
    """`architects ARGUMENTS` in a process of its own, with the part of `Popen` that tests use.

    The fork calls `prepare` first.
    """

    def __init__(self, arguments, output, env, cwd, errors=None, prepare=None):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.support.preloaded"])
        files = {1: output, 2: errors or output}
        self._process = context.Process(target=_run, args=(arguments, files, env, cwd, prepare), daemon=True)
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def send_signal(self, how):
        if self.returncode is None:
            os.kill(self.pid, how)

    def kill(self):
        self._process.kill()

    def wait(self, timeout):
        self._process.join(timeout)
        if self.returncode is None:
            raise TimeoutExpired(f"the fork {self.pid}", timeout)
        return self.returncode


def _run(arguments, files, env, cwd, prepare):
    from architects.cli import main

    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for descriptor, path in files.items():
        with path.open("ab") as file:
            os.dup2(file.fileno(), descriptor)
    sys.argv[1:] = arguments
    if prepare:
        prepare()
    try:
        main()
    finally:
        atexit._run_exitfuncs()  # A fork would leave without them, and so without its last log lines.
