"""The beginner. It has the family's habits, and judges the sides by its own hand alone."""

from games.core.bot import DEFAULT_BUDGET, Bot, Budget
from games.core.moves import Action, Seat
from games.friends.bots import sides
from games.friends.view import FriendsView, Role
from games.shengji.bots import habits


class Beginner(Bot[FriendsView]):
    def choose(self, view: FriendsView, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        choice = decide(view)
        return choice.action if choice else None


def decide(view: FriendsView) -> habits.Choice | None:
    return habits.decide(view, _partners(view) if view.trick else ()) if view.prompt else None


def _partners(view: FriendsView) -> tuple[Seat, ...]:
    """Side with the dealers while holding a called card, and otherwise with known attackers."""
    if view.is_with_dealer(view.me) or not sides.open_cards(view).isdisjoint(view.hand):
        return view.dealers
    return tuple(seat for seat, role in enumerate(view.roles) if role is Role.ATTACKER)
