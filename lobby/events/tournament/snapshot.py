"""A tournament frozen at one version, read with a fixed number of queries."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import F

from games.competition.standings import Meeting, standings
from games.core.game import AnyGame
from games.registry import GAMES
from lobby.events.names import told_apart
from lobby.events.snapshot import EventSnapshot, Place
from lobby.events.tournament import results
from lobby.events.tournament.cards import PairCard, Person, Row, Side, TableCard, rounded
from lobby.events.tournament.pairs import MAX_PAIRS
from lobby.events.tournament.rounds import MIN_PAIRS, next_round_at, planned_rounds
from lobby.models import Entrant, Event, Pair, Pairing, Room, Ruling, Tournament

PODIUM_PLACES = 3
BOARD_CAPACITIES = (10, 24, 60)
"""The television's board holds this many pairs in one, two and three columns, and all in four."""


@dataclass(frozen=True)
class TournamentSnapshot(EventSnapshot):
    tournament: Tournament
    pairs: Mapping[int, PairCard]
    rows: Sequence[Row]
    rounds: Sequence[Sequence[TableCard]]
    rulings: Sequence[Ruling]

    min_pairs = MIN_PAIRS
    max_pairs = MAX_PAIRS

    @property
    def game(self) -> AnyGame:
        return GAMES[self.tournament.game]

    @property
    def is_signing_up(self) -> bool:
        return not (self.rounds or self.event.closed_at)

    @property
    def round_count(self) -> int:
        return planned_rounds(self.tournament, max(len(self.pairs), self.min_pairs))

    @property
    def tables(self) -> Sequence[TableCard]:
        return self.rounds[-1] if self.rounds else ()

    @property
    def tables_playing(self) -> int:
        return sum(not table.is_finished for table in self.tables)

    @property
    def next_round_at(self) -> float | None:
        return next_round_at(self.tournament)

    @cached_property
    def podium(self) -> Sequence[Row]:
        """Return the best three, once any meeting has been decided."""
        has_result = any(t.has_result and not t.is_bye for each in self.rounds for t in each)
        return self.rows[:PODIUM_PLACES] if has_result else ()

    @property
    def board_columns(self) -> list[Sequence[Row]]:
        count = 1 + bisect_left(BOARD_CAPACITIES, len(self.rows))
        height = max(1, math.ceil(len(self.rows) / count))
        return [self.rows[start : start + height] for start in range(0, len(self.rows), height)]

    @property
    def times_added(self) -> int:
        return sum(ruling.kind == Ruling.Kind.TIME for ruling in self.rulings)

    @cached_property
    def _rows_by_player(self) -> dict[int | None, Row]:
        return {p.player_id: row for row in self.rows for p in row.pair.people if p.player_id}

    def viewer_context(self, player_id: int | None) -> dict[str, Any]:
        return super().viewer_context(player_id) | {"my_row": self._rows_by_player.get(player_id)}


def load(event: Event) -> TournamentSnapshot:
    tournament = Tournament.objects.get(pk=event.pk)
    tournament.event = event
    # Pairings are read before pairs, so a start that commits in between leaves none unexplained.
    stored = list(results.pairings(tournament).annotate(round_number=F("round__number")))
    rulings = list(tournament.rulings.select_related("leaver", "newcomer"))
    cards = _pair_cards(tournament)
    open_rooms = {room.pk: room for room in event.rooms.filter(closed_at=None)}
    meetings = results.meetings(tournament, stored)
    by_round = defaultdict(list)
    for pairing, meeting in zip(stored, meetings, strict=True):
        room = open_rooms.get(pairing.room_id or 0)
        by_round[pairing.round_id].append(_table_card(pairing, meeting, cards, room))
    played = list(by_round.values())
    seated = {side.pair.id: table for each in played[-1:] for table in each for side in table.sides}
    is_behind = any(each.room_is_behind and each.room_id in open_rooms for each in stored)
    return TournamentSnapshot(
        event=event,
        places={
            person.player_id: Place(table.room.code, table.number, tournament.game)
            for pair_id, table in seated.items()
            for person in cards[pair_id].people
            if table.room and person.player_id
        },
        advance_at=0 if is_behind else next_round_at(tournament),
        tournament=tournament,
        pairs=cards,
        rows=[
            Row(cards[standing.pair], standing, seated.get(standing.pair))
            for standing in standings(list(cards), meetings)
        ],
        rounds=played,
        rulings=rulings,
    )


def _pair_cards(tournament: Tournament) -> dict[int, PairCard]:
    people: defaultdict[Pair, list[Person]] = defaultdict(list)
    current = tournament.entrants.filter(is_current=True).select_related("player", "pair")
    for entrant in current.order_by("pair__lot", "pair_id", "position"):
        people[entrant.pair].append(_person(entrant))
    # Names are told apart in order of signing up, so that the draw renames nobody.
    names = told_apart(
        {
            pair.pk: pair.team or " / ".join(person.name for person in people[pair])
            for pair in sorted(people, key=lambda pair: pair.pk)
        }
    )
    return {
        pair.pk: PairCard(pair.pk, names[pair.pk], bool(pair.team), two, pair.withdrawn)
        for pair, two in people.items()
    }


def _person(entrant: Entrant) -> Person:
    avatar = entrant.player.avatar if entrant.player else ""
    return Person(entrant.pk, entrant.player_id, entrant.name, avatar, entrant.is_claimed)


def _table_card(
    pairing: Pairing, meeting: Meeting, cards: Mapping[int, PairCard], room: Room | None
) -> TableCard:
    sides = [
        Side(
            pair=cards[pair],
            points=meeting.points(pair) if meeting.is_finished else None,
            difference=rounded(meeting.difference_for(pair)),
            forfeits=pair in meeting.forfeited,
            level=level,
        )
        for pair, level in zip(meeting.pairs, pairing.typed_levels or ("", ""), strict=False)
    ]
    return TableCard(
        id=pairing.pk,
        round_number=pairing.round_number,  # type: ignore[attr-defined]
        number=pairing.table_number,
        sides=sides,
        is_finished=pairing.is_finished,
        hands_ended=pairing.hands_ended,
        room=room,
    )
