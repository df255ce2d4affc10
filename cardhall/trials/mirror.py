"""A room's hand as the database has it, from which a trial's players choose legal moves."""

from typing import Any

from games.protocol import AnyGame
from games.values import Action
from lobby.models import Hand, Move


class Mirror:
    def __init__(self, room_id: int, game: AnyGame) -> None:
        self.room_id, self.game = room_id, game
        self.hand: Hand | None = None
        self.state: Any = None
        self.moves = 0

    def choose(self, seat: int, prompt_id: str) -> Action | None:
        """The baseline's answer. None if the seat is no longer asked that."""
        number = int(prompt_id.partition(".")[0])
        if not self.hand or self.hand.number != number:
            self.hand = Hand.objects.get(room=self.room_id, number=number)
            (self.state, _), self.moves = self.game.start(self.hand.deal), 0
        for actor, action in self._since().values_list("actor", "action"):
            self.game.apply(self.state, actor, action)
            self.moves += 1
        view = self.game.view(self.state, seat)
        if not view.prompt or prompt_id != f"{number}.{self.game.waiting(self.state).step}":
            return None
        return self.game.baseline(view) or view.prompt.default

    def stored(self, seat: int, action: Action) -> Move | None:
        """That move, if it has been stored since the last choice."""
        move: Move | None = self._since().filter(actor=seat, action=action).first()
        return move

    def _since(self) -> Any:
        return Move.objects.filter(hand=self.hand, number__gt=self.moves)
