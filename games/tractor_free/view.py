"""What a seat may see of a hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.cards.deck import Card
from games.core.moves import Seat
from games.core.views import View
from games.tractor_free.rules import Rules
from games.tractor_free.state import Phase, State, Turn, in_order, prompt


@dataclass(frozen=True)
class Side:
    """One seat as everyone sees it."""

    seat: Seat
    held: int
    shown: tuple[Card, ...]
    latest: Turn | None
    confirmed: bool
    is_past: bool = False
    """The seat's latest turn was in an earlier round than the one in play."""

    @property
    def key(self) -> str:
        """Return an HTML id that changes with each play, so that a page animates a new one."""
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
    """The burier sees the taken cards and then the buried ones. Everyone sees the reveal."""
    deal_ms: int = Rules.deal_ms
    turns: tuple[Turn, ...] = ()
    may_take_back: Seat | None = field(default=None, compare=False)
    """Only sampling reads this. It is not compared, so a take-back gives the earlier view again."""
    shown_earlier: Mapping[Seat, tuple[Card, ...]] = field(default_factory=dict)
    """These cards were on display until the burial."""
    taken_back: Mapping[Seat, tuple[Card, ...]] = field(default_factory=dict)
    """The other seats took these cards back, and still hold them."""
    decks: int = Rules.decks


def view(state: State, seat: Seat | None) -> FreeView:
    latest = {turn.seat: turn for turn in state.turns}
    past = {turn.seat for turn in latest.values() if turn.round < state.round}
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
            s: Side(
                s, len(hand), state.shown.get(s, ()), latest.get(s), s in state.confirmed, s in past
            )
            for s, hand in state.hands.items()
        },
        last_player=next((turn.seat for turn in reversed(state.turns) if turn.cards), None),
        kitty_size=state.kitty.size,
        kitty=in_order(state.kitty.seen_by(seat)),
        deal_ms=state.stock.interval_ms,
        turns=tuple(state.turns),
        may_take_back=state.may_take_back,
        shown_earlier=dict(state.shown_earlier),
        taken_back={s: cards for s, cards in state.taken_back.items() if cards and s != seat},
        decks=state.decks,
    )
