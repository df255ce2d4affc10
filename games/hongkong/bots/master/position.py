"""One seat's knowledge of a hand in play, with the networks and all the space that they need."""

from games.hongkong.bots.master import opponents, value
from games.hongkong.bots.master.completions import COMPLETIONS, prepare_completions
from games.hongkong.bots.master.hands import KINDS, Hand
from games.hongkong.bots.master.lookahead import ROUND
from games.hongkong.bots.master.network import network_layout
from games.hongkong.bots.master.payoffs import PAYOFFS
from games.hongkong.bots.master.reading import READING, read_table
from games.hongkong.bots.master.records import Record, layout
from games.hongkong.bots.master.table import TABLE
from games.hongkong.bots.master.value import describe_table
from games.search.jit import compiled

POSITION = layout(
    completions=COMPLETIONS,
    value_network=network_layout(value.SIZES),
    opponent_network=network_layout(opponents.SIZES),
    payoffs=PAYOFFS,
    table=TABLE,
    reading=READING,
    coming_round=ROUND,
    unseen=("i8", KINDS),
    seat="i8",
    flower_chance="f8",
)


@compiled
def prepare(position: Record, hand: Hand) -> None:
    """Work out all that follows from the payoffs, the table, the seat and its unseen tiles."""
    table = position.table
    position.flower_chance = table.flowers_left / max(1, table.wall + table.flowers_left)
    read_table(position)
    prepare_completions(position, hand)
    describe_table(position)
