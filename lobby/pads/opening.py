"""Opening a score pad, and finding one."""

from collections.abc import Sequence
from datetime import timedelta
from random import SystemRandom
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import Player
from games.core.game import AnyGame
from games.core.pad import PAD_SEATS, ScorePad
from games.core.switches import Switches
from games.core.text import Refused
from games.registry import GAMES
from lobby import links
from lobby.models import Pad, PadSeat
from lobby.pads.refusals import Why

MAX_AN_HOUR = 60
"""This is enough for one host to open every table of the largest evening."""


def pad_games() -> list[AnyGame]:
    return [game for game in GAMES.values() if game.pad]


def rules_of(pad: Pad) -> tuple[ScorePad[Any], Switches]:
    """Return the part of the pad's game that keeps score, and the switches to call it with."""
    game = GAMES[pad.game]
    assert game.pad
    return game.pad, game.rules.from_json(pad.rules)


@transaction.atomic
def open_pad(
    game: AnyGame,
    rules: Switches,
    names: Sequence[str] = ("",) * len(PAD_SEATS),
    owner: Player | None = None,
    address: str = "",
    **fields: Any,
) -> Pad:
    """Create a pad. `address` is the hash of the maker's address, and `fields` are `Pad`'s."""
    assert game.pad
    _check_rate(owner, address)
    pad = Pad.objects.create(
        game=game.id,
        rules=rules.to_json(),
        standing=game.pad.opening(rules, SystemRandom()),
        owner=owner,
        address=address,
        **fields,
    )
    PadSeat.objects.bulk_create(PadSeat(pad=pad, number=n, name=names[n]) for n in PAD_SEATS)
    return pad


def _check_rate(owner: Player | None, address: str) -> None:
    recent = Pad.objects.filter(created_at__gt=timezone.now() - timedelta(hours=1))
    makers = [Q(owner=owner)] * bool(owner) + [Q(address=address)] * bool(address)
    if any(recent.filter(maker).count() >= MAX_AN_HOUR for maker in makers):
        raise Refused(Why.TOO_MANY_PADS, most=MAX_AN_HOUR)


def find(typed: str) -> Pad | None:
    """Return the pad that a key or a pasted link names."""
    key = links.pad_key(typed)
    return Pad.objects.filter(key=key).first() if key else None
