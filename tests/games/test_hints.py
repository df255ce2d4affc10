"""What holds for the Hint button in every game that has one."""

import pytest

from games.core.moves import AS
from games.registry import GAMES
from tests.support.playouts import Playout, copied


@pytest.mark.parametrize("game_id", [key for key, game in GAMES.items() if game.traits.hints])
def test_hints_are_distinct_legal_moves_and_there_is_one_unless_only_a_pass_is_legal(game_id):
    game, tried = GAMES[game_id], 0
    # A second hand begins with tribute, or at a higher level.
    switches = game.rules().to_json()
    later = Playout(game, 9, Playout(game, 0, None, switches).result.standing, switches)
    for hand in [*(Playout(game, seed) for seed in range(4)), later]:
        for state in hand.sample(every=3):
            for seat, prompt in game.waiting(state).prompts.items():
                view = game.view(state, seat)
                hints = game.hints(view)
                can_play = prompt.select and any(a != "pass" for a in game.legal_actions(view))
                assert bool(hints) == bool(can_play)
                assert len(set(hints)) == len(hints)
                for hint in hints:
                    action = " ".join([prompt.select.verb, *hint.pieces])
                    game.apply(copied(state), seat, action + (hint.reading and AS + hint.reading))
                    tried += 1
    assert tried > 200
