"""The moves of a hand. Tractor has the family's moves and no others."""

from games.shengji.engine import Why, apply

__all__ = ["Why", "apply"]
