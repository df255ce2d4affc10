"""Finding the tournament of a request, keeping out all but its director, and showing refusals."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from games.core.text import Refused
from lobby.events import kinds
from lobby.events.tournament.snapshot import TournamentSnapshot
from lobby.models import Event
from lobby.rendering import templates
from lobby.views.events import event_or_404

View = Callable[..., HttpResponse]


def snapshot_or_404(code: str) -> TournamentSnapshot:
    snapshot = kinds.read_advanced(event_or_404(code, Event.Kind.TOURNAMENT).pk)
    assert isinstance(snapshot, TournamentSnapshot)
    return snapshot


def director_only(view: View) -> View:
    """Give the view the tournament's snapshot in place of its code, if the director is asking."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, code: str, **kwargs: Any) -> HttpResponse:
        snapshot = snapshot_or_404(code)
        if not snapshot.viewer_context(request.user.pk)["is_host"]:
            context = {"event": snapshot.event}
            return render(request, "events/tournament/not_director.html", context, status=403)
        return view(request, snapshot, **kwargs)

    return guarded


@contextmanager
def refusal_shown_on(form: forms.Form) -> Iterator[None]:
    """Turn a refusal into an error of the form, which keeps what was typed."""
    try:
        yield
    except Refused as refusal:
        form.add_error(None, templates.translate(refusal.text))
