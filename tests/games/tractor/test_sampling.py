"""A sampled state agrees with everything that the seat has seen."""

from dataclasses import replace
from random import Random

import pytest

from games.cards.deck import FACES
from games.core.selfplay import next_move
from games.shengji import following, leading, units
from games.tractor.rules import SEATING, Rules
from tests.games.tractor.positions import GAME, dealing, play, position


def samples(state, seat, count=60):
    view, rng = GAME.view(state, seat), Random(0)
    return [GAME.sample_state(view, rng) for _ in range(count)]


def assert_tricks_replay(state):
    """Give each trick's cards back, and check that the rules would have let it go the same way."""
    hands = {seat: list(hand) for seat, hand in state.hands.items()}
    for trick in reversed(GAME.view(state, None).history):
        for each in trick.plays:
            hands[each.seat] += each.cards
        lead, *follows = trick.plays
        thrown = units.split(lead.attempted or lead.cards, state.trump)
        leading.check(hands[lead.seat], lead.attempted or lead.cards, state.trump, state.rules)
        others = [hands[seat] for seat in SEATING.after(lead.seat)]
        forced = leading.forced_unit(thrown, others, state.trump)
        assert forced == (lead.cards if lead.attempted else None)
        for each in follows:
            following.check(hands[each.seat], each.cards, lead.cards, state.trump)


@pytest.mark.parametrize("seed", range(8))
def test_every_trick_so_far_is_legal_from_the_sampled_hands(seed):
    rng = Random(seed)
    deal = GAME.deal(Rules(), SEATING.seats, None, rng)
    if seed % 2:
        # Each seat is dealt pairs, so that tractors are led and followed.
        faces = rng.sample(FACES, len(FACES))
        starts = range(0, len(faces), SEATING.size)
        rounds = [faces[start : start + SEATING.size] for start in starts]
        deal["deck"] = " ".join(card for cards in rounds for card in 2 * cards)
    state, _ = GAME.start(deal)

    def throw_often(seat, view):
        if view.phase != "play" or view.trick:
            return GAME.bot("beginner").choose(view)
        found = units.split(rng.choice(view.trump.grouped(view.hand)), view.trump)
        return " ".join(["play", *(card for unit in found[: rng.randint(1, 3)] for card in unit)])

    while not GAME.result(state):
        GAME.apply(state, *next_move(GAME, state, throw_often))
        if state.tricks:
            assert_tricks_replay(GAME.sample_state(GAME.view(state, rng.choice([None, 1])), rng))
    assert any(trick.plays[0].attempted for trick in state.tricks)


@pytest.mark.parametrize(
    ("throw", "event"), [("KS 3S 3S", "failed_throw"), ("KS 4S 4S 3S 3S", "throw")]
)
def test_no_other_hand_beats_a_unit_that_a_throw_proved_unbeatable(throw, event):
    state = dealing({0: "7H AS AS KS 4S 4S 3S 3S", 1: "9S 9S"}, kitty="2D 2D 3D 3D 4D 4D 6D 6D")
    play(state, "0 declare 7H", "timer", "0 bury 2D 2D 3D 3D 4D 4D 6D 6D")
    assert play(state, f"0 play {throw}")[0] == event
    for sample in samples(state, None):
        assert not any("AS" in sample.hands[seat] for seat in SEATING.after(0))
        assert_tricks_replay(sample)


@pytest.mark.parametrize("seat", [None, 0])
def test_declared_cards_stay_with_their_seat_during_the_deal(seat):
    state = dealing({1: "7H", 2: "7S 7S"}, dealt=30)
    play(state, "1 declare 7H", "2 declare 7S 7S")
    for sample in samples(state, seat):
        assert "7H" in sample.hands[1]
        assert sample.hands[2].count("7S") == 2
        assert GAME.waiting(sample).timer == GAME.waiting(state).timer


def test_the_deal_goes_on_in_the_same_order():
    state, _ = GAME.start(GAME.deal(Rules(), SEATING.seats, None, Random(0)) | {"first": 3})
    play(state, *["timer"] * 8)
    [sample] = samples(state, 0, 1)
    play(sample, "timer")
    assert GAME.view(sample, None).held == (2, 2, 2, 3)


def test_cards_that_were_turned_up_are_held_or_buried_by_the_dealer():
    state = dealing({}, kitty="BJ BJ 4D")
    play(state, "timer")
    for sample in samples(state, 1):
        assert sample.hands[0].count("BJ") == 2
        assert sample.kitty.taken[:3] == ("BJ", "BJ", "4D")
    play(state, "0 " + GAME.baseline(GAME.view(state, 0)))
    assert all((each.hands[0] + each.kitty.cards).count("BJ") == 2 for each in samples(state, 1))


def test_only_the_dealer_knows_the_kitty():
    state = dealing({0: "7H"})
    play(state, "0 declare 7H", "timer")
    play(state, "0 " + GAME.baseline(GAME.view(state, 0)))
    known, guessed = ({tuple(sorted(s.kitty.cards)) for s in samples(state, n)} for n in (0, 2))
    assert known == {tuple(sorted(state.kitty.cards))}
    assert len(guessed) > 50


def test_an_open_partners_hand_is_kept():
    state = dealing({})
    held = GAME.view(state, 3).hand
    sample = GAME.sample_state(replace(GAME.view(state, 1), partner_hand=held), Random(0))
    assert GAME.view(sample, 3).hand == held


def test_a_position_without_the_whole_deck_cannot_be_sampled():
    with pytest.raises(ValueError, match="no deal"):
        samples(position("AS", "KS", "QS", "JS"), 0)
