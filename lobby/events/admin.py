"""The admin of events. Only the host can be changed, for when a host has lost their way in."""

from contextlib import suppress
from typing import Any, ClassVar

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.admin import ReadOnlyMixin, game_column
from games.core.text import Refused
from lobby.admin import RestrictedFiltersMixin
from lobby.events import exports, kinds, transactions
from lobby.models import Event, Room


class TableInline(ReadOnlyMixin, admin.TabularInline[Room, Event]):
    model = Room
    readonly_fields: ClassVar[Any] = [game_column]
    fields: ClassVar[Any] = ["table_number", game_column, "created_at", "closed_at"]
    ordering = ["pk"]
    show_change_link = True
    verbose_name_plural = _("Tables")


@admin.register(Event)
class EventAdmin(RestrictedFiltersMixin, admin.ModelAdmin[Event]):
    list_display = ["code", "name", "kind", "host", "table_count", "active_at", "closed_at"]
    list_filter = ["kind", ("closed_at", admin.EmptyFieldListFilter), "active_at"]
    list_select_related = ["host"]
    lookups = ("kind", "closed_at", "active_at")
    search_fields = ["code", "name", "host__nickname"]
    readonly_fields = ["code", "name", "kind", "created_at", "active_at", "closed_at", "scores"]
    fields = ["host", *readonly_fields]
    raw_id_fields = ["host"]
    inlines = [TableInline]
    actions = ["close"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Event]:
        return super().get_queryset(request).annotate(table_count=Count("rooms")).order_by("-pk")

    def has_change_permission(self, request: Any, obj: Any = None) -> bool:
        return bool(request.user.has_perm("lobby.change_event"))

    def save_model(self, request: HttpRequest, obj: Event, form: Any, change: bool) -> None:
        # Saving the whole row could undo a change that a table has made meanwhile.
        with transactions.change(obj.pk, even_if_closed=True):
            obj.save(update_fields=["host"])

    @admin.display(description=_("Tables"), ordering="table_count")
    def table_count(self, event: Any) -> int:
        return int(event.table_count)

    @admin.display(description=_("Standings"))
    def scores(self, event: Event) -> str:
        return render_to_string("admin/event_scores.html", {"rows": exports.scores(event)})

    @admin.action(
        description=_("Close the selected events, and give up their hands in play"),
        permissions=["change"],
    )
    def close(self, request: HttpRequest, queryset: QuerySet[Event]) -> None:
        closed = 0
        for event in queryset.filter(closed_at=None):
            with suppress(Refused):
                kinds.kind_of(event).close(event.pk)
                closed += 1
        self.message_user(request, gettext("Events closed: %(count)s.") % {"count": closed})
