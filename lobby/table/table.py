"""`Table`, one room in memory: its rows, and the engine's state for its latest hand."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.db.models import Model
from django.dispatch import Signal

from accounts.coach_timing import CoachTiming
from games.core.coaching import Decision
from games.core.game import AnyGame
from games.core.moves import Action, Actor, Event, Waiting
from games.core.seating import Seating
from games.core.switches import Switches
from games.core.text import Refused
from games.core.views import View
from games.registry import GAMES
from lobby.models import Line, Room, Seat, Visitor
from lobby.refusals import Why
from lobby.table import players, sizes
from lobby.table.policies import policy_of
from lobby.table.position import Position

CHAT_LINES = 100
"""A table keeps, and a page shows, this many of the latest lines of chat."""


class Table:
    """A change edits these rows in memory, and `store.changes` saves whatever differs.

    A JSON field must be replaced and never edited in place, or the edit would go unnoticed.
    """

    def __init__(
        self, room: Room, seats: list[Seat], visitors: list[Visitor], chat: tuple[Line, ...]
    ) -> None:
        self.room, self.seats, self.chat = room, seats, chat
        self.visitors = {visitor.player_id: visitor for visitor in visitors}
        self.game: AnyGame = GAMES[room.game]
        self.policy = policy_of(room)
        self.state: Any = None
        self.log: list[Event] = []
        self.move_count = 0
        self.last_move_id: int | None = None
        self.decisions: dict[int, tuple[Decision, str, int]] = {}
        """This holds each seat's latest decision, with its move's `by` and `number`."""
        self.pending_signals: list[tuple[Signal, Model]] = []
        """These signals are sent, each with its row, once the change in progress is committed."""
        self._position: Position | None = None
        self._rules: tuple[object, Switches] | None = None

    def apply(self, actor: Actor, action: Action, by: str = "") -> list[Event]:
        """Give the engine a move. With `by`, the move becomes the seat's latest decision."""
        is_kept = by and self.game.traits.coach
        view = self.view_of(self.seats[actor]) if actor is not None and is_kept else None
        self._position = None
        events = self.game.apply(self.state, actor, action)
        self.move_count += 1
        self.log += events
        if view and actor is not None:
            self.decisions[actor] = Decision(view, action), by, self.move_count
        return events

    @property
    def position(self) -> Position:
        if not (self._position and self._position.state is self.state):
            self._position = Position(self.game, self.state)
        return self._position

    def waiting(self) -> Waiting:
        return self.position.waiting() if self.in_play else Waiting(step=-1)

    def prompt_id(self, waiting: Waiting) -> str:
        return f"{self.hand_number}.{waiting.step}"

    @property
    def rules(self) -> Switches:
        if not self._rules or self._rules[0] is not self.room.rules:
            self._rules = self.room.rules, self.game.rules.from_json(self.room.rules)
        return self._rules[1]

    @property
    def seating(self) -> Seating:
        return self.game.seating(self.rules, len(self.seats))

    @property
    def sizes(self) -> Sequence[int]:
        """Return the numbers of players with which a hand can be dealt in this room."""
        return [size for size in self.game.sizes(self.rules) if size <= len(self.seats)]

    @property
    def adjustable_sizes(self) -> Sequence[int]:
        """Return the sizes that the table can take between matches, or none if its size is set."""
        return sizes.adjustable(self.game, self.rules)

    @property
    def capacity(self) -> int:
        """Return how many people can sit here now, counting the seats that would be added."""
        return sizes.capacity(self.game, self.rules, len(self.seats), self.room)

    def size_for(self, people: int) -> int:
        """Return the smallest adjustable size that seats these people, and that the host allows."""
        least, allowed = max(people, self.room.chosen_size or 0), self.adjustable_sizes
        return next((size for size in allowed if size >= least), allowed[-1])

    def resize(self, size: int) -> None:
        """Add seats or remove empty ones at the end, and put that number in the rules."""
        if self.adjustable_sizes and size not in self.game.sizes(self.rules):
            rules = self.game.resized(self.rules, size)
            assert rules
            self.room.rules = rules.to_json()
        if removed := self.seats[size:]:
            assert not any(seat.player_id for seat in removed)
            Seat.objects.filter(pk__in=[seat.pk for seat in removed]).delete()
            del self.seats[size:]
            for visitor in self.visitors.values():
                if (visitor.follows or 0) >= size:
                    visitor.follows = None
        score, level = self.game.traits.opening_score, self.seats[-1].level
        for number in range(len(self.seats), size):
            self.seats.append(self.room.seats.create(number=number, score=score, level=level))

    @property
    def in_play(self) -> bool:
        return self.room.hand is not None and self.room.hand.result is None

    @property
    def is_closed_to_newcomers(self) -> bool:
        """Return whether nobody may sit down until the hand in play is over."""
        return self.in_play and not (self.game.traits.join_mid_hand and self.policy.joins_mid_hand)

    @property
    def hand_number(self) -> int:
        """Return the latest hand's number, which is 0 before the first deal."""
        return self.room.hand.number if self.room.hand else 0

    @property
    def match_is_over(self) -> bool:
        """Return whether the latest hand ended its match, by its result or at the limit."""
        return self.room.hand is not None and self.room.hand.ends_match

    @property
    def next_dealer(self) -> int | None:
        hand = self.room.hand
        if not (hand and hand.result) or hand.voided_at or hand.ends_match:
            return None
        return None if self.policy.deals_fresh_hands else hand.result.get("next_dealer")

    @property
    def has_bots(self) -> bool:
        return bool(self.game.traits.levels)

    def difficulty_of(self, seat: Seat) -> str:
        """Return the difficulty of the seat's bot or autopilot, or "" in a game without bots."""
        return seat.level or next(iter(self.game.traits.levels), "")

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player_id]

    @property
    def seats_to_deal(self) -> list[Seat]:
        return self.seats if self.has_bots else self.people

    @property
    def has_enough_players(self) -> bool:
        return len(self.seats_to_deal) in self.sizes

    @property
    def someone_is_ready(self) -> bool:
        """Return whether a player has asked for the next hand, and it could now be dealt."""
        if self.in_play or not self.policy.deals_when_ready(self):
            return False
        return any(seat.ready for seat in self.people) and self.has_enough_players

    @property
    def watchers(self) -> list[Visitor]:
        seated = {seat.player_id for seat in self.seats}
        return [one for pk, one in self.visitors.items() if one.online and pk not in seated]

    @property
    def has_several_people(self) -> bool:
        """Return whether several people sit here, or have held cards in the hand in play."""
        hand = self.room.hand
        return bool(hand and hand.result is None and len(hand.shown_to) > 1) or len(self.people) > 1

    @property
    def has_coach(self) -> bool:
        return bool(self.game.traits.coach) and self._is_on(self.room.coach)

    def coach_timing_of(self, seat: Seat) -> CoachTiming:
        """Return when the coach speaks to the seat's player: as they chose, if the room allows."""
        if not (seat.player and self.has_coach):
            return CoachTiming.NEVER
        chosen = CoachTiming(seat.player.coach_timing)
        return CoachTiming.AFTER if chosen is CoachTiming.BEFORE and self.holds_aids_off else chosen

    @property
    def has_open_partner(self) -> bool:
        is_offered = self.game.traits.open_partner and not self.holds_aids_off
        return is_offered and self._is_on(self.room.open_partner)

    @property
    def holds_aids_off(self) -> bool:
        """Return whether someone has asked for rated hands, and the first has been dealt."""
        return self.room.rated_from is not None and self.hand_number >= self.room.rated_from

    def _is_on(self, setting: bool | None) -> bool:
        return not self.has_several_people if setting is None else setting

    def is_shown(self, seat: Seat) -> bool:
        """Return whether some page shows this seat's hand as its own."""
        return bool(seat.player_id) or seat.number == self.policy.shown_seat

    def view_of(self, seat: Seat) -> View | None:
        """Return what the seat's player or bot may see, or None if the seat was not dealt in."""
        hand = self.room.hand
        if not hand or not any(owner["seat"] == seat.number for owner in hand.owners):
            return None
        # In a game without bots, whoever takes a seat does not inherit the leaver's cards.
        if not self.has_bots and hand.shown_to.get(str(seat.player_id)) != seat.number:
            return None
        view = self.position.view(seat.number)
        is_open = self.has_open_partner and self.is_shown(seat)
        # The table may have grown since a finished hand was dealt.
        seating = self.game.seating(self.rules, len(hand.owners)) if is_open else None
        if seating and (partners := seating.partners(seat.number)):
            return replace(view, partner_hand=self.position.view(partners[0]).hand)
        return view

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

    def visitor(self, player_id: int) -> Visitor:
        """Return the player's row for this room, creating it at their first visit."""
        if player_id not in self.visitors:
            player = players.lock(player_id)
            self.visitors[player_id] = Visitor.objects.create(room=self.room, player=player)
        return self.visitors[player_id]

    def other_visitor(self, player_id: int, other_id: int) -> Visitor:
        """Return the row of someone else who is in the room or has been, or else refuse."""
        if other_id == player_id:
            raise Refused(Why.NOT_YOURSELF)
        if other_id not in self.visitors and not self.find_seat(other_id):
            raise Refused(Why.NO_SUCH_PERSON)
        return self.visitor(other_id)

    def require_not_removed(self, player_id: int) -> None:
        if player_id in self.visitors and self.visitors[player_id].removed:
            raise Refused(Why.REMOVED)

    def require_allowed(self, feature: str) -> None:
        """Refuse if the room's policy forbids this feature."""
        if feature in self.policy.forbids:
            raise Refused(Why.NOT_HERE)

    def require_host(self, player_id: int) -> None:
        if player_id != self.room.host_id:
            raise Refused(Why.NOT_HOST)
