"""Setting up compiled hands: their rules, their players and their walls."""

from collections.abc import Sequence

import numpy as np

from games.core.inputs import Json
from games.hongkong.bots.master.examples import EXAMPLES
from games.hongkong.bots.master.hands import FIRST_HONOUR
from games.hongkong.bots.master.networks import set_networks
from games.hongkong.bots.master.payoffs import payoffs
from games.hongkong.bots.master.position import POSITION
from games.hongkong.bots.master.records import new_record
from games.hongkong.bots.master.selfplay import GAME, play_hand
from games.hongkong.bots.master.styles import CAREFUL, CARELESS, FAST, GREEDY
from games.hongkong.bots.master.table import SEATS, TABLE
from games.hongkong.rules import HOUSE, OLD_STYLE, Rules
from games.learning.network import Examples, Networks
from games.mahjong.tiles import FACES, WINDS

_PLACES = {face: place for place, face in enumerate(FACES)}
_VARIED_SHARE = 0.3
"""In this share of the hands, each switch below has an even chance of one of its other values."""
_VARIATIONS: dict[str, dict[str, Sequence[object]]] = {
    HOUSE: {
        "min_fan": (2, 3, 3, 4, 5, 7),
        "limit_fan": (3, 4, 5, 6, 8, 9, 10, 13),
        "strict_terminals": (True,),
    },
    OLD_STYLE: {
        "min_fan": (0, 1, 1, 2, 4, 5),
        "limit_fan": (8, 13),
        "flowers": (False,),
        "seven_pairs": (True,),
        "payment": ("half",),
        "ladder": ("full_spicy", "half_spicy"),
        "flowers_count": (False, True),
    },
}
_FAST_SHARES = (0, 0, 0, 0.35, 0.75, 0.9)
"""A table has one of these shares of fast players, so that one seat hints at the others."""
_OTHER_SHARES = {CAREFUL: 0.55, CARELESS: 0.15, GREEDY: 0.3}


def random_rules(book: str, rng: np.random.Generator) -> Rules:
    switches: Json = {}
    if rng.random() < _VARIED_SHARE:
        varied = (each for each in _VARIATIONS[book].items() if rng.random() < 0.5)
        switches = {name: values[int(rng.integers(len(values)))] for name, values in varied}
    if switches.get("min_fan", 0) > switches.get("limit_fan", 13):
        del switches["limit_fan"]
    return Rules.from_json({"preset": book, **switches})


def random_styles(rng: np.random.Generator) -> list[int]:
    fast = rng.choice(_FAST_SHARES)
    chances = (fast, *((1 - fast) * share for share in _OTHER_SHARES.values()))
    return [int(style) for style in rng.choice((FAST, *_OTHER_SHARES), SEATS, p=chances)]


class SelfPlay:
    """The records that every hand uses again."""

    def __init__(self, networks: Networks, rng: np.random.Generator) -> None:
        self.position, self.examples, self.rng = new_record(POSITION), new_record(EXAMPLES), rng
        set_networks(self.position, networks)

    def play(self, rules: Rules, styles: Sequence[int], is_training: bool) -> np.record:
        """Play one hand, and return its `GAME` record."""
        game, position, examples, rng = new_record(GAME), self.position, self.examples, self.rng
        game.styles[:], game.is_training = styles, is_training
        position.payoffs, position.table = payoffs(rules, 0), new_record(TABLE)
        position.table.round_wind = FIRST_HONOUR + rng.integers(len(WINDS))
        examples.value_count = examples.opponent_count = 0
        examples.open_value[:] = examples.open_reading[:] = -1
        wall = rng.permutation([_PLACES[tile] for tile in rules.tile_set])
        play_hand(game, position, examples, wall, int(rng.integers(2**31)))
        return game

    def last_examples(self) -> dict[str, Examples]:
        found = self.examples
        known = np.flatnonzero(~np.isnan(found.value_targets[: found.value_count, 0]))
        read = np.arange(found.opponent_count)
        return {
            "value": Examples(found.value_inputs[known], found.value_targets[known]),
            "opponent": Examples(found.opponent_inputs[read], found.opponent_targets[read]),
        }
