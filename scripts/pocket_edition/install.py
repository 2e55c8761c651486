"""What a phone needs to put the edition on its home screen: the manifests and the icons."""

from architects.hosting.page.installing import ICONS, manifest
from architects.locales import LANGUAGES, Text


def install_files() -> dict[str, bytes]:
    """By their paths in the edition. These stay the same between versions, as an installed app needs."""
    files = {
        f"icons/{icon.name}": icon.read_bytes() for icon in ICONS.glob("*.png") if icon.stem != "outline"
    }
    for language in LANGUAGES:
        description = Text("pocket.description").render(language)
        files[f"manifest.{language}.json"] = manifest(language, description=description)
    return files
