"""The admin of players and their ledger. A correction is a new ledger row, never an edit."""

from typing import Any, ClassVar

from axes.admin import AccessAttemptAdmin
from axes.models import AccessAttempt
from django import forms
from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group
from django.db.models import QuerySet, Sum
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from accounts import csv_export
from accounts.admin_forms import (
    CorrectionForm,
    GroupForm,
    PlayerForm,
    SetPasswordForm,
    games_in_ledger,
)
from accounts.game_labels import game_name, outcome_name
from accounts.models import Entry, Player
from accounts.pagination import CappedCountMixin, GameFilter

MAX_INLINE_ROWS = 20
MAX_SEARCH_LENGTH = 200


class ReadOnlyMixin:
    """A mixin for an admin or an inline whose rows only the hall itself writes."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class CheckedFiltersMixin:
    """An admin mixin that refuses an overlong search, or a filter that overflows the database."""

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        try:
            return super().get_changelist_instance(request)  # type: ignore[misc]
        except OverflowError as error:
            raise IncorrectLookupParameters from error

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        if len(search_term) > MAX_SEARCH_LENGTH:
            text = _("A search is at most %(most)s characters.")
            messages.error(request, text % {"most": MAX_SEARCH_LENGTH})
            return queryset.none(), False
        return super().get_search_results(request, queryset, search_term)  # type: ignore[misc]


@admin.display(description=_("game"), ordering="game")
def game_column(row: Any) -> str:
    return game_name(row.game)


@admin.display(description=_("outcome"), ordering="outcome")
def outcome_column(entry: Entry) -> str:
    return outcome_name(entry.outcome, entry.game)


class LatestRowsFormSet(forms.BaseInlineFormSet):  # type: ignore[type-arg]
    """An inline formset that shows only the first rows of a list that is ordered newest first."""

    def get_queryset(self) -> Any:
        if not hasattr(self, "latest"):
            self.latest = super().get_queryset()[:MAX_INLINE_ROWS]
        return self.latest


class EntryInline(ReadOnlyMixin, admin.TabularInline[Entry, Player]):
    model = Entry
    formset = LatestRowsFormSet
    fk_name = "player"
    fields: ClassVar[Any] = ["created_at", game_column, "kind", "amount", outcome_column, "reason"]
    readonly_fields = fields
    verbose_name_plural = _("latest ledger rows")


@admin.register(Player)
class PlayerAdmin(CheckedFiltersMixin, UserAdmin):  # type: ignore[type-arg]
    """Django's user admin, which is extended for its page that sets a forgotten password."""

    form = PlayerForm
    change_password_form = SetPasswordForm
    change_user_password_template = "admin/set_password.html"
    list_display = ["nickname", "username", "total", "is_active", "is_staff", "joined_at"]
    list_filter = ["is_active", "is_staff", ("username", admin.EmptyFieldListFilter), "joined_at"]
    search_fields = ["nickname", "username"]
    ordering = ["-pk"]
    readonly_fields = ["username", "coach_timing", "links", "joined_at", "last_login"]
    fieldsets = [
        (
            None,
            {
                "fields": [
                    "nickname",
                    "chosen_avatar",
                    "username",
                    "coach_timing",
                    "links",
                    "joined_at",
                    "last_login",
                ]
            },
        ),
        (_("Access"), {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
    ]
    filter_horizontal = []
    inlines = [EntryInline]
    actions = [csv_export.export_scores]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        players: QuerySet[Player] = super().get_queryset(request)
        return players.annotate(ledger_total=Sum("totals__total", default=0))

    @admin.display(description=_("Total"), ordering="ledger_total")
    def total(self, player: Any) -> int:
        return int(player.ledger_total)

    @admin.display(description=_("Go to"))
    def links(self, player: Player) -> str:
        ledger, add = (reverse(f"admin:accounts_entry_{page}") for page in ("changelist", "add"))
        links = [
            (f"{ledger}?player__id__exact={player.pk}", _("Whole ledger")),
            (f"{add}?player={player.pk}", _("Add a correction")),
            ("../password/", _("Set the password")),
        ]
        return format_html_join(" · ", '<a href="{}">{}</a>', links)

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> list[str]:
        """Lock an admin's own access fields, so that nobody can shut themselves out."""
        own = ["is_active", "is_staff", "is_superuser", "groups"] if obj == request.user else []
        return [*self.readonly_fields, *own]

    def user_change_password(
        self, request: HttpRequest, id: str, form_url: str = ""
    ) -> HttpResponse:
        response = super().user_change_password(request, id, form_url)
        if response.status_code == 302 and (player := self.get_object(request, id)):
            text = _("Tell %(nickname)s to sign in with the user name %(name)s and this password.")
            messages.info(request, text % {"nickname": player.nickname, "name": player.username})
        return response

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class LedgerGameFilter(GameFilter):
    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return games_in_ledger()


@admin.register(Entry)
class EntryAdmin(ReadOnlyMixin, CheckedFiltersMixin, CappedCountMixin, admin.ModelAdmin[Entry]):
    list_display = ["created_at", "player", game_column, "kind", "amount", outcome_column, "reason"]
    list_filter = ["kind", LedgerGameFilter, "created_at"]
    list_select_related = ["player"]
    search_fields = ["name", "player__nickname", "player__username", "hand_key", "reason"]
    autocomplete_fields = ["player"]
    actions = [csv_export.export_ledger]

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return admin.ModelAdmin.has_add_permission(self, request)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        player = request.GET.get("player", "")
        return {"player": player} if player.isdecimal() and len(player) < 18 else {}

    def get_fields(self, request: HttpRequest, obj: Entry | None = None) -> Any:
        if obj:
            return self.get_readonly_fields(request, obj)
        return ["player", "game", "amount", "reason", "token"]

    def get_readonly_fields(self, request: HttpRequest, obj: Entry | None = None) -> Any:
        named = {"game": game_column, "outcome": outcome_column}
        return [named.get(field.name, field.name) for field in Entry._meta.fields] if obj else []

    def get_form(
        self, request: HttpRequest, obj: Entry | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        return super().get_form(
            request, obj, change, **kwargs, form=forms.ModelForm if obj else CorrectionForm
        )

    def save_model(self, request: Any, obj: Entry, form: Any, change: bool) -> None:
        assert obj.player
        obj.kind, obj.name, obj.author = Entry.Kind.CORRECTION, obj.player.nickname, request.user
        obj.save()


admin.site.unregister([Group, AccessAttempt])


@admin.register(Group)
class TranslatedGroupAdmin(CheckedFiltersMixin, GroupAdmin):
    form = GroupForm
    filter_horizontal = []


@admin.register(AccessAttempt)
class TranslatedAttemptAdmin(CheckedFiltersMixin, AccessAttemptAdmin):
    @admin.display(description=_("Status"))
    def status(self, obj: AccessAttempt) -> str:
        return str(super().status(obj))
