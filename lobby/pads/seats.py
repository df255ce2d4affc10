"""Who sits at a score pad's table: typed names, or at an evening, its people."""

from collections.abc import Mapping, Sequence

from django.db.models import Min

from accounts.models import Player
from games.core.game import AnyGame
from games.core.inputs import folded
from games.core.switches import Switches
from games.core.text import Refused
from lobby import refusals
from lobby.events import transactions as event_transactions
from lobby.events.evening import members, tables
from lobby.models import Event, Member, Pad
from lobby.pads import hands, opening, transactions
from lobby.pads.refusals import Why

Sitter = int | str | None
"""This is a member's id, the name of someone without a phone, or None for a free place."""


def rename(pad: Pad, names: Sequence[str]) -> None:
    with transactions.change(pad) as pad:
        for number, name in enumerate(names):
            pad.seats.filter(number=number).update(name=name)


def open_at_evening(
    event_id: int, player: Player, game: AnyGame, rules: Switches, sitters: Sequence[Sitter]
) -> Pad:
    with event_transactions.change(event_id) as event:
        members.present(event_id, player.pk)
        number = tables.next_number(event)
        pad = opening.open_pad(game, rules, owner=player, event=event, table_number=number)
        _seat(event, pad, sitters)
    return pad


def reseat(
    pad: Pad,
    player_id: int,
    step: int,
    sitters: Sequence[Sitter],
    corrections: Mapping[int, str],
) -> None:
    """Change who sits at an evening's pad. `corrections` renames members who have no phone."""
    with transactions.change(pad) as pad:
        assert pad.event
        members.present(pad.event.pk, player_id)
        hands.require_step(pad, step)
        if _seat(pad.event, pad, sitters):
            # A hand that is being entered on another phone was played by the people who left.
            Pad.objects.filter(pk=pad.pk).update(step=pad.step + 1)
        for member_id, name in corrections.items():
            pad.event.members.without_phone().filter(pk=member_id).update(name=name)


def _seat(event: Event, pad: Pad, sitters: Sequence[Sitter]) -> bool:
    """Put these people in the pad's places, and return whether that changed any."""
    before = list(pad.seats.values_list("member", flat=True))
    pad.seats.update(member=None)
    chosen = [None if sitter is None else _member(event, sitter) for sitter in sitters]
    for number, member in enumerate(chosen):
        if not member:
            continue
        if chosen.count(member) > 1:
            raise Refused(Why.SEATED_TWICE, name=member.nickname)
        if elsewhere := members.table_number_of(event.pk, member.player_key):
            raise Refused(Why.SEATED_ELSEWHERE, name=member.nickname, number=elsewhere)
        pad.seats.filter(number=number).update(member=member)
        members.mark_seated(event.pk, [member.player_key])
    # A name that was typed by mistake must not stay in the evening's standings.
    unused = event.members.without_phone().filter(pad_seats=None, pad_scores=None, carried=0)
    unused.filter(pk__in=[pk for pk in before if pk]).delete()
    return before != [member and member.pk for member in chosen]


def _member(event: Event, sitter: int | str) -> Member:
    if isinstance(sitter, int):
        member = event.members.may_sit_at_a_pad().filter(pk=sitter).first()
        if not member:
            raise Refused(refusals.Why.NO_SUCH_PERSON)
    else:
        known = event.members.without_phone()
        member = next((m for m in known if _plain(m.name) == _plain(sitter)), None)
    if not (member and member.status == Member.Status.HERE):
        members.require_room_for(event, member.player_key if member else None)
        lowest = event.members.aggregate(key=Min("player_key"))["key"]
        member = member or Member(event=event, name=str(sitter), player_key=min(lowest, 0) - 1)
        member.status = Member.Status.HERE
        member.save()
    return member


def _plain(name: str) -> str:
    return " ".join(folded(name).split())
