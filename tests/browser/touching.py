"""Taps at chosen times, for the tests of double taps."""


def touch(page, spot, *seconds):
    """Taps that are stamped with these times, however long a busy machine takes to deliver them."""
    device = page.context.new_cdp_session(page)
    start = page.evaluate("Date.now() / 1000")
    for second in seconds:
        for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
            device.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": start + second}
            )
        yield


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
