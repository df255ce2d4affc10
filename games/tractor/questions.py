"""What Tractor tables differ on, and how the kitty and the levels count under the answers."""

from collections.abc import Sequence

from games.core.questionnaire import Chart, Question, Questionnaire
from games.core.text import Param, Text
from games.core.text import gettext_noop as _
from games.shengji import scoring
from games.shengji.scoring import FIRST_LEVEL, MIN_CARD_POINTS, POINTS_TO_WIN
from games.tractor.rules import Rules

_QUESTIONS = (
    Question(
        "throws",
        _("May a lead throw several units at once?"),
        {True: _("Throws allowed"), False: _("No throws")},
    ),
    Question("kitty_multiplier", _("How is the kitty multiplied when the attackers take it?")),
    Question("stops", _("Which levels must be played?")),
    Question("last_level", _("At which level does the match end?")),
)

_BURIED_POINTS = 10
_TRACTOR_SIZE = 4
_LAST_LEADS = {_("One card"): 1, _("A pair"): 2, _("A tractor of two pairs"): _TRACTOR_SIZE}
_CHARTED_POINTS = 200


class TractorQuestionnaire(Questionnaire[Rules]):
    def questions(self, rules: Rules) -> Sequence[Question]:
        return _QUESTIONS

    def example(self, rules: Rules) -> Sequence[Text]:
        kitty = _(
            "The attackers take the last trick with a tractor of two pairs:"
            " %(buried)s buried points count as %(total)s."
        )
        total = _BURIED_POINTS * scoring.unit_multiplier(_TRACTOR_SIZE, rules)
        return [Text(kitty, buried=_BURIED_POINTS, total=total), _shut_out(rules)]

    def charts(self, rules: Rules) -> Sequence[Chart]:
        multipliers = [
            (Text(name), f"×{scoring.unit_multiplier(size, rules)}")
            for name, size in _LAST_LEADS.items()
        ]
        columns = [Text(_("The attackers' points")), Text(_("Winners")), Text(_("Levels gained"))]
        return [
            Chart(Text(_("Levels that the winners rise")), columns, _gains()),
            Chart(Text(_("Kitty multiplier")), (), multipliers),
        ]


def _shut_out(rules: Rules) -> Text:
    ladder = scoring.ladder(rules)
    if ladder == (FIRST_LEVEL,):
        return Text(_("The first team to win as dealers wins the match."))
    # The rise starts just below the first stop or the last level, so that it shows the halt.
    halt = next(level for level in ladder[1:] if level in (*rules.stops, rules.last_level))
    start = ladder[max(0, ladder.index(halt) - 2)]
    gain = scoring.gain(0)
    end = scoring.level_after_win(start, gain, rules, as_dealers=True)
    said = _(
        "Dealers at %(start)s give away no points and earn %(gain)s levels, but halt at %(end)s."
    )
    return Text(said, start=start, gain=gain, end=end)


def _gains() -> list[tuple[Param, ...]]:
    rows: list[tuple[Param, ...]] = []
    least = 0
    while least <= _CHARTED_POINTS:
        following = scoring.next_threshold(least)
        span = f"{least}–{following - MIN_CARD_POINTS}" if least else least
        winners = _("Attackers") if least >= POINTS_TO_WIN else _("Dealers")
        rows.append((span, Text(winners), scoring.gain(least)))
        least = following
    return rows
