"""The trainer, on a course so small that it learns in a moment."""

import json
from io import StringIO

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.ai.training import courses, trainer
from games.learning import weights
from games.learning.course import Course
from games.learning.network import Examples


class Larger(Course):
    """A course that learns which of two numbers is the larger."""

    game_id, sizes, shipped = "taojiang", {"net": (2, 8, 1)}, "nowhere"

    def practise(self, networks, rng):
        inputs = np.random.default_rng(rng.getrandbits(32)).normal(size=(64, 2)).astype("f")
        return {"net": Examples(inputs, (inputs[:, :1] > inputs[:, 1:]).astype("f"))}

    def act(self, networks, view):
        return None


@pytest.fixture
def train(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(courses.COURSES, "taojiang", Larger())

    def run(flags, game="taojiang"):
        out = StringIO()
        call_command("train", game, *f"--workers 1 --trial 0 {flags}".split(), stdout=out)
        return out.getvalue()

    return run


def test_it_learns_and_records_its_curve_and_command(train, tmp_path, capsys):
    printed = train("--seed 7 --rounds 5 --hands 12")
    written = json.loads((tmp_path / "taojiang.json").read_text())
    errors = [point["errors"]["net"] for point in written["curve"][:-1]]
    assert errors[-1] < errors[0] / 2
    assert f"48 hands  net error {errors[-1]:.4f}" in printed
    assert "Training" in capsys.readouterr().err
    assert written["command"] == "train taojiang --seed 7 --hands 12 --trial 0 --rounds 5"
    [[sure], [unsure]] = weights.networks_in(written, Larger.sizes)["net"](np.eye(2, dtype="f"))
    assert sure > 0.7 > 0.3 > unsure


def test_a_run_that_was_stopped_resumes_to_the_same_weights(train, tmp_path, monkeypatch):
    train("--seed 1 --rounds 5 --hands 2 --out whole.json")
    train("--seed 2 --rounds 5 --hands 2 --out other.json")
    next_round = trainer.next_round

    def stopping(course, run, mapper):
        if run.rounds == 4:
            raise KeyboardInterrupt
        return next_round(course, run, mapper)

    with monkeypatch.context() as patch, pytest.raises(CommandError, match="--resume"):
        patch.setattr(trainer, "next_round", stopping)
        train("--seed 1 --rounds 9 --hands 2 --out parts.json")
    train("--resume --rounds 5 --out parts.json")
    whole, other, parts = (
        json.loads((tmp_path / f"{name}.json").read_text()) for name in ("whole", "other", "parts")
    )
    assert parts == whole
    assert other["networks"] != whole["networks"]


@pytest.mark.parametrize(
    ("flags", "error"),
    [
        ("", "exists: add --resume"),
        ("--resume --seed 4", "begun with --seed 0, not 4"),
        ("--resume --rounds 1", "at least the 2"),
        ("--resume --checkpoint none.npz", "not a checkpoint"),
        ("--resume --checkpoint taojiang.json --out new.json", "not a checkpoint"),
        ("--out missing/weights.json", "cannot write"),
        ("--out same.npz", "different files"),
        ("--hands 0", "at least 1"),
    ],
)
def test_a_bad_argument_is_named_and_nothing_is_lost(train, tmp_path, flags, error):
    train("--rounds 2 --hands 1")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(CommandError, match=error):
        train(flags)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_damaged_checkpoint_or_one_of_other_networks_is_refused(train, tmp_path, monkeypatch):
    train("--rounds 1 --hands 1")
    saved = tmp_path / "taojiang.npz"
    with monkeypatch.context() as patch, pytest.raises(CommandError, match="layers of 2, 9, 1"):
        patch.setattr(Larger, "sizes", {"net": (2, 9, 1)})
        train("--resume")
    whole = saved.read_bytes()
    for damaged in (b"", whole[:-40], whole[:200] + b"?" + whole[201:]):
        saved.write_bytes(damaged)
        with pytest.raises(CommandError, match="not a checkpoint"):
            train("--resume")


def test_a_game_with_no_course_is_refused(train):
    with pytest.raises(CommandError, match="must be one of taojiang"):
        train("", game="tractor_free")
