"""The three trained networks, which `python -m tools.train_guandan` writes."""

from functools import cache
from pathlib import Path

import numpy as np

from games.guandan.bots.master.network import WIDTH, Network
from games.search.records import Record

SHIPPED = Path(__file__).with_name("weights.npz")
NAMES = ("policy", "value", "inference")


class Networks(Record):
    policy: Network
    value: Network
    inference: Network


@cache
def load(path: Path = SHIPPED) -> Networks:
    """Read a file with a table for each network, whose last row is the output layer."""
    networks = Networks.zeros()
    with np.load(path) as tables:
        for name in NAMES:
            set_weights(getattr(networks, name), tables[name])
    return networks


def set_weights(network: Network, table: np.typing.NDArray[np.int16]) -> None:
    network.rows[: len(table) - 1], network.output[:] = table[:-1], table[-1]
    network.width = WIDTH
