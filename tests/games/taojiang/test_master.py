"""What the master expects of the hidden tiles, and the moves that it chooses."""

from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest

from games.mahjong.tiles import INDEX, SUITED
from games.taojiang.bots.master import playouts
from games.taojiang.bots.master.encoding import clues_of
from games.taojiang.bots.master.lines import Lines
from games.taojiang.bots.master.networks import trained
from games.taojiang.bots.master.opponents import Outlook, Prediction
from games.taojiang.wall import Wall
from tests.games.taojiang.full_tables import offered, table
from tests.games.taojiang.positions import GAME, changes, dealt, play, under_way
from tests.support.playouts import copied
from tests.support.taojiang_deals import OPENING

pytestmark = pytest.mark.journey

MASTER = GAME.bot("master")
SCATTERED = "1479m2369p12457s6m"


def outlook(state):
    return Outlook.now(clues_of(GAME.view(state, 0)), trained())


def mean_score(state, action, seat=0):
    return playouts(GAME.view(state, seat)).play([action], 0, 32).mean()


def test_a_playout_takes_only_tiles_that_are_still_unseen():
    view = GAME.view(table("123789m34p456s22s9p", thrown={1: "2p2p", 2: "2p2p", 3: "5p5p5p"}), 0)
    search = playouts(view)
    search.play(["discard 9p"], 0, 200)
    root = search.lines.best("discard 9p").node
    later = [last for child in root._children.values() for last in child._children.values()]

    assert len(later) > 50
    for node in later:
        taken = view.live()[: len(SUITED)] - node.unseen
        assert taken.sum() == 2 and taken.min() == 0 and node.unseen.min() == 0


def test_late_in_a_hand_an_unseen_king_is_less_likely_in_the_wall_than_a_terminal():
    thrown = {1: "1m9p1s3m7p", 2: "9m1p2s8p4m", 3: "1m9m7s3p6p"}
    in_wall = outlook(under_way(SCATTERED, thrown=thrown, left=35)).forecast.arrivals[-1]
    assert in_wall[INDEX["9s"]] < 0.8 * in_wall[INDEX["1p"]]


def test_a_seat_that_declared_is_taken_to_be_ready_and_the_others_are_not():
    state = under_way(SCATTERED, thrown={1: "1m", 2: "9m", 3: "1p"}, left=51)
    state.declared = state.locked = {2}
    ready = outlook(state).predictions[:, INDEX["9s"], Prediction.COMPLETES]
    assert ready[1] > 0.7 and max(ready[0], ready[2]) < 0.2


def test_three_melds_of_a_suit_make_that_suit_the_dangerous_one():
    thrown = {1: "1m9m", 2: "3m7m2s5s6m", 3: "1s1m"}
    state = under_way(SCATTERED, {2: "123p 456p 999p"}, thrown, left=38)
    risks = outlook(state).forecast.risk_points.reshape(3, 9).mean(axis=1)
    assert risks[1] > 1.5 * max(risks[0], risks[2])


def last_draw_by_the_engine(state, tile):
    """Return the points for passing and then drawing that tile, over every number of the bird."""
    points = []
    for bird in SUITED[:9]:
        ending = copied(state)
        ending.wall = Wall(list(range(5)), [tile, *[bird] * 4], "8s", -1)
        play(ending, "0 pass", "timer")
        if not GAME.view(ending, 0).has_win:
            return 0
        play(ending, "0 win")
        points.append(changes(ending)[0])
    return fmean(points)


@pytest.mark.parametrize("hand", ["2234m567p456s55p9s", "22334455m66p77s9s", "22m345m678m99s9s45p"])
def test_the_last_draw_is_worth_what_the_engine_pays_over_every_tile(hand):
    state = under_way(hand + "2m", left=5)
    state.turn = 3
    state.hands[3].append(state.hands[0].pop())
    play(state, "3 discard 2m")
    view = GAME.view(state, 0)
    # With harmless opponents who hold nothing, each unseen tile is as likely as any other.
    harmless = replace(outlook(state), predictions=np.zeros_like(outlook(state).predictions))
    paid = [
        last_draw_by_the_engine(state, tile) if view.live()[INDEX[tile]] else 0 for tile in SUITED
    ]

    line = Lines(view, harmless).best("pass")

    assert line.value == pytest.approx(np.average(paid, weights=view.live()[: len(SUITED)]))
    assert line.playout([0.3, 0.7]) == line.value > 0


@pytest.mark.parametrize("rest", ["23p55p24s67s1p9p", "345p22s46s79p1s", "55p123s46s78p9s"])
def test_master_does_not_chow_8m_while_holding_678m(rest):
    view = GAME.view(offered("678m" + rest, "8m"), 0)
    assert "chow 678m" in view.prompt.actions
    assert MASTER.choose(view) == "pass"


def test_master_chows_the_tile_that_makes_its_hand_ready():
    assert MASTER.choose(GAME.view(offered("13m456p789p55s67s1p", "2m"), 0)) == "chow 123m"


def test_master_passes_up_one_fan_early_to_make_a_wide_wait_hard():
    state = table("55p34567m9s", shown={0: "345s 222p"}, earth_after=38)
    view = GAME.view(state, 0)
    assert (view.win_fan, GAME.bot("expert").choose(view)) == (1, "win")
    assert MASTER.choose(view) == "discard 9s"


def test_master_takes_a_hard_win():
    assert MASTER.choose(GAME.view(table("123789m345p456s22s"), 0)) == "win"


def test_master_declares_a_dealt_hand_that_waits_on_many_tiles_with_a_king():
    state = dealt({1: "34567m345p22p33s9s"})
    for move in OPENING:
        GAME.apply(state, *move)
    assert mean_score(state, "ready", 1) > mean_score(state, "pass", 1) + 1


def test_a_kong_with_a_wide_wait_is_worth_more_than_any_discard():
    state = table("1111m34567p55s66s9s")
    assert MASTER.choose(GAME.view(state, 0)) == "kong 1m"


def test_a_false_win_costs_what_the_table_takes():
    state = table("123789m34p456s22s9p", false_win=True)
    expected = mean_score(state, "win")
    play(state, "0 win")
    assert expected == changes(state)[0] < 0


def test_playing_on_with_three_earth_tiles_is_worth_the_best_discard():
    state = under_way("123789m35p888s22s9p")
    discards = [a for a in GAME.view(state, 0).prompt.actions if a.startswith("discard")]
    best = max(mean_score(state, action) for action in discards)
    assert mean_score(state, "play_on") == pytest.approx(best, abs=0.3)
