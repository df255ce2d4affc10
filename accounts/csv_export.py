"""Admin actions that export scores and ledger rows as CSV."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import datetime

from django.contrib import admin
from django.db.models import Count, Q, QuerySet, Sum
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Entry, Player

# A spreadsheet would read text of this form as a formula, a number, a date or a time.
_NEEDS_ESCAPING = re.compile(r"[=+\-@'].*|\d[\d\s.,:/%eE+-]*", re.DOTALL)


@admin.action(description=_("Export the scores of selected players as CSV"), permissions=["view"])
def export_scores(_admin: object, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse:
    rows = (
        Entry.objects.filter(player__in=players.values("pk"))
        .values_list("player", "player__nickname", "player__username", "game")
        .annotate(
            total=Sum("amount"),
            hands=Count("id", filter=Q(kind=Entry.Kind.HAND, reversal=None)),
            wins=Count("id", filter=Q(won=True, reversal=None)),
        )
        .order_by("game", "-total", "player")
    )
    header = ["player", "nickname", "user name", "game", "total", "hands", "wins"]
    return csv_response("scores", header, rows.iterator())


@admin.action(description=_("Export selected ledger rows as CSV"), permissions=["view"])
def export_ledger(_admin: object, request: HttpRequest, rows: QuerySet[Entry]) -> HttpResponse:
    fields = ["player", "name", "game", "kind", "amount", "outcome", "reason", "key"]
    values = rows.order_by("pk").values_list("created_at", *fields, "reversal__created_at")
    header = [f"time ({timezone.get_current_timezone_name()})", *fields, "voided"]
    return csv_response("ledger", header, values.iterator())


def csv_response(
    name: str, header: Sequence[str], rows: Iterable[Sequence[object]]
) -> HttpResponse:
    # Without the byte order mark, Excel reads Chinese in the computer's own code page.
    response = HttpResponse(
        "\ufeff",
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="cardhall-{name}.csv"'},
    )
    writer = csv.writer(response, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(header)
    writer.writerows(map(_cell, row) for row in rows)
    return response


def _cell(value: object) -> object:
    if isinstance(value, datetime):
        return f"{timezone.localtime(value):%Y-%m-%d %H:%M:%S}"
    if not isinstance(value, str):
        return value
    # Chinese and Japanese spreadsheets also start a formula at a full-width sign.
    visible = "".join(c for c in unicodedata.normalize("NFKC", value) if c.isprintable()).strip()
    return f"'{value}" if _NEEDS_ESCAPING.fullmatch(visible) else value
