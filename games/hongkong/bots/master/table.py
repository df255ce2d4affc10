"""What every seat can see, as a record."""

from games.hongkong.bots.master.hands import FIRST_HONOUR, packed
from games.hongkong.bots.master.records import Record, layout
from games.hongkong.view import HongKongView
from games.mahjong.seating import SEATING
from games.mahjong.tiles import BONUS, INDEX
from games.search.jit import compiled

SEATS = SEATING.size
OPPONENTS = SEATS - 1
MAX_WALL = 92
_MAX_RIVER = 128

TABLE = layout(
    sets=("i8", SEATS),
    pungs=("i8", SEATS),
    runs=("i8", SEATS),
    flowers=("i8", SEATS),
    rivers=("i8", (SEATS, _MAX_RIVER)),
    river_sizes=("i8", SEATS),
    dealer="i8",
    round_wind="i8",
    wall="i8",
    flowers_left="i8",
)
"""Each seat's `sets`, `pungs` and `runs` are as in its `Hand`, and its `flowers` are a mask of
`BONUS`. The `wall` leaves out the bonus tiles in it, since each is replaced as it is drawn.
"""


def set_table(table: Record, view: HongKongView) -> None:
    assert view.dealer is not None
    for seat, side in enumerate(view.sides):
        melds = packed((), side.melds, view.rules.concealed_kong_ok)
        table.sets[seat], table.pungs[seat], table.runs[seat] = melds.sets, melds.pungs, melds.runs
        table.flowers[seat] = sum(1 << BONUS.index(tile) for tile in side.flowers)
        table.river_sizes[seat] = len(side.discards)
        table.rivers[seat, : len(side.discards)] = [INDEX[tile] for tile in side.discards]
    shown = sum(len(side.flowers) for side in view.sides)
    table.flowers_left = len(BONUS) - shown if view.rules.flowers else 0
    table.wall = min(MAX_WALL, max(0, view.wall - table.flowers_left))
    table.dealer, table.round_wind = view.dealer, INDEX[view.round_wind]


@compiled
def seat_wind(table: Record, seat: int) -> int:
    return int(FIRST_HONOUR + (seat - table.dealer) % SEATS)
