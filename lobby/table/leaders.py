"""Who wins a match that its limit has ended. Seats are numbered as in the match's last hand."""

from accounts.models import Entry, Player
from games.core.inputs import Json
from lobby.models import Hand
from lobby.table import ledger
from lobby.table.table import Table


def crown(table: Table) -> list[int]:
    """Record the leaders as the champions, on the latest hand and in the ledger.

    A match in which no hand counts has no champion, and counts for nobody.
    """
    hand = table.room.hand
    assert hand
    if table.policy.keeps_score:
        hand.seats = _with_present_scores(table, hand)
    played = Hand.objects.filter(match=hand.match_id).counted().exists()
    hand.champions = champions = (
        table.policy.match_winners(table, _leaders(table, hand)) if played else []
    )
    hand.save(update_fields=["seats", "champions"])
    if champions:
        _write_rows(table, hand, champions)
    return champions


def _leaders(table: Table, hand: Hand) -> list[int]:
    """Return the seats of the sides at the highest level, and of those, with the highest score."""
    seating, standing = table.seating, table.room.standing
    carries_levels = standing and not table.policy.deals_fresh_hands
    levels = table.game.levels_reached(table.rules, standing) if carries_levels else {}

    def rank(row: Json) -> tuple[int, int]:
        if not table.policy.keeps_score:
            return row["level"], row["score"]
        team = seating.team(row["seat"])
        members = (other for other in hand.seats if seating.team(other["seat"]) == team)
        return levels.get(team, 0), sum(member["score"] for member in members)

    best = max(map(rank, hand.seats))
    return [row["seat"] for row in hand.seats if rank(row) == best]


def _with_present_scores(table: Table, hand: Hand) -> list[Json]:
    """Return the hand's seats with the scores of now, which include transfers made since."""
    scores = {seat.played_as: seat.score for seat in table.seats}
    return [row | {"score": scores.get(row["seat"], row["score"])} for row in hand.seats]


def _write_rows(table: Table, hand: Hand, champions: list[int]) -> None:
    players = Player.objects.in_bulk([owner["player"] for owner in hand.owners if owner["player"]])
    entries = (
        Entry(
            # A void can reopen the match, which may then end after the same hand again.
            key=f"match/{hand.key}/{table.room.version}/{owner['seat']}",
            kind=Entry.Kind.MATCH,
            player=players.get(owner["player"]),
            name=owner["name"],
            game=hand.game,
            amount=0,
            hand_key=hand.key,
            seat=owner["seat"],
            won_match=owner["seat"] in champions,
            scored=table.policy.keeps_score,
        )
        for owner in hand.owners
    )
    ledger.write(table, entries)
