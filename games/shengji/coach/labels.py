"""What the coach calls options and chances."""

from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji import words
from games.shengji.declaring import Declaration
from games.shengji.trumps import points
from games.shengji.view import ShengjiView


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


def percent(chance: float) -> Text:
    if chance > 0.97:
        return Text(_("close to certain"))
    if chance < 0.03:
        return Text(_("close to nil"))
    return Text(_("about %(percent)s"), percent=f"{5 * round(20 * chance)}%")
