"""`Snapshot`, a room frozen at one version. Pages and bots read nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from accounts.coach_timing import CoachTiming
from games.core.game import AnyGame
from lobby.table import timers
from lobby.table.private import Private, freeze_private
from lobby.table.public import NO_AID, LearnerAid, Public, PublicSeat, freeze_play, freeze_public
from lobby.table.social.audience import Preferences, build_preferences
from lobby.table.table import Table
from lobby.table.timers import Kind, ScheduledAction

__all__ = ["NO_AID", "LearnerAid", "Private", "Public", "PublicSeat", "Snapshot", "freeze"]


@dataclass(frozen=True)
class Snapshot:
    room_id: int
    version: int
    game: AnyGame
    public: Public
    private: Mapping[int, Private]
    scheduled: tuple[ScheduledAction, ...]
    preferences: Mapping[int, Preferences] = field(default_factory=dict)
    """Each player's preferences are shown to that player alone."""

    def seat_of(self, player_id: int | None) -> PublicSeat | None:
        return self._seats_by_player.get(player_id)

    @cached_property
    def _seats_by_player(self) -> dict[int | None, PublicSeat]:
        return {seat.player_id: seat for seat in self.public.people}

    def preferences_of(self, player_id: int | None) -> Preferences:
        return self.preferences.get(player_id or 0, Preferences())

    def coach_timing_for(self, player_id: int | None) -> CoachTiming:
        """Return when the coach speaks to a viewer. Only a seated player has a choice."""
        if seat := self.seat_of(player_id):
            return seat.coach_timing
        return CoachTiming.BEFORE if self.public.coach.is_on else CoachTiming.NEVER

    def bot_watched_by(self, player_id: int | None) -> PublicSeat | None:
        """Return the bot whose moves are explained to this spectator.

        A demo's shown seat does not count, because there the coach speaks before each move.
        """
        if (watched := self.public.audience.seat_seen_by(player_id)) is None:
            return None
        seat = self.public.seats[watched]
        is_coached = seat.number == self.public.policy.shown_seat
        return None if seat.player_id or is_coached else seat

    def shown_to(self, player_id: int | None) -> Private | None:
        """Return the hand that a player is shown: their own, a demo's, or one watched
        by consent.
        """
        watched = self.public.audience.seat_seen_by(player_id)
        if (shown := self.public.policy.shown_seat) is not None:
            return self.private[shown if watched is None else watched]
        if seat := self.seat_of(player_id):
            return self.private[seat.number]
        return None if watched is None else self.private[watched].for_spectator


def freeze(table: Table, before_moves: Snapshot | None = None) -> Snapshot:
    """If only moves have been made since a snapshot, passing it saves most of the work."""
    actions = timers.scheduled_actions(table)
    deadlines = {each.seat: each.at for each in actions if each.kind is Kind.TIMEOUT}
    # A seat shows when its grace period ends, and any change may move a deadline.
    if before_moves and not any(each.kind is Kind.GRACE for each in actions):
        public = replace(before_moves.public, **freeze_play(table, actions, deadlines))
        preferences = before_moves.preferences
    else:
        public, preferences = freeze_public(table, actions, deadlines), build_preferences(table)
    return Snapshot(
        table.room.pk,
        table.room.version,
        table.game,
        public,
        {s.number: freeze_private(table, s, deadlines.get(s.number)) for s in table.seats},
        actions,
        preferences,
    )
