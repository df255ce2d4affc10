"""The checks on cards that are played, paid or returned. The engine and the preview share them."""

from collections.abc import Sequence

from games.cards import deck
from games.cards.deck import RANK, Card, Rank
from games.core.text import Reason, Refused, gettext_noop
from games.guandan import refusals, tribute
from games.guandan.plays import readings
from games.guandan.ranks import wild
from games.guandan.readings import Play
from games.guandan.rules import Rules
from games.guandan.state import Turn


class Why(Reason):
    NOT_NOW = gettext_noop("It is not your turn.")
    OTHER_STEP = gettext_noop("That cannot be done at this step of the hand.")
    MUST_LEAD = gettext_noop("You lead, so you must play something.")
    WHICH_READING = gettext_noop("These cards can be played in several ways. Choose one.")
    NO_SUCH_READING = gettext_noop("These cards cannot be played in that way now.")
    ONE_CARD = gettext_noop("Choose exactly one card.")
    KEEP_WILD = gettext_noop("A wild card is never paid as tribute. Give your %(rank)s.")
    NOT_HIGHEST = gettext_noop("Tribute is your highest card: the %(rank)s.")
    NOT_LOW = gettext_noop("Return a card from 2 to 10 that is not a level card.")
    NOT_LOWEST = gettext_noop("You have nothing from 2 to 10, so return your lowest: the %(rank)s.")


def legal_plays(chosen: Sequence[Card], top: Turn | None, level: Rank, rules: Rules) -> list[Play]:
    """Return the readings that may be played now, the strongest first, or raise `Refused`."""
    found = readings(chosen, level, rules)
    if not found:
        raise refusals.no_play(chosen, level, rules)
    if not (top and top.play):
        return found
    against = top.play.reading
    if beating := [play for play in found if play.reading.beats(against, level)]:
        return beating
    nearest = next((play for play in found if play.reading.matches(against)), found[0])
    raise refusals.too_weak(nearest.reading, against, level)


def tribute_card(hand: Sequence[Card], chosen: Sequence[Card], level: Rank) -> Card:
    card, allowed = _one(chosen), tribute.payable(hand, level)
    if card not in allowed:
        why = Why.KEEP_WILD if card == wild(level) else Why.NOT_HIGHEST
        raise Refused(why, rank=deck.rank_name(RANK[allowed[0]]))
    return card


def return_card(hand: Sequence[Card], chosen: Sequence[Card], level: Rank) -> Card:
    card, allowed = _one(chosen), tribute.returnable(hand, level)
    if card not in allowed:
        lowest = RANK[allowed[0]]
        is_low = lowest.isdigit() and lowest != level
        raise Refused(Why.NOT_LOW if is_low else Why.NOT_LOWEST, rank=deck.rank_name(lowest))
    return card


def _one(chosen: Sequence[Card]) -> Card:
    if len(chosen) != 1:
        raise Refused(Why.ONE_CARD)
    return chosen[0]
