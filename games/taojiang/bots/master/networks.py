"""The master's three networks: their sizes, and the weights from `tools.tune_taojiang`."""

from functools import cache
from pathlib import Path

from games.learning import weights
from games.learning.network import Networks
from games.taojiang.bots.master.clues import SEAT_FEATURES, TILE_FEATURES
from games.taojiang.bots.master.features import FEATURES
from games.taojiang.bots.master.opponents import TREND_FEATURES, Prediction

SIZES = {
    "opponents": (TILE_FEATURES + SEAT_FEATURES, 80, 40, len(Prediction)),
    "trend": (TREND_FEATURES, 48, len(Prediction)),
    "value": (FEATURES, 96, 48, 1),
}
SHIPPED = Path(__file__).with_name("weights.json")
LEAST_VALUE, VALUE_RANGE = -8, 48
"""The value network's output, from 0 to 1, spans this range of points."""


@cache
def trained() -> Networks:
    return weights.load(SHIPPED, SIZES)
