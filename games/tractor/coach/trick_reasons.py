"""Reasons about what a play does in this trick, from the expert's card counting."""

from collections.abc import Iterator
from math import prod

from games.cards.deck import Card
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji import words
from games.shengji.coach.labels import percent
from games.shengji.trumps import TRUMPS, points
from games.tractor.bots.expert.playing import PlayEvaluator
from games.tractor.coach.labels import seat_name

MIN_RUFF_CHANCE = 0.3
"""A smaller chance of a ruff is not worth a sentence."""


def expected_result(evaluator: PlayEvaluator, play: tuple[Card, ...]) -> Text:
    """Return a sentence on who takes the trick after this play, or on the chance of it."""
    trick, chance = evaluator.view.trick_after(play), evaluator.chances(play).ours
    if not evaluator.view.trick:
        line = _lead(evaluator, play)
        chance = (
            prod(evaluator.throw_risks(play).values()) if evaluator.throw_risks(play) else chance
        )
    elif evaluator.count.still_to_play(trick):
        line = _follow(evaluator, play)
    elif trick.winner == evaluator.view.me:
        line = _("Playing %(cards)s takes the trick, with %(points)s points.")
    elif trick.winner == evaluator.count.partner:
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
        chance=percent(chance),
        count=len(evaluator.count.rivals(evaluator.shape(play)[0])),
    )


def _lead(evaluator: PlayEvaluator, play: tuple[Card, ...]) -> str:
    shape = evaluator.shape(play)
    if evaluator.throw_risks(play):
        return _("Unseen cards beat a part of %(cards)s, so its chance of standing is %(chance)s.")
    if len(shape) > 1:
        return _("No other hand can beat any part of %(cards)s, so the throw is safe.")
    if not evaluator.count.rivals(shape[0]):
        return _("No other hand can beat %(cards)s in that suit.")
    if len(play) == 1:
        return _("Unseen cards above %(cards)s: %(count)s. The side's chance is %(chance)s.")
    return _("Leading %(cards)s, the side's chance of the trick is %(chance)s.")


def _follow(evaluator: PlayEvaluator, play: tuple[Card, ...]) -> str:
    trick = evaluator.view.trick_after(play)
    if trick.winner == evaluator.view.me:
        return _("Playing %(cards)s goes ahead. The side's chance of the trick is %(chance)s.")
    if points(play):
        return _("Playing %(cards)s adds %(own)s points. The side's chance of them is %(chance)s.")
    return _("Playing %(cards)s risks no points. The side's chance of the trick is %(chance)s.")


def ruffs_and_draws(evaluator: PlayEvaluator, play: tuple[Card, ...]) -> Iterator[Text]:
    """Yield a sentence on a seat that may ruff the play, or on the trumps that it draws."""
    view, count, trick = evaluator.view, evaluator.count, evaluator.view.trick_after(play)
    suit, later = view.trump.suits[trick.lead[0]], count.still_to_play(trick)
    if suit == TRUMPS:
        if not view.trick and any(count.has(seat, TRUMPS, 1) for seat in count.opponents):
            line = _("It draws trumps: the hand holds %(held)s, against %(unseen)s unseen.")
            held = evaluator.analysis.suits[TRUMPS]
            yield Text(line, held=len(held), unseen=len(count.outstanding(TRUMPS)))
        return
    chances = evaluator.chances(play)
    if max(chances.partner_ruffs, chances.they_ruff) < MIN_RUFF_CHANCE:
        return
    is_partner = chances.partner_ruffs > chances.they_ruff
    seats = [seat for seat in later if (seat == count.partner) == is_partner]
    seat = max(seats, key=lambda seat: count.void(seat, suit) * count.has(seat, TRUMPS, 1))
    if (seat, suit) in count.voids:
        line = _("%(who)s has shown out of %(suit)s, and may ruff.")
    else:
        line = _("%(who)s may be out of %(suit)s and ruff. Unseen in that suit: %(count)s.")
    who = seat_name(seat, view.me)
    yield Text(line, who=who, suit=words.suit(suit), count=len(count.outstanding(suit)))
