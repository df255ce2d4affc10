"""The admin of score pads, which can find one, open it and delete it."""

from typing import Any, ClassVar

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.admin import game_column
from lobby.admin import RestrictedFiltersMixin
from lobby.models import Pad


@admin.register(Pad)
class PadAdmin(RestrictedFiltersMixin, admin.ModelAdmin[Pad]):
    list_display = ["id", game_column, "names", "hand_count", "owner", "event", "active_at"]
    list_filter = ["active_at"]
    list_select_related = ["owner", "event"]
    lookups = ("active_at",)
    search_fields = ["=key", "owner__nickname", "event__code"]
    readonly_fields: ClassVar[Any] = [game_column, "names", "hand_count"]
    fields: ClassVar[Any] = [
        *readonly_fields,
        "owner",
        "event",
        "created_at",
        "active_at",
        "closed_at",
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pad]:
        pads = super().get_queryset(request).prefetch_related("seats__member__player")
        return pads.annotate(hand_count=Count("hands")).order_by("-pk")

    def has_delete_permission(self, request: Any, obj: Any = None) -> bool:
        # An evening's points are summed from its pads, so those stay as long as it does.
        return bool(request.user.has_perm("lobby.delete_pad")) and not (obj and obj.event_id)

    @admin.display(description=_("Players"))
    def names(self, pad: Pad) -> str:
        seats = pad.seats.all()
        return " · ".join(s.member.nickname if s.member else s.name or "—" for s in seats)

    @admin.display(description=_("Hands"), ordering="hand_count")
    def hand_count(self, pad: Any) -> int:
        return int(pad.hand_count)
