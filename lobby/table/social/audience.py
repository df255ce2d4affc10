"""The people in a room who have no seat, and each person's preferences, frozen for a snapshot."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from lobby.models import Visitor
from lobby.table.social import spectators
from lobby.table.table import Table

MAX_FORMER_SPECTATORS = 20


@dataclass(frozen=True)
class Spectator:
    player_id: int
    nickname: str
    avatar: str
    follows: int | None = None
    sees: bool = False
    """This is True when the spectator is shown the hand of the seat that they follow."""
    awaits: tuple[int, ...] = ()
    """These players must consent to that, and have not answered."""
    is_refused: bool = False


@dataclass(frozen=True)
class Audience:
    """What everyone in the room knows about its spectators."""

    watchers: tuple[Spectator, ...] = ()
    removed: tuple[Spectator, ...] = ()
    call_link: str = ""
    gone: tuple[Spectator, ...] = ()
    """These are the latest spectators to have left. They can still be muted or removed."""

    @property
    def unseated(self) -> tuple[Spectator, ...]:
        return self.watchers + self.gone

    def watcher(self, player_id: int | None) -> Spectator | None:
        return self._by_player.get(player_id)

    @cached_property
    def _by_player(self) -> dict[int | None, Spectator]:
        return {one.player_id: one for one in self.watchers}

    def seat_seen_by(self, player_id: int | None) -> int | None:
        """Return the seat whose hand the player is shown as a spectator."""
        watcher = self.watcher(player_id)
        return watcher.follows if watcher and watcher.sees else None

    def is_removed(self, player_id: int | None) -> bool:
        return any(one.player_id == player_id for one in self.removed)

    @cached_property
    def watched_seats(self) -> set[int | None]:
        return {one.follows for one in self.watchers if one.sees}


@dataclass(frozen=True)
class Preferences:
    """One person's settings in a room, which nobody else may see."""

    muted: frozenset[int] = frozenset()
    consents: Mapping[int, bool] = field(default_factory=dict)
    """This holds the answer that the player has given to each spectator."""
    lost_seat: str = ""


def build_audience(table: Table) -> Audience:
    absent = [v for v in table.visitors.values() if not (v.online or table.find_seat(v.player_id))]
    return Audience(
        watchers=tuple(_spectator(table, one) for one in table.watchers),
        removed=tuple(_absent(v) for v in absent if v.removed),
        gone=tuple(_absent(v) for v in absent if not v.removed)[-MAX_FORMER_SPECTATORS:],
        call_link=table.room.call_link,
    )


def _absent(one: Visitor) -> Spectator:
    return Spectator(one.player_id, one.player.nickname, one.player.avatar)


def _spectator(table: Table, one: Visitor) -> Spectator:
    answers = spectators.consents(table, one)
    is_refused = False in answers.values()
    awaits = () if is_refused else tuple(pk for pk, answer in answers.items() if answer is None)
    sees = spectators.may_see(table, one)
    return Spectator(
        one.player_id, one.player.nickname, one.player.avatar, one.follows, sees, awaits, is_refused
    )


def build_preferences(table: Table) -> dict[int, Preferences]:
    return {
        player_id: Preferences(
            frozenset(one.muted), {int(k): v for k, v in one.consents.items()}, one.lost_seat
        )
        for player_id, one in table.visitors.items()
        if one.muted or one.consents or one.lost_seat
    }
