"""Exporting what the hall stores about one player."""

from collections.abc import Callable

from django.db.models import F

from accounts.models import Player
from games.core.inputs import Json
from lobby.events import exports
from lobby.events.tournament import hidden_deals
from lobby.pads import upkeep as pads
from lobby.practice import export as practice
from lobby.privacy import queries

FORMAT = "cardhall-player"
VERSION = 1

_ACCOUNT = ("nickname", "avatar", "username", "coach_timing", "joined_at", "last_login")
_LEDGER = ("created_at", "game", "kind", "name", "amount", "outcome", "won", "won_match", "reason")


def player_data(player: Player, absolute: Callable[[str], str]) -> Json:
    """Return the player's data, with nothing of a hand in play and nobody else's chat.

    `absolute` turns a path into a full link.
    """
    room = F("room__code")
    shown = queries.hands(player).finished().exclude(hidden_deals.is_hidden())
    hands = shown.select_related("match").defer("deal").order_by("pk")
    return {
        "format": FORMAT,
        "version": VERSION,
        "account": {name: getattr(player, name) for name in _ACCOUNT},
        "ledger": list(player.entries.order_by("pk").values(*_LEDGER, "hand_key", "seat")),
        "hands": [
            {
                "key": hand.key,
                "game": hand.game,
                "match": hand.match and hand.match.number,
                "ended_at": hand.ended_at,
                "seat": hand.shown_to[str(player.pk)],
                "seats": hand.seats,
                "result": hand.result,
                "voided_at": hand.voided_at,
                "champions": hand.champions,
                "is_rated": hand.is_rated,
                "is_practice": hand.is_practice,
                "replay": absolute(hand.get_absolute_url()),
            }
            for hand in hands
        ],
        "rooms": list(queries.rooms(player).order_by("pk").values("code", "name", "game")),
        "seats": list(player.seats.values("number", "score", "own_level", code=room)),
        "visits": list(player.visits.values("removed", "muted", "consents", code=room)),
        "reviews": list(
            player.reviews.values("seat", "agreed", "decisions", "losses", key=F("hand__key"))
        ),
        "saved_rules": list(
            player.rule_sets.values("game", "name", "rules", "is_default", "saved_at")
        ),
        "last_presets": dict(player.last_presets.values_list("game", "preset")),
        **exports.player_data(player),
        **pads.player_data(player),
        **practice.player_data(player, absolute),
        "chat": list(
            player.lines.order_by("pk").values("said_at", "name", "kind", "text", code=room)
        ),
    }
