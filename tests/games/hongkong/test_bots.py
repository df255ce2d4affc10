import pytest

from games.hongkong.bots.baseline import baseline
from games.hongkong.bots.candidates import candidates
from games.hongkong.bots.intermediate import Intermediate
from games.hongkong.coach.intermediate import advise
from games.hongkong.view import view
from games.mahjong.candidates import MAX_DISCARDS
from games.mahjong.tiles import parse
from tests.games.hongkong.positions import play, position

intermediate = Intermediate().choose


def answer(bot, hand, tile, melds="", **rules):
    state = position({0: tile, 1: hand}, melds={1: melds}, **rules)
    play(state, f"0 discard {tile}")
    return bot(view(state, 1))


both = pytest.mark.parametrize("bot", [intermediate, baseline])


@both
def test_it_wins_when_it_may(bot):
    assert bot(view(position({0: "123456789m123p99s"}), 0)) == "win"
    assert answer(bot, "3455567m123p999s", "5m") == "win"


@both
def test_it_discards_to_be_nearest_to_ready(bot):
    assert bot(view(position({0: "7z45m456p123789s11z"}), 0)) == "discard 7z"


@both
@pytest.mark.parametrize(("gone", "discard"), [("222m", "1m"), ("444m", "5m")])
def test_it_keeps_the_wait_with_more_live_tiles(bot, gone, discard):
    state = position({0: "135m456p123789s11z"})
    state.discards[2] = parse(gone)
    assert bot(view(state, 0)) == f"discard {discard}"


@both
def test_it_claims_only_what_brings_it_nearer(bot):
    assert answer(bot, "55m46p123789s117z", "5m") == "pung"
    assert answer(bot, "34m46p123789s117z", "5m") == "chow 345m"
    assert answer(bot, "345m46p123789s11z", "5m") == "pass"


def test_the_baseline_never_declares_a_kong():
    assert baseline(view(position({0: "46p123789s11z5555m"}), 0)).startswith("discard")
    assert answer(baseline, "555m46p123789s11z", "5m") == "pass"


def test_the_intermediate_bot_kongs_unless_that_breaks_its_hand():
    assert intermediate(view(position({0: "46p123789s11z5555m"}), 0)) == "kong 5m"
    assert answer(intermediate, "555m46p123789s11z", "5m") == "kong"
    assert intermediate(view(position({0: "34555567m123p19s1z"}), 0)).startswith("discard")


def test_it_keeps_its_hand_closed_when_an_open_one_could_not_reach_the_minimum():
    assert answer(intermediate, "34m46p123789s117z", "5m", min_fan=3) == "pass"


def test_it_claims_toward_a_pattern_that_reaches_the_minimum():
    assert answer(intermediate, "12334789m11227z", "5m", min_fan=4) == "chow 345m"


def test_it_breaks_up_a_ready_hand_that_could_never_win():
    def choice(**rules):
        return intermediate(view(position({0: "456789m45p11z7z"}, melds={0: "123m"}, **rules), 0))

    assert choice() == "discard 7z"
    assert choice(min_fan=4) in ("discard 4p", "discard 5p")


def test_advice_gives_its_reason():
    [reason] = advise(view(position({0: "7z45m456p123789s11z"}), 0))[0].reasons
    assert str(reason) == "Discarding the Red Dragon leaves you ready, with 8 live tiles to win on."


def test_candidates_put_a_win_first_and_then_what_leaves_the_hand_nearest():
    assert candidates(view(position({0: "123456789m123p99s"}), 0))[0] == "win"
    assert candidates(view(position({0: "7z45m456p123789s11z"}), 0))[0] == "discard 7z"
    assert answer(candidates, "55m46p123789s117z", "5m") == ["pung", "pass"]
    assert answer(candidates, "345m46p123789s11z", "5m") == ["pass", "chow 345m"]


def test_of_equally_near_discards_the_most_isolated_is_the_first_candidate():
    found = candidates(view(position({0: "123456s789p159m7z5p"}), 0))
    assert found[0] == "discard 7z"
    assert found.index("discard 1m") < found.index("discard 5m")
    assert len(found) == MAX_DISCARDS
