"""The part of a hand's result that is the same throughout the family."""

from games.core.inputs import Json
from games.core.text import gettext_noop
from games.shengji import scoring
from games.shengji.trumps import points
from games.shengji.view import ShengjiView

OUTCOMES = {
    "shut_out": gettext_noop("Shut the attackers out"),
    "defended": gettext_noop("Won as dealers"),
    "overrun": gettext_noop("Lost as dealers"),
    "broke_through": gettext_noop("Won as attackers"),
    "repelled": gettext_noop("Lost as attackers"),
}


def outcome_key(is_dealers: bool, won: bool, total: int) -> str:
    if not is_dealers:
        return "broke_through" if won else "repelled"
    return "overrun" if not won else "defended" if total else "shut_out"


def count(seen: ShengjiView, fines: int = 0) -> Json:
    """Return how the attackers' total is made up, from the public view of a finished hand."""
    trump, last = seen.trump, seen.tricks[-1]
    taken, buried = seen.trick_points, points(seen.kitty)
    took_kitty = not seen.is_with_dealer(last.winner)
    times = scoring.multiplier(last.lead, trump, seen.rules) if took_kitty else 0
    return {
        "level": trump.level,
        "trump": trump.suit,
        "marked": trump.marked,
        "dealer": seen.dealer,
        "points": taken,
        "kitty": list(seen.kitty),
        "kitty_points": buried,
        "last_winner": last.winner,
        "last_lead": list(last.lead),
        "multiplier": times,
        "kitty_total": buried * times,
        "total": max(0, taken + buried * times + fines),
    }
