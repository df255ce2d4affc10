from dataclasses import replace
from random import Random

import pytest

from games.taojiang.prompts import Why
from tests.games.taojiang.positions import GAME, play, under_way
from tests.support.playouts import Playout, reshuffled

READY_BUT_FOR_9P = "123789m34p456s22s9p"


def said(texts):
    return " ".join(map(str, texts))


def view_of(hand, **table):
    return GAME.view(under_way(hand, **table), 0)


@pytest.mark.parametrize("seed", range(3))
def test_nothing_that_it_says_depends_on_hidden_tiles(seed):
    rng, asked = Random(seed), 0
    for state in Playout(GAME, seed).sample(every=19):
        for seat in list(GAME.waiting(state).prompts)[:1]:
            views = [GAME.view(s, seat) for s in (state, reshuffled(GAME, state, seat, rng))]
            action = rng.choice(views[0].prompt.actions)
            first, second = (
                (GAME.coach(view), GAME.assess(view, action), GAME.advise(view, "beginner"))
                for view in views
            )
            assert first == second
            coaching, verdict, [plain] = first
            assert 1 <= len(coaching.options) <= 6 and said(coaching.overview)
            for option in (*coaching.options, plain):
                assert option.action in views[0].prompt.actions
                assert str(option.label) and said(option.reasons)
            assert verdict is None or verdict.cost >= 0
            asked += 1
    assert asked


def test_a_reason_names_the_tiles_and_the_numbers():
    best = GAME.coach(view_of(READY_BUT_FOR_9P)).options[0]
    assert (best.pieces, said(best.badges)) == (("9p",), "Recommended")
    assert "ready on 12 live tiles (Nine of Bamboo, Two of Dots and Five of Dots)" in said(
        best.reasons
    )
    assert "8 can also win as a discard" in said(best.reasons)


def test_a_dangerous_tile_is_named_with_the_melds_that_make_it_so():
    view = view_of("147m147p1234567s2m", shown={1: "123p 567p 999p"}, thrown={1: "9m1s2m6s5m"})
    assert "South seat (3 melds of Dots)" in said(GAME.assess(view, "discard 4p").reasons)


def test_the_worse_the_discard_the_more_it_costs():
    view = view_of("123789m345p22s467s")
    best, poor, worst = (GAME.assess(view, f"discard {tile}") for tile in ("4s", "7s", "2m"))
    assert [verdict.agrees for verdict in (best, poor, worst)] == [True, False, False]
    assert 0 == best.cost < poor.cost < worst.cost


def test_a_win_thrown_away_and_a_false_one_both_cost():
    assert GAME.assess(view_of("123789m345p456s22s"), "discard 2s").cost > 1
    view = view_of(READY_BUT_FOR_9P, false_win=True)
    assert "win" not in [option.action for option in GAME.coach(view).options]
    assert "costs 6 points" in said(GAME.assess(view, "win").reasons)


def test_playing_on_is_judged_and_then_respected():
    state = under_way("1479m1369p124s888s")
    view = GAME.view(state, 0)
    assert GAME.advise(view, "expert")[0].action == "win"
    assert not GAME.assess(view, "play_on").agrees
    play(state, "0 play_on")
    assert GAME.advise(GAME.view(state, 0), "beginner")[0].action != "win"


def test_a_forced_discard_gets_no_verdict():
    state = under_way(READY_BUT_FOR_9P)
    state.locked.add(0)
    assert GAME.assess(GAME.view(state, 0), "discard 9p") is None


def test_a_seat_that_is_not_asked_hears_only_the_overview():
    coaching = GAME.coach(replace(view_of("123789m34p22p56s9s"), prompt=None))
    assert not coaching.options
    assert "by self-draw only" in said(coaching.overview)


def test_a_note_keeps_its_reason():
    state = under_way("1111m479m1369p124s")
    state.hands[0].pop(0)
    state.turn = 3
    state.hands[3].append("1m")
    play(state, "3 discard 1m")
    assert state.notes[0].reason is Why.KONG_NOT_READY
