"""Rendering a score pad's snapshot as the fragments of its page."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.core.pad import PAD_SEATS, Note
from games.core.text import Text
from lobby.models import PadHand
from lobby.pads import scorer
from lobby.pads import snapshot as snapshots
from lobby.pads.snapshot import PadSnapshot
from lobby.rendering import templates
from lobby.rendering.events import Fragments, Viewer

FRAGMENTS = ("board", "actions", "hands")


@dataclass(frozen=True)
class Row:
    number: int
    hand: PadHand
    notes: list[tuple[str, Text]]
    """Each note comes with the name that goes before it, or with ""."""
    champions: list[str]
    link: str
    """This leads to the scorer, for a hand that was entered by its tiles."""


class PadRenderer:
    """Renders one snapshot, once for each language, since everyone sees the same page."""

    advance_at = None

    def __init__(self, snapshot: PadSnapshot) -> None:
        self.snapshot = snapshot
        self._pages: dict[str, Fragments] = {}

    def render(self, viewer: Viewer) -> Fragments:
        if viewer.language not in self._pages:
            with templates.in_language(viewer.language):
                values = context(self.snapshot)
                self._pages[viewer.language] = {
                    name: SafeString(render_to_string(f"pads/{name}.html", values).strip())
                    for name in FRAGMENTS
                }
        return self._pages[viewer.language]


def context(snapshot: PadSnapshot) -> dict[str, Any]:
    named = snapshot.shown_names()
    matches: list[dict[str, Any]] = []
    for number, group in groupby(snapshot.hands, lambda hand: hand.match):
        hands = list(group)
        rows = [_row(snapshot, n, hand, named) for n, hand in enumerate(hands, 1)]
        matches.append({"number": number, "rows": rows[::-1], "totals": snapshots.totals(hands)})
    return {
        "snapshot": snapshot,
        "pad": snapshot.pad,
        "game": snapshot.game,
        "board": snapshot.board,
        "seats": PAD_SEATS,
        "teams": snapshot.game.seating(snapshot.rules, len(PAD_SEATS)).teams,
        "names": named,
        "totals": snapshots.totals(snapshot.match_hands),
        "overall": snapshots.totals(snapshot.hands),
        "matches": matches[::-1],
        "latest": matches[-1]["rows"][0] if matches else None,
    }


def _row(snapshot: PadSnapshot, number: int, hand: PadHand, named: dict[int, str]) -> Row:
    then = {seat: snapshot.played_by.get((hand.pk, seat), name) for seat, name in named.items()}
    notes = map(Note.from_json, hand.notes)
    return Row(
        number,
        hand,
        [("" if note.seat is None else then[note.seat], note.text) for note in notes],
        [then[seat] for seat in hand.champions],
        scorer.link_to_hand(snapshot, hand) if hand.tiles else "",
    )
