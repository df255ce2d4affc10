"""Reading, replaying and verifying a hand file, as in docs/developers/hand-files.md."""

from collections.abc import Iterator
from typing import Any

from games import registry
from games.core import seal
from games.core.inputs import BadInput, Json, checked, parse_object, read, read_list, within
from games.core.moves import Event
from games.core.results import ABANDONED
from games.core.text import Refused

FORMAT = "cardhall-hand"
VERSION = 1
MAX_FILE = 1024 * 1024


class Mismatch(Exception):
    """A hand does not play out as it was recorded."""


def load(data: bytes) -> Json:
    """Parse a hand file and check its shape. `verify` checks that its content is true."""
    if len(data) > MAX_FILE:
        raise BadInput("a hand file is at most 1 MB")
    record = parse_object(data)
    if record.get("format") != FORMAT:
        raise BadInput("not a Cardhall hand file")
    if read(record, "version", int) not in range(1, VERSION + 1):
        raise BadInput(f"version {record['version']} is not one that this Cardhall can read")
    game = registry.find(read(record, "game", str))
    record["game"] = game.id
    within(read(record, "revision", int), range(1, game.revision + 1), "revision")
    state, _ = game.start(read(record, "deal", dict))
    read(record, "result", dict)
    if "seal" in record or "salt" in record:
        read(record, "seal", str)
        read(record, "salt", str)
    # Each seat that was dealt in has a hand that it alone sees.
    numbers = range(1 + max(seat for pile in game.piles(state) for seat in pile.seen_by or ()))
    if "voided_at" in record:
        read(record, "voided_at", str)
    if "practice" in record:
        read(record, "practice", bool)
    if "champions" in record:
        for champion in read_list(record, "champions", int):
            within(champion, numbers, "each of champions")
    for seat in read_list(record, "seats", dict):
        within(read(seat, "seat", int), numbers, "seat")
        read(seat, "name", str)
    for row in read_list(record, "ledger", dict):
        within(read(row, "seat", int), numbers, "seat")
        read(row, "amount", int)
    for number, move in enumerate(read_list(record, "moves", dict), start=1):
        try:
            if move.setdefault("actor", None) is not None:
                within(checked(move["actor"], int, "actor"), numbers, "actor")
            read(move, "action", str)
            read(move, "events", list)
        except BadInput as error:
            raise BadInput(f"move {number}: {error}") from error
    return record


def positions(record: Json) -> Iterator[tuple[Json | None, list[Event], Any]]:
    """Yield the deal and then each move, with its events and the state after it, which
    is reused.
    """
    game = registry.find(record["game"])
    state, events = game.start(record["deal"])
    yield None, events, state
    for number, move in enumerate(record["moves"], start=1):
        try:
            events = game.apply(state, move["actor"], move["action"])
        except Refused as refusal:
            raise Mismatch(f"move {number} is refused: {refusal}") from refusal
        yield move, events, state


def verify(record: Json) -> None:
    """Replay the hand, and raise `Mismatch` unless its events, result, ledger and seal
    all agree.
    """
    last = None
    for number, (move, events, state) in enumerate(positions(record)):
        if move and move["events"] != [event.to_json() for event in events]:
            raise Mismatch(f"move {number} has other events than those stored")
        last = state
    result = registry.find(record["game"]).result(last)
    if record["result"] != (result.to_json() if result else ABANDONED):
        raise Mismatch("the moves do not give the stored result")
    shares = result.shares if result and not record.get("practice") else ()
    owed = [(share.seat, share.change) for share in shares]
    if sorted((row["seat"], row["amount"]) for row in record["ledger"]) != sorted(owed):
        raise Mismatch("the ledger does not match the result")
    if "seal" in record and record["seal"] != seal.seal(record["salt"], record["deal"]):
        raise Mismatch("the deal is not the one that was sealed")
