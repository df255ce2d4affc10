"""The warnings and errors that `judge` gives for a line that is nearly valid."""

import io
import json
import os
import subprocess
import sys

import pytest

from games import judge
from games.core import asks
from games.registry import GAMES
from tests.games.judge_cases import CASES, WAITS, WAITS_ANSWER, WAITS_LINE, judge_answers
from tests.support.servers import ROOT

ADVISE = WAITS | {"ask": "advise", "hand": "45m456p123789s112z"}
SCORE = {"game": "hongkong", "ask": "score", "hand": "123456m456p789s11z", "by": "discard"}


def run_judge(*lines, **env):
    command = [sys.executable, ROOT / "manage.py", "judge"]
    text = "\n".join(map(json.dumps, lines)).encode()
    return subprocess.run(command, input=text, capture_output=True, env=os.environ | env)


def test_a_mistyped_key_changes_neither_answer_nor_exit_and_is_named_once():
    mistyped = SCORE | {"flower": "1f", "min_fan": 9}
    done = run_judge(SCORE, mistyped, mistyped)
    assert (done.returncode, len(set(done.stdout.splitlines()))) == (0, 1)
    assert done.stderr.decode().splitlines() == [
        "Warning: line 2: 'flower' is ignored; the nearest key is 'flowers'",
        "Warning: line 2: 'min_fan' is ignored; the nearest key is 'min_fan', inside 'rules'",
    ]


def test_each_ask_declares_the_keys_that_it_reads():
    class Recorded(dict):
        def get(self, key):
            read.add(key)
            return super().get(key)

    for game in GAMES.values():
        for name, ask in game.asks.items():
            read = set()
            for case in [*CASES, ADVISE]:
                if (case["game"], case["ask"]) == (game.id, name):
                    judge.answer(Recorded(case))
            assert read == {*asks.KEYS[ask], *asks.COMMON_KEYS}


def test_warnings_are_few_however_many_keys_are_unknown():
    warnings = []
    lines = "\n".join(json.dumps(WAITS | {f"key{n}": 1}) for n in range(50))
    assert list(judge.answers(io.BytesIO(lines.encode()), warnings.append)) == [WAITS_ANSWER] * 50
    assert len(warnings) == judge.MAX_WARNINGS


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([WAITS, WAITS]),
        json.dumps([WAITS, WAITS], indent=2),
        json.dumps([WAITS, WAITS], indent=0),
        json.dumps(WAITS | {"melds": [], "rules": {"min_fan": 1}, "note": "}"}, indent="\t"),
        f"[\n{WAITS_LINE.decode()},\n{WAITS_LINE.decode()}\n]",
        f"[{WAITS_LINE.decode()},\n{WAITS_LINE.decode()}]",
    ],
)
def test_an_array_or_a_spread_object_gets_one_message(text):
    [bad, after] = judge_answers(text.encode() + b"\n" + WAITS_LINE)
    assert "one JSON object on each line" in bad["error"]
    assert after == WAITS_ANSWER


def test_lines_that_were_cut_short_get_an_error_each():
    told = judge_answers(
        b"\n".join([WAITS_LINE[:20], WAITS_LINE[:-1], b"nonsense", b"[", WAITS_LINE])
    )
    assert ["error" in answer for answer in told] == [True, True, True, True, False]


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "cp1252"])
def test_a_refused_character_is_shown_as_itself(encoding):
    done = run_judge(WAITS | {"hand": "猫"}, PYTHONIOENCODING=encoding)
    assert "'猫' is not tile notation" in done.stdout.decode()
