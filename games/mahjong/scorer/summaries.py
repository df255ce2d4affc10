"""The one line that states what the scorer found."""

from collections.abc import Sequence

from games.core.scorer import Outcome, Wait
from games.core.text import Text, listed
from games.core.text import gettext_noop as _
from games.mahjong.scorer.entry import FULL_HAND
from games.mahjong.tiles import name

MAX_NAMED_WAITS = 3

NO_KING = Text(_("The hand cannot be counted until the king is named."))


def of_outcome(outcome: Outcome) -> Text:
    words = _("%(fan)s fan. The winner gets %(gain)s.")
    gain = outcome.changes[outcome.winner]
    return outcome.objection or Text(words, fan=outcome.total, gain=gain)


def of_waits(waits: Sequence[Wait]) -> Text:
    if len(waits) > MAX_NAMED_WAITS:
        return Text(_("Ready, and waiting for %(n)s kinds of tile."), n=len(waits))
    tiles = listed([name(wait.face) for wait in waits])
    return Text(_("Ready, and waiting for %(tiles)s."), tiles=tiles)


def of_distance(size: int, lacking: int) -> Text:
    """Say how far off a hand of 13 or 14 tiles is, when it lacks that many to be complete."""
    if size == FULL_HAND:
        one = _("Not complete: one tile must change.")
        return Text(_("Not complete: %(n)s tiles must change.") if lacking > 1 else one, n=lacking)
    one = _("Not ready: one tile must change.")
    return Text(_("Not ready: %(n)s tiles must change.") if lacking > 2 else one, n=lacking - 1)


def of_short_hand(size: int) -> Text:
    if not size:
        return Text(_("Tap in 14 tiles for the score, or 13 for the waits."))
    words = _("Add %(n)s more tiles for the score, or %(fewer)s for the waits.")
    return Text(words, n=FULL_HAND - size, fewer=FULL_HAND - 1 - size)
