"""Fuzzed notation, `judge` lines and hand files get an answer or a clear refusal."""

import io
import json
from collections import Counter

import pytest
from django.core.management import CommandError, call_command

from games import judge
from games.cards import deck
from games.core.inputs import BadInput
from games.mahjong import tiles
from games.registry import GAMES
from tests.fuzz.mutations import mutate_bytes, mutate_json, mutate_text, seeded_rounds
from tests.support.servers import ROOT


def mutate_and_encode(value, rng):
    for _ in range(rng.choice([1, 1, 2])):
        value = mutate_json(value, rng)
    data = json.dumps(value).encode()
    return mutate_bytes(data, rng) if rng.random() < 0.05 else data


@pytest.mark.parametrize(
    ("module", "good", "write"),
    [(tiles, "123m 456p 11z 2f", tiles.notation), (deck, "10H 10H AS 2C BJ", " ".join)],
)
def test_notation_is_refused_or_reads_as_real_pieces(module, good, write):
    read = Counter()
    for rng in seeded_rounds(500, good):
        try:
            pieces = module.parse(mutate_text(good, rng))
        except BadInput as error:
            read[False] += bool(str(error))
        else:
            read[True] += 1
            assert set(pieces) <= set(module.FACES)
            assert sorted(module.parse(write(pieces))) == sorted(pieces)
    assert read[True] and read[False]


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/cases/*.jsonl")), ids=lambda p: p.stem)
def test_each_judge_line_gets_an_answer_or_an_error_that_names_it(path):
    cases = [json.loads(line) for line in path.read_text().splitlines()]
    defaults = GAMES[cases[0]["game"]].rules().to_json()
    refused = set()
    for rng in seeded_rounds(200, path.stem):
        case = rng.choice(cases)
        ask = {k: v for k, v in case.items() if k not in ("expect", "note", "source")}
        line = mutate_and_encode(ask | {"rules": case.get("rules") or defaults}, rng)
        for answer in judge.answers(io.BytesIO(line)):
            assert json.loads(json.dumps(answer, allow_nan=False))
            assert answer.get("error", "line ").startswith("line ")
            refused.add("error" in answer)
    assert refused == {True, False}


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/hands/*.json")), ids=lambda p: p.stem)
def test_a_damaged_hand_file_is_replayed_or_refused(path, tmp_path):
    good, file, refusals = json.loads(path.read_text()), tmp_path / "hand.json", set()
    for rng in seeded_rounds(12, path.stem):
        part = rng.choice(["deal", "deal", "moves", None])
        record = good | {part: mutate_json(good[part], rng)} if part else None
        file.write_bytes(json.dumps(record).encode() if record else mutate_and_encode(good, rng))
        try:
            printed = io.TextIOWrapper(io.BytesIO(), "utf-8")
            call_command("replay", file, *rng.choice([[], ["--verify"]]), stdout=printed)
        except CommandError as error:
            refusals.add(str(error))
    assert len(refusals) > 1
