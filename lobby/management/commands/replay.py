import json
import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.db.models import Q

from accounts.names import has_controls
from games import hand_files
from games.core.inputs import BadInput, Json
from games.hand_files import Mismatch
from games.management.base import HallCommand, progress
from games.registry import GAMES
from lobby import links, stored_hands
from lobby.events.tournament import hidden_deals
from lobby.management.database import migrate
from lobby.models import Hand
from lobby.rendering import templates


class Command(HallCommand):
    help = "Print a finished hand move by move, export it as JSON, or check it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "hand", nargs="?", metavar="HAND|FILE", help="a hand's id, key or link, or a hand file"
        )
        parser.add_argument("--export", action="store_true", help="print it as a hand file")
        parser.add_argument("--verify", action="store_true", help="check its result and ledger")
        parser.add_argument("--all", action="store_true", help="with --verify: every finished hand")

    def handle(
        self, *args: Any, hand: str | None, export: bool, verify: bool, **options: Any
    ) -> None:
        if options["all"]:
            if hand or export or not verify:
                raise CommandError("--all goes with --verify, and with nothing else")
            self.verify_all()
            return
        if not hand:
            raise CommandError("name a hand or a file, or use --all --verify")
        found = _find(hand)
        record = stored_hands.export(found) if isinstance(found, Hand) else found
        try:
            if verify and isinstance(found, Hand):
                stored_hands.verify_stored(found)
            elif verify:
                hand_files.verify(record)
            if export:
                self.stdout.write(json.dumps(record))
            elif verify:
                self.stdout.write("Verified: the moves give the stored result and ledger.")
            else:
                self.tell(record)
        except Mismatch as mismatch:
            raise CommandError(f"mismatch: {mismatch}") from mismatch

    def verify_all(self) -> None:
        migrate()
        ids = list(Hand.objects.finished().order_by("pk").values_list("pk", flat=True))
        wrong = []
        for pk in progress(ids, len(ids), "Verifying"):
            try:
                stored_hands.verify_stored(Hand.objects.get(pk=pk))
            except (Mismatch, BadInput) as mismatch:
                wrong.append(f"hand {pk}: {mismatch}")
        verified = f"{len(ids) - len(wrong)} of {len(ids)} hands verified."
        wrong += [
            f"ledger row {row.pk}: no finished hand has it"
            for row in stored_hands.orphaned_ledger_rows()
        ]
        self.stdout.write("\n".join([*wrong, verified]))
        if wrong:
            raise CommandError(f"mismatches: {len(wrong)}")

    def tell(self, record: Json) -> None:
        game = GAMES[record["game"]]
        # A file's list of seats may leave some out, which are then named as bots.
        nicknames = dict.fromkeys(game.traits.seats, "")
        nicknames |= {seat["seat"]: _plain(seat["name"]) for seat in record["seats"]}
        names = templates.seat_names(game, nicknames)
        self.stdout.write(f"{game.name}, revision {record['revision']}")
        is_dealt = False
        for number, (move, events, state) in enumerate(hand_files.positions(record)):
            lines = [
                game.phrases[event.kind].line
                % {
                    "name": names.get(event.seat or 0),
                    "pieces": " ".join(event.pieces),
                    "number": event.number,
                }
                for event in events
            ]
            if move and not lines and move["actor"] is not None:
                lines = [f"{names[move['actor']]} answers: {_plain(move['action'])}"]
            if lines:
                self.stdout.write(f"{number:4}  {'; '.join(lines)}")
            if not (is_dealt or game.view(state, None).dealing):
                is_dealt = True
                for seat in record["seats"]:
                    held = " ".join(game.view(state, seat["seat"]).hand)
                    self.stdout.write(f"      {names[seat['seat']]} holds {held}")
        changes = [f"{names[row['seat']]} {row['amount']:+}" for row in record["ledger"]]
        self.stdout.write("Result: " + (", ".join(changes) or "abandoned, and nobody pays"))
        if "voided_at" in record:
            self.stdout.write("Void: the result was taken back, and nobody pays")
        if champions := record.get("champions"):
            self.stdout.write("The short match went to " + ", ".join(names[n] for n in champions))


def _find(wanted: str) -> Hand | Json:
    # Unlike `Path.exists`, this does not raise for a link that is too long to be a file's name.
    if os.path.exists(wanted):  # noqa: PTH110
        return _load(wanted)
    keys = links.hand_keys(wanted)
    if len(keys) > 1:
        raise CommandError(f"that links to {len(keys)} hands; give one")
    migrate()
    for key in keys:
        by_id = Q(pk=int(key)) if key.isdecimal() and len(key) < 16 else Q()
        if hand := Hand.objects.filter(Q(key=key) | by_id).first():
            if hidden_deals.hides(hand):
                raise CommandError(
                    f"hand {hand.pk} is hidden until every table has played its deal"
                )
            return hand
    raise CommandError(f"there is no hand or file {_plain(wanted[:200])}")


def _load(path: str) -> Json:
    try:
        with Path(path).open("rb") as file:
            return hand_files.load(file.read(hand_files.MAX_FILE + 1))
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from error
    except BadInput as error:
        raise CommandError(f"{path}: {error}") from error


def _plain(text: str) -> str:
    """Mask control characters, because a file may come from anyone and a terminal obeys them."""
    return "".join("?" if has_controls(letter) else letter for letter in text)
