"""Admin lists that open as quickly with a million rows as with a thousand."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import PAGE_VAR
from django.core.paginator import Paginator
from django.http import HttpRequest
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

PAGES_AHEAD = 10


class CappedCountPaginator(Paginator[Any]):
    """A paginator that counts rows only as far as a few pages past the requested one."""

    requested_page = 1

    @property
    def max_count(self) -> int:
        return (self.requested_page + PAGES_AHEAD) * self.per_page

    @cached_property
    def count(self) -> int:
        rows: Any = self.object_list
        return int(rows.order_by().values("pk")[: self.max_count].count())

    @property
    def has_more(self) -> bool:
        return self.count == self.max_count


class CappedCountMixin:
    """An admin mixin for a table that only grows, and so must never be counted in full."""

    show_full_result_count = False

    def get_paginator(
        self, request: HttpRequest, queryset: Any, per_page: int, *args: Any, **kwargs: Any
    ) -> CappedCountPaginator:
        paginator = CappedCountPaginator(queryset, per_page, *args, **kwargs)
        if (page := request.GET.get(PAGE_VAR, "")).isdecimal() and len(page) < 12:
            paginator.requested_page = int(page)
        return paginator


class GameFilter(admin.SimpleListFilter):
    """A filter whose subclass lists the games, since Django's would read every row to find them."""

    title = _("game")
    parameter_name = "game"

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return queryset.filter(game=self.value()) if self.value() else queryset
