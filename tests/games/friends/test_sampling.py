"""A sampled state agrees with everything that the seat has seen, at every size of table."""

from random import Random

import pytest

from games.cards.deck import FACES
from games.core.moves import TABLE
from games.core.selfplay import next_move
from games.friends.rules import Rules
from games.registry import GAMES
from games.shengji import following, units
from games.shengji.state import Phase, action
from tests.games.friends.replayed_tricks import assert_tricks_replay

GAME = GAMES["friends"]


def dealt_in_sets(rules, rng):
    """Return a state whose deal gives each seat many sets, so that wide units are led."""
    deal = GAME.deal(rules, rules.seating.seats, None, rng)
    groups = []
    for face in FACES:
        width = rng.randint(2, rules.deck_count)
        groups += [[face] * width, [face] * (rules.deck_count - width)]
    cards = [card for group in rng.sample(groups, len(groups)) for card in group]
    size = (len(cards) - rules.kitty_size) // rules.players
    hands = [cards[seat * size : (seat + 1) * size] for seat in rules.seating.seats]
    in_turn = [card for one_each in zip(*hands, strict=True) for card in one_each]
    return GAME.start(deal | {"deck": " ".join(in_turn + cards[len(in_turn) :])})[0]


def throwing_often(rng):
    def choose(seat, view):
        if view.phase is not Phase.PLAY:
            return GAME.baseline(view)
        if view.trick:
            costs = {card: rng.random() for card in view.hand}
            return action("play", following.cheapest(view.hand, view.duty, costs.get))
        found = units.split(rng.choice(view.trump.grouped(view.hand)), view.trump)
        return action("play", [card for unit in found[: rng.randint(1, 3)] for card in unit])

    return choose


@pytest.mark.parametrize(
    ("players", "decks", "protect"),
    [(4, 3, True), (5, 2, False), (6, 3, False), (7, 4, True), (8, 4, False)],
)
def test_a_sample_gives_the_same_view_and_every_trick_is_legal_in_it(players, decks, protect):
    rules, rng = Rules(players=players, decks=str(decks), protect_sets=protect), Random(players)
    state, choose, phases = dealt_in_sets(rules, rng), throwing_often(rng), set()
    while Phase.OVER not in phases:
        is_plain_deal = state.phase is Phase.DEALING and state.declarations
        move = (TABLE, state.stock.timer.action) if is_plain_deal else None
        GAME.apply(state, *(move or next_move(GAME, state, choose)))
        if state.phase not in phases or state.phase is Phase.TAKEN:
            view = GAME.view(state, rng.choice([None, *rules.seating.seats]))
            sample = GAME.sample_state(view, rng)
            assert GAME.view(sample, view.seat) == view
            assert_tricks_replay(sample)
        phases.add(state.phase)
    assert phases == set(Phase)
    assert GAME.result(sample) == GAME.result(state)
