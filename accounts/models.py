import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.avatars import Avatar, default_avatar
from accounts.coach_timing import CoachTiming
from accounts.names import cannot_fit, validate_name

NICKNAME_LENGTH = 20
USERNAME_LENGTH = 40
ANONYMOUS = "***"
"""This stands for a deleted player in every language. An empty name would be taken for a bot's."""


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username=Player.normalize_username(username or ""))

    def lock_if_usable(self, player_id: int) -> "Player | None":
        """Return the player, locked until the commit, or None if barred or being deleted."""
        usable = self.filter(pk=player_id, is_active=True, is_being_deleted=False)
        return usable.select_for_update(no_key=True).first()

    def create_guest(self, nickname: str, **fields: Any) -> "Player":
        player = self.model(nickname=nickname, **fields)
        player.set_unusable_password()
        player.save()
        return player

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        player = self.model(
            username=Player.normalize_username(username),
            nickname=username[:NICKNAME_LENGTH],
            is_staff=True,
            is_superuser=True,
        )
        player.set_password(password)
        player.save()
        return player


class Player(AbstractBaseUser, PermissionsMixin):
    """A user, who needs only a nickname. A guest has no user name, and only a session cookie."""

    nickname = models.CharField(
        _("nickname"), max_length=NICKNAME_LENGTH, validators=[validate_name]
    )
    username = models.CharField(
        _("user name"), max_length=USERNAME_LENGTH, unique=True, null=True, blank=True
    )
    chosen_avatar = models.CharField(
        _("avatar"), max_length=16, choices=Avatar, blank=True, db_default="", default=""
    )
    coach_timing = models.CharField(
        _("When my coach speaks"),
        max_length=8,
        choices=CoachTiming,
        db_default=CoachTiming.BEFORE.value,
        default=CoachTiming.BEFORE.value,
    )
    is_active = models.BooleanField(_("may play"), default=True)
    is_staff = models.BooleanField(_("may use the admin"), default=False)
    is_being_deleted = models.BooleanField(db_default=False, default=False, editable=False)
    joined_at = models.DateTimeField(_("joined"), default=timezone.now)
    joined_from = models.CharField(
        max_length=32, blank=True, editable=False, help_text="A keyed hash of the address."
    )

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "username"

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        indexes = [models.Index(fields=["joined_from", "joined_at"])]

    def __str__(self) -> str:
        return self.nickname

    def save(self, *args: Any, **kwargs: Any) -> None:
        has_new_password = self.pk and getattr(self, "_password", None) is not None
        with transaction.atomic():
            super().save(*args, **kwargs)
            if has_new_password:
                # A new password must shut every other way into the account.
                DeviceLink.objects.filter(player=self).delete()

    @classmethod
    def normalize_username(cls, username: str) -> str:
        """Fold letter case and width, which phones change as a name is typed."""
        username = username.strip()
        if cannot_fit(username, USERNAME_LENGTH):
            # The cut name still matches nobody, and is short enough for django-axes to store.
            return username[: 2 * USERNAME_LENGTH]
        return unicodedata.normalize("NFKC", username).strip().lower()

    def clean(self) -> None:
        # Guests store None, because the unique constraint would allow only one empty string.
        self.username = self.normalize_username(self.get_username()) or None

    def get_username(self) -> str:
        return self.username or ""

    @property
    def avatar(self) -> str:
        """Return the chosen avatar, or until there is one, an avatar that follows from the id."""
        return self.chosen_avatar or default_avatar(self.pk or 0)

    @property
    def is_guest(self) -> bool:
        return not self.username


class EntryQuerySet(models.QuerySet["Entry"]):
    def bulk_create(self, objs: Iterable["Entry"], *args: Any, **kwargs: Any) -> list["Entry"]:
        with transaction.atomic():
            entries = super().bulk_create(objs, *args, **kwargs)
            Total.objects.add(entries)
        return entries


class Entry(models.Model):
    """A ledger row, which records one change of score.

    Rows are only ever added, and outlive their players and rooms.
    """

    class Kind(models.TextChoices):
        HAND = "hand", _("Hand")
        CORRECTION = "correction", _("Correction")
        SCORE_EDIT = "score_edit", _("Own score")
        LEVEL_EDIT = "level_edit", _("Own level")
        TRANSFER = "transfer", _("Transfer")
        VOID = "void", _("Voided hand")
        MATCH = "match", _("End of a short match")
        REOPENED = "reopened", _("Reopened match")

    REASON_LENGTH = 200

    key = models.CharField(
        _("key"), max_length=80, unique=True, help_text=_("Stops a row being written twice.")
    )
    kind = models.CharField(_("kind"), max_length=16, choices=Kind)
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="entries", verbose_name=_("player")
    )
    name = models.CharField(
        _("nickname"), max_length=NICKNAME_LENGTH, blank=True, help_text=_("Empty for a bot.")
    )
    game = models.CharField(_("game"), max_length=32)
    amount = models.BigIntegerField(_("amount"))
    hand_key = models.CharField(_("hand's key"), max_length=16, blank=True, db_index=True)
    seat = models.PositiveSmallIntegerField(_("seat"), null=True, blank=True)
    won = models.BooleanField(_("won"), default=False)
    won_match = models.BooleanField(
        _("won the match"), null=True, blank=True, help_text=_("Set if a match ended here.")
    )
    scored = models.BooleanField(
        _("refereed"), default=True, help_text=_("False for a hand that nobody refereed.")
    )
    outcome = models.CharField(_("outcome"), max_length=32, blank=True)
    reason = models.CharField(_("reason"), max_length=REASON_LENGTH, blank=True)
    author = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("author")
    )
    reverses = models.OneToOneField(
        "self",
        models.CASCADE,
        null=True,
        editable=False,
        related_name="reversal",
        verbose_name=_("reversed row"),
    )
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name = _("ledger row")
        verbose_name_plural = _("ledger rows")
        ordering = ["-id"]
        indexes = [models.Index(fields=["kind", "game", "player"])]

    def __str__(self) -> str:
        return f"{self.amount:+} ({self.key})"

    def save(self, *args: Any, **kwargs: Any) -> None:
        added = [self] if self._state.adding else []
        with transaction.atomic():
            super().save(*args, **kwargs)
            Total.objects.add(added)

    @property
    def is_new(self) -> bool:
        return (timezone.now() - self.created_at).total_seconds() < 60


class TotalManager(models.Manager["Total"]):
    def add(self, entries: Iterable[Entry]) -> None:
        """Add new ledger rows to their totals.

        Call this in the transaction that writes the rows.
        """
        by_owner = defaultdict(list)
        for entry in entries:
            if entry.player_id:
                by_owner[entry.player_id, entry.game].append(entry)
        # Totals are locked in sorted order, so that tables which settle at once cannot deadlock.
        for player_id, game in sorted(by_owner):
            total, _ = self.select_for_update().get_or_create(player_id=player_id, game=game)
            for entry in by_owner[player_id, game]:
                total.count(entry)
            total.save()


class Total(models.Model):
    """The sums of one player's ledger rows in one game, updated whenever a row is written."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="totals")
    game = models.CharField(max_length=32)
    total = models.BigIntegerField(default=0)
    hands = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    best = models.BigIntegerField(null=True)
    outcomes = models.JSONField(default=dict)
    matches = models.PositiveIntegerField(default=0)
    matches_won = models.PositiveIntegerField(default=0)
    scored_total = models.BigIntegerField(default=0, help_text="Of refereed hands alone.")
    scored_hands = models.PositiveIntegerField(default=0)
    scored_wins = models.PositiveIntegerField(default=0)

    objects = TotalManager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_total_each")]
        indexes = [models.Index(fields=["game", "-scored_total", "-scored_wins", "player"])]

    def __str__(self) -> str:
        return f"total {self.pk}"

    def count(self, entry: Entry) -> None:
        """Add a stored row. One that reverses another takes back all that the other counted."""
        row, sign = (entry.reverses, -1) if entry.reverses else (entry, 1)
        self.total += entry.amount
        self.wins += sign * row.won
        self.matches += sign * (row.won_match is not None)
        self.matches_won += sign * bool(row.won_match)
        if row.kind != Entry.Kind.HAND:
            return
        self.hands += sign
        self.outcomes[row.outcome] = self.outcomes.get(row.outcome, 0) + sign
        if not self.outcomes[row.outcome]:
            del self.outcomes[row.outcome]
        if row.scored:
            self.scored_total += entry.amount
            self.scored_hands += sign
            self.scored_wins += sign * row.won
        if entry.reverses:
            self.best = self._best_in_ledger()
        else:
            self.best = row.amount if self.best is None else max(self.best, row.amount)

    def _best_in_ledger(self) -> int | None:
        hands = Entry.objects.filter(player=self.player_id, game=self.game, kind=Entry.Kind.HAND)
        best: int | None = hands.filter(reversal=None).aggregate(best=models.Max("amount"))["best"]
        return best


class Rating(models.Model):
    """A player's present rating in one game. `lobby.ratings` works it out."""

    PROVISIONAL_HANDS = 30

    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings")
    game = models.CharField(max_length=32)
    mu = models.FloatField(help_text="The rating itself.")
    sigma = models.FloatField(help_text="Its uncertainty.")
    hands = models.PositiveIntegerField(default=0)
    rated_at = models.DateTimeField(null=True, help_text="No hand of theirs was rated later.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_rating_each")]

    def __str__(self) -> str:
        return f"rating {self.pk}"

    @property
    def value(self) -> int:
        return round(self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.hands < self.PROVISIONAL_HANDS


class RatingPoint(models.Model):
    """A player's rating after one hand, for the profile's chart."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="rating_points")
    game = models.CharField(max_length=32)
    hand_key = models.CharField(max_length=16)
    rating = models.IntegerField()
    rated_at = models.DateTimeField()

    class Meta:
        indexes = [
            models.Index(fields=["player", "game", "rated_at"]),
            models.Index(fields=["game", "rated_at"]),
        ]

    def __str__(self) -> str:
        return f"rating point {self.pk}"


class DeviceLink(models.Model):
    """A private link that signs one more browser in. Only a hash of its token is kept."""

    player = models.OneToOneField(Player, models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"link of {self.player}"


class Knock(models.Model):
    """A failed attempt at the hall's passphrase or at a room's code, kept for rate limiting."""

    address = models.CharField(max_length=32, db_index=True, help_text="A keyed hash of it.")
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"knock {self.pk}"
