"""Which moves a review judges, and storing what the coach finds."""

from collections.abc import Sequence
from dataclasses import replace

from accounts.models import Player
from games.ai.review import Finding, Record
from games.core.inputs import Json
from games.core.seating import Seating
from games.registry import GAMES
from lobby import searches
from lobby.models import Hand, Move, Review


def seat_of(hand: Hand, player_id: int | None) -> int | None:
    """Return the seat in which the player played the hand, if they did."""
    seat: int | None = hand.shown_to.get(str(player_id))
    return seat


def get_or_create(hand: Hand, seat: int) -> Review:
    """Return the seat's review. It judges people's moves there, or if there are none, its bot's."""
    if review := hand.reviews.filter(seat=seat).first():
        return review
    moves = hand.moves.filter(actor=seat).values_list("number", flat=True)
    by_people = list(moves.filter(by=Move.By.PERSON))
    sitters = [int(player) for player, shown in hand.shown_to.items() if shown == seat]
    # Moves do not say who made them, so a seat that changed hands is on nobody's chart.
    is_one_persons = by_people and len(sitters) == 1
    judged = by_people or list(moves.filter(by=Move.By.BOT))
    fields = {
        "player": Player.objects.filter(pk=sitters[0]).first() if is_one_persons else None,
        "moves": judged,
        "decisions": None if judged else 0,
    }
    return Review.objects.get_or_create(hand=hand, seat=seat, defaults=fields)[0]


def record(review: Review) -> Record:
    hand = review.hand
    moves = list(hand.moves.values_list("actor", "action", "saw_partner"))
    saw_partner = frozenset(number for number, move in enumerate(moves, start=1) if move[2])
    played = Record(hand.game, hand.deal, [move[:2] for move in moves], review.seat)
    played = replace(played, by_search=searches.is_offered(played.game))
    partners = _seating(hand).partners(review.seat) if saw_partner else ()
    return replace(played, saw_partner=saw_partner, partner=partners[0]) if partners else played


def _seating(hand: Hand) -> Seating:
    game = GAMES[hand.game]
    return game.seating(
        game.rules.from_json(hand.room.rules if hand.room else {}), len(hand.owners)
    )


def findings(review: Review) -> list[Finding]:
    return [Finding.from_json(finding) for finding in review.findings]


def advance(review: Review, judged: int, found: Sequence[Finding]) -> None:
    """Store the findings of the next batch of moves, unless another process has stored them."""
    stored = [*review.findings, *(finding.to_json() for finding in found)]
    done = review.done + judged
    is_finished = done == len(review.moves)
    Review.objects.filter(pk=review.pk, done=review.done).update(
        done=done,
        findings=stored,
        agreed=sum(finding["agrees"] for finding in stored),
        decisions=len(stored) if is_finished else None,
        losses=_losses(review, [*findings(review), *found]) if is_finished else None,
    )


def _losses(review: Review, found: Sequence[Finding]) -> Json | None:
    """Add up the searched decisions that the seat made before any advice, if those are known."""
    advised = dict(review.hand.moves.filter(actor=review.seat).values_list("number", "was_advised"))
    searched = [finding for finding in found if finding.verdict.is_searched]
    if not searched or None in advised.values():
        return None
    losses: Json = {}
    for finding in searched:
        if not advised[finding.move]:
            loss, count = losses.get(finding.theme, (0, 0))
            losses[finding.theme] = [loss + finding.verdict.cost, count + 1]
    return losses
