"""A room's hand as the database has it, from which a trial's players choose legal moves."""

from random import Random
from typing import Any

from django.db import connection

from games.core.game import AnyGame
from games.core.moves import Action
from lobby.models import Hand, Move

# Not through the ORM, which would make the players' own delay a large part of a move's.
_SINCE = (
    f"SELECT actor, action, events <> '[]' FROM {Move._meta.db_table}"
    " WHERE hand_id = %s AND number > %s ORDER BY number"
)


class Mirror:
    def __init__(self, room_id: int, game: AnyGame) -> None:
        self.room_id, self.game = room_id, game
        self.is_hasty = False
        """Whether to choose single pieces by chance, since thinking costs more than the hall."""
        self.hand: Hand | None = None
        self.state: Any = None
        self.moves = 0

    def choose(self, seat: int, prompt_id: str) -> Action | None:
        """None if the seat is no longer asked that."""
        number = int(prompt_id.partition(".")[0])
        if not self.hand or self.hand.number != number:
            self.hand = Hand.objects.get(room=self.room_id, number=number)
            (self.state, _), self.moves = self.game.start(self.hand.deal), 0
        for actor, action, _ in self._since():
            self.game.apply(self.state, actor, action)
            self.moves += 1
        view = self.game.view(self.state, seat)
        if not view.prompt or prompt_id != f"{number}.{self.game.waiting(self.state).step}":
            return None
        if self.is_hasty and self.game.traits.one_at_a_time:
            actions = view.prompt.actions
            return "win" if "win" in actions else Random(f"{prompt_id} {seat}").choice(actions)
        return self.game.baseline(view) or view.prompt.default

    def stored(self, seat: int, action: Action) -> bool | None:
        """Whether that move had public events. None if it is not stored since the last choice."""
        return next((bool(told) for *move, told in self._since() if move == [seat, action]), None)

    def _since(self) -> list[Any]:
        assert self.hand
        with connection.cursor() as cursor:
            cursor.execute(_SINCE, [self.hand.pk, self.moves])
            return list(cursor.fetchall())
