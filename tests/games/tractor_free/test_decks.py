"""The free table with every number of players and decks."""

from collections import Counter
from random import Random

import pytest

from games.cards.deck import FACES, parse
from games.core.inputs import BadInput
from games.tractor_free.engine import Why
from tests.games.tractor_free.positions import GAME, dealt, drawing, play
from tests.support.playouts import Playout, reshuffled
from tests.support.refusals import refused

TABLES = [(players, decks) for decks in (2, 3, 4) for players in range(decks, 9)]


def pieces(state):
    return Counter(card for pile in GAME.piles(state) for card in pile.pieces)


@pytest.mark.parametrize(
    ("switches", "sizes"),
    [
        ({}, [2, 3, 4]),
        ({"decks": 3}, [3, 4]),
        ({"decks": 4, "max_players": 6}, [4, 5, 6]),
        ({"decks": 3, "min_players": 7, "max_players": 8}, [7, 8]),
    ],
)
def test_a_deal_needs_the_fewest_players_and_one_for_each_deck(switches, sizes):
    assert list(GAME.sizes(GAME.rules.from_json(switches))) == sizes


@pytest.mark.parametrize(
    ("switches", "why"),
    [
        ({"decks": 3, "max_players": 2}, "3 decks need at least 3 players"),
        ({"decks": 4, "max_players": 3}, "4 decks need at least 4 players"),
        ({"decks": 1}, "decks must be"),
        ({"decks": 5, "max_players": 8}, "decks must be"),
        ({"max_players": 9}, "max_players must be"),
    ],
)
def test_rules_that_no_table_could_play_are_refused(switches, why):
    with pytest.raises(BadInput, match=why):
        GAME.rules.from_json(switches)


def test_a_stored_deal_must_match_its_decks():
    with pytest.raises(BadInput, match="4 decks need at least 4 seats"):
        drawing((0, 1, 2), decks=4)
    deal = GAME.deal(GAME.rules(), range(4), None, Random(0))
    with pytest.raises(BadInput, match="162 cards"):
        GAME.start(deal | {"rules": {"decks": 3}})


@pytest.mark.parametrize(
    ("players", "decks", "held"),
    [(3, 3, [52, 51, 51]), (4, 4, [52] * 4), (5, 2, [20] * 5), (7, 4, [30] * 5 + [29] * 2)],
)
def test_all_but_the_kitty_is_dealt(players, decks, held):
    state = dealt(range(players), decks=decks, max_players=8)
    assert [len(hand) for hand in state.hands.values()] == held


def test_a_shown_pair_can_grow_to_a_quad():
    state = drawing(range(4), decks=4)
    state.hands[0] = parse("2S 2S 2S 2S 9D", decks=4)
    play(state, "0 show 2S 2S")
    with refused(Why.SET_ON_DISPLAY):
        play(state, "0 show 2S")
    assert GAME.candidates(GAME.view(state, 0))[:2] == ["show 2S 2S 2S 2S", "show 2S 2S 2S"]
    play(state, "0 show 2S 2S 2S 2S")
    assert GAME.view(state, None).sides[0].shown == ("2S",) * 4


def test_the_questionnaire_deals_only_to_enough_players():
    lines = GAME.questionnaire.example(GAME.rules(decks=4))
    assert [str(line) for line in lines] == [
        "4 decks need at least 4 players.",
        "4 players get 52 cards each.",
        "The deal takes 104 s.",
    ]


@pytest.mark.parametrize(("players", "decks"), TABLES)
def test_a_hand_keeps_its_cards_hides_them_and_can_be_sampled(players, decks):
    switches = {"decks": decks, "min_players": players, "max_players": players}
    hand = Playout(GAME, players * decks, switches=switches | {"kitty": 2 * players + decks})
    phases = set()
    for state in hand.sample(every=17):
        seat = hand.rng.choice([None, *hand.seats])
        view = GAME.view(state, seat)
        sample = GAME.sample_state(view, hand.rng)
        assert pieces(state) == pieces(sample) == Counter(FACES * decks)
        assert GAME.view(sample, seat) == view
        assert GAME.view(reshuffled(GAME, state, seat, hand.rng), seat) == view
        phases.add(state.phase)
    assert phases >= {"drawing", "playing"}
    assert [(share.seat, share.change) for share in hand.result.shares] == [
        (seat, 0) for seat in hand.seats
    ]
