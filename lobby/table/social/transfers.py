"""Points that one player gives another, outside any hand's result."""

import re
from collections.abc import Mapping

from accounts.models import Entry
from games.core.text import Refused, Stale, gettext_noop
from lobby.models import Line
from lobby.refusals import Why
from lobby.table import free_table, ledger, parsing
from lobby.table.social import chat, notices
from lobby.table.table import Table

AMOUNTS = range(1, 100_000)


def give(table: Table, player_id: int, typed: Mapping[str, str]) -> None:
    """Give points to another seat.

    `to` holds a seat's number and the id of the player who was shown in it. `token` names one
    opening of the page's sheet, so that a double tap gives once.
    """
    giver = table.seat_of(player_id)
    table.require_allowed("transfer")
    target = re.fullmatch("([0-9]{1,2}) ([0-9]{1,18})", typed.get("to", ""))
    token = re.fullmatch("[0-9a-z]{8,24}", typed.get("token", ""))
    if not (target and token) or typed.keys() != {"to", "token", "amount"}:
        raise Refused(Why.MALFORMED)
    key = f"transfer/{table.room.pk}/{player_id}/{token[0]}"
    if Entry.objects.filter(key=f"{key}/out").exists():
        raise Stale
    taker = table.seat_at(int(target[1]))
    if (taker.player_id or 0) != int(target[2]) or not (taker.player_id or table.has_bots):
        raise Refused(Why.NO_SUCH_PERSON)
    if taker is giver:
        raise Refused(Why.NOT_YOURSELF)
    amount = parsing.number(typed["amount"], gettext_noop("Points"), AMOUNTS)
    # Chips can run out, whereas a running score starts at 0 and often goes below it.
    if table.game.traits.opening_score and amount > giver.balance:
        raise Refused(Why.MORE_THAN_OWNED, count=max(0, giver.balance))

    chat.add(table, player_id, Line.Kind.TRANSFER, str(amount), taker)
    for way, seat, other, change in (("out", giver, taker, -amount), ("in", taker, giver, amount)):
        seat.score += change
        free_table.amend_result(table, seat)
        entry = Entry(
            key=f"{key}/{way}",
            kind=Entry.Kind.TRANSFER,
            player=seat.player,
            name=seat.nickname,
            game=table.game.id,
            amount=change,
            seat=seat.number,
            reason=other.nickname,
            author=giver.player,
        )
        ledger.write(table, [entry])
    notices.post(
        table, notices.Kind.TRANSFER, name=giver.nickname, seat=taker.number, amount=amount
    )
