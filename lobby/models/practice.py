"""Practice: answers to puzzles, mistakes to try again, and deals that are played again."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from lobby.models.hands import Hand, new_hand_key


class PuzzleAnswer(models.Model):
    """A player's first answer to a puzzle. A daily puzzle that comes round again is asked anew."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="puzzle_answers")
    game = models.CharField(max_length=32)
    puzzle = models.CharField(max_length=16, help_text="The puzzle's key in its game's set.")
    day = models.DateField(null=True, help_text="Set if it was the puzzle of that day.")
    action = models.TextField()
    is_right = models.BooleanField()
    answered_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["game", "puzzle"])]
        constraints = [
            models.UniqueConstraint(fields=["player", "day", "game"], name="one_answer_a_day"),
            models.UniqueConstraint(
                fields=["player", "game", "puzzle"],
                condition=models.Q(day=None),
                name="one_answer_a_puzzle",
            ),
        ]

    def __str__(self) -> str:
        return f"answer {self.pk}"


class Mistake(models.Model):
    """A costly decision from a reviewed hand, which its player is asked again."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="mistakes")
    hand = models.ForeignKey(Hand, models.CASCADE, related_name="mistakes")
    seat = models.PositiveSmallIntegerField()
    move = models.PositiveIntegerField(help_text="The number of the move in its hand.")
    card = models.JSONField(null=True, help_text="The scheduler's state, once it has been tried.")
    due_at = models.DateTimeField(default=timezone.now)
    right_in_a_row = models.PositiveSmallIntegerField(default=0)
    learned_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hand", "move"], name="one_mistake_a_move")]

    def __str__(self) -> str:
        return f"mistake {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("mistake", args=[self.pk])

    @property
    def is_due(self) -> bool:
        return not self.learned_at and self.due_at <= timezone.now()


class Challenge(models.Model):
    """A deal that anyone with the link plays from one seat, against bots of one level."""

    key = models.CharField(max_length=16, unique=True, default=new_hand_key)
    hand = models.ForeignKey(Hand, models.CASCADE, related_name="challenges")
    seat = models.PositiveSmallIntegerField()
    level = models.CharField(max_length=16)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["hand", "seat", "level"], name="one_of_each_challenge")
        ]

    def __str__(self) -> str:
        return f"challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.key])


class Attempt(models.Model):
    """One playing of a challenge, which is the only hand of its room."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="attempts")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="attempts")
    room = models.OneToOneField("Room", models.CASCADE, related_name="attempt")

    def __str__(self) -> str:
        return f"attempt {self.pk}"
