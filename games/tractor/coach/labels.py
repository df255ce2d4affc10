"""What an option is called."""

from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji.declaring import Declaration
from games.shengji.trumps import points
from games.tractor import words
from games.tractor.view import TractorView

RECOMMENDED = Text(_("Recommended"))


def label(view: TractorView, action: Action) -> Text:
    verb, *cards = action.split()
    if verb == "pass":
        return Text(_("No call"))
    if verb == "declare":
        line = _("Declare %(suit)s") if len(cards) == 1 else _("Declare %(suit)s ×2")
        return Text(line, suit=words.suit(Declaration(view.me, tuple(cards)).suit))
    if verb == "bury":
        return Text(_("Bury %(points)s points"), points=points(cards))
    return words.play(cards, view.trump, leads=not view.trick)
