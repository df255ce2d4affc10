"""The `arena` command, which plays bots against each other."""

import json

import pytest
from django.core.management import CommandError, call_command

from games.ai import arena, arena_runs
from games.ai.arena import Played
from games.registry import GAMES


def illegal_bot(view):
    return "discard 8f"


def crashing_bot(view):
    raise RuntimeError


def run_arena(capsys, bots, *more, hands="4"):
    call_command("arena", "hongkong", "--bots", bots, "--hands", hands, "--json", *more)
    return json.loads(capsys.readouterr().out)


def test_equal_bots_break_even_over_a_whole_rotation(capsys):
    figures = run_arena(capsys, "baseline,baseline", hands="８")
    assert figures["hands"] == 8
    assert (figures["score_per_hand"], figures["score_ci95"], figures["illegal"]) == (0, 0, 0)
    assert 0 < figures["win_rate"] <= 0.25
    assert 0 < figures["mean_ms"] <= figures["p99_ms"]


def test_a_hand_is_drawn_only_if_nobody_wins_it(capsys):
    figures = run_arena(capsys, "baseline,baseline", hands="4")
    assert (figures["win_rate"], figures["draw_rate"]) == (0.25, 0)
    unreachable = json.dumps({"min_fan": 13, "limit_fan": 13})
    figures = run_arena(capsys, "baseline,baseline", "--rules", unreachable, hands="1")
    assert (figures["win_rate"], figures["draw_rate"]) == (0, 1)


def test_the_seed_decides_the_deals(capsys):
    def scores(seed):
        figures = run_arena(capsys, "intermediate,baseline", "--seed", seed, hands="3")
        return figures["score_per_hand"], figures["score_ci95"]

    assert scores("1") == scores("1") != scores("2")


@pytest.mark.parametrize("bot", ["illegal_bot", "crashing_bot"])
def test_a_bad_move_is_counted_and_the_default_is_played(capsys, bot):
    assert run_arena(capsys, f"{__name__}:{bot},baseline", hands="2")["illegal"] > 2


def test_the_other_sides_bad_moves_are_not_counted(capsys):
    assert run_arena(capsys, f"baseline,{__name__}:illegal_bot", hands="1")["illegal"] == 0


def test_the_interval_takes_a_deal_as_one_sample():
    hands = [Played(deal, score) for deal, score in [(0, 10), (0, -6), (1, 0), (1, 8)]]
    # The deals average 2 and 4, whose mean has a standard error of 1.
    assert arena.summary(hands)["score_ci95"] == 1.96


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["poker", "--bots", "baseline,baseline"], "game must be one of"),
        (["hongkong", "--bots", "baseline"], "two names"),
        (["hongkong", "--bots", "wizard,baseline"], "unknown bot"),
        (["hongkong", "--bots", "no.such:bot,baseline"], "cannot load"),
        (["hongkong", "--bots", "baseline,baseline", "--rules", "{"], "--rules: not JSON"),
        (["hongkong", "--bots", "baseline,baseline", "--hands", "0"], "at least 1"),
    ],
)
def test_bad_arguments_name_their_cause(args, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("arena", "--hands", "1", *args)


def results(figures):
    return {key: value for key, value in figures.items() if not key.endswith("_ms")}


@pytest.mark.journey
def test_any_number_of_workers_gives_the_same_result(capsys):
    runs = [run_arena(capsys, "intermediate,beginner", "--workers", n, hands="10") for n in "13"]
    assert results(runs[0]) == results(runs[1])


def test_remembering_the_other_bots_moves_changes_no_hand():
    game = GAMES["hongkong"]
    bots = [arena.load_bot(game, name) for name in ("beginner", "baseline")]

    fresh = arena.play(game, game.rules(), *bots, hands=4, seed=3)
    remembered = arena_runs.play(arena_runs.Run(game.id, "{}", "beginner", "baseline", 3, 0.5), 4)

    assert [(h.score, len(h.seconds)) for h in remembered] == [
        (h.score, len(h.seconds)) for h in fresh
    ]


def test_a_run_resumes_from_its_checkpoint_in_the_middle_of_a_deal(capsys, tmp_path):
    saved = tmp_path / "run.jsonl"
    run_arena(capsys, "beginner,baseline", "--checkpoint", saved, hands="3")
    before = saved.read_text()

    resumed = run_arena(capsys, "beginner,baseline", "--checkpoint", saved, hands="6")

    assert results(resumed) == results(run_arena(capsys, "beginner,baseline", hands="6"))
    assert saved.read_text().startswith(before)
    assert len(saved.read_text().splitlines()) == 1 + 6


def test_a_checkpoint_of_another_run_or_another_kind_of_file_is_refused_and_kept(capsys, tmp_path):
    saved, notes = tmp_path / "run.jsonl", tmp_path / "notes.txt"
    run_arena(capsys, "beginner,baseline", "--checkpoint", saved, hands="1")
    notes.write_text("Not a run")

    for path, cause in ((saved, "differs in: seed"), (notes, "not written by arena")):
        before = path.read_bytes()
        with pytest.raises(CommandError, match=cause):
            run_arena(capsys, "beginner,baseline", "--checkpoint", path, "--seed", "5")
        assert path.read_bytes() == before
