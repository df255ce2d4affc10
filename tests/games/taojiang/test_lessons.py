import re

from games.core import lessons
from tests.games.taojiang.positions import GAME, scored
from tests.support.servers import ROOT

ANSWERS = [
    ("discard 9p", "discard 5s"),
    ("discard 9p", "discard 3p"),
    ("win", "discard 1m"),
    ("discard 7s", "discard 6s"),
    ("win", "pass"),
    ("kong 1m", "discard 1m"),
]


def chapter(name):
    return (ROOT / f"templates/games/taojiang/tutorial/{name}.html").read_text(encoding="utf-8")


def whole_hands(name):
    examples = (each.replace("|", "") for each in re.findall(r'faces="(.*?)"', chapter(name)))
    return [example for example in examples if len(example.split()) == 14]


def test_each_exercise_is_solved_by_its_answer_and_not_by_the_tempting_one():
    exercises = [exercise for lesson in GAME.lessons for exercise in lesson.exercises]
    for exercise, answers in zip(exercises, ANSWERS, strict=True):
        attempts = [lessons.attempt(GAME, exercise, answer) for answer in answers]
        assert [(each.solved, each.text.message) for each in attempts] == [
            (True, exercise.praise),
            (False, exercise.hint),
        ]


def test_the_example_hands_score_what_their_chapters_say():
    assert [scored(hand) for hand in whole_hands("eyes")] == ["2 hard plain"]
    assert "It doubles to 2" in chapter("eyes")
    big = ("all_pungs", "full_flush", "seven_pairs", "all_eyes")
    assert [scored(hand) for hand in whole_hands("discards")] == [f"4 hard {key}" for key in big]
    assert "4 when hard" in chapter("discards")


def test_the_kong_exercise_goes_on_to_the_win_and_the_bird():
    [exercise] = GAME.lessons[-1].exercises
    events = lessons.attempt(GAME, exercise, "kong 1m").events
    kinds = ["concealed_kong", "dice", "kong_tiles", "win_kong", "bird", "hit"]
    assert list(dict.fromkeys(event.kind for event in events)) == kinds
    assert events[3].pieces == ("5p",)
    state = exercise.position()
    GAME.apply(state, 0, "kong 1m")
    exercise.follow_up(state)
    assert state.win.score.fan == 2
