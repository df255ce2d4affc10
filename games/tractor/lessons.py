"""The tutorial's four chapters and their exercises."""

from functools import partial

from games.core.lessons import LEARNER, Exercise, Lesson
from games.core.moves import Event
from games.core.text import gettext_noop as _
from games.shengji import engine, lessons
from games.shengji.lessons import Positions
from games.tractor.rules import SEATING, Rules
from games.tractor.standing import Standing
from games.tractor.state import State


def _dealt(hands: tuple[str, ...]) -> State:
    return State(standing=Standing(dealer=1), **lessons.table_fields(Rules(), hands))


def _scores(min_points: int, state: State, events: list[Event]) -> bool:
    won = (trick for trick in state.tricks if SEATING.team(trick.winner) == SEATING.team(LEARNER))
    return sum(trick.points for trick in won) >= min_points


_POSITIONS = Positions(_dealt, engine.apply)

LESSONS = (
    Lesson(
        _("Points and tricks"),
        "tutorial/points",
        (
            Exercise(
                _(
                    "You play last, and your partner's ace is winning. Make the trick worth the "
                    "most."
                ),
                partial(
                    _POSITIONS.playing,
                    ("KS 5S 3S 9D", "8S 4D 6D JC", "AS 7D 8D QC", "4S 3D JD 9C"),
                    "1 play 8S",
                    "2 play AS",
                    "3 play 4S",
                ),
                partial(_scores, 10),
                _("The king adds 10 points to your partner's trick."),
                _("Your side takes the trick whatever you play. Which spade is worth the most?"),
            ),
        ),
    ),
    lessons.trumps_lesson(_POSITIONS),
    lessons.units_lesson(_POSITIONS),
    Lesson(
        _("The kitty and the result"),
        "tutorial/kitty",
        (lessons.burial_exercise(_POSITIONS), lessons.last_trick_exercise(_POSITIONS)),
    ),
)
