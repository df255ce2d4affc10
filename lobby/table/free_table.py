"""What people type at a table with no referee: their own score and level, and the host's rules."""

from collections.abc import Mapping

from accounts.models import Entry
from games.core.switches import Conflict
from games.core.text import Refused, gettext_noop
from lobby.models import FIRST_LEVEL, Seat
from lobby.refusals import Why
from lobby.table import house_rules, parsing, undo
from lobby.table.social import notices
from lobby.table.table import Table

_TALLY = {
    "score": (gettext_noop("Score"), range(-999_999_999, 1_000_000_000)),
    "level": (gettext_noop("Level"), range(FIRST_LEVEL, 1_000_000)),
}


def set_tally(table: Table, player_id: int, typed: Mapping[str, str]) -> None:
    """Set the player's own score and level, at any time. Each change is a ledger row."""
    seat, numbers = table.seat_of(player_id), _numbers(table, typed, _TALLY)
    score, level = numbers.get("score", seat.score), numbers.get("level", seat.own_level)
    if (score, level) == (seat.score, seat.own_level):
        return
    _record(table, seat, Entry.Kind.SCORE_EDIT, seat.score, score)
    _record(table, seat, Entry.Kind.LEVEL_EDIT, seat.own_level, level)
    seat.score, seat.own_level = score, level
    amend_result(table, seat)
    notices.post_about_seat(table, notices.Kind.TALLY, seat)


def save_tally(table: Table, seat: Seat) -> None:
    """Keep a leaver's score and level for their return, since a locked phone is enough to leave."""
    if table.policy.score_follows_player:
        kept = {str(seat.player_id): [seat.score, seat.own_level]}
        table.room.tallies = table.room.tallies | kept
        seat.score, seat.own_level = table.game.traits.opening_score, FIRST_LEVEL
        seat.played_as = None
        undo.save_refund(table, seat)


def restore_tally(table: Table, seat: Seat) -> None:
    tallies = dict(table.room.tallies)
    if table.policy.score_follows_player:
        seat.played_as = None
        undo.restore_refund(table, seat)
    if kept := tallies.pop(str(seat.player_id), None):
        seat.score, seat.own_level = kept
        table.room.tallies = tallies
    elif table.policy.score_follows_player:
        seat.score = table.game.traits.opening_score


def amend_result(table: Table, seat: Seat) -> None:
    """Copy the seat's tally to the last hand's record, because people score a hand
    after it ends.
    """
    hand = table.room.hand
    if hand and not (table.in_play or table.match_is_over or table.policy.keeps_score):
        played = hand.shown_to.get(str(seat.player_id))
        tally = {"score": seat.score, "level": seat.own_level}
        hand.seats = [row | tally if row["seat"] == played else row for row in hand.seats]
        hand.save(update_fields=["seats"])


def set_rules(table: Table, player_id: int, typed: Mapping[str, str]) -> None:
    """Change some of the rules that are numbers, and keep the others."""
    house_rules.require_may_change(table, player_id)
    game = table.game
    fields = {name: (s.label, s.span) for name, s in game.rules.declared().items() if s.span}
    try:
        rules = game.rules.from_json(table.room.rules | _numbers(table, typed, fields))
    except Conflict as conflict:
        raise Refused(Why.CONFLICT, why=conflict.text) from conflict
    house_rules.change(table, player_id, rules)


def _numbers(
    table: Table, typed: Mapping[str, str], fields: Mapping[str, tuple[str, range]]
) -> dict[str, int]:
    if table.policy.keeps_score or typed.keys() - fields.keys():
        raise Refused(Why.MALFORMED)
    return {name: parsing.number(text, *fields[name]) for name, text in typed.items()}


def _record(table: Table, seat: Seat, kind: Entry.Kind, old: int, new: int) -> None:
    if old != new:
        Entry.objects.create(
            key=f"{kind}/{table.room.pk}/{table.room.version}",
            kind=kind,
            player=seat.player,
            name=seat.nickname,
            game=table.game.id,
            amount=new - old if kind is Entry.Kind.SCORE_EDIT else 0,
            reason=f"{old} → {new}",
        )
