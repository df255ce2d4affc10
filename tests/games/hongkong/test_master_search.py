"""The master's samples, its sums over completions, and its endings."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from games.hongkong.game import HongKong
from games.hongkong.view import view
from games.mahjong.tiles import BONUS, INDEX, KINDS, SPANS, parse, run_from
from tests.games.hongkong.positions import offered, play, position

pytestmark = pytest.mark.journey

GAME = HongKong()
CHOWS = {0: "123m 456m 789m 234m"}


def playouts_of(state, seat=0):
    from games.hongkong.bots.master import playouts

    return playouts(view(state, seat))


def test_a_sample_has_only_tiles_that_are_unseen():
    from games.hongkong.bots.master.rollouts import sample_courses

    state = position({0: "1111234s567p23m77z"}, wall="9s" * 60, melds={2: "555z 678m"})
    state.discards[1], state.discards[3] = parse("77z5z99p"), parse("99p1m1m1m")
    unseen = view(state, 0).unseen()

    courses = sample_courses(playouts_of(state).position, 3, seed=1, samples=300)

    used = [Counter(tile for tiles in course for tile in tiles) for course in courses]
    assert all(copies <= unseen[tile] for each in used for tile, copies in each.items())
    assert set().union(*used) == {tile for tile, copies in enumerate(unseen) if copies}


@pytest.mark.parametrize("copies", range(4))
def test_samples_are_drawn_even_when_too_few_tiles_can_still_come(copies):
    from games.hongkong.bots.master.rollouts import sample_courses

    known = playouts_of(position({0: "1111234s567p23m77z"}, wall="9s" * 60)).position
    known.unseen[:] = 0
    known.unseen[INDEX["5z"]] = copies

    for course in sample_courses(known, 3, seed=1, samples=20):
        tiles = [tile for turns in course for tile in turns]
        assert tiles.count(INDEX["5z"]) == copies
        assert max(tiles) < len(KINDS)


def test_a_seat_that_collects_a_suit_is_read_as_holding_it_and_discarding_the_others():
    from games.hongkong.bots.master.opponents import WINS_ON

    state = position({0: "147s258p369m12345z"}, wall="9s" * 50, melds={1: "123p 789p"})
    for seat, thrown in enumerate(("367z1m9s2m8s3p9m", "5s3m7m4s6m2s8m46z", "457z9m1p8m2p7s4m")):
        state.discards[seat] = parse(thrown)
    state.discards[3] = parse("126z1m9s8p3s6p5m")
    record = playouts_of(state).position
    reading, dots, bamboo = record.reading, SPANS["p"], SPANS["s"]
    thrown, drawn = (reading.odds[turn] / record.unseen.clip(1) for turn in (0, 3))

    assert 2 * thrown[dots].sum() < thrown[bamboo].sum()
    assert drawn[dots].sum() < drawn[bamboo].sum()
    wins_on = reading.outputs[0, :, WINS_ON]
    assert wins_on[dots].sum() > 3 * wins_on[bamboo].sum()


def test_the_sum_over_a_suits_completions_is_that_of_every_hand_in_turn():
    from games.hongkong.bots.master.completions import EASE, FULL
    from games.hongkong.bots.master.hands import packed
    from games.hongkong.bots.master.shapes import NEAREST_LANE, shapes
    from games.hongkong.bots.master.value import State, state_value

    state = position({0: "2246779m4z"}, wall="9s" * 50, melds={0: "123m 888m"})
    state.discards[1] = parse("55m3m")
    seen, record, held = view(state, 0), playouts_of(state).position, parse("2246779m")
    shape, unseen, supply = shapes(seen.rules)[NEAREST_LANE], seen.unseen(), record.reading.supply

    def weight(tile, runs, pungs, pair):
        in_runs, alike = runs.count(tile), 3 * pungs.count(tile) + 2 * (tile == pair)
        missing = max(0, in_runs + alike - held.count(tile))
        if in_runs + alike > 4:
            return 0
        ways = comb(unseen[INDEX[tile]], missing) * supply[INDEX[tile]] ** missing
        return ways * shape.weight(tile, in_runs, alike, missing)

    suit, total = KINDS[:9], 0
    for sets in combinations_with_replacement([*filter(None, map(run_from, suit)), *suit], 2):
        runs = [tile for group in sets if isinstance(group, tuple) for tile in group]
        total += sum(prod(weight(tile, runs, sets, pair) for tile in suit) for pair in suit)

    state_value(record, State(packed(held, seen.melds, False), 40, 0))

    found = record.completions.totals[2 * FULL + EASE, NEAREST_LANE]
    assert found == pytest.approx(total / (4 * shape.copy_weight), rel=1e-4)


def ending(wall, hand, **rules):
    state = position({0: hand}, wall=wall, melds=CHOWS, dealer=2, **rules)
    state.flowers[1] = list(BONUS) if state.rules.flowers else []
    return state


def engines_chips(kept, turn, tile, rules):
    """Return seat 0's chips if the tile comes in that turn of the round."""
    state = ending(f"{tile}9s", kept, **rules)
    if turn == 3:
        state.hands[0].append(tile)
    else:
        state.turn, state.hands[turn + 1] = turn + 1, [tile]
        play(state, f"{turn + 1} discard {tile}")
    if "win" not in offered(state, 0):
        return 0
    play(state, "0 win", *["timer"] * (turn < 3))
    return GAME.result(state).shares[0].change


@pytest.mark.parametrize(
    ("tiles_left", "rules"),
    [(1, {}), (4, {}), (4, {"min_fan": 6}), (3, {"preset": "old_style", "flowers": False})],
)
def test_the_last_round_is_valued_as_by_a_plain_search_through_the_engine(tiles_left, rules):
    playouts = playouts_of(ending("9s" * tiles_left, "5m1z", **rules))
    reading = playouts.position.reading
    reading.danger[:] = reading.cost[:] = reading.self_draw[:] = reading.self_draw_cost[:] = 0

    for discard, kept in (("5m", "1z"), ("1z", "5m")):
        expected = 0
        for turn in reversed(range(tiles_left)):
            chips = [engines_chips(kept, turn, tile, rules) or expected for tile in KINDS]
            expected = reading.odds[turn] @ chips
        state = playouts.moves[f"discard {discard}"].state
        found = playouts.scale * type(playouts.rollouts)(playouts.position).round_from(state).mean

        assert found == pytest.approx(expected)
    assert expected > 0


def test_a_hand_that_the_network_overrates_loses_no_more_than_a_limit_hand_pays():
    analysis = GAME.master.analyse(view(position({0: "1112345678999m9p"}, wall="9s" * 90), 0))
    loss = analysis.loss("discard 5m")
    assert analysis.is_real(loss) and loss.mean < 384
