"""Notices of what happens besides moves, such as arrivals. A page shows each one once."""

from enum import StrEnum

from lobby.models import Seat
from lobby.table.table import Table

MAX_KEPT = 2


class Kind(StrEnum):
    JOINED = "joined"
    LEFT = "left"
    HOSTS = "hosts"
    TALLY = "tally"
    RULES = "rules"
    TRANSFER = "transfer"
    REMOVED = "removed"
    LIMIT = "limit"
    VOIDED = "voided"


def post_about_seat(table: Table, kind: Kind, seat: Seat) -> None:
    post(table, kind, name=seat.nickname, score=seat.score, level=seat.own_level)


def post(table: Table, kind: Kind, **facts: str | int) -> None:
    earlier = table.room.news
    item = {"id": earlier[-1]["id"] + 1 if earlier else 1, "kind": kind.value, **facts}
    table.room.news = [*earlier, item][-MAX_KEPT:]
