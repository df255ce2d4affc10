"""The rating's arithmetic."""

from random import Random

import pytest

from games.competition import rating
from games.competition.rating import NEWCOMER, Skill
from games.core.seating import Seating
from games.core.traits import LEVELS
from games.registry import GAMES

ALONE, TEAMS = Seating(4), Seating.alternating(4)
BOTS = [Skill(1500)] * 3


def test_the_update_follows_the_score_and_a_freak_hand_is_capped():
    after = [
        rating.rate(0, [NEWCOMER, *BOTS], ALONE, rating.outcome(n, 10)) for n in (-10, 0, 5, 10)
    ]
    changes = [skill.mu - 1500 for skill in after]
    assert changes == pytest.approx([-changes[3], 0, changes[3] / 2, changes[3]]) and changes[3] > 0
    assert after[0].sigma < NEWCOMER.sigma
    assert rating.outcome(10**9, 10) == rating.outcome(40, 10)


def test_a_strong_partner_makes_a_win_worth_less_and_a_strong_opponent_more():
    def gain(seat_of_strong_bot):
        skills = [NEWCOMER, *BOTS]
        skills[seat_of_strong_bot] = Skill(2000)
        return rating.rate(0, skills, TEAMS, 1).mu

    assert gain(2) < rating.rate(0, [NEWCOMER, *BOTS], TEAMS, 1).mu < gain(1)


def test_someone_who_wins_seldom_and_large_rises():
    skill, rng = NEWCOMER, Random(1)
    for _ in range(50):
        for change in rng.sample([60, -4, -4, -4, -4], 5):
            skill = rating.rate(0, [skill, *BOTS], ALONE, rating.outcome(change, 64))
    assert skill.mu > 1600


@pytest.mark.parametrize("game", [g for g in GAMES.values() if g.traits.levels], ids=lambda g: g.id)
def test_each_level_is_anchored_above_the_one_before(game):
    anchors = [game.bot_ratings[level] for level in LEVELS]
    assert anchors == sorted(set(anchors)) and game.bot_ratings["intermediate"] == NEWCOMER.mu
