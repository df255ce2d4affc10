"""A copy of a room's hand, replayed from the database, in which simulated players find moves."""

from random import Random
from typing import Any

from django.db import connection

from games.core.game import AnyGame
from games.core.moves import Action
from lobby.models import Hand, Move

# This bypasses the ORM, whose overhead would be a large part of a move's measured latency.
_NEW_MOVES_SQL = (
    f"SELECT actor, action, events <> '[]' FROM {Move._meta.db_table}"
    " WHERE hand_id = %s AND number > %s ORDER BY number"
)


class HandReplica:
    def __init__(self, room_id: int, game: AnyGame) -> None:
        self.room_id, self.game = room_id, game
        self.plays_at_random = False
        """Single pieces are chosen at random if this is set, as a bot costs more than the hall."""
        self.hand: Hand | None = None
        self.state: Any = None
        self.moves = 0

    def choose(self, seat: int, prompt_id: str) -> Action | None:
        """Return a legal action, or None if the seat no longer has that prompt."""
        number = int(prompt_id.partition(".")[0])
        if not self.hand or self.hand.number != number:
            self.hand = Hand.objects.get(room=self.room_id, number=number)
            (self.state, _), self.moves = self.game.start(self.hand.deal), 0
        for actor, action, _ in self._new_moves():
            self.game.apply(self.state, actor, action)
            self.moves += 1
        view = self.game.view(self.state, seat)
        if not view.prompt or prompt_id != f"{number}.{self.game.waiting(self.state).step}":
            return None
        if self.plays_at_random and self.game.traits.one_at_a_time:
            actions = view.prompt.actions
            return "win" if "win" in actions else Random(f"{prompt_id} {seat}").choice(actions)
        return self.game.baseline(view) or view.prompt.default

    def was_public(self, seat: int, action: Action) -> bool | None:
        """Tell whether the move had public events, or return None if it is not stored.

        Only the moves since the last call of `choose` are searched.
        """
        found = (is_public for *move, is_public in self._new_moves() if move == [seat, action])
        return next(map(bool, found), None)

    def _new_moves(self) -> list[Any]:
        assert self.hand
        with connection.cursor() as cursor:
            cursor.execute(_NEW_MOVES_SQL, [self.hand.pk, self.moves])
            return list(cursor.fetchall())
