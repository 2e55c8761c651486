"""What a phone needs to put the edition on its home screen: the manifests and the icons."""

import re

import resvg_py

from architects.hosting.page.assets import PAGE
from architects.locales import LANGUAGES, Text
from architects.server.json_text import encode

# The page's own colours: the browser's bar as in index.html, and the tablecloth while the app opens.
_THEME, _BACKGROUND = "#3a2114", "#16424d"
# Each icon's width in pixels, and in the drawing's units if it has a background of its own. Android crops a
# maskable icon to as little as the middle 80%, and iOS rounds the corners.
_ICONS = {"192": (192, None), "512": (512, None), "maskable": (512, 96), "apple": (180, 72)}


def install_files() -> dict[str, bytes]:
    """By their paths in the edition. These stay the same between versions, as an installed app needs."""
    icons = {f"icons/{name}.png": _icon(*sizes) for name, sizes in _ICONS.items()}
    return icons | {f"manifest.{language}.json": _manifest(language) for language in LANGUAGES}


def _icon(pixels: int, units: int | None) -> bytes:
    drawing = (PAGE / "art/icon.svg").read_text("utf-8")
    if units:
        corner = -units // 2
        drawing = re.sub(r'viewBox=".*?"', f'viewBox="{corner} {corner} {units} {units}"', drawing)
        square = f'<rect x="{corner}" y="{corner}" width="{units}" height="{units}" fill='
        drawing = re.sub(r"<rect .*? fill=", square, drawing, count=1)
    return bytes(resvg_py.svg_to_bytes(svg_string=drawing, width=pixels, skip_system_fonts=True))


def _manifest(language: str) -> bytes:
    icons = [
        {
            "src": f"icons/{name}.png",
            "sizes": f"{pixels}x{pixels}",
            "type": "image/png",
            "purpose": "maskable" if name == "maskable" else "any",
        }
        for name, (pixels, _) in _ICONS.items()
        if name != "apple"
    ]
    manifest = {
        "name": Text("app.game").render(language),
        "short_name": Text("app.name").render(language),
        "description": Text("pocket.description").render(language),
        "lang": Text("language.tag").render(language),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": _THEME,
        "background_color": _BACKGROUND,
        "categories": ["games"],
        "icons": icons,
    }
    return encode(manifest).encode()
