"""Fit the odds of the master's cues, and write them to `games/shengji/bots/master/cue_odds.json`.

    python -m tools.tune_shengji_master.cues HANDS

Bots of mixed levels play that many hands of each game. At some decisions, two hidden cards of
different holders are swapped, within what the play has proved. A logistic regression then finds
the odds by which the cues best tell the true deal from the swapped one.
"""

import json
import sys
from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray

from games.shengji.bots.master.cues import Cue
from games.shengji.bots.master.records import FACE_COUNT, KITTY
from games.shengji.bots.master.samples import ODDS_FILE, marked_cards
from games.shengji.state import ShengjiState
from games.shengji.view import ShengjiView
from tools.tune_shengji_master import hands
from tools.tune_shengji_master.policy import PLAYOUTS

LEVELS = ("expert", "expert", "expert", "intermediate", "intermediate", "beginner")
"""A mix keeps the master from trusting the habits of any one bot."""
DECISION_SHARE, SWAPS = 0.12, 150
RIDGE, NEWTON_STEPS = 30.0, 8


def differences(
    game_id: str, state: ShengjiState, view: ShengjiView, rng: Random
) -> NDArray[np.int8]:
    """Return, for each swap, how many more times each cue marks the true deal."""
    playouts = PLAYOUTS[game_id](view, [f"play {view.hand[0]}"])
    sampler, numbers = playouts.samples.sampler(), playouts.codes.numbers
    marks = np.zeros((KITTY + 1, FACE_COUNT, len(Cue)), np.int8)
    for (holder, cue), mask in playouts.samples.cues.marked.items():
        marks[holder, :, cue] = marked_cards(mask)
    copies = np.zeros((KITTY + 1, FACE_COUNT), np.int64)
    for holder, cards in (*state.hands.items(), (KITTY, state.kitty.cards)):
        np.add.at(copies[holder], [numbers[card] for card in cards], 1)
    slots = np.repeat(np.arange(copies.size), np.maximum(0, copies - sampler.fewest).ravel())
    (a, b), (x, y) = np.divmod(
        np.reshape(rng.choices([*slots, 0], k=2 * SWAPS), (2, -1)), FACE_COUNT
    )
    has_room, is_free = copies < sampler.most, copies > sampler.fewest
    allowed = (a != b) & is_free[a, x] & is_free[b, y] & has_room[a, y] & has_room[b, x]
    return np.asarray((marks[a, x] + marks[b, y] - marks[a, y] - marks[b, x])[allowed], np.int8)


def examples(count: int) -> Iterator[NDArray[np.int8]]:
    rng = Random(0)
    for game_id in PLAYOUTS:
        for seed in range(count):
            for state, view in hands.decisions(game_id, seed, LEVELS):
                if rng.random() < DECISION_SHARE:
                    yield differences(game_id, state, view, rng)


def main(count: str) -> None:
    rows, logs = np.concatenate([*examples(int(count))]).astype(np.float64), np.zeros(len(Cue))
    for _ in range(NEWTON_STEPS):
        wrong = 1 / (1 + np.exp(rows @ logs))
        curvature = (rows.T * wrong * (1 - wrong)) @ rows + RIDGE * np.eye(len(Cue))
        logs += np.linalg.solve(curvature, rows.T @ wrong - RIDGE * logs)
    odds = {cue.name: round(float(np.exp(logs[cue])), 2) for cue in Cue}
    ODDS_FILE.write_text(json.dumps(odds, indent=2) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
