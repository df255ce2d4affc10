import pytest

from tests.games.guandan.positions import GAME, dealt, facing, play, position


def test_the_cost_of_a_play_grows_with_the_harm_that_it_does():
    view = facing("9S 9H 9C 9D KS KD 6C 4S", "5S")
    best = GAME.assess(view, GAME.advise(view, "expert")[0].action)
    pair, bomb = (GAME.assess(view, f"play {card}") for card in ("KS", "9S"))
    assert (best.agrees, best.cost, bomb.agrees) == (True, 0, False)
    assert 0 < pair.cost < bomb.cost


def test_an_action_is_assessed_as_the_coach_judges_it_afterwards():
    state = position({0: "AS AD AC 5D"})
    verdict = GAME.assess(GAME.view(state, 0), "play AS AD")
    play(state, "0 play AS AD")
    assert verdict.cost > 0
    assert verdict == GAME.coach(GAME.view(state, 0)).verdict


def test_missing_the_chance_to_go_out_costs_the_most_that_anything_can():
    assert GAME.assess(facing("KS KD", "5S 5D"), "pass").cost == 10


@pytest.mark.parametrize("rank", ["4", "J"])
def test_every_reading_that_goes_out_is_right(rank):
    view = facing("4S 4D JS JC 2H", "")
    verdict = GAME.assess(view, f"play 4S 4D JS JC 2H as full_house:5:{rank}")
    assert (verdict.agrees, verdict.cost) == (True, 0)


@pytest.mark.parametrize(
    ("hand", "top", "action"), [("4S 6D", "AS", "pass"), ("4S", "", "play 4S")]
)
def test_a_forced_move_has_no_verdict(hand, top, action):
    assert GAME.assess(facing(hand, top), action) is None


def test_a_return_is_assessed_and_a_forced_tribute_is_not():
    state = dealt({0: "4S 5D 6C 7S 8D 10C", 3: "AS 3C"}, (0, 1, 2, 3))
    play(state, "timer")
    assert GAME.assess(GAME.view(state, 3), "tribute AS") is None
    play(state, "3 tribute AS")
    spare, needed = (GAME.assess(GAME.view(state, 0), f"return {card}") for card in ("10C", "6C"))
    assert (spare.agrees, spare.cost, needed.agrees) == (True, 0, False)
    assert needed.cost > 1
