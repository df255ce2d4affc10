"""The host's changes to the rules of an open room."""

from games.core.switches import Switches
from games.core.text import Refused
from lobby.refusals import Why
from lobby.table import dealing, matches, resizing, settlement, short_match, sizes, undo
from lobby.table.social import notices
from lobby.table.table import Table


def require_may_change(table: Table, player_id: int) -> None:
    table.require_host(player_id)
    table.policy.require_may_rearrange(table)


def change(table: Table, player_id: int, rules: Switches, name: str = "") -> None:
    """Put other rules in force. Nobody stays ready, because they agreed to the old ones."""
    require_may_change(table, player_id)
    _require_playable(table, rules)
    if rules == table.rules:
        table.room.rules_name = name or table.room.rules_name
        return
    resizing.set_rules(table, rules)
    table.room.rules_name = name
    for seat in table.seats:
        seat.ready = False
    notices.post_about_seat(table, notices.Kind.RULES, table.seat_of(player_id))


def may_restart(table: Table) -> bool:
    """Return whether a lone person plays among bots, so that a new match costs nobody else."""
    is_alone = len(table.people) == 1 and not table.has_several_people
    return table.policy.restarts_alone and table.has_bots and is_alone and bool(table.hand_number)


def switch(table: Table, player_id: int, rules: Switches, name: str, is_sure: bool) -> None:
    """Change the rules, and for a host who is alone among bots, begin a new match under them."""
    table.require_host(player_id)
    if not may_restart(table):
        change(table, player_id, rules, name)
        return
    _require_playable(table, rules)
    room = table.room
    if rules == table.rules:
        room.rules_name = name
        return
    # A win that is only waiting to be shown must be settled, and never thrown away.
    if table.waiting().is_decided:
        raise Refused(Why.MID_HAND)
    if room.standing and not is_sure:
        raise Refused(Why.ENDS_MATCH)
    settlement.abandon(table, is_by_players=True)
    matches.end(table)
    undo.reset_scores(table)
    room.rules, room.rules_name = rules.to_json(), name
    room.chosen_size = max(table.game.sizes(rules))
    resizing.fit_for_deal(table, begins_match=True)
    room.standing, room.undo, room.paused, room.hands_left = None, None, False, room.match_hands
    short_match.set_clock(table, None)
    table.seat_of(player_id).ready = True
    dealing.deal(table)
    short_match.begin(table)


def _require_playable(table: Table, rules: Switches) -> None:
    if objection := rules.objection():
        raise Refused(Why.CONFLICT, why=objection)
    adjustable = sizes.adjustable(table.game, rules)
    allowed = adjustable or table.game.sizes(rules)
    if table.has_bots and not adjustable and len(table.seats) not in allowed:
        raise Refused(Why.WRONG_SIZE)
    if max(allowed) < len(table.people):
        raise Refused(Why.TOO_MANY_SEATED, count=len(table.people))
