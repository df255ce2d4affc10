"""Rendering one position on the real table, with no room behind it, for puzzles and replays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from accounts.avatars import Avatar
from games.core.game import AnyGame
from games.core.inputs import Json
from games.core.moves import Event
from games.core.views import View
from lobby import bot_personas
from lobby.rendering import fragments, templates
from lobby.table import arrangement
from lobby.table.policies import CASUAL
from lobby.table.snapshot import Private, Public, PublicSeat, Snapshot

FRAGMENTS = ("status", "hand", "prompt", "centre", "seats", "discards", "log", "rules")
OWN_AVATAR = Avatar.values[0]
"""This stands for the viewer in a position that is rendered once for everyone."""


@dataclass(frozen=True)
class Still:
    game: AnyGame
    rules: Json
    state: Any
    log: Sequence[Event]
    view: View
    """The table is seen from this view's seat, and shows no hidden piece but those in it."""
    seats: Sequence[Json]
    """Each has the `name`, `score` and any `avatar` of a stored hand's seats."""
    hand_number: int = 1
    is_asked: bool = False
    """If this is set, the viewer sits there and may answer. Otherwise they only look on."""
    arrangement: str = ""
    fresh_events: int = 0
    """This many of the last events have just happened, and are captioned at their seats."""


def context(still: Still) -> dict[str, Any]:
    """Return the context of practice/still.html, whose `page` holds the fragments."""
    game, room = still.game, _public(still)
    values = fragments.public_context(Snapshot(0, 0, game, room, {}, ()))
    values["game"] = game
    first_fresh = len(still.log) - still.fresh_events
    values["captions"] = [each for each in values["captions"] if each[0] >= first_fresh]
    page = templates.fragments(game, game.public_panels, values)
    values |= {"mine": _private(still), "view": still.view}
    if still.is_asked:
        values |= {"me": room.seats[still.view.seat or 0], "prompt": still.view.prompt}
    for name in (*FRAGMENTS, *(panel for panel in game.panels if panel not in page)):
        # A public fragment is drawn from the public view, as at a table.
        own = values | {"view": room.view} if name in fragments.PUBLIC else values
        page[name] = templates.fragment(game, name, own)
    return values | {"page": page}


def _public(still: Still) -> Public:
    game, view = still.game, still.game.view(still.state, None)
    seats = tuple(
        PublicSeat(
            number=number,
            player_id=None,
            nickname=seat["name"],
            avatar=seat.get("avatar") or ("" if seat["name"] else bot_personas.avatar(number)),
            balance=seat["score"],
            is_host=False,
            online=False,
            away=False,
            awaited=False,
            ready=False,
            autopilot="",
            wants_redeal=False,
            claimant_id=None,
            claimant="",
        )
        for number, seat in enumerate(still.seats)
    )
    return Public(
        code="",
        name="",
        rules=still.rules,
        policy=CASUAL,
        listed=False,
        turn_seconds=None,
        claim_seconds=0,
        paused=False,
        closed=False,
        seats=seats,
        playing_seats=tuple(s for s in seats if not still.seats[s.number].get("is_empty")),
        seating=game.seating(game.rules.from_json(still.rules), len(seats)),
        sizes=(len(seats),),
        capacity=0,
        hand_number=still.hand_number,
        in_play=True,
        prompt_id=f"{still.hand_number}.{len(still.log)}",
        turn_deadline=None,
        view=view,
        log=tuple(still.log),
        ending=None,
        next_dealer=None,
        next_deal_at=None,
    )


def _private(still: Still) -> Private:
    game, view = still.game, still.view
    chosen = still.arrangement or next(iter(game.arrangements), "")
    stacks = game.arrange(view, chosen) if chosen else ()
    hand, drawn_apart = arrangement.ordered_hand(view, ())
    return Private(
        view=view,
        hand=tuple(face for stack in stacks for face in stack) if stacks else hand,
        is_arranged=False,
        drawn_apart=drawn_apart,
        deadline=None,
        autoplayed=(),
        unread=None,
        stack_starts=arrangement.stack_starts(stacks),
        arrangement=chosen,
    )
