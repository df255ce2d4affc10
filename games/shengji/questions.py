"""The questions, worked examples and charts that the family's house-rules forms share."""

from games.cards.deck import FACES
from games.core.questionnaire import Chart, Question
from games.core.text import Param, Text
from games.core.text import gettext_noop as _
from games.shengji import scoring
from games.shengji.rules import ShengjiRules
from games.shengji.scoring import FIRST_LEVEL, MIN_CARD_POINTS
from games.shengji.trumps import points
from games.shengji.units import PAIR, QUAD, SINGLE, TRIPLE, Form

LAST_LEVEL = Question("last_level", _("At which level does the match end?"))

_BURIED_POINTS = 10
_TRACTOR = Form.of(PAIR.width, 2)
_LAST_LEADS = {
    _("One card"): SINGLE,
    _("A pair"): PAIR,
    _("Three identical cards"): TRIPLE,
    _("Four identical cards"): QUAD,
    _("A tractor of two pairs"): _TRACTOR,
}


def kitty_example(rules: ShengjiRules) -> Text:
    said = _(
        "The attackers take the last trick with a tractor of two pairs:"
        " %(buried)s buried points count as %(total)s."
    )
    total = _BURIED_POINTS * scoring.unit_multiplier(_TRACTOR.size, rules)
    return Text(said, buried=_BURIED_POINTS, total=total)


def shut_out_example(rules: ShengjiRules) -> Text:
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


def multiplier_chart(rules: ShengjiRules, decks: int) -> Chart:
    """Return the kitty's multiplier for the last leads that so many decks allow."""
    rows = [
        (Text(name), f"×{scoring.unit_multiplier(form.size, rules)}")
        for name, form in _LAST_LEADS.items()
        if form.width <= decks
    ]
    return Chart(Text(_("Kitty multiplier")), (), rows)


def bands(decks: int) -> list[tuple[Param, Text, int]]:
    """Return the attackers' points, the winners and their gain for each band of the result."""
    rows: list[tuple[Param, Text, int]] = []
    least = 0
    while least <= points(FACES) * decks:
        following = scoring.next_threshold(least, decks)
        span = f"{least}–{following - MIN_CARD_POINTS}" if least else least
        winners = _("Attackers") if least >= scoring.points_to_win(decks) else _("Dealers")
        rows.append((span, Text(winners), scoring.gain(least, decks)))
        least = following
    return rows
