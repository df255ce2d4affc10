"""What a play does in this trick, from the expert's count."""

from collections.abc import Iterator
from math import prod

from games.cards.deck import Card
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji.trumps import TRUMPS, points
from games.teams import after, partner
from games.tractor import words
from games.tractor.bots.expert import Expert

NOTABLE = 0.3
"""A smaller chance of a ruff is not worth a sentence."""


def prospect(expert: Expert, play: tuple[Card, ...]) -> Text:
    trick, chance = expert.view.trick_after(play), expert.outlook(play).ours
    if not expert.view.trick:
        line = _lead(expert, play)
        chance = prod(expert.risks(play).values()) if expert.risks(play) else chance
    elif expert.count.later(trick):
        line = _follow(expert, play)
    elif trick.winner == expert.view.me:
        line = _("Playing %(cards)s takes the trick, with %(points)s points.")
    elif trick.winner == partner(expert.view.me):
        line = _("The partner has the trick, and with %(cards)s it holds %(points)s points.")
    elif points(play):
        line = _("The trick goes to the other side, and %(own)s more points with %(cards)s.")
    else:
        line = _("The trick goes to the other side, and gets no points from %(cards)s.")
    return Text(
        line,
        cards=words.named(play),
        points=trick.points,
        own=points(play),
        chance=_percent(chance),
        count=len(expert.count.rivals(expert.shape(play)[0])),
    )


def _lead(expert: Expert, play: tuple[Card, ...]) -> str:
    shape = expert.shape(play)
    if expert.risks(play):
        return _("Unseen cards beat a part of %(cards)s, so its chance of standing is %(chance)s.")
    if len(shape) > 1:
        return _("No other hand can beat any part of %(cards)s, so the throw is safe.")
    if not expert.count.rivals(shape[0]):
        return _("No other hand can beat %(cards)s in that suit.")
    if len(play) == 1:
        return _("Unseen cards above %(cards)s: %(count)s. The side's chance is %(chance)s.")
    return _("Leading %(cards)s, the side's chance of the trick is %(chance)s.")


def _follow(expert: Expert, play: tuple[Card, ...]) -> str:
    trick = expert.view.trick_after(play)
    if trick.winner == expert.view.me:
        return _("Playing %(cards)s goes ahead. The side's chance of the trick is %(chance)s.")
    if points(play):
        return _("Playing %(cards)s adds %(own)s points. The side's chance of them is %(chance)s.")
    return _("Playing %(cards)s risks no points. The side's chance of the trick is %(chance)s.")


def purpose(expert: Expert, play: tuple[Card, ...]) -> Iterator[Text]:
    """The voids that bear on it, or the trumps that it draws."""
    view, count, trick = expert.view, expert.count, expert.view.trick_after(play)
    suit, later = view.trump.suits[trick.lead[0]], count.later(trick)
    if suit == TRUMPS:
        right, _mate, left = after(view.me)
        if not view.trick and (count.has(right, TRUMPS, 1) or count.has(left, TRUMPS, 1)):
            line = _("It draws trumps: the hand holds %(held)s, against %(unseen)s unseen.")
            held = expert.holding.suits[TRUMPS]
            yield Text(line, held=len(held), unseen=len(count.outstanding(TRUMPS)))
        return
    outlook = expert.outlook(play)
    if max(outlook.partner_ruffs, outlook.they_ruff) < NOTABLE:
        return
    is_partner = outlook.partner_ruffs > outlook.they_ruff
    seats = [seat for seat in later if (seat == partner(view.me)) == is_partner]
    seat = max(seats, key=lambda seat: count.void(seat, suit) * count.has(seat, TRUMPS, 1))
    if (seat, suit) in count.voids:
        line = _("%(who)s has shown out of %(suit)s, and may ruff.")
    else:
        line = _("%(who)s may be out of %(suit)s and ruff. Unseen in that suit: %(count)s.")
    who = words.who(seat, view.me)
    yield Text(line, who=who, suit=words.suit(suit), count=len(count.outstanding(suit)))


def _percent(chance: float) -> Text:
    if chance > 0.97:
        return Text(_("close to certain"))
    if chance < 0.03:
        return Text(_("close to nil"))
    return Text(_("about %(percent)s"), percent=f"{5 * round(20 * chance)}%")
