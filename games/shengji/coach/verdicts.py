"""Verdicts, which compare a player's choice with the coach's."""

from collections.abc import Sequence

from games.core.coaching import Verdict
from games.core.text import Text
from games.core.text import gettext_noop as _

MIN_GAP_POINTS = 1.5
"""A smaller difference is too small to call one option better."""


def compare(mine: Text, best: Text, gap: float, reasons: Sequence[Text]) -> Verdict:
    """Return the verdict on another choice than the coach's. Only a worse one gets `reasons`."""
    cost = round(max(0, gap), 2)
    if gap < MIN_GAP_POINTS:
        line = _("You chose %(mine)s. That is about as good as my idea, %(best)s.")
        return Verdict(True, Text(line, mine=mine, best=best), (), cost)
    if mine == best:
        line = _("You chose %(mine)s, as I would have, but other cards would have cost you less.")
    else:
        line = _("You chose %(mine)s. I would have chosen %(best)s.")
    return Verdict(False, Text(line, mine=mine, best=best), (*reasons, cost_sentence(gap)), cost)


def agree(mine: Text, reasons: Sequence[Text]) -> Verdict:
    line = _("You chose %(mine)s, just as I would have.")
    return Verdict(True, Text(line, mine=mine), tuple(reasons[:1]))


def cost_sentence(gap: float) -> Text:
    if gap < MIN_GAP_POINTS:
        return Text(_("It is about as good as the first choice."))
    return Text(_("Over the hand, that should cost about %(points)s points."), points=round(gap))
