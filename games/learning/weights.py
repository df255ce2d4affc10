"""Trained networks as plain JSON, with the command that made them."""

import json
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from games.core.inputs import BadInput, Json, parse_object, read
from games.learning.network import Network, Networks

Sizes = Mapping[str, Sequence[int]]


def dumps(networks: Networks, about: Json) -> str:
    """Return JSON with a line for each key, and the shortest numbers that read back the same."""
    layers = {
        name: [layer.astype(str).astype(float).tolist() for layer in network.layers]
        for name, network in networks.items()
    }
    fields = (about | {"networks": layers}).items()
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in fields)
    return "{\n" + ",\n".join(lines) + "\n}\n"


def load(path: Path, sizes: Sizes) -> Networks:
    return networks_in(parse_object(path.read_bytes()), sizes)


def networks_in(data: Json, sizes: Sizes) -> Networks:
    found = read(data, "networks", dict)
    return {name: _network(name, read(found, name, list), each) for name, each in sizes.items()}


def _network(name: str, layers: list[object], sizes: Sequence[int]) -> Network:
    try:
        arrays = tuple(np.array(layer, np.float32) for layer in layers)
    except (TypeError, ValueError, OverflowError) as error:
        raise BadInput(f"the network {name} must be tables of numbers") from error
    if [array.shape for array in arrays] != [(m + 1, n) for m, n in pairwise(sizes)]:
        raise BadInput(f"the network {name} must have layers of {', '.join(map(str, sizes))}")
    if not all(np.isfinite(array).all() for array in arrays):
        raise BadInput(f"the network {name} must hold only finite numbers")
    return Network(arrays)
