"""What a seat may see of a hand, and the preview of a discard."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.core.moves import Seat
from games.core.text import Refused, Text, gettext_noop
from games.core.views import Preview
from games.hongkong import payments
from games.hongkong.prompts import prompt
from games.hongkong.rules import Rules, waits
from games.hongkong.scoring import By, Setting, score
from games.hongkong.state import State
from games.mahjong.seating import SEATS, seat_wind
from games.mahjong.tiles import (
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


@dataclass(frozen=True, kw_only=True)
class HongKongView(MahjongView):
    rules: Rules
    round_wind: Tile
    drew: By | None = By.SELF_DRAW
    """This says how the seat in turn got its last tile. It is None after a chow or pung."""

    @property
    def round_name(self) -> Text:
        return direction(self.round_wind)

    @property
    def setting(self) -> Setting:
        assert self.seat is not None
        mine = self.sides[self.seat]
        return Setting(self.rules, mine.melds, mine.flowers, mine.wind, self.round_wind)


def view(state: State, seat: Seat | None) -> HongKongView:
    asked = None if seat is None else prompt(state, seat)
    hand = [] if seat is None else state.hands[seat]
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
        sides=tuple(_side(state, other) for other in SEATS),
        last=_last(state),
        drew=state.drew,
        answer=state.window.answer_of(seat) if state.window else None,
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
        scored = score([*rest, wait], by, setting)
        return scored is not None and scored.fan >= least

    winning = tuple(wait for wait in wanted if wins(wait, By.DISCARD) or wins(wait, By.SELF_DRAW))
    if not winning:
        return Preview(True, Text(TOO_SMALL, least=least), wanted)
    unseen = view.unseen()
    words = READY if any(wins(wait, By.DISCARD) for wait in winning) else SELF_DRAW_ONLY
    return Preview(True, Text(words, live=sum(unseen[INDEX[wait]] for wait in winning)), winning)


def _side(state: State, seat: Seat) -> Side:
    return Side(
        seat,
        seat_wind(state.dealer, seat),
        len(state.hands[seat]),
        tuple(state.melds[seat]),
        tuple(state.flowers[seat]),
        tuple(state.discards[seat]),
    )


def _last(state: State) -> LastTile | None:
    if window := state.window:
        return LastTile(window.owner, window.tile, window.robbing)
    return LastTile(*state.last, adding=False) if state.last else None
