"""The description of a selection, or the reason that it is refused."""

from collections.abc import Sequence

from games.cards import deck, kitty
from games.cards.deck import Card
from games.core.text import Refused, Text, gettext_noop
from games.core.views import Preview
from games.tractor_free.engine import after_showing
from games.tractor_free.state import Phase
from games.tractor_free.view import FreeView

CHOSEN = gettext_noop("%(count)s selected")
ALL_CHOSEN = gettext_noop("Chosen %(count)s, none to go")


def preview(view: FreeView, selection: Sequence[Card]) -> Preview:
    is_asked = bool(view.prompt and view.prompt.select)
    try:
        deck.check_held(view.hand, selection)
        if view.phase is Phase.BURYING and is_asked:
            kitty.check_burial(view.hand, selection, view.kitty_size)
            return Preview(True, Text(ALL_CHOSEN, count=len(selection)))
        if view.phase is Phase.DRAWING and view.seat is not None:
            after_showing(view.hand, view.sides[view.seat].shown, selection)
    except Refused as refusal:
        return Preview(False, refusal.text)
    return Preview(is_asked, Text(CHOSEN, count=len(selection)))
