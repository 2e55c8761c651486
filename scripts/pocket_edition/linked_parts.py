"""What is compiled into the npm packages that the edition ships. They come with no licence file.

To check it for a new Pyodide, read `MAIN_MODULE_LDFLAGS` in its `Makefile.envs`, and CPython's
`Doc/license.rst`.
"""

from typing import NamedTuple


class Part(NamedTuple):
    name: str
    licence: str  # An SPDX identifier, or "" for the public domain.
    notice: str


CHECKED_FOR_PYODIDE = "314.0.8"

LINKED_PARTS = [
    Part(
        f"Pyodide {CHECKED_FOR_PYODIDE}, with hiwire",
        "MPL-2.0",
        "By the Pyodide contributors. Its source code is at https://github.com/pyodide/pyodide",
    ),
    Part(
        "CPython",
        "Python-2.0.1",
        "Copyright (c) 2001 Python Software Foundation; All Rights Reserved.\n"
        "Changes: Pyodide builds it for WebAssembly. This edition leaves out the modules that it does not "
        "use, and ships the others as bytecode.",
    ),
    Part("Emscripten", "MIT", "Copyright (c) 2010-2014 Emscripten authors"),
    Part(
        "Emscripten: path functions of Node.js", "MIT", "Copyright Joyent, Inc. and other Node contributors"
    ),
    Part("Emscripten: MiniLZ4", "MIT", "Copyright (c) 2012 Pierre Curto"),
    Part(
        "Pyodide: error-stack-parser, stackframe",
        "MIT",
        "Copyright (c) 2017 Eric Wendelin and other contributors",
    ),
    Part("CPython: bzip2", "bzip2-1.0.6", "Copyright (C) 1996-2010 Julian R Seward"),
    Part("CPython: cookies", "HPND", "Copyright 2000 by Timothy O'Malley"),
    Part("CPython: dtoa", "dtoa", "Copyright (c) 1991, 2000, 2001 by Lucent Technologies"),
    Part(
        "CPython: Expat",
        "MIT",
        "Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper\n"
        "Copyright (c) Expat maintainers",
    ),
    Part(
        "CPython: HACL*",
        "MIT",
        "Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation\n"
        "Copyright (c) 2022-2023 HACL* Contributors",
    ),
    Part("CPython: libffi", "MIT", "Copyright (c) Anthony Green, Red Hat, Inc. and others"),
    Part("CPython: liblzma", "", "By Lasse Collin and others."),
    Part("CPython: libmpdec", "BSD-2-Clause", "Copyright (c) Stefan Krah"),
    Part(
        "CPython: Mersenne Twister",
        "BSD-3-Clause",
        "Copyright (C) 1997-2002 Makoto Matsumoto and Takuji Nishimura",
    ),
    Part("CPython: parts of uvloop, in asyncio", "MIT", "Copyright (c) 2015-2021 MagicStack Inc."),
    Part("CPython: SipHash", "MIT", "Copyright (c) 2013 Marek Majkowski"),
    Part("CPython: SQLite", "", "By D. Richard Hipp and others."),
    Part("CPython: Unicode's character data", "Unicode-3.0", "Copyright (c) Unicode, Inc."),
    Part("CPython: zlib", "Zlib", "Copyright 1995-2024 Jean-loup Gailly and Mark Adler"),
    Part(
        "CPython: Zstandard, and its bindings",
        "BSD-3-Clause",
        "Copyright (c) Meta Platforms, Inc. and affiliates\n"
        "Copyright (c) 2020-present, Ma Lin and contributors",
    ),
    Part("pydantic_core: Rust's standard library", "MIT", "Copyright (c) The Rust Project Contributors"),
    Part("xz-decompress", "MIT", "Copyright (c) Tim Perry\nBased on xzwasm, (c) Steve Sanderson"),
    Part("xz-decompress: walloc", "MIT", "Copyright (c) 2020 Igalia, S.L."),
    Part("xz-decompress: XZ Embedded", "", "By Lasse Collin and Igor Pavlov."),
]
