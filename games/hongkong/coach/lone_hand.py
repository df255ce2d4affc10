"""The coach's discards for a hand that comes without a table, from the scorer or from `judge`."""

from collections.abc import Sequence
from dataclasses import replace

from games.core.coaching import Advice
from games.hongkong.coach.advice import advise
from games.hongkong.setting import Setting
from games.hongkong.state import State
from games.hongkong.view import HongKongView, view
from games.mahjong.seating import SEATING
from games.mahjong.shapes import melded
from games.mahjong.tiles import BONUS, WINDS, Tile, without

HAND_SIZE = 13
WALL = 60
"""With this many tiles left, each player has drawn five or six, and most plans are still open."""


def discards(hand: Sequence[Tile], setting: Setting) -> list[Advice]:
    """Return the coach's discards, the best first, for a hand that has drawn its tile."""
    seen = _view(hand, setting)
    assert seen.prompt
    options = tuple(option for option in seen.prompt.options if option.verb == "discard")
    only_discards = replace(seen.prompt, options=options, default=options[-1].action)
    return advise(replace(seen, prompt=only_discards), "expert")


def _view(hand: Sequence[Tile], setting: Setting) -> HongKongView:
    """Seat the hand at a table where nobody else has discarded or declared anything."""
    seat = WINDS.index(setting.seat_wind)
    playing = [tile for tile in setting.rules.tile_set if tile not in BONUS]
    # A view shows only how many tiles the wall and the other hands hold, so any will do.
    rest = without(playing, [*hand, *melded(setting.melds)])
    hands = [list(hand) if each == seat else rest[:HAND_SIZE] for each in SEATING.seats]
    state = State(setting.rules, 0, setting.round_wind, rest[:WALL], hands, turn=seat, drew=None)
    state.melds[seat], state.flowers[seat] = list(setting.melds), list(setting.flowers)
    return view(state, seat)
