"""What happens in a room besides its moves. The latest few are kept, and pages tell each once."""

from enum import StrEnum

from lobby.models import Seat
from lobby.table.table import Table

KEPT = 2


class Kind(StrEnum):
    JOINED = "joined"
    LEFT = "left"
    HOSTS = "hosts"
    TALLY = "tally"
    RULES = "rules"
    TRANSFER = "transfer"
    REMOVED = "removed"


def tell(table: Table, kind: Kind, seat: Seat) -> None:
    tell_of(table, kind, name=seat.nickname, score=seat.score, level=seat.own_level)


def tell_of(table: Table, kind: Kind, **facts: str | int) -> None:
    earlier = table.room.news
    item = {"id": earlier[-1]["id"] + 1 if earlier else 1, "kind": kind.value, **facts}
    table.room.news = [*earlier, item][-KEPT:]
