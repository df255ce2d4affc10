"""What every mahjong's score pad asks and says: who won, on whose tile, and for how many fan."""

from collections.abc import Sequence

from games.core.moves import Seat
from games.core.pad import SEAT_CHOICES, Answers, Choice, Note, Question
from games.core.scorer import Outcome
from games.core.text import Reason, Refused, Text, listed
from games.core.text import gettext_noop as _
from games.mahjong import phrases, tiles
from games.mahjong.seating import SEATS, seat_wind

FAN = range(100)
NOBODY = Choice("", Text(_("Nobody")))
WINNER = Question(
    "winner", Text(_("Who won?")), (*SEAT_CHOICES, Choice("draw", Text(_("Drawn hand"))))
)
PAYER = Question(
    "payer", Text(_("On whose tile?")), (*SEAT_CHOICES, Choice("self", Text(_("Self-draw"))))
)
HOW_MANY_FAN = Text(_("How many fan?"))
DRAWN = Note(Text(phrases.OUTCOMES["drawn"]))


class Why(Reason):
    OWN_TILE = _(
        "A winner cannot have given the winning tile. For their own tile, choose Self-draw."
    )
    NO_KONG_OWNER = _("A win on another’s kong is not a self-draw. Choose whose kong it was.")


def payer_of(answers: Answers, winner: Seat) -> Seat | None:
    """Return who gave the winning tile, or None for a self-draw."""
    if (payer := answers.seat(PAYER.name)) == winner:
        raise Refused(Why.OWN_TILE)
    return payer


def win_note(winner: Seat, fan: int, payer: Seat | None) -> Note:
    words = _("self-draw, %(fan)s fan") if payer is None else _("won, %(fan)s fan")
    return Note(Text(words, fan=fan), winner)


def payer_note(payer: Seat, on_a_kong: bool) -> Note:
    return Note(Text(_("gave it from a kong") if on_a_kong else _("gave the tile")), payer)


def patterns_note(win: Outcome) -> Note:
    return Note(listed([line.name for line in win.lines] or [Text(_("No pattern"))]))


def winds(dealer: Seat) -> tuple[Text, ...]:
    return tuple(tiles.direction(seat_wind(dealer, seat)) for seat in SEATS)


def outcome(seat: Seat, winners: Sequence[Seat], payer: Seat | None) -> str:
    if not winners:
        return "drawn"
    if seat in winners:
        return "self_draw" if payer is None else "discard_win"
    return "dealt_in" if seat == payer else "lost"
