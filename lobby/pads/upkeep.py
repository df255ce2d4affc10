"""Score pads in tidying, and in the export and the deletion of a player's data."""

from collections.abc import Collection
from datetime import datetime

from django.db.models import F, Q

from accounts.models import ANONYMOUS, Player
from games.core.inputs import Json
from lobby.models import Pad, PadScore, PadSeat


def delete_idle(since: datetime) -> int:
    """Delete the idle pads, except an open evening's and those whose hands an evening counts."""
    is_unneeded = Q(event=None) | Q(closed_at__isnull=False, hands=None)
    _, deleted = Pad.objects.filter(is_unneeded, active_at__lt=since).delete()
    return deleted.get(Pad._meta.label, 0)


def is_needed() -> Q:
    """Return a condition for players, which holds if they have a pad or have played at one."""
    owners = Pad.objects.exclude(owner=None).values("owner")
    played = PadScore.objects.exclude(member__player=None).values("member__player")
    return Q(pk__in=owners) | Q(pk__in=played)


def player_data(player: Player) -> Json:
    scores = PadScore.objects.filter(member__player=player).order_by("pk")
    pads = player.pads.order_by("pk").prefetch_related("seats", "hands")
    return {
        "score_pads": [_as_json(pad) for pad in pads],
        "score_pad_hands": list(
            scores.values(
                "seat",
                "amount",
                "outcome",
                evening=F("hand__pad__event__code"),
                game=F("hand__pad__game"),
                created_at=F("hand__created_at"),
            )
        ),
    }


def _as_json(pad: Pad) -> Json:
    kept = ("match", "created_at", "answers", "tiles", "changes", "levels", "champions")
    return {
        "key": pad.key,
        "game": pad.game,
        "rules": pad.rules,
        "created_at": pad.created_at,
        "names": [seat.name for seat in pad.seats.all()],
        "hands": [{name: getattr(hand, name) for name in kept} for hand in pad.hands.all()],
    }


def pads_naming(player: Player) -> list[int]:
    """Return the ids of the pads whose pages may show the player's name."""
    theirs = Q(owner=player) | Q(event__in=player.memberships.values("event"))
    return list(Pad.objects.filter(theirs).values_list("pk", flat=True))


def anonymise(player: Player, names: Collection[str]) -> None:
    """Take the player's names off the pads that they made, which stay for the others' sake."""
    PadSeat.objects.filter(pad__owner=player, name__in=names).update(name=ANONYMOUS)
    player.pads.update(address="")
