"""A cache of what the engine says about its state, which holds between two moves."""

from typing import Any

from games.core.game import AnyGame
from games.core.moves import Seat, Waiting
from games.core.views import View


class Position:
    def __init__(self, game: AnyGame, state: Any) -> None:
        self.game, self.state = game, state
        self._waiting: Waiting | None = None
        self._views: dict[Seat | None, View] = {}

    def waiting(self) -> Waiting:
        if self._waiting is None:
            self._waiting = self.game.waiting(self.state)
        return self._waiting

    def view(self, seat: Seat | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.game.view(self.state, seat)
        return self._views[seat]
