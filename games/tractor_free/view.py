"""What a seat may see of a hand, and what its selection amounts to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.cards import deck, kitty
from games.cards.deck import Card
from games.core.moves import Seat
from games.core.text import Refused, Text, gettext_noop
from games.core.views import Preview, View
from games.tractor_free.engine import after_showing
from games.tractor_free.state import Phase, State, Turn, in_order, prompt

CHOSEN = gettext_noop("%(count)s selected")
ALL_CHOSEN = gettext_noop("Chosen %(count)s, none to go")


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


def preview(view: FreeView, selection: Sequence[Card]) -> Preview:
    is_asked = bool(view.prompt and view.prompt.select)
    try:
        deck.check_held(view.hand, selection)
        if view.phase is Phase.BURYING and is_asked:
            kitty.check_burial(view.hand, selection, view.kitty_size)
            return Preview(True, Text(ALL_CHOSEN, count=len(selection)))
        if view.phase is Phase.DRAWING and view.seat is not None:
            after_showing(view.hand, view.sides[view.seat].shown, selection)
    except Refused as refusal:
        return Preview(False, refusal.text)
    return Preview(is_asked, Text(CHOSEN, count=len(selection)))
