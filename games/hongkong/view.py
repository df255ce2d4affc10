"""What a seat may see of a hand, and the preview of a discard."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from games.core.moves import Seat
from games.core.text import Refused, Text, gettext_noop
from games.core.views import Preview
from games.hongkong import payments
from games.hongkong.liability import Liability, fed_sets, for_self_draw
from games.hongkong.prompts import prompt
from games.hongkong.rules import Rules, waits
from games.hongkong.scoring import By, Setting, counted_fan, reaches_minimum, score
from games.hongkong.standing import NO_GAINS
from games.hongkong.state import State
from games.hongkong.tally import Tally, tally
from games.mahjong.seating import SEATS, seat_wind
from games.mahjong.tiles import (
    BONUS,
    INDEX,
    Tile,
    direction,
    in_order,
    name,
    without,
)
from games.mahjong.turns import held_tile
from games.mahjong.view import READY, SELF_DRAW_ONLY, LastTile, MahjongView, Side

TOO_SMALL = gettext_noop("Ready, but under %(least)s fan:")
LIABLE = gettext_noop("Liable")


@dataclass(frozen=True, kw_only=True)
class HongKongView(MahjongView):
    rules: Rules
    round_wind: Tile
    drew: By | None = By.SELF_DRAW
    """This says how the seat in turn got its last tile. It is None after a chow or pung."""
    first_turn: bool = False
    """A win now would be on the dealer's dealt hand or first discard, before any kong."""
    flower_offer: bool = False
    """The seat in turn is offered a flower win, which it answers with `win` or `pass`."""
    kong_from: Seat | None = None
    """This seat fed the claimed kong whose replacement the seat in turn has just drawn."""
    passed: tuple[Tile, ...] = ()
    """The viewer has passed a win on these since their last discard. No other bar is shown."""
    liable: Mapping[Seat, Liability] = field(default_factory=dict)
    """This maps a seat to the player who would pay for its self-draw alone."""
    dealer_run: int = 0
    """The dealer has kept the deal this many times in a row."""
    gains: tuple[int, ...] = NO_GAINS
    """These are the chips that each seat gained in the match before this hand."""

    def for_spectator(self) -> Self:
        return replace(super().for_spectator(), passed=())

    @property
    def round_name(self) -> Text:
        return direction(self.round_wind)

    @property
    def setting(self) -> Setting:
        assert self.seat is not None
        mine = self.sides[self.seat]
        return Setting(self.rules, mine.melds, mine.flowers, mine.wind, self.round_wind)

    @property
    def flower_win_fan(self) -> int:
        scored = score((), By.FLOWERS, self.setting)
        return scored.fan if scored else 0

    @property
    def tally(self) -> Tally:
        """Return the viewer's fan in hand under Old Style. A tile just drawn counts only if it
        completes the hand, so that the figure holds steady through a turn.
        """
        if self.drawn and self.drew:
            now = replace(self.setting, last_tile=not self.wall, first_turn=self.first_turn)
            if scored := score(self.hand, self.drew, now, self.drawn):
                fan = counted_fan(self.rules, scored.patterns)
                return Tally(fan, fan, is_ready=True)
        return tally(without(self.hand, [self.drawn] if self.drawn else []), self.setting)


def view(state: State, seat: Seat | None) -> HongKongView:
    asked = None if seat is None else prompt(state, seat)
    hand = [] if seat is None else state.hands[seat]
    liable = _liabilities(state)
    marked = {each.seat for each in liable.values()}
    return HongKongView(
        seat=seat,
        hand=in_order(hand),
        drawn=hand[-1] if asked and asked.select and state.drew else None,
        prompt=asked,
        note=None if seat is None else state.notes.get(seat),
        turn=None if state.over else state.turn,
        claiming=state.window is not None,
        dealer=state.dealer,
        pending=dict(enumerate(payments.for_kongs(state.rules, state.kongs))),
        rules=state.rules,
        round_wind=state.round_wind,
        wall=len(state.wall),
        sides=tuple(_side(state, other, other in marked) for other in SEATS),
        last=_last(state),
        drew=state.drew,
        answer=state.window.answer_of(seat) if state.window else None,
        first_turn=state.first_turn,
        flower_offer=state.flower_offer,
        # Declining the seventh bonus tile is a real choice, because the eighth is worth more.
        win_is_optional=state.flower_offer and len(state.flowers[state.turn]) < len(BONUS),
        kong_from=state.kong_from,
        passed=() if seat is None else tuple(state.passed[seat]),
        liable=liable,
        dealer_run=state.dealer_run,
        gains=state.gains,
    )


def preview(view: HongKongView, selection: Sequence[Tile]) -> Preview:
    """Name the selected tile, or the waits that discarding it would leave."""
    try:
        tile = held_tile(view.hand, selection)
    except Refused as refusal:
        return Preview(False, refusal.text)
    if not (view.prompt and view.prompt.select):
        return Preview(False, name(tile))
    rest, setting, least = without(view.hand, [tile]), view.setting, view.rules.min_fan
    wanted = in_order(waits(view.rules, rest, setting.melds))
    if not wanted:
        return Preview(True, name(tile))

    def wins(wait: Tile, by: By) -> bool:
        scored = score([*rest, wait], by, setting, wait)
        return scored is not None and reaches_minimum(view.rules, scored)

    winning = tuple(wait for wait in wanted if wins(wait, By.DISCARD) or wins(wait, By.SELF_DRAW))
    if not winning:
        return Preview(True, Text(TOO_SMALL, least=least), wanted)
    unseen = view.unseen()
    words = READY if any(wins(wait, By.DISCARD) for wait in winning) else SELF_DRAW_ONLY
    return Preview(True, Text(words, live=sum(unseen[INDEX[wait]] for wait in winning)), winning)


def _liabilities(state: State) -> dict[Seat, Liability]:
    if not state.rules.liability:
        return {}
    found = {
        seat: for_self_draw(
            state.rules,
            fed_sets(seat, state.melds[seat]),
            state.kong_from if seat == state.turn else None,
        )
        for seat in SEATS
    }
    return {seat: liable for seat, liable in found.items() if liable}


def _side(state: State, seat: Seat, is_liable: bool) -> Side:
    return Side(
        seat,
        seat_wind(state.dealer, seat),
        len(state.hands[seat]),
        tuple(state.melds[seat]),
        tuple(state.flowers[seat]),
        tuple(state.discards[seat]),
        LIABLE if is_liable else "",
    )


def _last(state: State) -> LastTile | None:
    if window := state.window:
        return LastTile(
            window.owner, window.tile, window.robbing, state.is_declaring_concealed_kong
        )
    return LastTile(*state.last, adding=False) if state.last else None
