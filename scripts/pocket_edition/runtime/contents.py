"""What the archives leave out, and which files stay as source. Patterns are paths below `sys.path`.

Everything else is shipped. `tests/pocket/test_python.py` fails if the application needs what is left out,
or even tries to import it.
"""

import re
from collections.abc import Iterable
from fnmatch import translate

from babel import Locale

from architects.locales import LANGUAGES, Text

_OURS = """
    architects/cli/* architects/hosting/* architects/lab/* architects/page/* architects/__main__.py
    architects/jit/cache.py architects/jit/compiling.py architects/jit/events.py architects/jit/fingerprint.py
    architects/jit/callees.py architects/jit/entry_points.py architects/jit/plain_python.py
    architects/tables/live/available_memory.py architects/tables/live/precompile.py
    architects/tables/live/first_game.py
    architects/game/terminal_board.py architects/notebook/*
"""
_NOT_FOR_RUNNING = """
    */__pycache__/* */tests/* */testing/* *.pyi *.pyx *.pxd *.pyd *.h *.c *.a */py.typed bin/* share/*
    *.dist-info/*
"""
_STANDARD_LIBRARY = """
    _pyrepl/* pdb.py bdb.py cmd.py code.py doctest.py pydoc.py unittest/* profile.py cProfile.py pstats.py
    trace.py tabnanny.py pyclbr.py modulefinder.py pickletools.py compileall.py symtable.py
    zipapp.py optparse.py getopt.py rlcompleter.py this.py antigravity.py __phello__/*
    _pydatetime.py _pydecimal.py _pyio.py _*_support.py
    multiprocessing/* concurrent/interpreters/* concurrent/futures/process.py
    concurrent/futures/interpreter.py
    asyncio/windows_*.py asyncio/proactor_events.py asyncio/__main__.py asyncio/tools.py ctypes/macholib/*
    xml/dom/* xml/etree/* xmlrpc/* dbm/* shelve.py plistlib.py tarfile.py wave.py netrc.py
    mailbox.py imaplib.py poplib.py smtplib.py ftplib.py email/mime/* http/cookiejar.py html/parser.py
    ctypes/_aix.py wsgiref/validate.py fileinput.py
    logging/config.py logging/handlers.py pyodide/console.py pyodide/http/*
    encodings/cp[0-35-9]*.py encodings/cp424.py encodings/iso*.py encodings/mac_*.py encodings/koi8_*.py
    encodings/euc_*.py encodings/shift_*.py
"""
_LIBRARIES = """
    numpy/f2py/* numpy/fft/* numpy/ma/* numpy/polynomial/* numpy/typing/mypy_plugin.py numpy/conftest.py
    numpy/_pyinstaller/* numpy/_core/lib/* numpy/_core/include/* numpy/random/lib/* numpy/random/_examples/*
    numpy/_core/*_tests.*.so numpy/_core/_simd.*.so numpy/lib/recfunctions.py
    numpy/linalg/lapack_lite.*.so
    sqlalchemy/orm/* sqlalchemy/ext/[!_c]*
    sqlalchemy/dialects/oracle/* sqlalchemy/dialects/mssql/* sqlalchemy/dialects/mysql/*
    alembic/templates/* fastapi/.agents/* tzdata/*.zi tzdata/*.tab segno/cli.py segno/helpers.py
    pydantic/v1/* pydantic/mypy.py pydantic/experimental/*
    babel/locale-data/* babel/messages/* babel/support.py babel/units.py prometheus_client/*parser.py
    idna/* anyio/_backends/_trio.py anyio/pytest_plugin.py starlette/testclient.py fsrs/optimizer.py
"""
# Alembic lists the migrations by their source files, and AnyIO reads its own to learn what it exports.
_READ_AS_SOURCE = "architects/server/database/migrations/* anyio/__init__.py anyio/abc/__init__.py"


def _matcher(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, patterns)))


def _locale_files() -> Iterable[str]:
    """Babel's data for each of our languages: `zh-CN` needs `zh_Hans_CN`, `zh_Hans`, `zh` and `root`."""
    yield "babel/locale-data/root.dat"
    for language in LANGUAGES:
        parts = str(Locale.parse(Text("language.tag").render(language), sep="-")).split("_")
        yield from (f"babel/locale-data/{'_'.join(parts[: end + 1])}.dat" for end in range(len(parts)))


_LEFT_OUT = _matcher(f"{_OURS} {_NOT_FOR_RUNNING} {_STANDARD_LIBRARY} {_LIBRARIES}".split())
_KEPT = _matcher(_locale_files())
_SOURCE = _matcher(_READ_AS_SOURCE.split())


def is_shipped(path: str) -> bool:
    return bool(_KEPT.match(path) or not _LEFT_OUT.match(path))


def is_compiled(path: str) -> bool:
    return path.endswith(".py") and not _SOURCE.match(path)
