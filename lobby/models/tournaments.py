"""A tournament: its pairs, its rounds and their tables, and the log of its director's rulings."""

import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import NICKNAME_LENGTH, Player
from lobby.models.events import Event
from lobby.models.rooms import Room

TEAM_NAME_LENGTH = 30
REASON_LENGTH = 200


def new_pair_token() -> str:
    return secrets.token_hex(12)


class Tournament(models.Model):
    """The settings of an event that is a tournament. The event's host is its director."""

    class System(models.TextChoices):
        SWISS = "swiss", _("Swiss system")
        ROUND_ROBIN = "round_robin", _("Round robin")

    class Mode(models.TextChoices):
        ONLINE = "online", _("Online")
        DUPLICATE = "duplicate", _("Duplicate")
        REAL_CARDS = "real_cards", _("Real cards")

    event = models.OneToOneField(Event, models.CASCADE, primary_key=True)
    game = models.CharField(_("game"), max_length=32)
    rules = models.JSONField(_("Rules"), default=dict)
    system = models.CharField(max_length=16, choices=System, default=System.SWISS)
    mode = models.CharField(max_length=16, choices=Mode, default=Mode.ONLINE)
    round_count = models.PositiveSmallIntegerField(
        null=True, help_text="If it is empty, the start sets it from the number of pairs."
    )
    round_hands = models.PositiveSmallIntegerField(null=True)
    round_minutes = models.PositiveSmallIntegerField(null=True)
    round_number = models.PositiveSmallIntegerField(default=0, help_text="0 during the sign-up.")
    paused = models.BooleanField(_("Paused"), default=False)
    break_ends_at = models.FloatField(null=True, help_text="Set once every table has finished.")

    def __str__(self) -> str:
        return f"tournament {self.pk}"

    @property
    def is_duplicate(self) -> bool:
        return self.mode == self.Mode.DUPLICATE

    @property
    def has_rooms(self) -> bool:
        return self.mode != self.Mode.REAL_CARDS

    @property
    def is_in_last_round(self) -> bool:
        return self.round_number == self.round_count


class Pair(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="pairs")
    team = models.CharField(max_length=TEAM_NAME_LENGTH, blank=True)
    token = models.CharField(
        max_length=24, unique=True, default=new_pair_token, help_text="Its private link's. Secret."
    )
    lot = models.PositiveSmallIntegerField(default=0, help_text="Its place in the opening draw.")
    withdrawn = models.BooleanField(default=False)

    class Meta:
        ordering = ["lot", "pk"]

    def __str__(self) -> str:
        return f"pair {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("pair_link", args=[self.token])


class Entrant(models.Model):
    """One person of a pair. The row outlives its player, and its replacement by a substitute."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    pair = models.ForeignKey(Pair, models.CASCADE, related_name="entrants")
    position = models.PositiveSmallIntegerField(help_text="0 or 1 within the pair.")
    name = models.CharField(max_length=NICKNAME_LENGTH)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="entrants")
    is_own_guest = models.BooleanField(
        default=False, help_text="Its player is a guest who was created for this place."
    )
    is_claimed = models.BooleanField(default=False, help_text="Someone has taken this place.")
    is_current = models.BooleanField(default=True, help_text="False once substituted.")

    class Meta:
        ordering = ["position", "pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["pair", "position"],
                condition=models.Q(is_current=True),
                name="one_entrant_a_position",
            ),
            models.UniqueConstraint(
                fields=["tournament", "player"],
                condition=models.Q(is_current=True),
                name="one_place_for_a_player",
            ),
        ]

    def __str__(self) -> str:
        return f"entrant {self.pk}"


class Round(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    started_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_of_each_round")
        ]

    def __str__(self) -> str:
        return f"round {self.number}"


class Pairing(models.Model):
    """Two pairs at a table for a round, the first in seats 0 and 2. One pair alone has a bye."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="pairings")
    table_number = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Pair, models.CASCADE, related_name="+")
    second = models.ForeignKey(Pair, models.CASCADE, null=True, related_name="+")
    room = models.OneToOneField(Room, models.SET_NULL, null=True, related_name="pairing")
    is_finished = models.BooleanField(default=False)
    hands_ended = models.PositiveIntegerField(default=0, help_text="Voided hands are counted.")
    gains = models.JSONField(
        default=dict, help_text="By hand number, the levels that the first pair won or lost."
    )
    difference = models.SmallIntegerField(
        null=True, help_text="The first pair's lead in levels. Duplicate scores come from `gains`."
    )
    typed_levels = models.JSONField(null=True, help_text="Both final levels, from the director.")
    first_forfeits = models.BooleanField(default=False)
    second_forfeits = models.BooleanField(default=False)
    room_is_behind = models.BooleanField(
        default=False, help_text="The room has yet to be told of a change to the tournament."
    )
    minutes_owed = models.PositiveSmallIntegerField(
        default=0, help_text="Added time that the room has yet to be given."
    )

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["round", "table_number"], name="one_of_each_table")
        ]

    def __str__(self) -> str:
        return f"pairing {self.pk}"

    @property
    def forfeited(self) -> frozenset[int]:
        sides = ((self.first_id, self.first_forfeits), (self.second_id, self.second_forfeits))
        return frozenset(pair for pair, forfeits in sides if pair and forfeits)

    @property
    def is_ruled(self) -> bool:
        """Return whether the director has settled the result, so that no play can change it."""
        return bool(self.typed_levels or self.forfeited)


class Deal(models.Model):
    """The cards that every table of a duplicate round gets as the hand of this number. Secret."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="deals")
    number = models.PositiveIntegerField()
    deal = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "number"], name="one_of_each_deal")]

    def __str__(self) -> str:
        return f"deal {self.pk}"


class Ruling(models.Model):
    """A line of the director's public log. It holds no name, so that a deleted one is gone here."""

    class Kind(models.TextChoices):
        CORRECTION = "correction"
        FORFEIT = "forfeit"
        VOID = "void"
        SUBSTITUTION = "substitution"
        WITHDRAWAL = "withdrawal"
        TIME = "time"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rulings")
    kind = models.CharField(max_length=16, choices=Kind)
    round_number = models.PositiveSmallIntegerField()
    table_number = models.PositiveSmallIntegerField(null=True)
    pair = models.ForeignKey(Pair, models.CASCADE, null=True, related_name="+")
    leaver = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="+")
    newcomer = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="+")
    detail = models.CharField(
        max_length=20, blank=True, help_text="The levels, the hand's number or the minutes."
    )
    reason = models.CharField(max_length=REASON_LENGTH, blank=True)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"ruling {self.pk}"
