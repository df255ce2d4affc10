"""The games that `train` can train, by id. A new game needs one entry here."""

from games.core.inputs import one_of
from games.learning.course import Course
from games.taojiang.bots.expert.course import TaojiangCourse
from games.taojiang.game import Taojiang

_COURSES: list[Course] = [TaojiangCourse(Taojiang())]
COURSES = {course.game_id: course for course in _COURSES}


def find(game_id: str) -> Course:
    return COURSES[one_of(game_id, COURSES, "the game to train")]
