"""The `judge` command: the rule cases, and its handling of bad input."""

import json
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games import judge
from games.core.inputs import BadInput
from tests.games.judge_cases import CASES, TRICK, WAITS, WAITS_ANSWER, WAITS_LINE, judge_answers


def unordered(value):
    return sorted(value) if isinstance(value, list) else value


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['ask']}: {case.get('note')}")
def test_a_rule_case(case):
    answer, expected = judge.answer(case), case["expect"]
    assert {k: unordered(answer[k]) for k in expected} == {
        k: unordered(v) for k, v in expected.items()
    }


def test_a_bom_crlf_and_blank_lines_are_accepted():
    assert judge_answers(b"\xef\xbb\xbf" + WAITS_LINE + b"\r\n\r\n  \r\n" + WAITS_LINE) == [
        WAITS_ANSWER,
        WAITS_ANSWER,
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{", "not JSON"),
        (b"[1]", "not a JSON object"),
        (b'{"game": "\xff"}', "not UTF-8"),
        (b"[" * 60_000, "nested too deeply"),
        (b" " * 200_000 + WAITS_LINE, "longer than 64 KB"),
        ({"game": "poker"}, "game must be one of"),
        ({"ask": "dance"}, "ask must be one of"),
        ({"hand": 5}, "hand must be a string"),
        ({"hand": "123x"}, "not tile notation"),
        ({"hand": "45m456p123789s88z"}, "no tile 8z"),
        ({"hand": "123m"}, "must be 13 tiles"),
        ({"hand": "11111m456p789s11z"}, "too many copies of 1m"),
        ({"hand": "45m456p123789s1z1f"}, "bonus tile"),
        ({"hand": "45m456p789s11z", "melds": ["135m"]}, "not a chow, pung or kong"),
        ({"hand": "45m456p789s11z", "concealed_kongs": ["111m"]}, "not a kong"),
        ({"rules": {"min_fan": 14}}, "min_fan must be from 1 to 13"),
        ({"rules": {"min_fan": True}}, "min_fan must be a whole number"),
        ({"rules": {"jokers": 1}}, "unknown rule"),
        ({"game": "taojiang", "ask": "ready", "earth": "8s"}, "only characters, dots and bamboo"),
        ({"game": "taojiang", "ask": "setup", "dealer": 0, "dice": [7, 1]}, "from 1 to 6"),
        (
            {"game": "taojiang", "ask": "pay", "by": "rob", "fan": 1, "winner": 0},
            "payer is missing",
        ),
        ({"game": "tractor_free"}, "no rules to ask about"),
        (TRICK | {"trump": "X"}, "trump must be one of"),
        (TRICK | {"plays": ["AS", "2S", "3S"]}, "plays must have 4 entries"),
        (TRICK | {"plays": ["AS", "2S 4S", "3S", "5S"]}, "as many cards as the first"),
        (TRICK | {"plays": ["AS AD"] * 4}, "cards of one suit"),
        (TRICK | {"rules": {"stops": "5"}}, "stops must be a list"),
        (TRICK | {"rules": {"stops": [5.5]}}, "each of stops must be a string"),
        ({"ask": "settle", "dealer": 4}, "dealer must be from 0 to 3"),
        ({"ask": "settle", "dealer": 0, "winner": 1, "discarder": 1}, "another seat"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_line_is_named_and_the_rest_go_on(line, cause):
    line = line if isinstance(line, bytes) else json.dumps(WAITS | line).encode()
    before, bad, after = judge_answers(b"\n".join([WAITS_LINE, b"", line, WAITS_LINE]))
    assert before == after == WAITS_ANSWER
    assert bad["error"].startswith("line 3: ")
    assert cause in bad["error"]


def test_a_line_of_exactly_the_limit_is_read():
    assert judge_answers(WAITS_LINE.ljust(judge.MAX_LINE) + b"\r\n") == [WAITS_ANSWER]
    assert "error" in judge_answers(WAITS_LINE.ljust(judge.MAX_LINE + 1))[0]


def test_any_value_in_any_field_is_answered_or_refused():
    rng, refusals = Random(0), 0
    junk = [
        None,
        True,
        -1,
        10**30,
        1.5,
        "",
        "0m",
        "1f",
        "５m",
        [],
        [""],
        [None],
        [[]],
        {},
        ["x"] * 4,
    ]
    for case in CASES * 8:
        try:
            json.dumps(judge.answer(case | {rng.choice(sorted(case)): rng.choice(junk)}))
        except BadInput:
            refusals += 1
    assert refusals > len(CASES)


def test_the_command_answers_every_line_then_fails_without_a_database(tmp_path, capsys):
    path = tmp_path / "asks.jsonl"
    path.write_bytes(b"nonsense\n" + WAITS_LINE)
    with pytest.raises(CommandError) as error:
        call_command("judge", str(path))
    assert error.value.returncode == 1
    assert json.loads(capsys.readouterr().out.splitlines()[1]) == WAITS_ANSWER
