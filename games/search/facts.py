"""What the coach says about the results of a search, in every game."""

from dataclasses import dataclass
from enum import Enum

from games.core.facts import EstimatedClaim, KnownClaim, Statement
from games.core.moves import Action
from games.core.text import Param, Text
from games.core.text import gettext_noop as _
from games.search.analysis import Gap


class Unit(Enum):
    """What a game's score counts."""

    LEVELS = _("%(amount)s levels")
    CHIPS = _("%(amount)s chips")
    POINTS = _("%(amount)s points")


class Searched(EstimatedClaim):
    """How a move did against its rival, on the same samples."""

    GAINS = _("In my playouts this gains about %(worth)s on average over “%(rival)s”.")
    CLOSE = _("My playouts show little between this and “%(rival)s”.")
    LOSES = _("In my playouts this loses about %(worth)s on average against my choice.")
    SLIGHTLY_BEHIND = _("In my playouts this is only a little behind my choice.")
    AS_GOOD = _("My playouts show no clear gap between this and my choice.")
    ALSO_FAIR = _("In my playouts this even came out ahead, so it is a fair choice too.")


class Solved(EstimatedClaim):
    """How a move does in a solved ending. Only the worth of winning the match is an estimate."""

    GAINS = _("With the best play from here by all, this gains %(worth)s over “%(rival)s”.")
    LOSES = _("With the best play from here by all, this loses %(worth)s against my choice.")
    AS_GOOD = _("With the best play from here by all, this ends the same as my choice.")


class Judgement(EstimatedClaim):
    SAME = _("You chose “%(move)s”, just as I would have.")
    AS_GOOD = _("You chose “%(move)s”. That is about as good as my idea, “%(rival)s”.")
    WORSE = _("You chose “%(move)s”. I would have chosen “%(rival)s”.")
    WORSE_PIECES = _("You chose “%(move)s”, as I would have, but with other cards.")


class Framing(KnownClaim):
    RECOMMENDED = _("Recommended")
    MY_WAY = _("My way: %(reason)s")


@dataclass(frozen=True)
class Fact:
    claim: Searched | Solved | Judgement | Framing
    move: Action
    rival: Action | None = None
    gap: Gap | None = None
    """This is how much more the coach's choice scored than the other move of the two."""


def worth(gap: Gap, unit: Unit) -> Text:
    """Return the gap to about two figures, with its error unless that rounds to nothing."""
    places = 2 if gap.mean < 1 else 1 if gap.mean < 10 else 0
    amount, error = (f"{value:.{places}f}" for value in (gap.mean, gap.error))
    said = Text(unit.value, amount=amount)
    return Text(_("%(worth)s (±%(error)s)"), worth=said, error=error) if float(error) else said


def statement(fact: Fact, unit: Unit, **names: Param) -> Statement:
    if fact.gap:
        names["worth"] = worth(fact.gap, unit)
    return Statement(fact, **names)


def my_way(move: Action, reason: Text) -> Statement:
    """Return a verdict's quotation of something that speaks for the coach's move."""
    return Statement(Fact(Framing.MY_WAY, move), reason=reason)
