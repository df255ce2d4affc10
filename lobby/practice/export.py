"""What practice and the rating add to a player's download of their data."""

from collections.abc import Callable

from django.db.models import F

from accounts.models import Player
from games.core.inputs import Json


def player_data(player: Player, absolute: Callable[[str], str]) -> Json:
    answers = player.puzzle_answers.order_by("pk")
    mistakes = player.mistakes.order_by("pk")
    points = player.rating_points.order_by("rated_at")
    attempts = player.attempts.select_related("challenge").order_by("pk")
    return {
        "ratings": list(player.ratings.values("game", "hands", "sigma", rating=F("mu"))),
        "rating_history": list(points.values("game", "hand_key", "rating", "rated_at")),
        "puzzle_answers": list(
            answers.values("game", "puzzle", "day", "action", "is_right", "answered_at")
        ),
        "mistakes": list(
            mistakes.values("move", "due_at", "right_in_a_row", "learned_at", key=F("hand__key"))
        ),
        "challenges": [absolute(each.challenge.get_absolute_url()) for each in attempts],
    }
