"""Only a few of the page's files know how the server is reached, and where the page is mounted."""

import re

import pytest

from architects.hosting.page.assets import PAGE, POCKET_PAGE, SERVICE_WORKER

# A pattern, a line that it must catch, and the only files that may match it.
RULES = {
    "the API's prefix": (r"api/v1", 'request("/api/v1/mine")', {"kit/server/api.js", SERVICE_WORKER}),
    "transports": (
        r"(?<![.#\w])fetch\(|new (WebSocket|XMLHttpRequest|EventSource)|sendBeacon",
        "await fetch(route)",
        {"kit/server/api.js", SERVICE_WORKER},
    ),
    "the address bar": (
        r"\blocation\b(?!\.(hostname|reload)\b)|document\.(URL|baseURI)",
        "go(location.pathname)",
        {"kit/base-path.js", "ui/sheet-back-button.js"},
    ),
    "the base path": (
        r"BASE_PATH",
        "BASE_PATH + path",
        {"kit/base-path.js", "kit/storage.js"},
    ),
    "writing the history": (
        r"(push|replace)State",
        'history.pushState(null, "", "/")',
        {"ui/router.js", "ui/scroll.js", "ui/sheet-back-button.js"},
    ),
    "links that h() does not make": (
        r'createElement\("a"\)|\.href = |setAttribute\("href"|window\.open\(',
        'link.href = "/join"',
        {
            "kit/installation.js",
            "ui/download/download-and-print.js",
            "ui/download/save-blob.js",
            "ui/router.js",
        },
    ),
    "files from the origin's root": (
        r"""(\b(src|action): |\b(src|href)=|\burl\(|new URL\()["'`]?/|/static/""",
        'background: url("/art/surface.svg")',
        set(),
    ),
    "storage": (r"(local|session)Storage|indexedDB|\.cookie", "localStorage.tokens", {"kit/storage.js"}),
}


@pytest.fixture(scope="module")
def code():
    """Each file's text, without its comments. The pocket edition's own files stand in for the server."""
    files = [path for suffix in ("js", "css", "html") for path in PAGE.rglob(f"*.{suffix}")]
    files = [path for path in files if POCKET_PAGE not in path.parents]
    comment = re.compile(r"(?:^|\s)(?:/\*.*?\*/|// [^\n]*)", re.S)
    return {path.relative_to(PAGE).as_posix(): comment.sub("", path.read_text("utf-8")) for path in files}


@pytest.mark.parametrize(("pattern", "violation", "allowed"), RULES.values(), ids=RULES)
def test_only_these_files_know_of(code, pattern, violation, allowed):
    assert re.search(pattern, violation)
    assert {name for name, text in code.items() if re.search(pattern, text)} == allowed
