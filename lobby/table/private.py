"""The part of a snapshot that one seat alone may know."""

from dataclasses import dataclass, replace
from functools import cached_property

from games.core.coaching import Decision
from games.core.moves import Event, Face
from games.core.views import Stacks, View
from lobby.models import Move, Seat
from lobby.table import (
    arrangement,
)
from lobby.table.social import spectators
from lobby.table.table import Table


@dataclass(frozen=True)
class Private:
    """What one seat alone may know."""

    view: View | None
    hand: tuple[Face, ...]
    """The pieces are in the order in which the player arranged them."""
    is_arranged: bool
    drawn_apart: bool
    """This is True when the last piece was just drawn, and is shown with a gap before it."""
    deadline: float | None
    autoplayed: tuple[Event, ...]
    """These are the seat's plays that autopilot or a time-out has made."""
    unread: int | None
    """This is the number of a hand whose result the player has not yet confirmed."""
    stack_starts: frozenset[int] = frozenset()
    """A stack begins at each of these places in `hand`."""
    arrangement: str = ""
    skipped: str = ""
    """This is the prompt id of the last animation, such as the dice, that the player skipped."""
    last_decision: Decision | None = None
    """This is the seat's latest move, if the person who now sits there made it."""
    last_bot_decision: Decision | None = None
    """This is the seat's latest move, if the seat belongs to a bot."""
    missed_win: bool = False
    needs_arranging: bool = False
    """This is True when `arrangement` takes a search, which `live.arranger` makes."""

    @cached_property
    def for_spectator(self) -> "Private":
        """Return a copy for spectators.

        It omits the partner's hand, since the partner has not consented, and this seat's private
        notes.
        """
        view = self.view and self.view.for_spectator()
        return replace(
            self,
            view=view,
            deadline=None,
            autoplayed=(),
            unread=None,
            last_decision=None,
            missed_win=False,
        )


def freeze_private(table: Table, seat: Seat, deadline: float | None) -> Private:
    view = table.view_of(seat)
    hand, drawn_apart = arrangement.ordered_hand(view, seat.order) if view else ((), False)
    stacks: Stacks = ()
    is_shown = table.is_shown(seat) or spectators.is_watched(table, seat)
    if view and table.game.arrangements and is_shown:
        stacks = arrangement.stacks(table, seat, view)
        hand = tuple(face for stack in stacks for face in stack)
    # Autopilot or time-outs have played for this seat since the log's line `covered_from`.
    since = table.log[seat.covered_from :] if seat.autopilot or seat.timeouts else []
    decision, by, number = table.decisions.get(seat.number, (None, "", 0))
    return Private(
        view=view,
        hand=hand,
        is_arranged=bool(seat.order),
        drawn_apart=drawn_apart,
        deadline=deadline,
        autoplayed=tuple(event for event in since if event.seat == seat.number and event.pieces),
        unread=seat.unread,
        stack_starts=arrangement.stack_starts(stacks),
        arrangement=arrangement.chosen_arrangement(table, seat),
        needs_arranging=bool(stacks) and arrangement.needs_search(table, seat),
        skipped=seat.skipped,
        missed_win=seat.missed_win,
        last_decision=decision if by == Move.By.PERSON and number > seat.taken_at_move else None,
        last_bot_decision=decision
        if by == Move.By.BOT and _is_the_seats_own_bot(table, seat, decision)
        else None,
    )


def _is_the_seats_own_bot(table: Table, seat: Seat, decision: Decision | None) -> bool:
    """Return whether a decision may be explained to spectators as a bot's.

    It may not if the bot was playing a person's hand, or could see a partner's. A demo's
    shown seat is an exception, because everyone sees all that it sees.
    """
    if seat.number == table.policy.shown_seat:
        return True
    return not table.is_shown(seat) and bool(decision and decision.view.partner_hand is None)
