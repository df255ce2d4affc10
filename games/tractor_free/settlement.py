"""The result of a hand. The players keep their own score, so nobody gains or loses anything."""

from games.core.results import Result, Share
from games.core.text import gettext_noop
from games.tractor_free.state import Phase, State, in_order

OUTCOMES = {"played": gettext_noop("Played out"), "cut_short": gettext_noop("Ended early")}


def result(state: State) -> Result | None:
    if state.phase is not Phase.FINISHED:
        return None
    outcome = "played" if state.kitty.is_open else "cut_short"
    shares = tuple(Share(seat, 0, False, outcome) for seat in state.hands)
    details = {
        "left": state.left,
        "burier": state.kitty.owner,
        "rounds": state.round,
        "kitty": list(in_order(state.kitty.seen_by(None))),
    }
    return Result(shares, {}, None, False, details)
