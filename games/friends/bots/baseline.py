"""The fixed opponent of `arena`. Measurements rest on it, so it never changes."""

from games.core.moves import Action, Seat
from games.friends.view import FriendsView, Role
from games.shengji import baseline as family


def baseline(view: FriendsView) -> Action | None:
    """Play as Tractor's baseline does. Its call is the default: a high card that it lacks."""
    return family.baseline(view, _known_partners(view)) if view.prompt else None


def _known_partners(view: FriendsView) -> list[Seat]:
    """Return the seats known to be on this seat's side. Anyone undecided is an opponent."""
    if view.is_with_dealer(view.me):
        return [seat for seat in view.dealers if seat != view.me]
    return [seat for seat in view.seating.after(view.me) if view.roles[seat] is Role.ATTACKER]
