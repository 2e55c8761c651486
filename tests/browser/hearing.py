"""A page as a screen reader is given it: Chromium's own accessibility tree, and nothing else."""

from dataclasses import dataclass, field

# A screen reader says the name of one of these, and does not go inside it.
_LEAVES = {"button", "link", "image", "heading", "radio", "checkbox", "switch", "slider", "StaticText"}
_SILENT = {"generic", "none", "InlineTextBox", "LabelText", "strong"}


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

    def find(self, role, start=""):
        """The first node of that role whose name starts so, or None."""
        return next((node for node in self.all(role) if node.name.startswith(start)), None)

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
        self._session = page.context.new_cdp_session(page)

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
