"""What Guandan tables differ on, and how the levels move under the answers."""

from collections.abc import Sequence

from games.core.questionnaire import Chart, Question, Questionnaire
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.guandan import levels
from games.guandan.levels import FIRST_LEVEL, LAST_LEVEL, MAX_FAILS, Standing
from games.guandan.rules import Rules

_QUESTIONS = (
    Question(
        "tribute",
        _("Do the losers pay tribute?"),
        {True: _("Tribute"), False: _("No tribute")},
    ),
    Question(
        "three_fails",
        _("What follows three failures at A?"),
        {True: _("Back to 2"), False: _("Stay at A")},
    ),
    Question(
        "long_runs",
        _("How long may pair runs and plates be?"),
        {True: _("Any length"), False: _("Six cards only")},
    ),
    Question("max_bomb", _("How many cards may a bomb have, with wild cards?")),
)

_ORDERS = {
    _("First and second"): (0, 2),
    _("First and third"): (0, 1, 2, 3),
    _("First and last"): (0, 1, 3, 2),
}
_LOST = (1, 0, 3, 2)


class GuandanQuestionnaire(Questionnaire[Rules]):
    def questions(self, rules: Rules) -> Sequence[Question]:
        return _QUESTIONS

    def without_effect(self, rules: Rules) -> set[str]:
        return set() if rules.joker_pair else {"joker_kicker"}

    def example(self, rules: Rules) -> Sequence[Text]:
        start = Standing()
        second, third, last = (levels.advance(start, o, rules).levels[0] for o in _ORDERS.values())
        rising = _(
            "From %(level)s, the first player out takes their team to %(second)s if their partner"
            " is second, to %(third)s if third, and to %(last)s if last."
        )
        failing = Standing((LAST_LEVEL, FIRST_LEVEL), (MAX_FAILS - 1, 0), owner=0)
        fallen = levels.advance(failing, _LOST, rules).levels[0]
        return [
            Text(rising, level=start.level, second=second, third=third, last=last),
            Text(_("A team that fails at A a third time next plays %(level)s."), level=fallen),
        ]

    def charts(self, rules: Rules) -> Sequence[Chart]:
        rows = [(Text(name), f"+{levels.rise(order)}") for name, order in _ORDERS.items()]
        return [Chart(Text(_("Levels that the winners rise")), (), rows)]
