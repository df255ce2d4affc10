"""What the coach calls options and chances."""

from games.cards.deck import Card
from games.core.coaching import Advice
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji import units, words
from games.shengji.declaring import Declaration
from games.shengji.state import action
from games.shengji.trumps import TRUMPS, points
from games.shengji.view import ShengjiView

RECOMMENDED = Text(_("Recommended"))


def label(view: ShengjiView, move: Action) -> Text:
    verb, *cards = move.split()
    if verb == "pass":
        return Text(_("No call"))
    if verb == "declare":
        line = _("Declare %(suit)s") if len(cards) == 1 else _("Declare %(suit)s ×%(count)s")
        suit = words.suit(Declaration(view.me, tuple(cards)).suit)
        return Text(line, suit=suit, count=len(cards))
    if verb == "bury":
        return Text(_("Bury %(points)s points"), points=points(cards))
    return words.play(cards, view.trump, leads=not view.trick)


def forced_advice(view: ShengjiView) -> Advice:
    """Return the advice for a seat that has only one legal play."""
    forced, move = view.forced_play, action("play", view.forced_play)
    only = Text(_("The rules allow nothing but %(cards)s."), cards=words.named(forced))
    return Advice(move, (only,), label(view, move), forced, (RECOMMENDED,))


def play_badges(view: ShengjiView, play: tuple[Card, ...]) -> tuple[Text, ...]:
    """Return the badges of an expert's candidate, which is never a throw that may fail."""
    is_trumps = view.trump.common_suit(play) == TRUMPS
    if not view.trick:
        if len(units.shape(play, view.trump)) > 1:
            return (Text(_("Safe throw")),)
        return (
            (Text(_("Draws trumps")),)
            if is_trumps and view.trump.of_suit(view.unseen, TRUMPS)
            else ()
        )
    if view.trick.is_beaten_by(play, view.trump):
        ruffs = is_trumps and view.trump.suits[view.trick.lead[0]] != TRUMPS
        return (Text(_("Ruffs") if ruffs else _("Goes ahead")),)
    return (Text(_("%(points)s points"), points=points(play)),) if points(play) else ()


def percent(chance: float) -> Text:
    if chance > 0.97:
        return Text(_("close to certain"))
    if chance < 0.03:
        return Text(_("close to nil"))
    return Text(_("about %(percent)s"), percent=f"{5 * round(20 * chance)}%")
