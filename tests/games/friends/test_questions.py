"""The house-rules form's example, idle switches and charts."""

import pytest

from games.core import presets
from games.registry import GAMES

GAME = GAMES["friends"]


def rules_of(changes):
    return presets.decode(GAME.rules, f"standard.{changes}")


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ("", "5 players with 2 decks get 20 cards each, and 8 are buried. The attackers need 80"),
        ("players-7", "3 decks get 22 cards each, and 8 are buried. The attackers need 120"),
        ("players-4.decks-4", "get 52 cards each"),
        ("", "take 40, the dealer scores 2, each friend scores 1, and each attacker loses 1"),
        ("players-8.teams-fixed", "take 80, the dealer scores 1, each friend scores 1"),
        ("", "With no friend at all, the dealer would score 8"),
        ("short_team_bonus-no", "With no friend at all, the dealer would score 4"),
    ],
)
def test_the_example_follows_the_answers(changes, said):
    assert said in " ".join(map(str, GAME.questionnaire.example(rules_of(changes))))


@pytest.mark.parametrize(
    ("changes", "idle"),
    [
        ("", {"protect_sets"}),
        ("players-6", set()),
        ("players-8.decks-2", {"protect_sets"}),
        ("decks-3.throws-no", {"throw_fine"}),
        ("players-6.teams-fixed", {"callable", "join_twice", "short_team_bonus"}),
    ],
)
def test_a_switch_that_changes_nothing_is_left_out(changes, idle):
    assert GAME.questionnaire.without_effect(rules_of(changes)) == idle


def test_the_charts_cover_every_size_that_the_room_can_take():
    deal, bands, multipliers = GAME.questionnaire.charts(rules_of(""))
    assert deal.rows == [
        *((4, 2, 25, 8, 2), (5, 2, 20, 8, 2), (6, 3, 26, 6, 3)),
        *((7, 3, 22, 8, 3), (8, 4, 26, 8, 4)),
    ]
    assert list(map(str, bands.rows[3])) == ["80–115", "120–175", "160–235", "Attackers +0"]
    assert [times for _, times in multipliers.rows] == ["×2", "×4", "×6", "×8", "×8"]


def test_the_charts_leave_out_what_the_rules_exclude():
    deal, bands, multipliers = GAME.questionnaire.charts(rules_of("players-6.teams-fixed.decks-3"))
    assert [row[:3] for row in deal.rows] == [(4, 3, 39), (6, 3, 26), (8, 3, 19)]
    assert list(map(str, bands.rows[1])) == ["5–55", "Dealers +2"]
    assert [times for _, times in multipliers.rows] == ["×2", "×4", "×6", "×8"]
