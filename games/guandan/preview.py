"""The preview of a selection, which names the play or says why it is illegal, even out of turn."""

from collections.abc import Sequence

from games.cards import deck
from games.cards.deck import Card
from games.core.text import Refused, Text, gettext_noop
from games.core.views import Preview
from games.guandan import checks, words
from games.guandan.state import Phase
from games.guandan.view import GuandanView

BEATS = gettext_noop("%(mine)s: beats the %(top)s")
SEVERAL = gettext_noop("Play these as:")
SEVERAL_BEAT = gettext_noop("To beat the %(top)s, play these as:")


def preview(view: GuandanView, selection: Sequence[Card]) -> Preview:
    try:
        deck.check_held(view.hand, selection)
        if view.prompt and view.phase is not Phase.PLAY:
            check = checks.tribute_card if view.phase is Phase.TRIBUTE else checks.return_card
            return Preview(True, deck.name(check(view.hand, selection, view.level)))
        # A seat never has to beat its own play, so out of turn that play is ignored.
        top = view.top if view.top and view.top.seat != view.seat else None
        legal = checks.legal_plays(selection, top, view.level, view.rules)
    except Refused as refusal:
        return Preview(False, refusal.text)
    names = [words.play(play.reading) for play in legal]
    against = words.play(top.play.reading) if top and top.play else None
    if len(legal) == 1:
        text = Text(BEATS, mine=names[0], top=against) if against else names[0]
        return Preview(bool(view.prompt), text)
    choices = tuple((str(play.reading), name) for play, name in zip(legal, names, strict=True))
    text = Text(SEVERAL_BEAT, top=against) if against else Text(SEVERAL)
    return Preview(bool(view.prompt), text, readings=choices)
