"""Stepping through a finished hand, and showing a step on the table."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import accumulate
from typing import Any

from games.core.inputs import Json
from games.core.moves import Event
from games.registry import GAMES
from lobby.models import Hand
from lobby.rendering import stills, templates
from lobby.table import settlement


@dataclass(frozen=True)
class Step:
    """The hand after some of its steps. A step is a move that everyone could see."""

    number: int
    last: int
    state: Any
    log: list[Event]
    events: list[Event]
    elapsed: timedelta | None
    steps_before: list[int]
    """This has the number of steps before each move, by the move's index."""


@dataclass(frozen=True)
class Mark:
    """A decision that the seat's review found fault with."""

    step: int
    percent: int
    """This is its place along the slider."""
    decision: int


def step_of(hand: Hand, wanted: int) -> Step:
    game, moves = GAMES[hand.game], list(hand.moves.all())
    steps_before = list(accumulate((bool(move.events) for move in moves), initial=0))
    number = min(wanted, last := steps_before[-1])
    state, events = game.start(hand.deal)
    log, elapsed = list(events), None
    for move in moves[: steps_before.index(number)]:
        events, elapsed = game.apply(state, move.actor, move.action), move.made_at - hand.started_at
        log += events
    return Step(number, last, state, log, events, elapsed, steps_before)


def context(hand: Hand, wanted: int, seat: int, is_open: bool) -> dict[str, Any]:
    """Return the context of the replay's page. A seat that was not dealt in gives the first."""
    game, ending, step = GAMES[hand.game], settlement.finished_hand(hand), step_of(hand, wanted)
    dealt_in = list(ending.nicknames)
    seat = seat if seat in dealt_in else dealt_in[0]
    view = game.view(step.state, seat)
    seats = seats_during(hand, None if step.number == step.last else view.pending)
    still = stills.Still(game, hand.rules, step.state, step.log, view, seats, hand.number)
    values = stills.context(replace(still, fresh_events=len(step.events)))
    marks = _marks(hand, seat, step)
    # The viewer's own hand comes last, nearest to them.
    others = dealt_in[dealt_in.index(seat) + 1 :] + dealt_in[: dealt_in.index(seat)]
    values |= {"hand": hand, "ending": ending, "step": step, "seat": seat, "marks": marks}
    values |= {"is_open": is_open, "next_seat": next(iter(others), seat)}
    values["mark"] = next((mark for mark in marks if mark.step == step.number), None)
    values["page"] |= templates.fragments(game, ["playback", "timeline"], values)
    by_seat = {number: game.view(step.state, number) for number in dealt_in}
    as_text = values | {"view": values["room"].view, "views": list(by_seat.values())}
    values["page"]["replay_text"] = templates.fragment(game, "replay_text", as_text)
    if is_open:
        views = [by_seat[number] for number in (*others, seat)]
        values["page"]["hand"] = templates.fragment(game, "open_hands", values | {"views": views})
    return values


def seats_during(hand: Hand, pending: Mapping[int, int] | None) -> list[Json]:
    """Return the seats when those scores had changed hands, or with None as the hand ended.

    A table without bots may have had empty seats.
    """
    changes = {}
    if hand.result and pending is not None and not hand.voided_at:
        shares = hand.result.get("shares", ())
        changes = {each["seat"]: each["change"] - pending.get(each["seat"], 0) for each in shares}
    stored = {
        row["seat"]: row | {"score": row["score"] - changes.get(row["seat"], 0)}
        for row in hand.seats
    }
    empty = {"name": "", "score": 0, "is_empty": True}
    return [stored.get(number, empty) for number in range(max(stored) + 1)]


def _marks(hand: Hand, seat: int, step: Step) -> list[Mark]:
    findings = hand.reviews.filter(seat=seat).values_list("findings", flat=True).first() or ()
    faults = [(n, each["move"]) for n, each in enumerate(findings, start=1) if not each["agrees"]]
    at = [(step.steps_before[move - 1], decision) for decision, move in faults]
    return [Mark(number, 100 * number // max(1, step.last), decision) for number, decision in at]
