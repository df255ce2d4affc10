"""`Snapshot`, a room frozen at one version. Pages and bots read nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from accounts.coach_timing import CoachTiming
from games.core.game import AnyGame
from lobby.table import (
    timers,
)
from lobby.table.private import Private, freeze_private
from lobby.table.public import NO_AID, LearnerAid, Public, PublicSeat, freeze_public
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
        seats = self.public.seats
        return next((seat for seat in seats if player_id and seat.player_id == player_id), None)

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


def freeze(table: Table) -> Snapshot:
    actions = timers.scheduled_actions(table)
    deadlines = {each.seat: each.at for each in actions if each.kind is Kind.TIMEOUT}
    return Snapshot(
        table.room.pk,
        table.room.version,
        table.game,
        freeze_public(table, actions, deadlines),
        {s.number: freeze_private(table, s, deadlines.get(s.number)) for s in table.seats},
        actions,
        preferences=build_preferences(table),
    )
