"""Seatings, budgets and selections."""

from collections import Counter
from importlib import import_module
from itertools import combinations
from random import Random

import pytest

from games.core import bot
from games.core.bot import Budget
from games.core.seating import Seating
from games.core.selections import selections
from games.registry import GAMES


def test_without_teams_everyone_is_an_opponent():
    three = Seating(3)
    assert (three.after(1), three.partners(1), three.opponents(1)) == ((2, 0), (), (2, 0))
    assert (three.next_seat(2), three.distance(2, 1)) == (0, 2)
    with pytest.raises(ValueError, match="no partner"):
        three.partner(1)


def test_alternate_seats_are_partners_at_any_size():
    eight = Seating.alternating(8)
    assert (eight.partners(5), eight.opponents(5)) == ((7, 1, 3), (6, 0, 2, 4))
    assert [eight.partner(seat) for seat in eight.seats] == [2, 3, 4, 5, 6, 7, 0, 1]
    assert Seating.alternating(6, teams=3).teams == ((0, 3), (1, 4), (2, 5))


@pytest.mark.parametrize("teams", [((0,), (1,)), ((0, 1), (1, 2)), ((0, 1), (2, 3))])
def test_teams_must_hold_each_seat_once(teams):
    with pytest.raises(ValueError, match="each of the 3 seats"):
        Seating(3, teams)


def test_the_released_teams_module_answers_as_it_did():
    teams = import_module("games.teams")
    assert (range(4), range(2)) == (teams.SEATS, teams.TEAMS)
    assert (teams.team(3), teams.partner(3), teams.after(3)) == (1, 1, (0, 1, 2))


def test_a_budget_ends_at_the_first_limit_that_it_meets(monkeypatch):
    seconds = iter(range(1000))
    monkeypatch.setattr(bot, "monotonic", lambda: next(seconds))
    assert list(Budget(seconds=3).steps()) == [0, 1, 2]
    assert list(Budget(seconds=3, iterations=2).steps()) == [0, 1]
    assert list(Budget(seconds=0).steps()) == [0]
    with pytest.raises(ValueError, match="needs seconds"):
        Budget()


@pytest.mark.parametrize("size", range(8))
def test_each_distinct_selection_comes_once(size):
    hand = "aabccc"
    assert Counter(selections(hand, size)) == Counter(set(combinations(hand, size)))


def test_a_subclass_that_overrides_only_advise_has_bots_that_follow_it():
    class Timid(type(GAMES["hongkong"])):
        def advise(self, view, level):
            return super().advise(view, level)[-1:]

    game = Timid()
    state, _ = game.start(game.deal(game.rules(), range(4), None, Random(1)))
    view = game.view(state, 0)
    usual = GAMES["hongkong"].advise(view, "expert")
    assert game.bot("expert").choose(view) == usual[-1].action != usual[0].action
