"""The shipped puzzles, and the mining of more."""

from io import StringIO
from itertools import islice

import pytest
from django.core.management import CommandError, call_command

from games.puzzles import library, mining
from games.puzzles.puzzle import Difficulty, find_move
from games.registry import GAMES
from tools.puzzle_check import explanation_faults

WITH_BOTS = [game.id for game in GAMES.values() if game.traits.levels]


def shipped(game_id):
    return (library.load(game_id, key) for key in library.entries(game_id))


def test_each_game_ships_a_year_of_puzzles_in_under_a_megabyte_in_all():
    assert min(len(library.entries(game_id)) for game_id in WITH_BOTS) >= 365
    assert sum(library.path_of(game_id).stat().st_size for game_id in WITH_BOTS) < 10**6
    for game_id in WITH_BOTS:
        assert {entry.difficulty for entry in library.entries(game_id).values()} == set(Difficulty)


@pytest.mark.journey
@pytest.mark.parametrize("game_id", WITH_BOTS)
def test_every_puzzle_values_every_legal_answer_and_fools_the_intermediate(game_id):
    game = GAMES[game_id]
    for key, puzzle in zip(library.entries(game_id), shipped(game_id), strict=True):
        assert puzzle.key == key and game.theme(puzzle.view) is puzzle.theme
        if not puzzle.is_multiple_choice:
            assert set(game.legal_actions(puzzle.view)) == set(puzzle.losses)
        mistake = game.bot("intermediate").choose(puzzle.view)
        assert not puzzle.is_right(puzzle.read_answer(mistake))
        for gap in filter(puzzle.is_real, puzzle.losses.values()):
            assert gap.mean > 3 * gap.standard_error


@pytest.mark.journey
@pytest.mark.parametrize("game_id", WITH_BOTS)
def test_the_explanations_hold_no_false_fact(game_id):
    assert [f for puzzle in islice(shipped(game_id), 20) for f in explanation_faults(puzzle)] == []


@pytest.mark.journey
def test_the_command_finds_the_shipped_puzzles_again(tmp_path, monkeypatch):
    first = list(library.entries("tractor"))[:2]
    call_command(
        "puzzles", "tractor", count=2, out=tmp_path / "tractor.jsonl.xz", stdout=StringIO()
    )
    monkeypatch.setattr(library, "FOLDER", tmp_path)
    assert list(library.entries.__wrapped__("tractor")) == first


def test_the_command_refuses_a_game_without_a_master_and_a_path_that_it_cannot_write(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(mining, "mine", lambda *args: pytest.fail("it began to mine"))
    with pytest.raises(CommandError, match="has no master"):
        call_command("puzzles", "tractor_free")
    with pytest.raises(CommandError, match="cannot write"):
        call_command("puzzles", "tractor", out=tmp_path / "missing/set.xz")


def test_the_same_cards_under_another_reading_are_another_move():
    known = ["play 3S 2H as pair:2:3", "play 3S 2H as other"]
    assert find_move("play 2H 3S as other", known) == known[1]
    assert find_move("play 3S 3S", known) is None
