"""Admin lists that open as quickly with a million rows as with a thousand."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import PAGE_VAR
from django.core.paginator import Paginator
from django.http import HttpRequest
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

PAGES_AHEAD = 10


class NearPaginator(Paginator[Any]):
    """Counts a few pages past the one that is open. Turning to the last counts further."""

    page_wanted = 1

    @property
    def most(self) -> int:
        return (self.page_wanted + PAGES_AHEAD) * self.per_page

    @cached_property
    def count(self) -> int:
        rows: Any = self.object_list
        return int(rows.order_by().values("pk")[: self.most].count())

    @property
    def has_more(self) -> bool:
        return self.count == self.most


class Uncounted:
    """For an admin whose rows only grow."""

    show_full_result_count = False

    def get_paginator(
        self, request: HttpRequest, queryset: Any, per_page: int, *args: Any, **kwargs: Any
    ) -> NearPaginator:
        paginator = NearPaginator(queryset, per_page, *args, **kwargs)
        if (page := request.GET.get(PAGE_VAR, "")).isdecimal() and len(page) < 12:
            paginator.page_wanted = int(page)
        return paginator


class GameFilter(admin.SimpleListFilter):
    """A subclass lists the games. Django's own filter would read every row to learn them."""

    title = _("game")
    parameter_name = "game"

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return queryset.filter(game=self.value()) if self.value() else queryset
