"""`PadSnapshot`, a score pad frozen at one version."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext

from games.core.game import AnyGame
from games.core.pad import PAD_SEATS, Board
from games.core.switches import Switches
from games.registry import GAMES
from lobby.events.evening import standings
from lobby.events.names import told_apart
from lobby.models import Member, Pad, PadHand, PadScore
from lobby.pads import opening


@dataclass(frozen=True)
class PadSnapshot:
    pad: Pad
    game: AnyGame
    rules: Switches
    board: Board
    names: tuple[str, ...]
    """A name is "" if none was typed, or at an evening if the place is free."""
    hands: tuple[PadHand, ...]
    played_by: Mapping[tuple[int, int], str]
    """At an evening, this names who had the seat in a hand, by the hand's id and the seat."""

    @cached_property
    def match_hands(self) -> list[PadHand]:
        return [hand for hand in self.hands if hand.match == self.pad.match]

    @property
    def champions(self) -> list[int]:
        return list(self.match_hands[-1].champions) if self.match_hands else []

    @property
    def has_free_place(self) -> bool:
        return bool(self.pad.event_id) and not all(self.names)

    @property
    def takes_a_hand(self) -> bool:
        return not (self.pad.closed_at or self.champions or self.has_free_place)

    def shown_names(self) -> dict[int, str]:
        """Return a name for each seat in the reader's language. No two are alike."""
        unnamed = gettext("Seat %(number)s") if self.pad.event_id else gettext("Player %(number)s")
        return told_apart(
            {n: name or unnamed % {"number": n + 1} for n, name in enumerate(self.names)}
        )


def totals(hands: Sequence[PadHand]) -> list[int]:
    return [sum(hand.changes[seat] for hand in hands) for seat in PAD_SEATS]


def read(pad_id: int) -> PadSnapshot:
    pad = Pad.objects.select_related("event").get(pk=pad_id)
    # A hand that is entered meanwhile waits for the next version, whose standing follows it.
    hands = tuple(pad.hands.filter(step__lt=pad.step).defer("answers"))
    seats, played_by = list(pad.seats.all()), {}
    names = [seat.name for seat in seats]
    if pad.event_id:
        scores = list(PadScore.objects.filter(hand__pad=pad).values_list("hand", "seat", "member"))
        members = Member.objects.filter(event=pad.event_id).select_related("player")
        people = standings.people(list(members), {})
        sitting = [people.get(seat.member_id or 0) for seat in seats]
        names = [person.name if person else "" for person in sitting]
        played_by = {(hand, seat): people[member].name for hand, seat, member in scores}
    game_pad, rules = opening.rules_of(pad)
    board = game_pad.board(rules, pad.standing)
    return PadSnapshot(pad, GAMES[pad.game], rules, board, tuple(names), hands, played_by)


def read_if_changed(pad_id: int, known: PadSnapshot | None) -> PadSnapshot:
    """Return the `known` snapshot itself if it is still the latest, or if its pad is deleted."""
    if known and not Pad.objects.filter(pk=pad_id, version__gt=known.pad.version).exists():
        return known
    return read(pad_id)
