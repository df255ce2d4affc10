"""Checking the database after a fault run against what the players sent and saw."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import redirect_stderr
from itertools import groupby

from django.core.management import call_command
from django.core.management.base import CommandError
from django.db.models import Sum

from accounts.models import Entry
from cardhall.stress.harness.players import Party
from games.core.moves import Action
from games.core.text import Refused
from games.registry import GAMES
from lobby.models import Event, Hand, Move, Pairing, Score

Position = tuple[str, int, tuple[str, ...]]
"""A position is a prompt id, a seat, and that seat's sorted pieces."""


def finished_hands() -> int:
    return Hand.objects.finished().count()


def problems(parties: Sequence[Party]) -> list[str]:
    found = [f"room {p.room.pk}: {problem}" for p in parties for problem in _table_problems(p)]
    sums = Entry.objects.order_by().values_list("hand_key").annotate(total=Sum("amount"))
    found += [f"the ledger rows of hand {key} sum to {total}" for key, total in sums if total]
    found += _event_problems()
    output = io.StringIO()
    try:
        with redirect_stderr(io.StringIO()):
            call_command("replay", "--all", "--verify", stdout=output)
    except CommandError:
        found.append(f"replay --all --verify: {output.getvalue()}")
    return found


def _event_problems() -> Iterator[str]:
    of_evenings = Hand.objects.filter(room__event__kind=Event.Kind.EVENING).values("key")
    scored = Score.objects.values("entry")
    for entry in Entry.objects.filter(hand_key__in=of_evenings).exclude(pk__in=scored):
        yield f"the evening does not count the ledger row {entry.key}"
    for pairing in Pairing.objects.filter(room__isnull=False).select_related("room__hand"):
        hand = pairing.room.hand if pairing.room else None
        if pairing.is_finished != bool(hand and hand.ends_match):
            yield f"room {pairing.room_id} and its tournament disagree on whether it has finished"


def _table_problems(party: Party) -> Iterator[str]:
    moves = Move.objects.filter(hand__room=party.room)
    for move in moves.filter(by__in=[Move.By.TIMEOUT, Move.By.BOT]):
        yield f"seat {move.actor} had move {move.number} played for it ({move.by})"
    try:
        positions, made = _replay(party)
    except Refused:
        yield "its stored moves are not legal"
        return
    for prompt_id, seat, _ in made - party.sent:
        yield f"seat {seat}'s move at {prompt_id} is stored more often than it was sent"
    for seat, page in enumerate(party.pages):
        shown = [s for s in page.states if s.prompt_id and s.hand_number and not s.is_settled]
        for state in shown:
            if (state.prompt_id, seat, state.faces) not in positions:
                yield f"seat {seat} saw a position at {state.prompt_id} that is lost"
        # A move that was lost and made again leaves the same hand stored, but the page went back.
        steps = Counter(step for step, _ in groupby((s.prompt_id, s.is_asked) for s in shown))
        for (prompt_id, is_asked), count in steps.items():
            if is_asked and count > 1:
                yield f"seat {seat} was asked again at {prompt_id}, having seen its move made"


def _replay(party: Party) -> tuple[set[Position], Counter[tuple[str, int, Action]]]:
    """Return every position that the stored hands pass through, and the moves that people made."""
    game = GAMES[party.room.game]
    positions: set[Position] = set()
    made: Counter[tuple[str, int, Action]] = Counter()
    for hand in party.room.hands.all():
        state, _ = game.start(hand.deal)
        for move in [*hand.moves.all(), None]:
            prompt_id = f"{hand.number}.{game.waiting(state).step}"
            for seat in (owner["seat"] for owner in hand.owners):
                positions.add((prompt_id, seat, tuple(sorted(game.view(state, seat).hand))))
            if move:
                if move.by == Move.By.PERSON and move.actor is not None:
                    made[prompt_id, move.actor, move.action] += 1
                game.apply(state, move.actor, move.action)
    return positions, made
