"""A room's policy: who may sit, who deals and when, and what follows a hand.

Other modules and the templates ask the policy, and never test which kind of room they are in.
"""

from collections.abc import Sequence
from operator import attrgetter
from random import Random
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils import timezone

from accounts.models import Entry, Player
from games.core.inputs import Json
from games.core.text import Refused, gettext_noop
from games.registry import GAMES
from lobby.models import Room, Seat
from lobby.refusals import Why

if TYPE_CHECKING:
    from lobby.table.table import Table

BOT_PAUSE_SECONDS = 0.5
"""A bot waits this long before its turn, so that people can follow the play. A game may set its
own `Traits.bot_pause`, and `CARDHALL_PACE` scales either."""
MIN_READING_SECONDS = 60
"""Once someone is ready, the others get at least this long to read a result."""


class Policy:
    """The behaviour of an ordinary room. Each other policy overrides what differs."""

    name = "casual"
    seats_people = True
    """This is False where nobody may sit down, and so nobody is invited."""
    host_arranges_seats = False
    """This is True where only the host moves people, who may not change their own seats."""
    keeps_score = True
    """This is False where players type their own scores."""
    shown_seat: int | None = None
    """Everyone in the room is shown this seat's hand, without anyone's consent."""
    host_settings = frozenset({"listed", "difficulty"})
    """The host may change these settings, besides those that every room has."""
    title = ""
    """This untranslated title replaces the room's own."""
    playback_template = ""
    """This template holds the controls of a room that people only watch."""
    fragments: tuple[str, ...] = ()
    """These extra fragments are rendered for each viewer."""
    forbids: frozenset[str] = frozenset()
    """Players may not use these, of `autopilot`, `follow`, `leave`, `rating`, `redeal`, `sit`,
    `transfer`, `void` and `watch`."""
    is_practice = False
    """This is True where hands stay off the ledger, and must go the same way for everyone. Bots
    then take all the time that they need, and answer optional prompts in the order of the seats."""
    has_host = True
    """This is False where the room is run from outside, and so nobody may change its settings."""
    joins_mid_hand = True
    """This is False where a newcomer must wait for the next deal, whatever the game allows."""
    has_own_queue = True
    """This is False where an event keeps the queue for seats, and the room keeps none."""
    score_follows_player = False
    """This is True where a seat's score leaves with its player, and comes back with them."""
    deals_fresh_hands = False
    """This is True where `make_deal` ignores the standing, so a result says nothing of the next."""
    gather_template = ""
    """This template replaces the waiting room's status line and main button."""
    headline_template = ""
    """This template replaces the headline of a match that its limit has ended."""
    buttons_template = ""
    """This template replaces the buttons under a result."""

    @property
    def restarts_alone(self) -> bool:
        """Return whether a host who is alone among bots may begin again under other rules."""
        return self is CASUAL

    def is_running(self, table: "Table") -> bool:
        """Return whether timers run and bots move. They stop while nobody is there."""
        return any(seat.online for seat in table.people)

    def require_may_deal(self, table: "Table", seat: Seat) -> None:
        """Refuse unless the player in this seat may deal without waiting for the others."""
        if seat.player_id != table.room.host_id and seat.number != table.next_dealer:
            raise Refused(Why.NOT_DEALER)

    def require_may_rearrange(self, table: "Table") -> None:
        """Refuse unless the rules may be changed now, and people's seats swapped."""
        if table.hand_number:
            raise Refused(Why.ALREADY_DEALT)

    def deals_when_ready(self, table: "Table") -> bool:
        """Return whether the players' readiness brings the next deal, or else the host must."""
        return table.room.hand is not None

    def next_deal_delay(self, table: "Table", turn_seconds: int | None) -> float | None:
        """Return the seconds after which the next hand deals itself, or None if it does not."""
        if turn_seconds and table.someone_is_ready:
            return max(turn_seconds, MIN_READING_SECONDS)
        return None

    def bot_pause(self, table: "Table", seat: Seat) -> float:
        """Return the seconds for which the bot in this seat waits before its turn."""
        return table.game.traits.bot_pause or BOT_PAUSE_SECONDS

    def grace(self, table: "Table") -> float:
        """Return the seconds for which a seat is held for a player who is offline."""
        return table.game.traits.grace

    def make_deal(self, table: "Table", seats: Sequence[int], rng: Random) -> Json:
        """Return the next hand's deal."""
        return table.game.deal(table.rules, seats, table.room.standing, rng)

    def match_winners(self, table: "Table", leaders: list[int]) -> list[int]:
        """Return the seats that win a match which its limit has ended, given those that lead."""
        return leaders

    def queued_players(self, table: "Table") -> list[Player]:
        """Return those who are present and wait for a seat here, the longest waiting first."""
        queued = [one for one in table.visitors.values() if one.queued_at and one.online]
        return [one.player for one in sorted(queued, key=attrgetter("queued_at"))]

    def enqueue(self, table: "Table", player_id: int) -> None:
        """Put a player who has no seat at the back of the queue."""
        table.visitor(player_id).queued_at = timezone.now()

    # The methods from here on do nothing in an ordinary room. Each runs in the room's transaction.

    def require_may_sit(self, table: "Table", player_id: int) -> None:
        """Refuse unless this player, who has no seat in the room, may take one."""

    def on_seated(self, table: "Table", player_id: int) -> None:
        """Act on a player's taking a seat in the room, having had none."""

    def on_handed_over(self, table: "Table", former_id: int, player_id: int) -> None:
        """Act on the host's handing a seat to someone who says that they are its former player."""

    def before_change(self, table: "Table") -> object:
        """Begin a change. `after_change` is given what this returns."""

    def after_change(self, table: "Table", before: object) -> None:
        """Finish a change, when all else that follows from it is done."""

    def between_hands(self, table: "Table") -> None:
        """Act on a change that leaves the room open, with no hand in play."""

    def prepare_deal(self, table: "Table") -> bool:
        """Act just before a hand is dealt, and return whether it should still be dealt."""
        return True

    def on_ledger_rows(self, table: "Table", entries: Sequence[Entry]) -> None:
        """Act on rows that the room has just written to the ledger."""


class FreePolicy(Policy):
    """A table without a referee, where the hall only deals and the host runs everything else."""

    name = "free"
    host_arranges_seats = True
    keeps_score = False
    score_follows_player = True
    fragments = ("tally",)

    def require_may_deal(self, table: "Table", seat: Seat) -> None:
        if seat.player_id != table.room.host_id:
            raise Refused(Why.NOT_HOST)

    def require_may_rearrange(self, table: "Table") -> None:
        if table.in_play:
            raise Refused(Why.MID_HAND)

    def deals_when_ready(self, table: "Table") -> bool:
        return False


class DemoPolicy(Policy):
    """One match among bots, which people watch from one seat while the coach explains it."""

    name = "demo"
    seats_people = False
    shown_seat = 0
    host_settings = frozenset({"demo_time"})
    forbids = frozenset({"rating"})
    title = gettext_noop("Demo match")
    playback_template = "table/demo_controls.html"

    def is_running(self, table: "Table") -> bool:
        return table.room.watched

    def next_deal_delay(self, table: "Table", turn_seconds: int | None) -> float | None:
        # A finished match has no standing, so the demo stops there.
        if table.in_play or not table.room.standing:
            return None
        return float((2 * self._pace(table) + 3) * settings.PACE)

    def bot_pause(self, table: "Table", seat: Seat) -> float:
        # The shown seat waits the longest, so that people can read the coach before its move.
        if seat.number == self.shown_seat:
            return self._pace(table)
        return min(super().bot_pause(table, seat), self._pace(table) / 3)

    def _pace(self, table: "Table") -> int:
        return table.room.demo_seconds or 0


CASUAL, FREE, DEMO = Policy(), FreePolicy(), DemoPolicy()


_registered: dict[str, Policy] = {}


def register(policy: Policy) -> Policy:
    """Let a room name this policy in its `policy_name`."""
    _registered[policy.name] = policy
    return policy


def policy_of(room: Room) -> Policy:
    """Return the policy that the room names, or else the one that follows from its columns."""
    if room.policy_name:
        return _registered[room.policy_name]
    if room.demo_seconds is not None:
        return DEMO
    return CASUAL if GAMES[room.game].traits.refereed else FREE
