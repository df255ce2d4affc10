"""Players and their ledger. A ledger row is never edited: a correction is a new row."""

import uuid
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet, Sum
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts import spreadsheets
from accounts.models import NICKNAME_LENGTH, Entry, Player, Total
from accounts.names import NameField
from accounts.paging import GameFilter, Uncounted

LATEST_ROWS = 20


class ReadOnly:
    """For an admin or an inline whose rows only the hall itself writes."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class CheckedFilters:
    """For an admin. Django lets a number or date too big for the database end in a server error."""

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        try:
            return super().get_changelist_instance(request)  # type: ignore[misc]
        except OverflowError as error:
            raise IncorrectLookupParameters from error


class LatestRows(forms.BaseInlineFormSet):  # type: ignore[type-arg]
    def get_queryset(self) -> Any:
        if not hasattr(self, "latest"):
            self.latest = super().get_queryset()[:LATEST_ROWS]
        return self.latest


class EntryInline(ReadOnly, admin.TabularInline[Entry, Player]):
    model = Entry
    formset = LatestRows
    fk_name = "player"
    fields = ["created_at", "game", "kind", "amount", "outcome", "reason"]
    verbose_name_plural = "latest ledger rows"


class PlayerForm(forms.ModelForm[Player]):
    nickname = NameField(max_length=NICKNAME_LENGTH)


@admin.register(Player)
class PlayerAdmin(CheckedFilters, UserAdmin):  # type: ignore[type-arg]
    """Built on Django's own, for its page that sets a forgotten password."""

    form = PlayerForm
    list_display = ["nickname", "username", "total", "is_active", "is_staff", "joined_at"]
    list_filter = ["is_active", "is_staff", ("username", admin.EmptyFieldListFilter), "joined_at"]
    search_fields = ["nickname", "username"]
    ordering = ["-pk"]
    readonly_fields = ["username", "joined_at", "last_login", "links"]
    fieldsets = [
        (None, {"fields": ["nickname", "username", "links", "joined_at", "last_login"]}),
        ("Access", {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
    ]
    filter_horizontal = ["groups"]
    inlines = [EntryInline]
    actions = [spreadsheets.export_scores]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        players: QuerySet[Player] = super().get_queryset(request)
        return players.annotate(ledger_total=Sum("totals__total", default=0))

    @admin.display(ordering="ledger_total")
    def total(self, player: Any) -> int:
        return int(player.ledger_total)

    def links(self, player: Player) -> str:
        return format_html(
            '<a href="{0}?player__id__exact={2}">Whole ledger</a> · '
            '<a href="{1}?player={2}">Add a correction</a> · '
            '<a href="../password/">Set the password</a>',
            reverse("admin:accounts_entry_changelist"),
            reverse("admin:accounts_entry_add"),
            player.pk,
        )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class CorrectionForm(forms.ModelForm[Entry]):
    game = forms.ChoiceField(choices=lambda: _games_in_ledger())
    amount = forms.IntegerField(min_value=-(10**9), max_value=10**9)
    reason = forms.CharField(max_length=200, help_text="The player sees this in their ledger.")
    # Made when the form is shown, so that sending it twice adds one row.
    token = forms.UUIDField(initial=uuid.uuid4, widget=forms.HiddenInput)

    def clean(self) -> dict[str, Any] | None:
        self.instance.key = f"correction/{self.cleaned_data.get('token')}"
        if Entry.objects.filter(key=self.instance.key).exists():
            raise forms.ValidationError("This correction has been added already.")
        return super().clean()


def _games_in_ledger() -> list[tuple[str, str]]:
    return list(Total.objects.order_by("game").values_list("game", "game").distinct())


class LedgerGames(GameFilter):
    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return _games_in_ledger()


@admin.register(Entry)
class EntryAdmin(ReadOnly, CheckedFilters, Uncounted, admin.ModelAdmin[Entry]):
    list_display = ["created_at", "player", "game", "kind", "amount", "outcome", "reason"]
    list_filter = ["kind", LedgerGames, "created_at"]
    list_select_related = ["player"]
    search_fields = ["name", "player__nickname", "player__username", "hand_key", "reason"]
    autocomplete_fields = ["player"]
    actions = [spreadsheets.export_ledger]

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return admin.ModelAdmin.has_add_permission(self, request)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        player = request.GET.get("player", "")
        return {"player": player} if player.isdecimal() and len(player) < 18 else {}

    def get_fields(self, request: HttpRequest, obj: Entry | None = None) -> Any:
        if obj:
            return [field.name for field in Entry._meta.fields]
        return ["player", "game", "amount", "reason", "token"]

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
