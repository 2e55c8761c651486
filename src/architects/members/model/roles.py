"""What a player can be on a private site. One who has no role is a guest."""

from typing import Literal, get_args

# In rising order. Somebody removed may do what a guest may: the role lets the page tell them why.
Role = Literal["removed", "member", "owner"]


def is_member(role: Role | None) -> bool:
    return role in ("member", "owner")


def higher(one: Role | None, other: Role) -> Role:
    return max(one or other, other, key=get_args(Role).index)
