"""The intermediate bot. It declares on length, buries for voids and calls, and plays by rules."""

from games.cards.deck import Card
from games.core.bot import DEFAULT_BUDGET, Bot, Budget
from games.core.moves import Action
from games.friends.bots import calling
from games.friends.bots.intermediate_play import Player
from games.friends.view import FriendsView
from games.shengji.bots import burying, declaring
from games.shengji.declaring import Declaration
from games.shengji.state import Phase, action


class Intermediate(Bot[FriendsView]):
    def choose(self, view: FriendsView, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        if not view.prompt:
            return None
        if view.is_declaring:
            wanted = ranked_declarations(view)
            return action("declare", wanted[0].cards) if wanted else view.pass_action
        if view.phase is Phase.BURYING:
            return action("bury", burial(view))
        if view.phase is Phase.CALLING:
            return calling.ranked_calls(view)[0].call.action
        return action("play", view.forced_play or Player(view).choose().cards)


def ranked_declarations(view: FriendsView) -> list[Declaration]:
    partners = view.rules.seating.partners(view.me) if view.rules.has_fixed_teams else ()
    return declaring.by_length(view, partners)


def burial(view: FriendsView) -> tuple[Card, ...]:
    return burying.for_voids(view, calling.cards_to_keep(view))[0]
