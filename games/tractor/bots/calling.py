"""The expert's declaring: a suit's length now, against what waiting may bring.

The first three figures are points for the declaring side, measured by playing random deals out.
"""

from typing import NamedTuple

from games.cards.deck import JOKERS, RANK, SUIT, SUITS, TWO_DECKS
from games.core.moves import Action
from games.shengji.declaring import Declaration
from games.shengji.trumps import NO_TRUMP
from games.teams import team
from games.tractor.bots.weights import FULL_HAND
from games.tractor.view import TractorView

EXTRA_TRUMP = 2.7
EXTRA_TOP = 2.1
"""What a joker or level card beyond a fair share gains in no-trump."""
NO_TRUMP_DEALERS = -6.5
DEAL = 3
"""Of becoming dealer, in a first hand."""
DECLARER = 3
"""Of the length that another seat's declaration promises."""
UNCLAIMED = -2
"""Of leaving the choice to the others, two of whom are opponents."""
PATIENCE = 7
"""Of seeing a whole hand before choosing."""
LOCK = 1
"""Of a pair, which only jokers overturn."""

_TOP_SHARE = (2 * len(SUITS) + 2 * len(JOKERS)) / len(TWO_DECKS)


class Call(NamedTuple):
    action: Action | None
    """None to wait, while there is no passing yet."""
    shown: Declaration | None
    score: float


def ranked(view: TractorView) -> list[Call]:
    """Every showing, and keeping quiet. Of equals, keeping quiet comes first."""
    assert view.prompt
    options = view.prompt.options
    calls = [Call(next((o.action for o in options if not o.pieces), None), None, _quiet(view))]
    for option in options:
        if option.pieces:
            shown = Declaration(view.me, option.pieces)
            calls.append(Call(option.action, shown, _worth(view, shown)))
    return sorted(calls, key=lambda call: -call.score)


def length(view: TractorView, suit: str) -> int:
    """The cards that would be trumps with that suit alone. For no-trump, those that always are."""
    tops = (view.trump.level, *JOKERS)
    if suit == NO_TRUMP:
        return sum(RANK[card] in tops for card in view.hand)
    return sum(SUIT[card] == suit and RANK[card] not in tops for card in view.hand)


def fair_share(view: TractorView, suit: str) -> float:
    if suit == NO_TRUMP:
        return _TOP_SHARE * len(view.hand)
    return (len(view.hand) - length(view, NO_TRUMP)) / len(SUITS)


def _quiet(view: TractorView) -> float:
    standing = view.declaration
    if standing and standing.seat == view.me:
        return _worth(view, standing)
    # Once a pair is needed, few others can declare, and the wait costs less and brings less.
    patience = PATIENCE * (1 - len(view.hand) / FULL_HAND)
    return _worth(view, standing) + patience / 2 if standing else UNCLAIMED + patience


def _worth(view: TractorView, shown: Declaration) -> float:
    """For this seat's side, if that declaration stands."""
    side = 1 if team(shown.seat) == team(view.me) else -1
    deals = side if view.dealers is None else 1 if view.dealers == team(view.me) else -1
    surplus = length(view, shown.suit) - fair_share(view, shown.suit)
    worth = side * (DEAL * (view.dealer is None) + DECLARER * (shown.seat != view.me))
    if shown.suit == NO_TRUMP:
        return worth + EXTRA_TOP * surplus + NO_TRUMP_DEALERS * deals
    return worth + EXTRA_TRUMP * surplus + LOCK * (shown.seat == view.me and len(shown.cards) > 1)
