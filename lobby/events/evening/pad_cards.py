"""An evening's open score pads as its page draws them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, JSONField, OuterRef, Q, Subquery

from games.core.game import AnyGame
from games.core.pad import PAD_SEATS
from games.core.text import Text
from games.registry import GAMES
from lobby.events.evening.standings import Person
from lobby.events.evening.table_cards import CardSeat
from lobby.models import Pad, PadHand


@dataclass(frozen=True)
class PadCard:
    pad_id: int
    key: str
    """Whoever has this may write, so no public fragment shows it."""
    number: int
    game: AnyGame
    seats: tuple[CardSeat, ...]
    hand_number: int
    """This is the number in its match of the hand that is being played."""
    match_over: bool
    progress: Text

    is_pad = True

    @property
    def is_empty(self) -> bool:
        return not any(seat.person for seat in self.seats)


def load(event_id: int, people: Mapping[int, Person]) -> tuple[PadCard, ...]:
    latest = PadHand.objects.filter(pad=OuterRef("pk"), match=OuterRef("match")).order_by("-pk")
    pads = Pad.objects.open().filter(event=event_id).order_by("table_number")
    counted: Any = pads.annotate(
        played=Count("hands", filter=Q(hands__match=F("match"))),
        champions=Subquery(latest.values("champions")[:1], output_field=JSONField()),
    )
    return tuple(
        _card(pad, pad.played, bool(pad.champions), people)
        for pad in counted.prefetch_related("seats")
    )


def _card(pad: Pad, played: int, match_over: bool, people: Mapping[int, Person]) -> PadCard:
    game = GAMES[pad.game]
    assert game.pad
    rules = game.rules.from_json(pad.rules)
    seating = game.seating(rules, len(PAD_SEATS))
    seats = tuple(
        CardSeat(
            number=seat.number,
            person=person,
            avatar=person.avatar if person else "",
            team=seating.team(seat.number) if seating.teams else None,
            online=False,
        )
        for seat in pad.seats.all()
        for person in [people.get(seat.member_id or 0)]
    )
    progress = game.pad.board(rules, pad.standing).headline[0]
    return PadCard(
        pad.pk, pad.key, pad.table_number or 0, game, seats, played + 1, match_over, progress
    )
