"""A room in memory, as the gate holds it between changes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.db import models

from games.core.coaching import Decision
from games.core.game import AnyGame
from games.core.moves import Action, Actor, Event, Waiting
from games.core.switches import Switches
from games.core.text import Refused
from games.core.views import View
from games.registry import GAMES
from lobby.models import Hand, Line, Seat, Visitor
from lobby.refusals import Why
from lobby.table import players
from lobby.table.position import Position
from lobby.table.store import reads, writes

FOLLOWED = 0
"""The seat whose hand a demo shows."""
CHAT_LINES = 100
"""How many of the latest lines a page shows."""


class Table:
    """JSON fields are replaced, never edited in place, so that `save` sees what changed."""

    def __init__(self, room_id: int, version: int, earlier: "Table | None" = None) -> None:
        """Rebuild a room whose lock is held. `version` is its own from before the lock.

        `earlier` is the same room at an older version. It is used up, to spare replaying the hand.
        """
        self.room = reads.room(room_id)
        self.room.version = version
        self.seats, visitors = reads.people(self.room)
        self.visitors = {visitor.player_id: visitor for visitor in visitors}
        self.chat = self.stored_chat()
        self.game: AnyGame = GAMES[self.room.game]
        self.state: Any = None
        self.log: list[Event] = []
        self.moves = 0
        self.decisions: dict[int, tuple[Decision, str]] = {}
        """Each seat's latest in this hand, for the coach, and by whom it was made."""
        self.last_move_id: int | None = None
        self.is_guarded = False
        """Whether its state changes only through `apply`, so that its position may be kept."""
        self._position: Position | None = None
        self._rules: tuple[object, Switches] | None = None
        if hand := self.room.hand:
            self._replay(hand, earlier)
        self._remember()

    def _replay(self, hand: Hand, earlier: "Table | None") -> None:
        known = earlier and earlier.room.hand
        is_same = earlier and earlier.moves and known and known.deal == hand.deal
        rest = reads.moves(hand, earlier.moves) if earlier and is_same else []
        if earlier and rest and rest[0][0] == earlier.last_move_id:
            self.state, self.log, self.moves = earlier.state, earlier.log, earlier.moves
            self.decisions, self.last_move_id = earlier.decisions, rest.pop(0)[0]
        else:
            self.state, self.log = self.game.start(hand.deal)
            rest = reads.moves(hand)
        latest = {actor: pk for pk, actor, _, _ in rest}
        for pk, actor, action, by in rest:
            self.apply(actor, action, by if latest[actor] == pk else "")
            self.last_move_id = pk

    def apply(self, actor: Actor, action: Action, by: str = "") -> list[Event]:
        """Give the engine a move. With `by`, it is noted as that seat's latest decision."""
        is_noted = by and self.game.traits.coach
        view = self.view_of(self.seats[actor]) if actor is not None and is_noted else None
        self._position = None
        events = self.game.apply(self.state, actor, action)
        self.moves += 1
        self.log += events
        if view and actor is not None:
            self.decisions[actor] = Decision(view, action), by
        return events

    @property
    def position(self) -> Position:
        if not (self.is_guarded and self._position and self._position.state is self.state):
            self._position = Position(self.game, self.state)
        return self._position

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player_id]

    @property
    def watchers(self) -> list[Visitor]:
        return [v for v in self.visitors.values() if v.online and not self.find_seat(v.player_id)]

    @property
    def has_bots(self) -> bool:
        return bool(self.game.traits.levels)

    @property
    def rules(self) -> Switches:
        if not self._rules or self._rules[0] is not self.room.rules:
            self._rules = self.room.rules, self.game.rules.from_json(self.room.rules)
        return self._rules[1]

    @property
    def sizes(self) -> Sequence[int]:
        """How many may play here."""
        return self.game.sizes(self.rules)

    @property
    def in_play(self) -> bool:
        return self.room.hand is not None and self.room.hand.result is None

    @property
    def is_awake(self) -> bool:
        return self.room.watched or any(seat.online for seat in self.people)

    @property
    def is_demo(self) -> bool:
        return self.room.demo_seconds is not None

    @property
    def has_coach(self) -> bool:
        return bool(self.game.traits.coach) and self._is_on(self.room.coach)

    @property
    def has_open_partner(self) -> bool:
        return self.game.traits.open_partner and self._is_on(self.room.open_partner)

    def _is_on(self, aid: bool | None) -> bool:
        return not self.has_company if aid is None else aid

    @property
    def has_company(self) -> bool:
        """Whether several people sit here, or have held cards in the hand in play."""
        hand = self.room.hand
        return len(self.people) > 1 or bool(hand and self.in_play and len(hand.shown_to) > 1)

    def is_seen(self, seat: Seat) -> bool:
        """Whether some page shows this seat's hand as its own."""
        return bool(seat.player_id) or (self.is_demo and seat.number == FOLLOWED)

    def level_of(self, seat: Seat) -> str:
        """Of the bot that plays there, or would stand in. Empty in a game without bots."""
        return seat.level or next(iter(self.game.traits.levels), "")

    @property
    def hand_number(self) -> int:
        """0 before the first deal."""
        return self.room.hand.number if self.room.hand else 0

    @property
    def next_dealer(self) -> int | None:
        result = self.room.hand and self.room.hand.result
        return result.get("next_dealer") if result else None

    def waiting(self) -> Waiting:
        return self.position.waiting() if self.in_play else Waiting(step=-1)

    def view_of(self, seat: Seat) -> View | None:
        """None for a seat that was not dealt in."""
        hand = self.room.hand
        if not hand or not any(owner["seat"] == seat.number for owner in hand.owners):
            return None
        # With no bots, a seat's cards are never played on by whoever sits there next.
        if not self.has_bots and hand.shown_to.get(str(seat.player_id)) != seat.number:
            return None
        view = self.position.view(seat.number)
        if self.has_open_partner and self.is_seen(seat):
            opposite = self.position.view(self.game.traits.opposite(seat.number))
            return replace(view, partner_hand=opposite.hand)
        return view

    def prompt_id(self, waiting: Waiting) -> str:
        return f"{self.hand_number}.{waiting.step}"

    def find_seat(self, player_id: int | None) -> Seat | None:
        return next((seat for seat in self.people if seat.player_id == player_id), None)

    def seat_of(self, player_id: int) -> Seat:
        if seat := self.find_seat(player_id):
            return seat
        raise Refused(Why.NOT_SEATED)

    def seat_at(self, number: int) -> Seat:
        if number not in range(len(self.seats)):
            raise Refused(Why.NO_SUCH_SEAT)
        return self.seats[number]

    def stored_chat(self) -> tuple[Line, ...]:
        return reads.chat(self.room, CHAT_LINES)

    def visitor(self, player_id: int) -> Visitor:
        """Made at a player's first visit."""
        if player_id not in self.visitors:
            player = players.lock(player_id)
            self.visitors[player_id] = Visitor.objects.create(room=self.room, player=player)
        return self.visitors[player_id]

    def someone_else(self, player_id: int, other_id: int) -> Visitor:
        """Another who is in the room, or has been."""
        if other_id == player_id:
            raise Refused(Why.NOT_YOURSELF)
        if other_id not in self.visitors and not self.find_seat(other_id):
            raise Refused(Why.NO_SUCH_PERSON)
        return self.visitor(other_id)

    def require_welcome(self, player_id: int) -> None:
        if player_id in self.visitors and self.visitors[player_id].removed:
            raise Refused(Why.REMOVED)

    def require_host(self, player_id: int) -> None:
        if player_id != self.room.host_id:
            raise Refused(Why.NOT_HOST)

    @property
    def is_saved(self) -> bool:
        is_told = self._stored_moves == self.moves and self._stored_chat is self.chat
        return is_told and not any(map(self._changes, self._rows()))

    def save(self) -> None:
        for row in self._rows():
            if changes := self._changes(row):
                writes.update(row, changes)
                self._stored[row] = dict(vars(row))
        self._stored_moves, self._stored_chat = self.moves, self.chat

    def _rows(self) -> list[models.Model]:
        return [self.room, *self.seats, *self.visitors.values()]

    def _remember(self) -> None:
        self._stored = {row: dict(vars(row)) for row in self._rows()}
        self._stored_moves, self._stored_chat = self.moves, self.chat

    def _changes(self, row: models.Model) -> list[str]:
        values, stored = vars(row), self._stored.get(row)
        if values == stored:
            return []
        names = (field.attname for field in row._meta.concrete_fields if not field.primary_key)
        return [name for name in names if not stored or values[name] != stored[name]]
