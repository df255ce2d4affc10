"""The expert's two networks: their sizes, and the weights that `train taojiang` gave them."""

from functools import cache
from pathlib import Path

from games.learning import weights
from games.learning.network import Networks
from games.taojiang.bots.expert.table import CLUES, Guess
from games.taojiang.bots.expert.worth import SCALE, TRAITS

SIZES = {"hand": (TRAITS, 96, 48, len(SCALE)), "table": (CLUES, 48, 24, len(Guess))}
SHIPPED = Path(__file__).with_name("weights.json")


@cache
def trained() -> Networks:
    return weights.load(SHIPPED, SIZES)
