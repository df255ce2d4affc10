"""The fixed opponent of `arena`. Measurements rest on it, so it never changes."""

from games.core.moves import Action
from games.shengji import baseline as family
from games.tractor.rules import SEATING
from games.tractor.view import TractorView


def baseline(view: TractorView) -> Action | None:
    return family.baseline(view, SEATING.partners(view.me)) if view.prompt else None
