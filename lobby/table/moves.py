"""Making a move. A person's, a bot's and the table's own moves all take this one path."""

from games.core.moves import TABLE, Action, Actor
from games.core.text import Refused, Stale
from lobby.models import Hand, Move, Seat
from lobby.refusals import Why
from lobby.table import arrangement, rated_hands, settlement
from lobby.table.store import writes
from lobby.table.table import Table


def act(table: Table, player_id: int, prompt_id: str, action: Action) -> None:
    """Play a person's answer to a prompt. It is made for their own seat, whatever they sent."""
    seat = table.seat_of(player_id)
    if not table.in_play or prompt_id != table.prompt_id(table.waiting()):
        raise Stale
    if table.room.paused:
        raise Refused(Why.PAUSED)
    move(table, seat.number, action, Move.By.PERSON)
    seat.timeouts, seat.autopilot, seat.missed_win = 0, Seat.Autopilot.OFF, False


def skip(table: Table, player_id: int, prompt_id: str) -> None:
    """Vote to skip an animation, such as the dice. It ends when everyone present has voted."""
    seat, waiting = table.seat_of(player_id), table.waiting()
    if prompt_id != table.prompt_id(waiting) or not (waiting.timer and waiting.timer.is_skippable):
        raise Stale
    if table.room.paused:
        raise Refused(Why.PAUSED)
    seat.skipped = prompt_id
    if all(other.skipped == prompt_id for other in table.people if other.online):
        fire_timers(table)


def fire_timers(table: Table) -> None:
    """Fire every timer of the present step at once."""
    step = table.waiting().step
    while (waiting := table.waiting()).step == step and waiting.timer:
        move(table, TABLE, waiting.timer.action, Move.By.TABLE)


def move(table: Table, actor: Actor, action: Action, by: Move.By) -> None:
    assert table.room.hand
    dragged = arrangement.dragged_views(table)
    events = table.apply(actor, action, by)
    row = Move(
        hand_id=table.room.hand.pk,
        number=table.move_count,
        actor=actor,
        by=by,
        action=action,
        events=[event.to_json() for event in events],
        saw_partner=by is Move.By.PERSON and table.has_open_partner,
        was_advised=actor is not None and table.seats[actor].was_advised,
    )
    if actor is not None:
        table.seats[actor].was_advised = False
        if by is Move.By.PERSON and table.seats[actor].autopilot:
            rated_hands.rule_out(table, Hand.Unrated.AUTOPILOT)
    table.last_move_id = writes.insert(row)
    arrangement.drop_outdated_orders(table, dragged)
    arrangement.prune_orders(table)
    settlement.after_move(table)


def notify_engine(table: Table, verb: str, seat: Seat) -> None:
    """Send `host N` or `left N` to a game whose rules depend on who hosts and who has left."""
    if table.in_play and table.game.traits.hosted:
        move(table, TABLE, f"{verb} {seat.number}", Move.By.TABLE)
