"""Shaping a stored result for the templates in templates/table/result/."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from accounts.models import ANONYMOUS, Player
from games.core.game import AnyGame
from games.core.inputs import Json
from games.core.text import Text, listed
from lobby import bot_personas
from lobby.rendering import templates
from lobby.table.settlement import FinishedHand
from lobby.table.snapshot import PublicSeat


@dataclass(frozen=True)
class ResultRow:
    """One seat of a finished hand."""

    seat: int
    name: str
    avatar: str
    total: int
    change: int | None
    """This is None if the hand was given up."""
    is_winner: bool
    """This is True for the hand's winners, or at the end of a match, for its champions."""
    is_ready: bool
    is_awaited: bool


def result_context(
    game: AnyGame, ending: FinishedHand, viewer: int | None, seats_now: Sequence[PublicSeat] = ()
) -> dict[str, Any]:
    """Return the stored result's own keys, and what the frame adds for the viewer's seat.

    `match_over` says that the game's own rules ended the match, and `ending.ends_match` also
    covers a short match's limit.
    """
    names, shares = templates.seat_names(game, ending.nicknames), ending.result.get("shares", [])
    changes = {share["seat"]: share["change"] for share in shares}
    hand_winners = [share["seat"] for share in shares if share["won"] and ending.counts]
    winners = ending.champions
    if winners is None:
        winners = ending.result.get("champions", hand_winners) if ending.counts else []
    rows = {
        stored["seat"]: ResultRow(
            seat=stored["seat"],
            name=names[stored["seat"]],
            avatar=_avatar(game, ending, stored),
            total=stored["score"],
            change=changes.get(stored["seat"]),
            is_winner=stored["seat"] in winners,
            is_ready=any(now.ready for now in seats_now if now.number == stored["seat"]),
            is_awaited=any(now.awaited for now in seats_now if now.number == stored["seat"]),
        )
        for stored in ending.seats
    }
    return {
        **ending.result,
        "match_over": ending.counts and ending.result["match_over"],
        "champions": winners if ending.ends_match else [],
        "ending": ending,
        "names": names,
        "totals": {seat: row.total for seat, row in rows.items()},
        "rows": rows,
        "viewer": viewer,
        "viewer_won": viewer in winners,
        "winners": winners,
        "winner_names": _joined([names[seat] for seat in winners]),
        "hand_winner_names": _joined([names[seat] for seat in hand_winners]),
        "marked": ending.result.get("details", {}).get("marked"),
    }


def _avatar(game: AnyGame, ending: FinishedHand, stored: Json) -> str:
    if not stored["name"]:
        return bot_personas.avatar(stored["seat"]) if game.traits.levels else ""
    if stored["name"] == ANONYMOUS:
        return ""
    # A hand from before there were avatars shows the one that its player was given at first.
    return stored.get("avatar") or Player(pk=ending.owner_of(stored["seat"])).avatar


def _joined(names: Sequence[str]) -> str:
    # A name is passed as a parameter, so that it is never looked up as a message.
    texts = [Text("%(name)s", name=name) for name in names]
    return templates.translate(listed(texts)) if texts else ""
