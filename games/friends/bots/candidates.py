"""The few actions that are worth a search, in the order of the expert's scores."""

from games.core.game import MAX_CANDIDATES
from games.core.moves import Action
from games.friends.bots.expert import ranked_actions
from games.friends.view import FriendsView


def candidates(view: FriendsView) -> list[Action]:
    return list(filter(None, ranked_actions(view)))[:MAX_CANDIDATES]
