"""The intermediate bot's options, each with its reason."""

from games.cards.deck import Card
from games.core.coaching import Advice
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji import words
from games.shengji.bots import burying, declaring
from games.shengji.state import Phase, action
from games.shengji.trumps import points
from games.tractor.bots import intermediate
from games.tractor.bots.intermediate_play import PlayRater, RatedPlay
from games.tractor.view import TractorView


def advise(view: TractorView) -> list[Advice]:
    if view.is_declaring:
        return _declarations(view)
    if view.phase is Phase.BURYING:
        return [_burial(view, burial) for burial in burying.for_voids(view)]
    return [
        Advice(action("play", play.cards), (Text(_play_reason(view, play)),), pieces=play.cards)
        for play in PlayRater(view).ranked()
    ]


def _declarations(view: TractorView) -> list[Advice]:
    advice = []
    for shown in intermediate.ranked_declarations(view):
        count = declaring.trump_count(view, shown.suit)
        reason = Text(_("The trumps in the hand would number %(count)s so far."), count=count)
        advice.append(Advice(action("declare", shown.cards), (reason,), pieces=shown.cards))
    if view.pass_action:
        reason = Text(_("No showing would make the trumps long enough."))
        advice.append(Advice(view.pass_action, (reason,)))
    return advice


def _burial(view: TractorView, burial: tuple[Card, ...]) -> Advice:
    line = _("It leaves no %(suit)s below the ace, so they can soon be ruffed.")
    emptied = burying.emptied_suits(view, burial)
    voids = tuple(Text(line, suit=words.suit(suit)) for suit in emptied)
    reasons = voids or (Text(_("It puts the weakest cards away.")),)
    return Advice(action("bury", burial), reasons, pieces=burial)


def _play_reason(view: TractorView, play: RatedPlay) -> str:
    suits, is_likely_won = view.trump.suits, play.win_chance > 0.5
    if is_likely_won and play.trick.winner == view.me:
        if suits[play.cards[0]] == suits[play.trick.lead[0]]:
            return _("It should take the trick.")
        return _("With none of the led suit left, a ruff should take the trick.")
    if is_likely_won and points(play.cards):
        return _("The partner should take the trick, and these points with it.")
    if play.last_trick_chance > 0.5 and len(view.hand) <= 4:
        return _("It keeps the best trump for the last trick.")
    return _("It gives up the least.")
