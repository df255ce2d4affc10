"""Finished reviews, and their addresses."""

from django.urls import reverse

from lobby.models import Review
from lobby.reviews import records, runner


def reviewed(table, seat=0):
    review = records.get_or_create(table.hand, seat)
    while runner.run_batch(review.pk):
        pass
    return Review.objects.get(pk=review.pk)


def address(table, seat=0):
    return reverse("review_seat", args=[table.hand.key, seat])
