"""What Tractor tables differ on, and how the kitty and the levels count under the answers."""

from collections.abc import Sequence

from games.core.questionnaire import Chart, Question, Questionnaire
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji import questions
from games.tractor.rules import Rules

_QUESTIONS = (
    Question(
        "throws",
        _("May a lead throw several units at once?"),
        {True: _("Throws allowed"), False: _("No throws")},
    ),
    Question("kitty_multiplier", _("How is the kitty multiplied when the attackers take it?")),
    Question("stops", _("Which levels must be played?")),
    questions.LAST_LEVEL,
)


class TractorQuestionnaire(Questionnaire[Rules]):
    def questions(self, rules: Rules) -> Sequence[Question]:
        return _QUESTIONS

    def example(self, rules: Rules) -> Sequence[Text]:
        return [questions.kitty_example(rules), questions.shut_out_example(rules)]

    def charts(self, rules: Rules) -> Sequence[Chart]:
        columns = [Text(_("The attackers' points")), Text(_("Winners")), Text(_("Levels gained"))]
        bands = questions.bands(rules.deck_count)
        return [
            Chart(Text(_("Levels that the winners rise")), columns, bands),
            questions.multiplier_chart(rules, rules.deck_count),
        ]
