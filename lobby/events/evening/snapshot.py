"""`EveningSnapshot`, all that an evening's pages show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from games.core.game import AnyGame
from lobby.events.evening import lifecycle, pad_cards, scores, standings, table_cards
from lobby.events.evening.pad_cards import PadCard
from lobby.events.evening.scores import BestHand
from lobby.events.evening.standings import Debt, Person, Ranked
from lobby.events.evening.table_cards import TableCard
from lobby.events.snapshot import EventSnapshot, Place
from lobby.models import Evening, Event, Member

PODIUM = 3


@dataclass(frozen=True)
class Waiting:
    person: Person
    table: TableCard | None
    """This is the one table that they wait for, if they chose one."""


@dataclass(frozen=True)
class NextSeat:
    """The soonest that the first in the queue can sit down."""

    table: TableCard
    hands: int
    """This many hands must end first, counting one that is in play."""


@dataclass(frozen=True)
class EveningSnapshot(EventSnapshot):
    evening: Evening
    people: Mapping[int, Person]
    """This has every member, by the member's id."""
    bots_total: int
    tables: tuple[TableCard, ...]
    pads: tuple[PadCard, ...]
    queue: tuple[Waiting, ...]
    best_hand: BestHand | None
    next_code: str
    """This is the code of the season's next evening, once there is one."""

    @cached_property
    def here(self) -> list[Person]:
        return [person for person in self.people.values() if person.is_here]

    @cached_property
    def cards(self) -> list[TableCard | PadCard]:
        cards: list[TableCard | PadCard] = [*self.tables, *self.pads]
        return sorted(cards, key=lambda card: card.number)

    @cached_property
    def seated_at(self) -> dict[int, TableCard | PadCard]:
        """Return the room or the score pad of each member who sits at one, by the member's id."""
        return {s.person.member_id: card for card in self.cards for s in card.seats if s.person}

    @cached_property
    def has_scores(self) -> bool:
        return any(person.has_played for person in self.people.values())

    @cached_property
    def standings(self) -> tuple[Ranked, ...]:
        """Return whoever has played, and while the evening is open, whoever else is here."""
        is_open = not self.event.closed_at
        listed = [p for p in self.people.values() if p.has_played or (is_open and p.is_here)]
        return standings.ranked(listed, lambda person: person.tally.total)

    @property
    def podium(self) -> tuple[Ranked, ...]:
        return self.standings[:PODIUM] if self.has_scores else ()

    @property
    def below_podium(self) -> tuple[Ranked, ...]:
        return self.standings[len(self.podium) :]

    @cached_property
    def season(self) -> tuple[Ranked, ...]:
        if self.evening.number == 1:
            return ()
        listed = [p for p in self.people.values() if p.has_played or p.season_total]
        return standings.ranked(listed, lambda person: person.season_total)

    @cached_property
    def debts(self) -> tuple[Debt, ...]:
        return standings.debts(self.people)

    @property
    def best_hand_winners(self) -> list[Person]:
        return [self.people[pk] for pk in self.best_hand.member_ids] if self.best_hand else []

    @cached_property
    def rates(self) -> list[tuple[AnyGame, int]]:
        by_game = scores.rates(self.evening)
        return [(game, by_game[game.id]) for game in scores.scored_games()]

    @property
    def next_seat(self) -> NextSeat | None:
        if not self.queue:
            return None
        chosen = self.queue[0].table
        soonest = (self._next_seat_at(table) for table in ([chosen] if chosen else self.tables))
        return min(filter(None, soonest), key=lambda seat: seat.hands, default=None)

    def _next_seat_at(self, table: TableCard) -> NextSeat | None:
        if table.has_free_seat and table.in_play:
            return NextSeat(table, 1)
        if self.evening.rotation == Evening.Rotation.NONE:
            return None
        hands = self.evening.rotate_every - table.hands_since_rotation
        return NextSeat(table, max(hands, int(table.in_play)))

    @cached_property
    def _by_player(self) -> dict[int | None, Person]:
        return {person.player_id: person for person in self.people.values() if person.player_id}

    @cached_property
    def places_in_queue(self) -> dict[int | None, int]:
        return {waiting.person.player_id: n for n, waiting in enumerate(self.queue, 1)}

    def viewer_context(self, player_id: int | None) -> dict[str, Any]:
        me = self._by_player.get(player_id)
        card = self.seated_at.get(me.member_id) if me else None
        return super().viewer_context(player_id) | {
            "me": me,
            "my_pad": card if isinstance(card, PadCard) else None,
            "partner": self.people.get(me.partner_id or 0) if me else None,
            "place_in_queue": self.places_in_queue.get(player_id) if me else None,
        }


def load(event: Event) -> EveningSnapshot:
    evening = Evening.objects.select_related("next__event").get(pk=event.pk)
    # The scores are read before the members, so that each score's member is among them.
    tallies, bots_total = scores.tallies(evening)
    members = list(event.members.select_related("player"))
    people = standings.people(members, tallies)
    tables = table_cards.load(event.pk, {person.player_id: person for person in people.values()})
    following = getattr(evening, "next", None)
    return EveningSnapshot(
        event=event,
        places={
            seat.person.player_id: Place(table.code, table.number, table.game.id)
            for table in tables
            for seat in table.seats
            if seat.person and seat.person.player_id
        },
        advance_at=_closes_at(tables) if evening.is_closing and not event.closed_at else None,
        evening=evening,
        people=people,
        bots_total=bots_total,
        tables=tables,
        pads=pad_cards.load(event.pk, people),
        queue=_queue(members, people, tables),
        best_hand=scores.best_hand(evening) if event.closed_at else None,
        next_code=following.event.code if following else "",
    )


def _queue(
    members: Sequence[Member], people: Mapping[int, Person], tables: Sequence[TableCard]
) -> tuple[Waiting, ...]:
    by_room: dict[int | None, TableCard] = {table.room_id: table for table in tables}
    queued = sorted((m.queued_at, m.pk, m.wants_room_id) for m in members if m.queued_at)
    return tuple(Waiting(people[pk], by_room.get(room_id)) for _, pk, room_id in queued)


def _closes_at(tables: Sequence[TableCard]) -> float | None:
    """Return when a closing evening next has a table to close, or 0 if it has none left."""
    times = [
        (table.ended_at + lifecycle.READING_TIME).timestamp() if table.ended_at else 0
        for table in tables
        if not table.in_play
    ]
    return min(times, default=None if tables else 0)
