"""Retake the README's pictures: python -m scripts.pictures [--tour FOLDER [--engine webkit|firefox]]

With --tour it photographs every screen instead, at every size and in both languages, to be looked through.
"""

import argparse
import io
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.browser.devices import DESKTOP, PHONE, SMALL_PHONE, Devices, launch, resize
from tests.browser.engines import ENGINES, EngineDevices
from tests.browser.screens import TOUR
from tests.browser.staging import asking, is_over, played_until, stage, uploaded
from tests.support.server import Server

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
SMALL = (SMALL_PHONE, PHONE, (844, 390))
LARGE = ((768, 1024), (1366, 768), (1920, 1080))
TALL_PHONE = (390, 760)
NAMES = {"en": ("Mei", "Bo"), "zh": ("小梅", "阿博")}
_GAP = 16


def photograph(page: Page, size: tuple[int, int] | None = None) -> Image.Image:
    if size:
        resize(page, size)
    return Image.open(io.BytesIO(page.screenshot()))


def side_by_side(pictures: Sequence[Image.Image]) -> Image.Image:
    width, height = sum(each.width + _GAP for each in pictures) - _GAP, max(each.height for each in pictures)
    strip, left = Image.new("RGBA", (width, height)), 0
    for picture in pictures:
        strip.paste(picture, (left, 0))
        left += picture.width + _GAP
    return strip


def take_readme_pictures(devices: Devices, language: str) -> None:
    still = {"language": language, "reduced_motion": "reduce", "device_scale_factor": 1.5}
    wonders = ["rhodes", "babylon", "giza", "ephesus", "alexandria"]
    game = played_until(asking("pick", 60), wonders=wonders)
    table = devices.open("/join", size=DESKTOP, **still)
    stage(table, game, names=NAMES[language])
    photograph(table).save(PICTURES / f"table-{language}.webp", quality=85)

    phone = devices.open("/guide", size=TALL_PHONE, **still)
    phone.locator("[data-part=next]").click()
    phone.wait_for_selector("[data-lesson=left]")
    phones = [photograph(phone)]
    phone.goto("/join")
    stage(phone, game, names=NAMES[language])
    phones.append(photograph(phone))
    finished = uploaded(devices.server, played_until(is_over, wonders=["giza", "olympia"]), NAMES[language])
    phone.goto(f"/review/{finished}")
    phone.wait_for_selector(".accuracy-dial")  # The graph shows before the review is finished.
    phones.append(photograph(phone))
    phone.locator("[data-key^=show-]").first.click()
    phone.wait_for_selector(".assessment")
    phones.append(photograph(phone))
    side_by_side(phones).save(PICTURES / f"phones-{language}.webp", quality=85)


def take_tour(devices: Devices, language: str, folder: Path) -> None:
    for part in TOUR:
        for name, page in part(devices, language=language, reduced_motion="reduce"):
            for kind, sizes in (("small", SMALL), ("large", LARGE)):
                strip = side_by_side([photograph(page, size) for size in sizes])
                strip.save(folder / f"{name}-{language}-{kind}.png", compress_level=1)
        devices.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tour", type=Path, metavar="FOLDER")
    parser.add_argument("--engine", choices=ENGINES, help="in place of Chromium")
    folder, engine = vars(parser.parse_args()).values()
    if engine and not folder:
        parser.error("--engine goes with --tour")
    (folder or PICTURES).mkdir(parents=True, exist_ok=True)
    with Server() as server, ExitStack() as stack:
        if engine:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            devices = EngineDevices(stack.enter_context(ENGINES[engine](scratch)), server)
        else:
            devices = Devices(launch(stack.enter_context(sync_playwright())), server)
        for language in NAMES:
            if folder:
                take_tour(devices, language, folder)
            else:
                take_readme_pictures(devices, language)


if __name__ == "__main__":
    main()
