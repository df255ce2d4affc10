"""The people of a room besides its seats, frozen for a snapshot."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lobby.models import Visitor
from lobby.table.social import spectators
from lobby.table.table import Table

GONE_LISTED = 20


@dataclass(frozen=True)
class Onlooker:
    player_id: int
    nickname: str
    follows: int | None = None
    sees: bool = False
    """Whether they are shown the hand of the seat that they follow."""
    awaits: tuple[int, ...] = ()
    """The players whose consent to that is needed, and who have not answered."""
    is_refused: bool = False


@dataclass(frozen=True)
class Company:
    """What everyone knows."""

    watchers: tuple[Onlooker, ...] = ()
    removed: tuple[Onlooker, ...] = ()
    call_link: str = ""
    gone: tuple[Onlooker, ...] = ()
    """The latest who were here without a seat, and so may still be muted or removed."""

    @property
    def unseated(self) -> tuple[Onlooker, ...]:
        return self.watchers + self.gone

    def watcher(self, player_id: int | None) -> Onlooker | None:
        return next((one for one in self.watchers if one.player_id == player_id), None)

    def seat_seen_by(self, player_id: int | None) -> int | None:
        """The one whose hand they are shown as a watcher."""
        watcher = self.watcher(player_id)
        return watcher.follows if watcher and watcher.sees else None

    def is_removed(self, player_id: int | None) -> bool:
        return any(one.player_id == player_id for one in self.removed)

    @property
    def watched_seats(self) -> set[int | None]:
        return {one.follows for one in self.watchers if one.sees}


@dataclass(frozen=True)
class Wishes:
    """What one person alone knows."""

    muted: frozenset[int] = frozenset()
    consents: Mapping[int, bool] = field(default_factory=dict)
    """The watchers who have had an answer."""
    lost_seat: str = ""


def company(table: Table) -> Company:
    absent = [v for v in table.visitors.values() if not (v.online or table.find_seat(v.player_id))]
    return Company(
        watchers=tuple(_watcher(table, one) for one in table.watchers),
        removed=tuple(Onlooker(v.player_id, v.player.nickname) for v in absent if v.removed),
        gone=tuple(Onlooker(v.player_id, v.player.nickname) for v in absent if not v.removed)[
            -GONE_LISTED:
        ],
        call_link=table.room.call_link,
    )


def _watcher(table: Table, one: Visitor) -> Onlooker:
    answers = spectators.answers(table, one)
    is_refused = False in answers.values()
    awaits = () if is_refused else tuple(pk for pk, answer in answers.items() if answer is None)
    sees = spectators.sees(table, one)
    return Onlooker(one.player_id, one.player.nickname, one.follows, sees, awaits, is_refused)


def wishes(table: Table) -> dict[int, Wishes]:
    return {
        player_id: Wishes(
            frozenset(one.muted), {int(k): v for k, v in one.consents.items()}, one.lost_seat
        )
        for player_id, one in table.visitors.items()
        if one.muted or one.consents or one.lost_seat
    }
