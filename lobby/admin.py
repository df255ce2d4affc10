"""The read-only admin of rooms and hands. A hand in play shows only what is public at its table."""

from contextlib import suppress
from typing import Any, ClassVar

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.admin import CheckedFiltersMixin, LatestRowsFormSet, ReadOnlyMixin, game_column
from accounts.game_labels import game_name
from accounts.pagination import CappedCountMixin, GameFilter
from games.core.text import Refused
from games.core.traits import LEVELS
from games.registry import GAMES
from lobby.events.tournament import hidden_deals
from lobby.models import Hand, Match, Move, Pairing, Room, RuleSet, Seat
from lobby.table import seats, transactions


class RestrictedFiltersMixin(ReadOnlyMixin, CheckedFiltersMixin):
    """Allows only the listed lookups, because filtering by any field could spell out a deal."""

    lookups: tuple[str, ...]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        field, _, test = lookup.partition("__")
        return field in self.lookups and test in ("", "exact", "isempty", "isnull", "gte", "lt")


class RegisteredGameFilter(GameFilter):
    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(game_id, game_name(game_id)) for game_id in GAMES]


class SeatInline(ReadOnlyMixin, admin.TabularInline[Seat, Room]):
    model = Seat
    fk_name = "room"
    readonly_fields = ["bot_level"]
    fields = ["number", "player", "score", "pending", "online", "away", "autopilot", "bot_level"]

    @admin.display(description=_("The bots' level"))
    def bot_level(self, seat: Seat) -> str:
        return gettext(LEVELS[seat.level]) if seat.level in LEVELS else seat.level


class MatchInline(ReadOnlyMixin, admin.TabularInline[Match, Room]):
    model = Match
    formset = LatestRowsFormSet
    fields = ["number", "champions", "started_at", "ended_at"]
    ordering = ["-number"]


class HandInline(ReadOnlyMixin, admin.TabularInline[Hand, Room]):
    model = Hand
    formset = LatestRowsFormSet
    fields = ["number", "started_at", "ended_at"]
    ordering = ["-number"]
    show_change_link = True
    verbose_name_plural = _("latest hands")


class MoveInline(ReadOnlyMixin, admin.TabularInline[Move, Hand]):
    model = Move
    fields = ["number", "actor", "by", "action", "made_at"]


@admin.register(Room)
class RoomAdmin(RestrictedFiltersMixin, admin.ModelAdmin[Room]):
    list_display = ["code", "name", game_column, "host", "listed", "active_at", "closed_at"]
    list_filter = [
        RegisteredGameFilter,
        "listed",
        ("closed_at", admin.EmptyFieldListFilter),
        "active_at",
    ]
    list_select_related = ["host"]
    lookups = ("game", "listed", "closed_at", "active_at")
    search_fields = ["code", "name", "seats__player__nickname"]
    fields: ClassVar[Any] = [
        *("code", "name", game_column, "rules", "listed", "host", "turn_seconds", "claim_seconds"),
        *("paused", "coach", "open_partner", "hints", "call_link"),
        *("created_at", "active_at", "closed_at", "closed_because", "all_hands"),
    ]
    readonly_fields = fields
    inlines = [SeatInline, MatchInline, HandInline]
    actions = ["close"]

    @admin.display(description=_("hands"))
    def all_hands(self, room: Room) -> str:
        address = reverse("admin:lobby_hand_changelist")
        return format_html('<a href="{}?room={}">{}</a>', address, room.pk, room.hands.count())

    def has_close_permission(self, request: Any) -> bool:
        return bool(request.user.has_perm("lobby.change_room"))

    @admin.action(
        description=_("Close the selected rooms, and give up their hands in play"),
        permissions=["close"],
    )
    def close(self, request: HttpRequest, queryset: QuerySet[Room]) -> None:
        closed = 0
        for room in queryset:
            with suppress(Refused):
                transactions.change(room.pk, seats.close, Room.ClosedBecause.ADMIN)
                closed += 1
        text = gettext("Rooms closed: %(count)s. Nobody pays for an unfinished hand.")
        self.message_user(request, text % {"count": closed})


@admin.register(Hand)
class HandAdmin(RestrictedFiltersMixin, CappedCountMixin, admin.ModelAdmin[Hand]):
    list_display = ["id", "room", "number", game_column, "started_at", "ended_at"]
    list_filter = [RegisteredGameFilter, ("ended_at", admin.EmptyFieldListFilter), "started_at"]
    list_select_related = ["room"]
    lookups = ("game", "ended_at", "started_at", "room")
    search_fields = ["=key", "room__code", "room__name"]

    def get_fields(self, request: HttpRequest, obj: Hand | None = None) -> Any:
        ended = ["seats", "result", "voided_at", "champions", "deal", "salt"]
        shown = ended if obj and obj.ended_at else ["public_log"]
        if obj and hidden_deals.hides(obj):
            shown = ["why_hidden"]
        return [*self.list_display, "match", "key", "revision", "seal", *shown]

    get_readonly_fields = get_fields

    def get_inlines(self, request: HttpRequest, obj: Hand | None) -> Any:
        # Even a pass is secret, because it reveals that the seat could have claimed.
        return [MoveInline] if obj and obj.ended_at and not hidden_deals.hides(obj) else []

    def view_on_site(self, hand: Hand) -> str | None:
        return hand.get_absolute_url() if hand.ended_at else None

    @admin.display(description=_("Log"))
    def why_hidden(self, hand: Hand) -> str:
        return gettext("This deal stays hidden until every table has played it.")

    @admin.display(description=_("Log"))
    def public_log(self, hand: Hand) -> str:
        opening = GAMES[hand.game].start(hand.deal)[1]
        events = [event.to_json() for event in opening]
        events += [event for move in hand.moves.all() for event in move.events]
        rows = ((event["seat"], event["kind"], " ".join(event["pieces"])) for event in events)
        return format_html_join("", "<code>{}: {} {}</code><br>", rows)


@admin.register(Move)
class MoveAdmin(RestrictedFiltersMixin, CappedCountMixin, admin.ModelAdmin[Move]):
    list_display = ["hand", "number", "actor", "by", "action", "made_at"]
    list_filter = ["by", "made_at"]
    list_select_related = ["hand"]
    lookups = ("by", "made_at", "hand")
    search_fields = ["=hand__key", "action"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Move]:
        # Only the hands of open tournaments are tested, so that the long list of moves stays quick.
        pairings = Pairing.objects.filter(round__tournament__event__closed_at=None)
        at_events = Hand.objects.filter(room__in=pairings.values("room"))
        ended = super().get_queryset(request).filter(hand__ended_at__isnull=False)
        return ended.exclude(hand__in=at_events.filter(hidden_deals.is_hidden()))


@admin.register(RuleSet)
class RuleSetAdmin(RestrictedFiltersMixin, admin.ModelAdmin[RuleSet]):
    list_display = ["name", game_column, "player", "is_default", "saved_at"]
    list_filter = [RegisteredGameFilter]
    list_select_related = ["player"]
    lookups = ("game",)
    search_fields = ["name", "player__nickname"]
    fields: ClassVar[Any] = ["name", game_column, "player", "rules", "is_default", "saved_at"]
    readonly_fields = fields
