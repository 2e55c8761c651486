"""The build's folder, its licences and its icons, and that the served page has none of the edition."""

import gzip
import json
from importlib.metadata import Distribution

import pytest
from PIL import Image

from architects.hosting.page.assets import MAIN, Assets
from scripts.pocket_edition import licences
from scripts.pocket_edition.folder import BuildError, replacing, write_edition
from scripts.pocket_edition.runtime import shipped_distributions


def build(folder, files):
    with replacing(folder) as fresh:
        write_edition(fresh, "v-1", files)


def contents(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_a_second_build_replaces_the_first_whole_and_a_failed_one_changes_nothing(tmp_path):
    folder = tmp_path / "new" / "site"
    build(folder, {"static/1/a.js": b"a"})
    (folder / ".DS_Store").touch()
    build(folder, {"static/2/b.js": b"b"})
    assert contents(tmp_path) == {"new/site/edition.json", "new/site/static/2/b.js"}

    with pytest.raises(TypeError):
        build(folder, {"c.js": b"c", "d.js": None})
    assert contents(tmp_path) == {"new/site/edition.json", "new/site/static/2/b.js"}


@pytest.mark.parametrize("built_before", [False, True])
@pytest.mark.parametrize("other", ["CNAME", ".git/HEAD", "static/photo.jpg"])
def test_a_folder_with_somebody_elses_file_is_left_alone(tmp_path, other, built_before):
    folder = tmp_path / "site"
    if built_before:
        build(folder, {"static/1/a.js": b"a"})
    (folder / other).parent.mkdir(parents=True, exist_ok=True)
    (folder / other).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(BuildError, match=other):
        build(folder, {"b.js": b"b"})
    with pytest.raises(BuildError, match="is a file"):
        build(folder / other, {"b.js": b"b"})
    assert contents(tmp_path) == before


def test_every_part_has_its_licence(edition):
    (path,) = edition.glob("static/*/licences.txt")
    parts = dict(part.split("\n", 1) for part in path.read_text("utf-8-sig").split("\n\f\n"))
    libraries = [f"{each.name} {each.version}" for each in map(Distribution.at, shipped_distributions())]
    assert len(libraries) > 10
    assert [name for name in libraries if len(parts[name]) < 500] == []
    assert "Mozilla Public License" in parts["The text of MPL-2.0"]
    assert "Python Software Foundation" in parts["The text of Python-2.0.1"]
    assert "jiter" in parts["pydantic_core: Rust crates"]
    assert "Rich Felker" in parts["Emscripten: musl"]


def test_a_library_without_a_licence_or_an_unchecked_pyodide_fails_the_build(tmp_path, monkeypatch):
    (bare := tmp_path / "bare-1.0.dist-info").mkdir()
    (bare / "METADATA").write_text("Name: bare\nVersion: 1.0\n")
    (bare / "RECORD").write_text("bare-1.0.dist-info/METADATA,,\n")
    with pytest.raises(BuildError, match="bare has no licence"):
        licences.licences_text([bare])
    monkeypatch.setattr(licences, "PYODIDE_VERSION", "999.0")
    with pytest.raises(BuildError, match="Check the licences"):
        licences.licences_text([])


def test_the_manifests_icons_have_their_sizes_and_those_that_a_phone_crops_fill_their_square(edition):
    manifest = json.loads((edition / "manifest.zh.json").read_bytes())
    assert (manifest["short_name"], manifest["start_url"]) == ("建筑师", "./")
    for icon in manifest["icons"]:
        assert "{}x{}".format(*Image.open(edition / icon["src"]).size) == icon["sizes"]
    for name in ("maskable", "apple"):
        picture = Image.open(edition / f"icons/{name}.png").convert("RGBA")
        assert picture.getchannel("A").getextrema() == (255, 255)
        assert picture.getpixel((0, 0)) != picture.getpixel((picture.width // 2, picture.height // 2))


def test_the_served_page_has_none_of_the_editions_code_or_words():
    assets = Assets()
    assert [name for name in (*assets.sources, *assets.files) if name.startswith("pocket/")] == []
    first_load = (MAIN, "screens/home/screen.js", "screens/table/screen.js")
    for file in ("bundle.js", "bundle.css", "words.en.json"):
        text = assets.bundle(file, first_load, ()).body.decode()
        assert [mark for mark in ('"pocket.', ".pocket-", "take_home.", ".take-home") if mark in text] == []


def test_the_whole_download_is_at_most_12_megabytes_compressed(edition):
    files = [path.read_bytes() for path in edition.rglob("*") if path.is_file()]

    assert sum(len(gzip.compress(body, compresslevel=1)) for body in files) <= 12_000_000
