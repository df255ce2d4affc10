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


def tell(table: Table, kind: Kind, seat: Seat) -> None:
    earlier = table.room.news
    item = {
        "id": earlier[-1]["id"] + 1 if earlier else 1,
        "kind": kind.value,
        "name": seat.nickname,
        "score": seat.score,
        "level": seat.own_level,
    }
    table.room.news = [*earlier, item][-KEPT:]
