"""A page as a screen reader is given it: Chromium's accessibility tree, and what its live regions gain."""

from dataclasses import dataclass, field

from tests.browser.devices import wait_for

# A screen reader says the name of one of these, and does not go inside it.
_LEAVES = {"button", "link", "image", "heading", "radio", "checkbox", "switch", "slider", "StaticText"}
_SILENT = {"generic", "none", "InlineTextBox", "LabelText", "strong"}

# A screen reader is told of each addition, however soon it is removed again.
_LISTEN = """() => {
  const lines = [...document.querySelectorAll("[aria-live] > *")];
  window.announced = lines.map((line) => line.textContent);
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
      if (target.ariaLive) announced.push(...[...addedNodes].map((line) => line.textContent));
  }).observe(document, { subtree: true, childList: true });
}"""
_NEWS = "(pattern) => announced.some((line) => new RegExp(pattern).test(line)) && announced.splice(0)"


@dataclass
class Node:
    role: str
    name: str
    description: str = ""
    states: dict = field(default_factory=dict)
    children: list["Node"] = field(default_factory=list)

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def all(self, role):
        return [node for node in self.walk() if node.role == role]

    def matches(self, role, start):
        return self.role == role and self.name.startswith(start)

    def find(self, role, start=""):
        """The first node of that role whose name starts so, or None."""
        return next((node for node in self.walk() if node.matches(role, start)), None)

    @property
    def focus(self):
        """The control that has the focus, or None if the focus is lost."""
        return next((node for node in list(self.walk())[1:] if node.states.get("focused")), None)

    @property
    def text(self):
        """All that is said on reading through it."""
        return " ".join(node.name for node in self.walk() if node.name and not node.children)

    def outline(self, depth=0):
        said = f"{'  ' * depth}{self.role} {self.name} {self.description}".rstrip()
        return "\n".join([said, *(child.outline(depth + 1) for child in self.children)])


class Ear:
    def __init__(self, page):
        self._page, self._session = page, page.context.new_cdp_session(page)
        self.heard = []
        page.evaluate(_LISTEN)

    def hear(self, pattern="."):
        """Waits for an announcement that matches, and returns all since the last time of asking."""
        lines = wait_for(self._page, _NEWS, pattern)
        self.heard += lines
        return lines

    def ask(self, keys):
        """What is announced on pressing these keys."""
        self._page.keyboard.press(keys)
        lines = self.hear()
        assert len(lines) == 1, lines
        return lines[0]

    def tab_to(self, role, start):
        """Goes forward or back to the control, as someone would who knows the page's order."""
        while not (focus := (tree := self.tree()).focus).matches(role, start):
            places = [node for node in tree.walk() if node is focus or node.matches(role, start)]
            assert len(places) > 1, f"no {role} {start!r} in\n{tree.outline()}"
            self._page.keyboard.press("Tab" if places[0] is focus else "Shift+Tab")
        return focus

    def tree(self):
        nodes = self._session.send("Accessibility.getFullAXTree")["nodes"]
        return _read(nodes[0], {node["nodeId"]: node for node in nodes})[0]


def _read(raw, by_id):
    """The node, or its children if a screen reader would not mention it."""
    role, name, description = (raw.get(part, {}).get("value", "") for part in ("role", "name", "description"))
    states = {each["name"]: each["value"].get("value") for each in raw.get("properties", [])}
    heard = not raw["ignored"] and (role not in _SILENT or "live" in states or states.get("focused"))
    below = [] if heard and role in _LEAVES else [by_id[id] for id in raw.get("childIds", []) if id in by_id]
    children = [node for child in below for node in _read(child, by_id)]
    return [Node(role, name.strip(), description, states, children)] if heard else children
