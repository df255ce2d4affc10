"""The tutorial's exercises, judged by the engine, and its pages."""

from collections import Counter

import pytest

from games.core.lessons import LEARNER, attempt
from games.registry import GAMES
from tests.support.party import words

GAME = GAMES["friends"]
EXERCISES = [exercise for lesson in GAME.lessons for exercise in lesson.exercises]
ANSWERS = [
    ("play AS", "play JS"),
    ("play QC", "play 5C"),
    ("declare 2D 2D", "declare 2C 2C"),
    ("play 2C", "play AD"),
    ("play 9S 9S 8S 8S", "play KS KS 9S 9S"),
    ("play AS AS KS", "play AS AS KS JS"),
    ("bury QD 9D 3D 3S 4S 6S 4C 6C", "bury AC JC 8C 6C 4C 3D 3S 4S"),
    ("call AC 1", "call AS 2"),
    ("call AS 2", "call AS 1"),
    ("play AS", "play QS"),
    ("play 10S", "play AS"),
    ("play 9S 9S 9S 8S 8S 8S", "play 9S 9S 8S 8S"),
    ("play 8S 4S 4S", "play KS 4S 4S"),
    ("play 3H 3H 3H 3H", "play AH AH KH KH"),
    ("play KS", "play 5S"),
    ("play LJ LJ", "play LJ"),
]


@pytest.mark.parametrize(("exercise", "answers"), [*zip(EXERCISES, ANSWERS, strict=True)])
def test_each_exercise_is_solved_by_its_answer_and_a_mistake_gets_its_hint(exercise, answers):
    right, wrong = (attempt(GAME, exercise, answer) for answer in answers)
    assert (right.solved, wrong.solved, str(wrong.text)) == (True, False, exercise.hint)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_an_exercise_holds_no_more_copies_of_a_card_than_its_decks(exercise):
    state = exercise.position()
    cards = Counter(card for pile in GAME.piles(state) for card in pile.pieces)
    assert max(cards.values()) <= state.rules.deck_count
    assert GAME.view(state, LEARNER).prompt


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("4/?exercise=2&verb=call+AC+1", "Both aces of clubs are in other hands."),
        ("4/?exercise=2&verb=call+AH+1", "A trump cannot be called."),
        ("5/?exercise=1&verb=play&piece=AS", "and is a friend"),
        ("6/?exercise=2&verb=play&piece=KS&piece=8S&piece=4S", "must play one"),
        ("7/?exercise=1&verb=play&piece=KS", "the three of you have won"),
    ],
)
def test_a_chapters_page_gives_the_engines_verdict(client, query, said):
    assert said in words(client.get(f"/learn/friends/{query}").text)
