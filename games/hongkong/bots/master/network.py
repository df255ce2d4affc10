"""Running a network of `games.learning` with two hidden layers, in compiled code."""

from collections.abc import Sequence

from games.hongkong.bots.master.records import Layout, Record, layout
from games.hongkong.bots.master.simd import apply_layer
from games.learning.network import Network
from games.search.jit import compiled


def network_layout(sizes: Sequence[int]) -> Layout:
    inputs, first, second, outputs = sizes
    return layout(
        first_layer=("f4", (inputs + 1, first)),
        second_layer=("f4", (first + 1, second)),
        last_layer=("f4", (second + 1, outputs)),
        first=("f4", first),
        second=("f4", second),
        outputs=("f4", outputs),
        inputs=("f4", inputs),
    )


def set_weights(record: Record, network: Network) -> None:
    record.first_layer[:], record.second_layer[:], record.last_layer[:] = network.layers


@compiled
def run(network: Record) -> None:
    """Fill `outputs` with the last layer's sums for `inputs`."""
    apply_layer(network.first_layer, network.inputs, network.first)
    for unit in range(len(network.first)):
        network.first[unit] = max(network.first[unit], 0)
    apply_layer(network.second_layer, network.first, network.second)
    for unit in range(len(network.second)):
        network.second[unit] = max(network.second[unit], 0)
    apply_layer(network.last_layer, network.second, network.outputs)
