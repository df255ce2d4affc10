"""A hand of Finding Friends in play."""

from dataclasses import dataclass

from games.core.moves import Option, Prompt, Seat
from games.friends import calls
from games.friends.calls import Call
from games.friends.rules import Rules
from games.friends.standing import Standing
from games.shengji.state import Phase, ShengjiState


@dataclass
class State(ShengjiState):
    rules: Rules
    standing: Standing
    calls: tuple[Call, ...] = ()

    def prompt(self, seat: Seat) -> Prompt | None:
        if self.phase is not Phase.CALLING or seat != self.turn:
            return super().prompt(seat)
        allowed = calls.possible(self.calls, self.trump, self.rules)
        default = calls.plain_call(allowed, self.hands[seat] + self.kitty.cards, self.trump)
        options = tuple(Option(call.action, (call.card,)) for call in allowed)
        return Prompt(options, default=default.action)
