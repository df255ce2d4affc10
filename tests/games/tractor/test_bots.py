from random import Random

import pytest

from games.ai import arena
from games.core.text import Text
from tests.games.tractor.positions import GAME, dealing, middle, play, position
from tests.support.playouts import Playout, reshuffled


def choice(state, seat):
    return GAME.bot("intermediate").choose(GAME.view(state, seat))


def test_it_declares_on_length_and_not_on_a_bare_level_card():
    state = dealing({0: "7S 2S 9S KS 4D 5S", 1: "7H 2C 9C KD 4D 5C"}, dealt=24)
    assert (choice(state, 0), choice(state, 1)) == ("declare 7S", None)
    assert GAME.baseline(GAME.view(state, 1)) == "declare 7H"


def test_it_buries_to_make_a_void_and_keeps_trumps_and_aces():
    trumps = "7H BJ LJ 7S 2H 3H 4H 5H 6H 8H 9H JH"
    state = dealing(
        {0: f"{trumps} AS AS KS 2S 3S 4S 6S 8S 9S QD JD 9D AC"}, "2C 3C 4C 6C 8C 9C JC QC"
    )
    play(state, "0 declare 7H", "timer")
    buried = set(choice(state, 0).split())
    assert {"QD", "JD", "9D"} <= buried
    assert buried.isdisjoint([*trumps.split(), "AS", "AC"])


def test_it_leads_winners_and_throws_only_what_cannot_be_beaten():
    state = middle("AS AS KS 3S", "2S 4S 5S 6S", "2S 4S 5S 6S", "8S 8S 9S 9S")
    assert choice(state, 0) == "play AS AS KS"


def test_it_feeds_points_to_a_winning_partner_and_none_to_an_opponent():
    for third, given in [("AS", "10S"), ("4S", "3S")]:
        state = middle("10S 3S", "QS 2S", f"{third} 5S", "2S 6S", turn=1)
        play(state, "1 play QS", f"2 play {third}", "3 play 2S")
        assert choice(state, 0) == f"play {given}"


def test_it_ruffs_a_trick_with_points_as_cheaply_as_it_can():
    state = middle("3H BJ", "AS 2S", "4S 5S", "KS 6S", turn=1)
    play(state, "1 play AS", "2 play 4S", "3 play KS")
    assert choice(state, 0) == "play 3H"


def test_it_guards_the_last_trick_when_the_kitty_is_worth_it():
    for kitty, played in [("KC KC 10C 10C", "2H"), ("3C 3C 4C 4C", "BJ")]:
        state = position("BJ 2H", "LJ 9H", "3H 4D", "10H 3D", turn=1, kitty=kitty)
        play(state, "1 play LJ", "2 play 3H", "3 play 10H")
        assert choice(state, 0) == f"play {played}"


@pytest.mark.parametrize(
    ("hand", "led"), [("3S 3S AD 9C 9C BJ BJ", "9C 9C"), ("3S AD BJ BJ", "AD"), ("BJ 2H 2H", "2H")]
)
def test_the_baseline_leads_its_highest_plain_pair_or_single_or_else_its_lowest_trump(hand, led):
    assert GAME.baseline(GAME.view(position(hand, "", "", ""), 0)) == f"play {led}"


def test_the_baseline_wins_cheaply_unless_its_partner_is_winning():
    state = position("9S 2D 3D", "3S JS AS", "QS 10S 2S", "4S 5S KS")
    for seat, card in [(0, "9S"), (1, "JS"), (2, "2S"), (3, "5S")]:
        assert seat in (0, 2) or GAME.baseline(GAME.view(state, seat)) == f"play {card}"
        play(state, f"{seat} play {card}")


def test_every_option_is_legal_and_none_depends_on_hidden_cards():
    hand, rng, tried = Playout(GAME, 0), Random(0), 0
    for state in hand.sample(every=3):
        for seat in GAME.waiting(state).prompts:
            advice = GAME.advise(GAME.view(state, seat), "intermediate")
            other = reshuffled(GAME, state, seat, rng)
            assert GAME.advise(GAME.view(other, seat), "intermediate") == advice
            for option in advice:
                GAME.apply(reshuffled(GAME, state, seat, rng), seat, option.action)
                tried += 1
    assert tried > 50


def test_it_beats_the_baseline():
    bots = [arena.load_bot(GAME, name) for name in ("intermediate", "baseline")]
    figures = arena.summary(arena.play(GAME, GAME.rules(), *bots, hands=20, seed=1))
    assert (figures["illegal"], figures["win_rate"] > 0.6) == (0, True)


@pytest.mark.parametrize("difficulty", GAME.traits.quick_levels)
def test_choosing_a_move_builds_no_text(difficulty, monkeypatch):
    views = [GAME.view(state, seat) for state in Playout(GAME, 0) for seat in state.hands]
    monkeypatch.setattr(Text, "__init__", lambda *args, **kwargs: pytest.fail("built a Text"))
    assert sum(bool(GAME.bot(difficulty).choose(view)) for view in views) > 30
