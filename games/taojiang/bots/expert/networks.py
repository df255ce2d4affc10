"""The expert's two networks: their sizes, and the weights that `train taojiang` gave them."""

from functools import cache
from pathlib import Path

from games.learning import weights
from games.learning.network import Networks
from games.taojiang.bots.expert.hand_value import HAND_FEATURES, OUTPUT_SCALE
from games.taojiang.bots.expert.opponents import OPPONENT_FEATURES, Prediction

SIZES = {
    "hand": (HAND_FEATURES, 96, 48, len(OUTPUT_SCALE)),
    "table": (OPPONENT_FEATURES, 48, 24, len(Prediction)),
}
SHIPPED = Path(__file__).with_name("weights.json")


@cache
def trained() -> Networks:
    return weights.load(SHIPPED, SIZES)
