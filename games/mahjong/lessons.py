"""The exercise check that the tutorials of both mahjongs use."""

from games.core.lessons import LEARNER
from games.core.moves import Event


def learner_does(kind: str, state: object, events: list[Event]) -> bool:
    """Return whether the learner's move caused an event of that kind."""
    return any(event.kind == kind and event.seat == LEARNER for event in events)
