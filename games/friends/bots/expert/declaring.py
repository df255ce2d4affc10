"""The expert's declaring, which weighs a suit's length, and in a first hand being the dealer."""

from games.core.moves import Seat
from games.friends.bots.expert import forecast
from games.friends.bots.expert.weights import hand_size, round_points
from games.friends.view import FriendsView
from games.shengji.bots.declaring import DeclaringOption, Motive, fair_share, length
from games.shengji.declaring import Declaration
from games.shengji.state import action
from games.shengji.trumps import NO_TRUMP

EXTRA_TRUMP_WORTH = 0.33
"""Each card of the trump suit beyond a fair share is worth this many rounds."""
EXTRA_TOP_WORTH = 0.3
"""To a dealer, each joker or level card beyond a fair share is worth this many rounds."""
NO_TRUMP_WORTH_TO_DEALERS = -1.2
WAITING_WORTH = 0.8
"""Seeing a whole hand before choosing is worth this many rounds."""
FURTHER_CARD_WORTH = 0.05
"""Each further card of a showing is worth this many rounds, because it is harder to overturn."""


def ranked(view: FriendsView) -> list[DeclaringOption]:
    """Return each declaration and not declaring, the best first. Not declaring wins a tie."""
    options = (
        DeclaringOption(
            action("declare", shown.cards) if shown else view.pass_action,
            shown,
            sum(motives(view, shown).values()),
        )
        for shown in (None, *view.possible_declarations)
    )
    return sorted(options, key=lambda option: -option.score)


def motives(view: FriendsView, shown: Declaration | None) -> dict[Motive, float]:
    """Return the worth to this seat, in points, of showing those cards or of showing nothing."""
    rules, stands, scale = view.rules, shown or view.declaration, round_points(view.rules)
    is_mine = bool(stands and stands.seat == view.me)
    side = _side(view, stands.seat if stands and view.dealer is None else view.dealer)
    worths = dict.fromkeys(Motive, 0.0)
    if stands:
        worths[Motive.LENGTH] = EXTRA_TRUMP_WORTH * _surplus(view, stands.suit)
        worths[Motive.NO_TRUMP] = NO_TRUMP_WORTH_TO_DEALERS * side * (stands.suit == NO_TRUMP)
        worths[Motive.FURTHER_CARDS] = FURTHER_CARD_WORTH * (len(stands.cards) - 1) * is_mine
    if not is_mine:
        worths[Motive.WAITING] = WAITING_WORTH * (1 - len(view.hand) / hand_size(rules))
    if view.dealer is None:
        worths[Motive.DEALING] = side * forecast.dealers_edge(rules) / scale
        # Top trumps help on either side, but a dealer who calls friends has more at stake.
        if is_mine and rules.call_count:
            worths[Motive.DEALING] += EXTRA_TOP_WORTH * _surplus(view, NO_TRUMP)
    return {motive: worth * scale for motive, worth in worths.items()}


def _surplus(view: FriendsView, suit: str) -> float:
    return length(view, suit) - fair_share(view, suit)


def _side(view: FriendsView, dealer: Seat | None) -> float:
    """Return 1 if this seat is with that dealer and -1 if not, or else the average of the two."""
    rules = view.rules
    if dealer == view.me:
        return 1
    if rules.has_fixed_teams and dealer is not None:
        return 1 if view.me in rules.seating.partners(dealer) else -1
    return 2 * (rules.player_count // 2 - 1) / (rules.player_count - 1) - 1
