from random import Random

import pytest

from games.ai import arena
from games.mahjong.tiles import count
from games.taojiang import scoring
from games.taojiang.bots.plans import plans
from tests.games.taojiang.positions import GAME, dealt, play, position
from tests.games.taojiang.random_hands import near_win
from tests.support.playouts import Playout, reshuffled
from tests.support.taojiang_deals import READY_BESIDE_FOUR


def choices(state, seat=0):
    view = GAME.view(state, seat)
    return GAME.advise(view, "intermediate")[0].action, GAME.baseline(view)


@pytest.mark.parametrize("kings", range(5))
def test_a_hand_lacks_nothing_just_when_it_is_complete(kings):
    rng = Random(kings)
    for _ in range(60):
        tiles, setting = near_win(rng, kings)
        lacking = min(plan.lacking(count(tiles)) for plan in plans(setting))
        assert (lacking == 0) == scoring.is_complete(tiles[:-1], tiles[-1], setting, is_own=True)


def test_both_keep_the_pair_of_eyes():
    assert set(choices(position({0: "123789m23p99p55s7p1s"}))) <= {
        "discard 1s",
        "discard 7p",
        "discard 9p",
    }
    assert choices(position({0: "123789m456p23s5s9p9p"}))[0] != "discard 5s"


def test_it_goes_for_a_flush_when_the_hand_leans_that_way():
    assert choices(position({0: "1123345678m99m46p"}))[0] in ("discard 4p", "discard 6p")
    assert "flush" in str(
        GAME.advise(GAME.view(position({0: "1123345678m99m46p"}), 0), "")[0].reasons[0]
    )


def test_it_kongs_and_declares_on_live_waits_and_the_baseline_does_neither():
    assert choices(position({0: READY_BESIDE_FOUR}))[0] == "kong 5m"
    assert choices(position({0: READY_BESIDE_FOUR}))[1].startswith("discard")
    state = dealt({1: "123789m23p22456s"})
    play(state, "timer")
    assert choices(state, 1) == ("ready", "pass")


def test_neither_calls_a_false_win():
    state = position({0: "1147m1479p13467s5m"}, false_win=True)
    assert "win" not in choices(state)
    play(state, "0 discard 5m")
    assert choices(state, 2) == ("pass", "pass")


def test_neither_throws_a_king_and_no_advice_depends_on_hidden_tiles():
    rng, with_kings = Random(0), 0
    for seed in range(4):
        for state in Playout(GAME, seed).sample(every=2):
            for seat in GAME.waiting(state).prompts:
                chosen = choices(state, seat)
                assert chosen == choices(reshuffled(GAME, state, seat, rng), seat)
                assert f"discard {state.king}" not in chosen or seat in state.locked
                with_kings += state.king in state.hands[seat]
    assert with_kings > 10


def test_the_arena_plays_it_without_an_illegal_move():
    bots = [arena.load_bot(GAME, name) for name in ("intermediate", "baseline")]
    played = list(arena.play(GAME, GAME.rules(false_win=True), *bots, hands=4, seed=0))
    assert [(hand.illegal, bool(hand.seconds)) for hand in played] == [(0, True)] * 4


def test_candidates_leave_out_a_false_win_and_the_king():
    found = GAME.candidates(GAME.view(position({0: "123789m34p22p56s9s9p"}, false_win=True), 0))
    assert found[0] == "discard 9p"
    assert not {"win", "discard 9s"} & set(found)


def test_a_win_or_a_declaration_is_the_first_candidate():
    assert GAME.candidates(GAME.view(position({0: "123789m345p456s22s"}), 0))[0] == "win"
    state = dealt({1: "123789m23p22456s"})
    play(state, "timer")
    assert GAME.candidates(GAME.view(state, 1)) == ["ready", "pass"]
