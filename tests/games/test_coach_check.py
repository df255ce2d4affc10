"""Every game's coach, against the checker that recomputes its facts."""

import re

import pytest

from games.registry import GAMES
from tests.support.servers import ROOT
from tools.coach_check.checking import check

TABLES = [
    (game.id, {"preset": preset} if preset else {})
    for game in GAMES.values()
    if game.traits.coach
    for preset in game.rules.presets or [""]
]


@pytest.mark.journey
@pytest.mark.parametrize(("game_id", "switches"), [*TABLES, ("friends", {"players": 8})], ids=str)
def test_the_coach_states_no_false_fact(game_id, switches):
    game = GAMES[game_id]

    report = check(game, game.rules.from_json(switches), count=300, seed=1, search_every=15)

    assert report.faults == []
    assert report.checked.total() > 300


def test_the_checker_takes_only_the_claims_from_a_coach_and_nothing_from_a_bot():
    imported = {
        module
        for path in (ROOT / "tools/coach_check").rglob("*.py")
        for module in re.findall(r"^from (games\.\w+\.(?:bots|coach)\b\S*)", path.read_text(), re.M)
    }

    assert imported
    assert [module for module in imported if not module.endswith(".coach.facts")] == []
