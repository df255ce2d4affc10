from dataclasses import replace
from random import Random

import pytest

from games.ai import arena
from games.cards.deck import RANK, TWO_DECKS, without
from games.core.text import Text
from tests.games.guandan.positions import AFTER_A_DOUBLE, GAME, asked, facing, play, position, rules
from tests.support import guandan_deals
from tests.support.playouts import Playout


def ranks(action):
    return " ".join(RANK.get(word, "") for word in action.split(" as ")[0].split()[1:]) or action


@pytest.mark.parametrize(
    ("hand", "top", "maker", "chosen"),
    [
        ("KS KD", "9S 9D", 2, "K K"),
        ("KS KD 3C", "9S 9D", 2, "pass"),
        ("4S 4D 4C 4H KS KD 3C", "9S 9D", 3, "K K"),
        ("10S 2H KS KD 3C", "9S 9D", 3, "K K"),
        ("4S 4D 4C 4H 3C", "9S 9D", 3, "4 4 4 4"),
        ("3S 3D 3C 5S 5D 9C", "", 3, "3 3 3 5 5"),
        ("AS AH 2S 2C 3S 3D 9C", "", 3, "A A 2 2 3 3"),
        ("4S 3C", "9S", 3, "pass"),
    ],
)
def test_the_baseline_keeps_its_fixed_rule(hand, top, maker, chosen):
    assert ranks(GAME.baseline(facing(hand, top, maker))) == chosen


def expert(*args, **options):
    return ranks(GAME.bot("expert").choose(facing(*args, **options)))


def test_the_expert_keeps_a_straight_whole():
    assert expert("3S 4D 5C 6S 7D 5H 5S 9C 9H JS", "4C 4H") in ("5 5", "9 9")
    assert expert("3S 4D 5C 6S 7D 10C KH KS", "3C") == "10"


def test_the_expert_makes_a_bomb_of_a_wild_rather_than_spend_it():
    assert expert("9S 9D 9C 2H KS 4D 6C 8H", "QS QD") == "pass"


def test_the_expert_yields_to_its_partner():
    assert expert("AS AD 4C 6D 8H 5S 5D 5C 5H", "KS KD", maker=2) == "pass"


def test_the_expert_leads_what_its_partner_can_go_out_on():
    hand = "3S 3D 4C 6S 7D 8C 9S 10D KS KD"
    assert expert(hand, "", held=(20, 1, 20)) == "4"
    assert expert(hand, "", held=(20, 2, 20), partner_hand="JS JC") == "3 3"


def test_the_expert_does_not_lead_what_an_opponent_can_go_out_on():
    assert expert("3S 5C 9S 9D JC JH", "", held=(1, 20, 20)) in ("9 9", "J J")


def test_the_expert_raises_the_play_before_an_opponent_with_one_card():
    assert expert("5S 7D BJ 9C 9H 4C 4D", "3C", held=(1, 20, 20)) == "BJ"


@pytest.mark.parametrize("hand", ["JS 9D 4C", "KS KD 10D 10D 8C 7H"])
def test_the_expert_never_leaves_the_lead_to_an_opponent_with_one_card(hand):
    assert expert(hand, "3H", held=(7, 0, 1)) != "pass"


@pytest.mark.parametrize("held", [(21, 15, 18), (5, 0, 9)])
def test_with_only_bombs_left_the_expert_leads_the_smaller(held):
    assert expert("AS AC AD AD 8H 8H 8D 8D", "", held=held) == "8 8 8 8"


def test_the_expert_goes_out_with_a_long_run_that_it_would_otherwise_split():
    assert len(expert(guandan_deals.RUN, "").split()) == 15


def test_the_expert_saves_a_bomb_early_and_spends_it_on_an_opponent_who_is_nearly_out():
    hand = "5S 5D 5C 5H 3S 3C 8H 9H 9S JC QD"
    assert expert(hand, "AS AD", held=(25, 25, 25)) == "pass"
    assert expert(hand, "AS AD", held=(25, 25, 2)) == "5 5 5 5"


def test_the_expert_counts_cards_to_see_that_an_ace_is_the_highest_left():
    view = facing("AS 3C", "", held=(1, 0, 1))
    unseen = without(TWO_DECKS, ["AS", "3C", "KD", "9D"])
    turns = tuple(turn_of_seat_2(card) for card in unseen)
    [first, *_] = GAME.advise(replace(view, turns=turns, out=(2,)), "expert")
    assert ranks(first.action) == "A"
    assert "neither opponent can beat it" in " ".join(map(str, first.reasons))


def turn_of_seat_2(card):
    state = position({2: f"{card} LJ" if card != "LJ" else "LJ BJ"}, turn=2)
    play(state, f"2 play {card}")
    return state.turns[0]


def choices(difficulty, hand, top, **options):
    """Return the moves made over many hands that differ only in their low cards."""
    rng = Random(0)
    hands = [
        f"{hand} {' '.join(rng.sample(['3S', '3C', '4S', '4C', '6H', '6D'], 3))}" for _ in range(40)
    ]
    return {ranks(GAME.bot(difficulty).choose(facing(each, top, **options))) for each in hands}


def test_the_beginner_sometimes_beats_its_own_partner_and_the_intermediate_never():
    assert choices("beginner", "KS", "QS", maker=2) == {"pass", "K"}
    assert choices("intermediate", "KS", "QS", maker=2) == {"pass"}


def test_the_intermediate_sometimes_holds_a_top_card_back_and_saves_its_bombs():
    assert choices("intermediate", "BJ", "AS") == {"pass", "BJ"}
    assert choices("intermediate", "9S 9D 9C 9H 8S", "AS") == {"pass"}
    assert choices("intermediate", "9S 9D 9C 9H 8S", "AS", held=(20, 20, 3)) == {"9 9 9 9"}


@pytest.mark.parametrize("level", GAME.traits.quick_levels)
def test_a_level_makes_no_illegal_move_and_plays_a_deal_the_same_way_twice(level):
    bots = [arena.load_bot(GAME, name) for name in (level, "baseline")]
    runs = [list(arena.play(GAME, rules(preset="competition"), *bots, 4, 5)) for _ in range(2)]
    first, second = ([(h.score, h.illegal, len(h.seconds)) for h in run] for run in runs)
    assert first == second
    assert not any(hand.illegal for hand in runs[0])


@pytest.mark.parametrize("difficulty", GAME.traits.quick_levels)
def test_a_bot_chooses_without_writing_a_sentence(difficulty, monkeypatch):
    hand = Playout(GAME, 0, AFTER_A_DOUBLE, {"preset": "competition"})
    views = [GAME.view(state, seat) for state in hand for seat in asked(state)][:25]
    assert {view.phase for view in views} == {"tribute", "return", "play"}
    monkeypatch.setattr(Text, "__init__", lambda *args, **names: pytest.fail("a Text was built"))
    assert all(GAME.bot(difficulty).choose(view) for view in views)
