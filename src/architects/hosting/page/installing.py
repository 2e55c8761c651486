"""What a phone needs to put the page on its home screen: the manifest and the icons of `scripts/icons.py`."""

from pathlib import Path

from architects.locales import Text
from architects.server.json_text import encode

ICONS = Path(__file__).with_name("icons")

# The page's own colours: the browser's bar as in index.html, and the tablecloth while the app opens.
_THEME, _BACKGROUND = "#3a2114", "#16424d"
_LISTED_ICONS = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]


def head_links(language: str) -> str:
    return (
        f'<link rel="manifest" href="./manifest.{language}.json">\n'
        '    <link rel="apple-touch-icon" href="./icons/apple.png">\n    '
    )


def manifest(language: str, **more: str) -> bytes:
    icons = [
        {"src": f"icons/{name}.png", "sizes": f"{pixels}x{pixels}", "type": "image/png", "purpose": purpose}
        for name, pixels, purpose in _LISTED_ICONS
    ]
    members = {
        "name": Text("app.game").render(language),
        "short_name": Text("app.name").render(language),
        "lang": Text("language.tag").render(language),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": _THEME,
        "background_color": _BACKGROUND,
        "categories": ["games"],
        "icons": icons,
    }
    return encode(members | more).encode()
