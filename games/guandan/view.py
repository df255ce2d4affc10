"""What a seat may see of a hand."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from games.cards import deck
from games.cards.deck import RANK, Card, Rank
from games.core.moves import Seat
from games.core.text import Text, gettext_noop
from games.core.views import View
from games.guandan import words
from games.guandan.engine import PLACES
from games.guandan.levels import Standing
from games.guandan.plays import plays
from games.guandan.ranks import in_order, marked, power, wild
from games.guandan.readings import Play, Reading
from games.guandan.rules import SEATING, Rules
from games.guandan.state import Phase, State, Turn, prompt
from games.guandan.tribute import Exchange

HANDED_TO_YOU = gettext_noop("Your partner went out unbeaten, so the lead passes to you.")
HANDED_ON = gettext_noop("That last play stood, so the lead passes to %(who)s.")
_FOR_WATCHERS = gettext_noop("its maker's partner")
_HANDOVER_NOTE_TURNS = 3


@dataclass(frozen=True)
class Side:
    """One seat as everyone sees it."""

    seat: Seat
    held: int
    reported: bool
    """The seat has few enough cards to be flagged (报牌)."""
    place: str
    """This is the seat's finishing place, or empty while it has none."""
    asked: bool
    shown: Turn | None
    """This is the seat's last play or pass in the trick on the table."""

    @property
    def play_name(self) -> Text | None:
        return words.play(self.shown.play.reading) if self.shown and self.shown.play else None


@dataclass(frozen=True, kw_only=True)
class GuandanView(View):
    rules: Rules
    standing: Standing
    phase: Phase
    leader: Seat | None
    """This seat makes the first lead. It is None before that is settled, and after the lead."""
    held: tuple[int, ...]
    """This is the number of cards in each seat's hand."""
    asked: tuple[Seat, ...]
    out: tuple[Seat, ...]
    turns: tuple[Turn, ...]
    """These are all the plays and passes of the hand, in order."""
    top: Turn | None
    exchanges: tuple[Exchange, ...]
    refusers: tuple[Seat, ...]
    previous: tuple[Seat, ...] = ()
    """This is the last hand's finishing order. It is empty in the first hand of a match."""
    step: int = 0
    handover: tuple[Seat, int] | None = None
    """This is the seat that last took over its partner's lead, and the number of turns by then."""
    face_down: tuple[Card, ...] = ()
    """This is the card that this seat has chosen to return, until both returns are revealed."""

    @property
    def level(self) -> Rank:
        return self.standing.level

    @property
    def wild(self) -> Card:
        return wild(self.level)

    @property
    def against(self) -> Reading | None:
        """Return the reading to beat, or None when a seat is to lead."""
        return self.top.play.reading if self.top and self.top.play else None

    @property
    def me(self) -> Seat:
        assert self.seat is not None
        return self.seat

    @cached_property
    def options(self) -> list[Play]:
        """Return a play for each reading that this hand could lead, or beat the top play with."""
        return plays(self.hand, self.level, self.rules, self.against)

    @cached_property
    def unseen(self) -> Counter[Card]:
        """Return the cards that are not played, in this hand, or face up in the partner's hand."""
        played = (card for turn in self.turns if turn.play for card in turn.play.cards)
        return deck.unseen((*self.hand, *(self.partner_hand or ()), *played))

    @property
    def counter(self) -> list[tuple[Rank, int]]:
        """Return the number of unseen cards of each rank, from the strongest."""
        counts = dict.fromkeys(reversed(list(power(self.level))), 0)
        for card, copies in self.unseen.items():
            counts[RANK[card]] += copies
        return list(counts.items())

    @property
    def last_trick(self) -> tuple[Turn, ...]:
        """Return the latest trick that is over."""
        return next(iter(_tricks(self.turns)[bool(self.top) :]), ())

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        shown = {turn.seat: turn for turn in next(iter(_tricks(self.turns)), ())}
        places = dict(zip(self.out, PLACES, strict=False))
        return tuple(
            Side(
                seat,
                self.held[seat],
                0 < self.held[seat] <= self.rules.report_at,
                places.get(seat, ""),
                seat in self.asked,
                shown.get(seat),
            )
            for seat in SEATING.seats
        )


def view(state: State, seat: Seat | None) -> GuandanView:
    asked = {other: question for other in SEATING.seats if (question := prompt(state, other))}
    return GuandanView(
        seat=seat,
        hand=() if seat is None else in_order(state.hands[seat], state.level),
        prompt=None if seat is None else asked.get(seat),
        note=_handover(state, seat),
        turn=state.turn if state.phase is Phase.PLAY else None,
        leader=state.turn
        if state.phase in (Phase.SHOWING, Phase.PLAY) and not state.turns
        else None,
        marked=marked(state.level),
        rules=state.rules,
        standing=state.standing,
        phase=state.phase,
        held=tuple(map(len, state.hands)),
        asked=tuple(asked),
        out=tuple(state.out),
        turns=tuple(state.turns),
        top=state.top,
        exchanges=tuple(state.exchanges.values()),
        refusers=state.refusers,
        previous=state.previous,
        step=state.step,
        handover=state.handover,
        face_down=() if seat is None else tuple(state.face_down.get(seat, ())),
    )


def before_last_turn(view: GuandanView) -> tuple[GuandanView, Turn] | None:
    """Return the view from which the seat last played or passed, and that turn."""
    mine = [number for number, turn in enumerate(view.turns) if turn.seat == view.seat]
    if not mine:
        return None
    earlier, since = view.turns[: mine[-1]], view.turns[mine[-1] :]
    back = [
        [c for t in since if t.seat == seat and t.play for c in t.play.cards]
        for seat in SEATING.seats
    ]
    held = tuple(count + len(back[seat]) for seat, count in enumerate(view.held))
    partner_hand = view.partner_hand
    if partner_hand is not None:
        partner_hand = in_order((*partner_hand, *back[SEATING.partner(view.me)]), view.level)
    then = replace(
        view,
        hand=in_order((*view.hand, *back[view.me]), view.level),
        partner_hand=partner_hand,
        phase=Phase.PLAY,
        held=held,
        out=tuple(seat for seat in view.out if not held[seat]),
        turns=earlier,
        top=None if since[0].leads else next(turn for turn in reversed(earlier) if turn.play),
    )
    return then, since[0]


def _tricks(turns: Sequence[Turn]) -> list[tuple[Turn, ...]]:
    """Return the latest two tricks, the latest first."""
    leads = [number for number, turn in enumerate(turns) if turn.leads][:-3:-1]
    return [tuple(turns[lead:end]) for lead, end in zip(leads, [None, *leads], strict=False)]


def _handover(state: State, seat: Seat | None) -> Text | None:
    """Return the note that the lead passed to a partner (接风), for a few turns afterwards."""
    if not state.handover or state.phase is Phase.OVER:
        return None
    next_leader, turns = state.handover
    if next_leader == seat:
        return Text(HANDED_TO_YOU) if len(state.turns) == turns else None
    who = Text(_FOR_WATCHERS) if seat is None else words.who(next_leader, seat)
    return Text(HANDED_ON, who=who) if len(state.turns) < turns + _HANDOVER_NOTE_TURNS else None
