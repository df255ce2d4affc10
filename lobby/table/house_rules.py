"""The host's changes to the rules of an open room."""

from games.core.switches import Switches
from games.core.text import Refused
from lobby.refusals import Why
from lobby.table.social import notices
from lobby.table.table import Table


def require_may_change(table: Table, player_id: int) -> None:
    table.require_host(player_id)
    table.policy.require_may_rearrange(table)


def change(table: Table, player_id: int, rules: Switches) -> None:
    """Put other rules in force. Nobody stays ready, because they agreed to the old ones."""
    require_may_change(table, player_id)
    if objection := rules.objection():
        raise Refused(Why.CONFLICT, why=objection)
    sizes = table.game.sizes(rules)
    if table.has_bots and len(table.seats) not in sizes:
        raise Refused(Why.WRONG_SIZE)
    if max(sizes) < len(table.people):
        raise Refused(Why.TOO_MANY_SEATED, count=len(table.people))
    if rules == table.rules:
        return
    table.room.rules = rules.to_json()
    for seat in table.seats:
        seat.ready = False
    notices.post_about_seat(table, notices.Kind.RULES, table.seat_of(player_id))
