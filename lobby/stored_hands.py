"""Exporting a stored hand, and checking it against the ledger. `games.hand_files` reads files."""

from django.db.models import QuerySet

from accounts.models import Entry, Player
from games.core.inputs import BadInput, Json
from games.hand_files import FORMAT, VERSION, Mismatch, verify
from lobby.models import Hand


def export(hand: Hand) -> Json:
    """Return the hand in the format of docs/developers/hand-files.md."""
    if hand.result is None:
        raise BadInput(f"hand {hand.pk} is still in play")
    moves = hand.moves.values("actor", "by", "action", "events", "made_at")
    return {
        "format": FORMAT,
        "version": VERSION,
        "key": hand.key,
        "game": hand.game,
        "revision": hand.revision,
        "started_at": hand.started_at.isoformat(),
        "seats": hand.seats,
        "deal": hand.deal,
        **({"salt": hand.salt, "seal": hand.seal} if hand.seal else {}),
        "moves": [move | {"made_at": move["made_at"].isoformat()} for move in moves],
        "result": hand.result,
        "ledger": list(_rows(hand).values("seat", "amount")),
        **({"voided_at": hand.voided_at.isoformat()} if hand.voided_at else {}),
        **({"practice": True} if hand.is_practice else {}),
        **({} if hand.champions is None else {"champions": hand.champions}),
    }


def verify_stored(hand: Hand) -> None:
    """Verify the hand, and also that each ledger row has the right player and outcome."""
    record = export(hand)
    verify(record)
    owners = {owner["seat"]: owner["player"] for owner in hand.owners}
    living = set(Player.objects.filter(pk__in=owners.values()).values_list("pk", flat=True))
    shares = {share["seat"]: share for share in record["result"].get("shares", [])}
    ends_match = record["result"].get("match_over")
    champions = record["result"].get("champions", [n for n in shares if shares[n]["won"]])
    for row in _rows(hand).select_related("reversal"):
        share, owner = shares[row.seat], owners[row.seat]
        outcome = share["won"], share["outcome"], row.seat in champions if ends_match else None
        owed = (owner if owner in living else None, hand.game, *outcome)
        if (row.player_id, row.game, row.won, row.outcome, row.won_match) != owed:
            raise Mismatch(f"the ledger row of seat {row.seat} has another player or outcome")
        _verify_reversal(hand, row)
    _verify_champions(hand)


def _verify_reversal(hand: Hand, row: Entry) -> None:
    reversal = getattr(row, "reversal", None)
    found = reversal and (reversal.kind, reversal.player_id, reversal.amount)
    if found != (hand.voided_at and (Entry.Kind.VOID, row.player_id, -row.amount)):
        must = "must" if hand.voided_at else "must not"
        raise Mismatch(f"the ledger row of seat {row.seat} {must} be reversed")


def _verify_champions(hand: Hand) -> None:
    rows = Entry.objects.filter(kind=Entry.Kind.MATCH, hand_key=hand.key, reversal=None)
    seats = [owner["seat"] for owner in hand.owners] if hand.champions else []
    owed = [(seat, seat in (hand.champions or ()), 0) for seat in seats]
    if sorted(rows.values_list("seat", "won_match", "amount")) != owed:
        raise Mismatch("the ledger does not match the short match's champions")


def orphaned_ledger_rows() -> QuerySet[Entry]:
    """Return the ledger rows that name a hand which has not ended or does not exist."""
    finished = Hand.objects.finished().values("key")
    kinds = Entry.Kind.HAND, Entry.Kind.VOID, Entry.Kind.MATCH, Entry.Kind.REOPENED
    return Entry.objects.filter(kind__in=kinds).exclude(hand_key__in=finished)


def _rows(hand: Hand) -> QuerySet[Entry]:
    return Entry.objects.filter(kind=Entry.Kind.HAND, hand_key=hand.key).order_by("seat")
