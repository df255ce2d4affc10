"""A tutorial's chapters, whose exercises are positions that the game's own engine plays out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from games.core.moves import AS, Action, Event
from games.core.text import Refused, Text
from games.core.views import View

if TYPE_CHECKING:
    from games.core.game import AnyGame

LEARNER = 0
"""Every exercise asks this seat."""


@dataclass(frozen=True)
class Exercise:
    task: str
    position: Callable[[], Any]
    """This function makes a fresh state each time."""
    solved: Callable[[Any, list[Event]], bool]
    """This function judges the state and the events after the answer."""
    praise: str
    hint: str
    plays_on: int = 0
    """The baseline plays this many more moves for everyone, to show what comes of the answer."""
    follow_up: Callable[[Any], list[Event]] | None = None
    """This function plays out what a right answer has begun, and returns the events."""


@dataclass(frozen=True)
class Lesson:
    title: str
    template: str
    """This template, in the game's folders, holds the chapter's text."""
    exercises: tuple[Exercise, ...]


@dataclass(frozen=True)
class Attempt:
    solved: bool
    text: Text
    events: tuple[Event, ...] = ()


def with_reading(game: "AnyGame", view: View, action: Action) -> Action:
    """Return the action with its strongest reading, if it names none and has several."""
    if AS in action:
        return action
    readings = game.preview(view, action.split()[1:]).readings
    return action + AS + readings[0][0] if readings else action


def attempt(game: "AnyGame", exercise: Exercise, action: Action) -> Attempt:
    """Play an answer to an exercise, and return whether it solves it."""
    state = exercise.position()
    action = with_reading(game, game.view(state, LEARNER), action)
    try:
        events = game.apply(state, LEARNER, action)
    except Refused as refusal:
        return Attempt(False, refusal.text)
    for _ in range(exercise.plays_on):
        for seat in list(game.waiting(state).prompts)[:1]:
            events += game.apply(state, seat, game.baseline(game.view(state, seat)) or "")
    solved = exercise.solved(state, events)
    if solved and exercise.follow_up:
        events += exercise.follow_up(state)
    return Attempt(solved, Text(exercise.praise if solved else exercise.hint), tuple(events))
