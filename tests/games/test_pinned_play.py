"""For fixed seeds, every bot makes the moves that are stored in `pinned_play.json`.

After a deliberate change to a bot, `python -m tests.games.test_pinned_play` rewrites that file.
"""

import json
from pathlib import Path
from random import Random

import pytest

from games.ai.jobs import bot_action
from games.core.selfplay import next_move
from games.registry import GAMES
from games.taojiang.bots.expert.evaluation import Evaluation, action_values
from games.taojiang.bots.expert.networks import trained
from tests.games.taojiang.positions import position

PINNED = Path(__file__).with_name("pinned_play.json")
OTHER_RULES = {
    "hongkong": {"min_fan": 3},
    "taojiang": {"false_win": False},
    "guandan": {"preset": "competition"},
    "tractor": {"last_level": "5"},
}
CASES = [
    f"{game_id} {difficulty}"
    for game_id in OTHER_RULES
    for difficulty in ("baseline", "beginner", "intermediate", "expert")
]
ROUNDING_POINTS = 1e-6
"""Processors round the Taojiang expert's network differently, which splits ties by less."""


def is_tie(view, chosen, pinned):
    """Return whether only rounding made the Taojiang expert prefer its move to the pinned one."""
    values = action_values(view, Evaluation(view, trained()).ranked(also=pinned))
    return pinned in values and abs(values[chosen] - values[pinned]) < ROUNDING_POINTS


def play(case, pinned=()):
    """Return the seats' moves in three hands. The last two are a match under other rules.

    Where the Taojiang expert's move ties with the one in `pinned`, the pinned one is played.
    """
    game_id, difficulty = case.split()
    game, rng, hands, standing = GAMES[game_id], Random(case), [], None
    expected = (move.partition(" ")[2] for hand in pinned for move in hand.split(", "))

    def choose(seat, view):
        if difficulty == "baseline":
            return game.baseline(view)
        action = bot_action(game_id, view, difficulty)
        if case == "taojiang expert" and (other := next(expected, action)) != action:
            return other if is_tie(view, action, other) else action
        return action

    for rules in ({}, OTHER_RULES[game_id], OTHER_RULES[game_id]):
        state, _ = game.start(game.deal(game.rules.from_json(rules), range(4), standing, rng))
        moves = []
        while not (result := game.result(state)):
            moves.append(next_move(game, state, choose))
            game.apply(state, *moves[-1])
        standing = result.standing if rules and not result.match_over else None
        hands.append(", ".join(f"{seat} {action}" for seat, action in moves if seat is not None))
    return hands


@pytest.mark.parametrize("case", CASES)
def test_a_bot_makes_its_pinned_moves(case):
    pinned = json.loads(PINNED.read_text())[case]
    played = play(case, pinned)
    assert [hand.split(", ") for hand in played] == [hand.split(", ") for hand in pinned]


def test_the_second_best_move_is_no_tie():
    view = GAMES["taojiang"].view(position({0: "123789m34p22p56s9s9p"}, wall="1m2m3m4m"), 0)
    best, second, *_ = Evaluation(view, trained()).ranked()
    assert not is_tie(view, best.action, second.action)


if __name__ == "__main__":
    PINNED.write_text(json.dumps({case: play(case) for case in CASES}, indent=1) + "\n")
