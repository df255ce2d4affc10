"""The trained networks, of which each rule book has two. `tools/train_hongkong` makes them."""

from functools import cache
from pathlib import Path

from games.hongkong.bots.master import opponents, value
from games.hongkong.bots.master.network import set_weights
from games.hongkong.bots.master.records import Record
from games.learning import weights
from games.learning.network import Networks

SIZES = {"value": value.SIZES, "opponent": opponents.SIZES}


def weights_path(book: str) -> Path:
    return Path(__file__).with_name(f"{book}.json")


@cache
def trained(book: str) -> Networks:
    return weights.load(weights_path(book), SIZES)


def set_networks(position: Record, networks: Networks) -> None:
    set_weights(position.value_network, networks["value"])
    set_weights(position.opponent_network, networks["opponent"])
