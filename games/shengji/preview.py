"""The description of a selection, or the reason that it is refused, in turn or out of turn."""

from collections.abc import Sequence

from games.cards import deck, kitty
from games.cards.deck import Card
from games.core.text import Refused, Text, gettext_noop
from games.core.views import Preview
from games.shengji import following, leading, words
from games.shengji.state import Phase
from games.shengji.trumps import points
from games.shengji.view import ShengjiView

BURIES = gettext_noop("All %(count)s chosen, with %(points)s points among them")
RISKY = gettext_noop("%(play)s: it fails if anyone can beat a part")
AHEAD = gettext_noop("%(play)s: the best in this trick")
BEHIND = gettext_noop("%(play)s: does not take the trick")


def preview(view: ShengjiView, selection: Sequence[Card]) -> Preview:
    try:
        return Preview(bool(view.prompt and view.prompt.select), _describe(view, selection))
    except Refused as refusal:
        return Preview(False, refusal.text)


def _describe(view: ShengjiView, chosen: Sequence[Card]) -> Text:
    trump, trick, rules = view.trump, view.trick, view.rules
    if view.phase is Phase.BURYING and view.prompt:
        kitty.check_burial(view.hand, chosen, rules.kitty_size)
        return Text(BURIES, count=rules.kitty_size, points=points(chosen))
    if trick and all(play.seat != view.seat for play in trick.plays):
        following.check(view.hand, chosen, trick.lead, trump, protect_sets=rules.protects_sets)
        verdict = AHEAD if trick.is_beaten_by(chosen, trump) else BEHIND
        return Text(verdict, play=words.play(chosen, trump, leads=False))
    if not (view.prompt and view.prompt.select):
        deck.check_held(view.hand, chosen)
        return words.play(chosen, trump, leads=False)
    is_throw = len(leading.check(view.hand, chosen, trump, rules)) > 1
    named = words.play(chosen, trump, leads=True)
    return Text(RISKY, play=named) if is_throw else named
