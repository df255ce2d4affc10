"""A score pad's end of the scorer: what the pad tells it, and the hands that come back from it."""

from urllib.parse import urlencode

from django.urls import reverse

from games.core.scorer import PadState, Params
from lobby import saved_rules
from lobby.models import PadHand
from lobby.pads.snapshot import PadSnapshot


def state_of(snapshot: PadSnapshot) -> PadState:
    return PadState(snapshot.pad.standing, tuple(snapshot.shown_names().values()))


def link_to_enter(snapshot: PadSnapshot, answers: Params) -> str:
    """Return the scorer's address for the pad's next hand.

    The scorer posts the hand's parameters, with this `step`, to the route `pad_tiles`.
    """
    pad = snapshot.pad
    return _link(snapshot, urlencode({**answers, "pad": pad.key, "step": pad.step}))


def link_to_hand(snapshot: PadSnapshot, hand: PadHand) -> str:
    """Return the scorer's address for a hand that was entered, which holds no key to the pad."""
    rules = urlencode({"rules": saved_rules.encode(snapshot.rules)})
    return _link(snapshot, f"{hand.tiles}&{rules}")


def _link(snapshot: PadSnapshot, query: str) -> str:
    return f"{reverse('scorer', args=[snapshot.game.id])}?{query}"
