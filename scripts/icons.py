"""Draws the installed page's icons from `page/art/icon.svg`: `python -m scripts.icons`."""

import re

import resvg_py

from architects.hosting.page.assets import PAGE
from architects.hosting.page.installing import ICONS


def on_square(drawing: str, units: int) -> str:
    """Android crops a maskable icon to as little as the middle 80%, and iOS rounds the corners."""
    corner = -units // 2
    drawing = re.sub(r'viewBox=".*?"', f'viewBox="{corner} {corner} {units} {units}"', drawing)
    square = f'<rect x="{corner}" y="{corner}" width="{units}" height="{units}" fill='
    return re.sub(r"<rect .*? fill=", square, drawing, count=1)


def outline(drawing: str) -> str:
    """For Android's status bar, which shows only an icon's shape."""
    filled = r'<(rect|circle) .*?/>|<path [^>]*fill="#(?!3b2418)[^>]*/>'
    return re.sub(filled, "", drawing).replace("#3b2418", "#fff").replace('width="2.6"', 'width="5"')


if __name__ == "__main__":
    plain = (PAGE / "art/icon.svg").read_text("utf-8")
    for name, (drawing, pixels) in {
        "192": (plain, 192),
        "512": (plain, 512),
        "maskable": (on_square(plain, 96), 512),
        "apple": (on_square(plain, 72), 180),
        "outline": (outline(plain), 96),
    }.items():
        picture = resvg_py.svg_to_bytes(svg_string=drawing, width=pixels, skip_system_fonts=True)
        (ICONS / f"{name}.png").write_bytes(bytes(picture))
