"""The expert's declaring, which weighs a suit's length, and in a first hand being the dealer."""

from games.friends.bots.expert import forecast
from games.friends.bots.expert.weights import WEIGHTS, Weights, hand_size, round_points
from games.friends.view import FriendsView
from games.shengji.bots.declaring import DeclaringOption, fair_share, length
from games.shengji.declaring import Declaration
from games.shengji.state import action
from games.shengji.trumps import NO_TRUMP

EXTRA_TRUMP_WORTH = 0.33
"""Each card of the trump suit beyond a fair share is worth this many rounds."""
EXTRA_TOP_WORTH = 0.6
"""To a dealer, each joker or level card beyond a fair share is worth this many rounds."""
NO_TRUMP_WORTH_TO_DEALERS = -0.8
WAITING_WORTH = 0.8
"""Seeing a whole hand before choosing is worth this many rounds."""
FURTHER_CARD_WORTH = 0.05
"""Each further card of a showing is worth this many rounds, because it is harder to overturn."""


def ranked(view: FriendsView, weights: Weights = WEIGHTS) -> list[DeclaringOption]:
    """Return each declaration and not declaring, the best first. Not declaring wins a tie."""
    standing = view.declaration
    staying = _worth(view, standing, weights) if standing else 0
    if not (standing and standing.seat == view.me):
        staying += WAITING_WORTH * (1 - len(view.hand) / hand_size(view.rules))
    scale = round_points(view.rules)
    options = [DeclaringOption(view.pass_action, None, staying * scale)] + [
        DeclaringOption(action("declare", shown.cards), shown, _worth(view, shown, weights) * scale)
        for shown in view.possible_declarations
    ]
    return sorted(options, key=lambda option: -option.score)


def surplus(view: FriendsView, suit: str) -> float:
    return length(view, suit) - fair_share(view, suit)


def _worth(view: FriendsView, shown: Declaration, weights: Weights) -> float:
    """Return the worth to this seat, in rounds, if that declaration stands."""
    rules, is_mine = view.rules, shown.seat == view.me
    dealer = shown.seat if view.dealer is None else view.dealer
    side = _side(view, dealer)
    worth = EXTRA_TRUMP_WORTH * surplus(view, shown.suit)
    worth += FURTHER_CARD_WORTH * len(shown.cards) * is_mine
    if shown.suit == NO_TRUMP:
        worth += NO_TRUMP_WORTH_TO_DEALERS * side
    if view.dealer is None:
        worth += side * forecast.dealers_edge(rules, weights) / round_points(rules)
        # Top trumps help on either side, but a dealer who calls friends has more at stake.
        if is_mine and rules.call_count:
            worth += EXTRA_TOP_WORTH * surplus(view, NO_TRUMP) / 2
    return worth


def _side(view: FriendsView, dealer: int) -> float:
    """Return 1 if this seat is with that dealer and -1 if not, or else the average of the two."""
    rules = view.rules
    if dealer == view.me or view.me in rules.seating.partners(dealer):
        return 1
    return 2 * rules.call_count / (rules.player_count - 1) - 1
