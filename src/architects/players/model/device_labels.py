"""Describes a device in a few words, such as "WeChat on iPhone", from its User-Agent header."""

from typing import Literal

from architects.locales import Text

# How a device came to be signed in.
WayIn = Literal["first", "key", "link", "device", "computer", "helper", "merge"]

# The first match wins, since most browsers also name those that they descend from.
_BROWSERS: dict[str, Text | str] = {
    "MicroMessenger": Text("player.device.wechat"),
    "QQBrowser": "QQ",
    "HuaweiBrowser": Text("player.device.huawei"),
    "MiuiBrowser": Text("player.device.xiaomi"),
    "SamsungBrowser": Text("player.device.samsung"),
    "Edg": "Edge",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPad": "iPad",
    "iPhone": "iPhone",
    "Harmony": "HarmonyOS",
    "Android": "Android",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "CrOS": "Chromebook",
    "Linux": "Linux",
}


def device_label(user_agent: str) -> Text:
    """Built only from the words above, so a device cannot choose what its owner is told."""
    browser = next((name for mark, name in _BROWSERS.items() if mark in user_agent), None)
    system = next((name for mark, name in _SYSTEMS.items() if mark in user_agent), None)
    if browser and system:
        return Text("player.device", browser=browser, system=system)
    return Text("player.device.unknown")
