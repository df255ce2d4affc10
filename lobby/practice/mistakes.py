"""A player's costly decisions, which come back on FSRS's schedule until they are got right."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from fsrs import Card, Rating, Scheduler

from accounts.models import Player
from games.ai.review import costliest
from lobby.models import Mistake, Review
from lobby.reviews import records

RIGHT_TO_LEARN = 2
"""A mistake is learned once it has been got right this often in a row, each time when due."""
REVIEWS_AT_ONCE = 50
RETRY = timedelta(minutes=10)

_scheduler = Scheduler(learning_steps=[RETRY], relearning_steps=[RETRY], enable_fuzzing=False)


def collect(player: Player) -> None:
    """Add the costliest decisions of the player's finished reviews, each review once."""
    fresh = player.reviews.filter(decisions__isnull=False, is_collected=False).order_by("-pk")
    if not (reviews := list(fresh[:REVIEWS_AT_ONCE])):
        return
    found = [
        Mistake(player=player, hand_id=review.hand_id, seat=review.seat, move=finding.move)
        for review in reviews
        for finding in costliest(records.findings(review))
    ]
    with transaction.atomic():
        Mistake.objects.bulk_create(found, ignore_conflicts=True)
        Review.objects.filter(pk__in=[review.pk for review in reviews]).update(is_collected=True)


def unlearned(player: Player) -> QuerySet[Mistake]:
    return player.mistakes.filter(learned_at=None).order_by("due_at", "pk")


def due(player: Player) -> QuerySet[Mistake]:
    return unlearned(player).filter(due_at__lte=timezone.now())


def record_try(mistake: Mistake, is_right: bool) -> None:
    """Schedule the next try. One that comes early changes nothing, as its answer is still fresh."""
    if not mistake.is_due:
        return
    now, was_due = timezone.now(), mistake.due_at
    card = Card.from_dict(mistake.card) if mistake.card else Card(card_id=mistake.pk, due=now)
    card, _ = _scheduler.review_card(card, Rating.Good if is_right else Rating.Again, now)
    mistake.card, mistake.due_at = card.to_dict(), card.due
    mistake.right_in_a_row = mistake.right_in_a_row + 1 if is_right else 0
    mistake.learned_at = now if mistake.right_in_a_row >= RIGHT_TO_LEARN else None
    changed = ("card", "due_at", "right_in_a_row", "learned_at")
    # The filter drops the second of a double tap, and an answer to a mistake that was dropped.
    unchanged = Mistake.objects.filter(pk=mistake.pk, due_at=was_due)
    unchanged.update(**{name: getattr(mistake, name) for name in changed})
