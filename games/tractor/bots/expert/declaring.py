"""The expert's declaring, which compares a suit's length now with the worth of waiting.

Each worth is in points for the declaring side. The first three were measured by playing random
deals out.
"""

from games.shengji.bots.declaring import DeclaringOption, fair_share, length
from games.shengji.declaring import Declaration
from games.shengji.state import action
from games.shengji.trumps import NO_TRUMP
from games.tractor.bots.expert.weights import FULL_HAND
from games.tractor.rules import SEATING
from games.tractor.view import TractorView

EXTRA_TRUMP_WORTH = 2.7
"""Each card of the trump suit beyond a fair share is worth this."""
EXTRA_TOP_WORTH = 2.1
"""In no-trump, each joker or level card beyond a fair share is worth this."""
NO_TRUMP_WORTH_TO_DEALERS = -6.5
DEALER_WORTH = 3
"""This is the worth of becoming the dealer in a first hand."""
PROMISED_LENGTH_WORTH = 3
"""This is the worth of the length that another seat's declaration promises."""
UNDECLARED_WORTH = -2
"""This is the worth of leaving the choice to the others, who are mostly opponents."""
WAITING_WORTH = 7
"""This is the worth of seeing a whole hand before choosing."""
PAIR_WORTH = 1
"""This is the worth of declaring with a pair, which only jokers overturn."""


def ranked(view: TractorView) -> list[DeclaringOption]:
    """Return each declaration and not declaring, the best first. Not declaring wins a tie."""
    options = [DeclaringOption(view.pass_action, None, _waiting_worth(view))]
    for shown in view.possible_declarations:
        options.append(DeclaringOption(action("declare", shown.cards), shown, _worth(view, shown)))
    return sorted(options, key=lambda option: -option.score)


def _waiting_worth(view: TractorView) -> float:
    standing = view.declaration
    if standing and standing.seat == view.me:
        return _worth(view, standing)
    # Once a pair is needed, few others can declare, and the wait costs less and brings less.
    waiting = WAITING_WORTH * (1 - len(view.hand) / FULL_HAND)
    return _worth(view, standing) + waiting / 2 if standing else UNDECLARED_WORTH + waiting


def _worth(view: TractorView, shown: Declaration) -> float:
    """Return the worth to this seat's side if that declaration stands."""
    side = 1 if SEATING.team(shown.seat) == SEATING.team(view.me) else -1
    deals = side if view.dealers is None else 1 if view.dealers == SEATING.team(view.me) else -1
    surplus = length(view, shown.suit) - fair_share(view, shown.suit)
    worth = side * (
        DEALER_WORTH * (view.dealer is None) + PROMISED_LENGTH_WORTH * (shown.seat != view.me)
    )
    if shown.suit == NO_TRUMP:
        return worth + EXTRA_TOP_WORTH * surplus + NO_TRUMP_WORTH_TO_DEALERS * deals
    return (
        worth
        + EXTRA_TRUMP_WORTH * surplus
        + PAIR_WORTH * (shown.seat == view.me and len(shown.cards) > 1)
    )
