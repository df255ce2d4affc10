"""Which hands must stay hidden, because another table may yet be dealt the same cards."""

from django.db.models import Exists, OuterRef

from lobby.models import Hand, Pairing, Tournament


def is_hidden() -> Exists:
    """Return a condition for a query of hands.

    A table is dealt each number once, in order, and a finished duplicate table never plays on.
    """
    yet_to_play = Pairing.objects.filter(
        round__pairings__room=OuterRef("room"),
        round__tournament__mode=Tournament.Mode.DUPLICATE,
        round__tournament__event__closed_at=None,
        is_finished=False,
        hands_ended__lt=OuterRef("number"),
    )
    return Exists(yet_to_play)


def hides(hand: Hand) -> bool:
    return Hand.objects.filter(is_hidden(), pk=hand.pk).exists()
