"""What a seat may see of a hand, and what its selection amounts to."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.cards.deck import Card
from games.core.moves import Seat
from games.core.views import View
from games.tractor_free.state import Phase, State, Turn, in_order, prompt


@dataclass(frozen=True)
class Side:
    """One seat as everyone sees it."""

    seat: Seat
    held: int
    shown: tuple[Card, ...]
    latest: Turn | None
    confirmed: bool

    @property
    def key(self) -> str:
        """An id for its latest play, so that a page sees a new one as new."""
        return f"laid-{self.seat}-{self.held}"


@dataclass(frozen=True, kw_only=True)
class FreeView(View):
    phase: Phase
    host: Seat
    burier: Seat | None
    round: int
    sides: Mapping[Seat, Side]
    last_player: Seat | None
    kitty_size: int
    kitty: tuple[Card, ...]
    """For the burier, what was taken and then what is buried. For all, from the reveal."""


def view(state: State, seat: Seat | None) -> FreeView:
    latest = {turn.seat: turn for turn in state.turns}
    dealt_in = seat is not None and seat in state.hands
    return FreeView(
        seat=seat,
        hand=in_order(state.hands[seat]) if seat is not None and dealt_in else (),
        prompt=prompt(state, seat) if seat is not None and dealt_in else None,
        turn=state.host if state.phase is Phase.NAMING else state.turn,
        dealing=state.stock.progress if state.phase is Phase.DRAWING else None,
        arrived=state.kitty.seen_by(seat) if state.phase is Phase.BURYING else (),
        phase=state.phase,
        host=state.host,
        burier=state.kitty.owner,
        round=state.round,
        sides={
            s: Side(s, len(hand), state.shown.get(s, ()), latest.get(s), s in state.confirmed)
            for s, hand in state.hands.items()
        },
        last_player=next((turn.seat for turn in reversed(state.turns) if turn.cards), None),
        kitty_size=state.kitty.size,
        kitty=in_order(state.kitty.seen_by(seat)),
    )
