"""The rows that a server process writes to show that it is alive."""

from django.db import models

from accounts.models import Player
from lobby.models.rooms import Room


class Lease(models.Model):
    """An open socket. Its process renews the lease, so the leases of a killed process expire."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="leases")
    player = models.ForeignKey(Player, models.CASCADE, related_name="leases")
    renewed_at = models.FloatField(db_index=True)
    process = models.CharField(max_length=16, db_default="", help_text="The name of its process.")

    def __str__(self) -> str:
        return f"lease {self.pk}"


class HealthCheck(models.Model):
    """The one row that `/healthz` writes."""

    checked_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"health check at {self.checked_at}"
