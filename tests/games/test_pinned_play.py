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


def play(case):
    """Return the seats' moves in three hands. The last two are a match under other rules."""
    game_id, difficulty = case.split()
    game, rng, hands, standing = GAMES[game_id], Random(case), [], None

    def choose(seat, view):
        if difficulty == "baseline":
            return game.baseline(view)
        return bot_action(game_id, view, difficulty)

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
    assert [hand.split(", ") for hand in play(case)] == [hand.split(", ") for hand in pinned]


if __name__ == "__main__":
    PINNED.write_text(json.dumps({case: play(case) for case in CASES}, indent=1) + "\n")
