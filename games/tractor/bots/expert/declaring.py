"""The expert's declaring, which compares a suit's length now with the worth of waiting.

Each worth is in points for the declaring side. The first three were measured by playing random
deals out.
"""

from functools import reduce
from operator import add

from games.shengji.bots.declaring import DeclaringOption, Motive, fair_share, length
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
    options = (
        DeclaringOption(
            action("declare", shown.cards) if shown else view.pass_action,
            shown,
            # `sum` rounds differently from one Python to another, which would break ties otherwise.
            reduce(add, motives(view, shown).values()),
        )
        for shown in (None, *view.possible_declarations)
    )
    return sorted(options, key=lambda option: -option.score)


def motives(view: TractorView, shown: Declaration | None) -> dict[Motive, float]:
    """Return the worth to this seat's side of showing those cards, or of showing nothing."""
    waiting = WAITING_WORTH * (1 - len(view.hand) / FULL_HAND)
    if not (stands := shown or view.declaration):
        undeclared = {Motive.OTHERS_CHOICE: UNDECLARED_WORTH, Motive.WAITING: waiting}
        return dict.fromkeys(Motive, 0.0) | undeclared
    side = 1 if SEATING.team(stands.seat) == SEATING.team(view.me) else -1
    deals = side if view.dealers is None else 1 if view.dealers == SEATING.team(view.me) else -1
    surplus = length(view, stands.suit) - fair_share(view, stands.suit)
    is_mine, is_no_trump = stands.seat == view.me, stands.suit == NO_TRUMP
    return {
        Motive.DEALING: side * DEALER_WORTH * (view.dealer is None),
        Motive.OTHERS_CHOICE: side * PROMISED_LENGTH_WORTH * (not is_mine),
        Motive.LENGTH: (EXTRA_TOP_WORTH if is_no_trump else EXTRA_TRUMP_WORTH) * surplus,
        Motive.NO_TRUMP: NO_TRUMP_WORTH_TO_DEALERS * deals * is_no_trump,
        Motive.FURTHER_CARDS: PAIR_WORTH * (is_mine and len(stands.cards) > 1 and not is_no_trump),
        # Once a pair is needed, few others can declare, and the wait costs less and brings less.
        Motive.WAITING: waiting / 2 * (not is_mine),
    }
