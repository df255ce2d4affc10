"""The questions that a count asks, with the answers that were given or must be assumed."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from games.core.moves import Seat
from games.core.scorer import Choice, Question
from games.core.text import Refused, Text
from games.core.text import gettext_noop as _
from games.mahjong.scorer.entry import Entry, Why
from games.mahjong.seating import SEATS
from games.mahjong.tiles import Tile, in_order, name

SeatName = Callable[[Seat], Text | str]

_NO_OR_YES = (Choice("no", Text(_("No"))), Choice("yes", Text(_("Yes"))))


class Answers:
    """This gives a count its answers, and records each question that the count came to."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self.given = given
        self.asked: list[Question] = []

    @property
    def dealer(self) -> Seat:
        """Return the dealer's seat. It is never asked: only a pad gives it."""
        return next((seat for seat in SEATS if self.given.get("dealer") == str(seat)), SEATS[0])

    def foresee(self, key: str) -> str:
        """Return the answer to a later question, on which an earlier one's default depends."""
        return self.given.get(key, "")

    def choose(
        self,
        key: str,
        label: Text,
        choices: Iterable[Choice],
        default: str,
        *,
        is_required: bool = False,
        is_common: bool = False,
    ) -> str:
        """Return the given answer, or the default if that is not one of the choices."""
        offered = tuple(choices)
        is_given = any(choice.value == self.given.get(key) for choice in offered)
        value = self.given[key] if is_given else default
        is_common = is_common or is_required
        self.asked.append(
            Question(key, label, offered, value, not is_given, is_required, is_common)
        )
        return value

    def confirm(self, key: str, label: str, default: bool = False) -> bool:
        return self.choose(key, Text(label), _NO_OR_YES, "yes" if default else "no") == "yes"

    def seat(self, key: str, label: Text, seats: Sequence[Seat], names: SeatName) -> Seat:
        """Return one of the seats. The first is assumed, which is not enough for a pad."""
        choices = (Choice(str(seat), names(seat)) for seat in sorted(seats))
        return int(self.choose(key, label, choices, str(seats[0]), is_required=True))

    def way(self, labels: Mapping[str, str], default: str) -> str:
        choices = (Choice(str(way), Text(label)) for way, label in labels.items())
        return self.choose("by", Text(_("How it was won")), choices, default, is_required=True)

    def winning_tile(self, entry: Entry, *, is_robbed: bool = False) -> Tile:
        """Return the winning tile, which is assumed to be the last one entered that could be."""
        possible = [tile for tile in entry.hand if not is_robbed or entry.tiles.count(tile) == 1]
        choices = (Choice(tile, name(tile), (tile,)) for tile in in_order(set(entry.hand)))
        tile = self.choose(
            "tile", Text(_("The winning tile")), choices, (possible or entry.hand)[-1]
        )
        if tile not in possible:
            raise Refused(Why.ROBBED_COPY)
        return tile
