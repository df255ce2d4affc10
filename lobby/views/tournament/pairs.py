"""The director's pages about pairs: pasting a list, the private links, and changing one pair."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.links import shared_link
from games.core.text import Refused
from lobby.events.tournament import director, pairs, places
from lobby.events.tournament.snapshot import TournamentSnapshot
from lobby.rendering import templates
from lobby.views.tournament import forms
from lobby.views.tournament.access import director_only, refusal_shown_on


@director_only
def paste(request: HttpRequest, snapshot: TournamentSnapshot) -> HttpResponse:
    form = forms.PasteForm(request.POST if request.method == "POST" else None, label_suffix="")
    context = {"event": snapshot.event, "snapshot": snapshot, "form": form}
    if form.is_valid():
        with refusal_shown_on(form):
            report = pairs.add_list(snapshot.event.pk, form.cleaned_data["text"])
            text = _("Pairs added: %(added)s. Already on the list: %(known)s.")
            messages.info(request, text % {"added": report.added, "known": report.already_in})
            if not report.skipped:
                return redirect(snapshot.event)
            context["skipped"] = [
                (line, templates.translate(line.cause)) for line in report.skipped
            ]
    return render(request, "events/tournament/paste.html", context)


@director_only
def private_links(request: HttpRequest, snapshot: TournamentSnapshot) -> HttpResponse:
    links = [
        (snapshot.pairs[pair.pk], shared_link(request, pair.get_absolute_url()))
        for pair in snapshot.tournament.pairs.filter(pk__in=snapshot.pairs).order_by("pk")
    ]
    context = {"event": snapshot.event, "links": links}
    return render(request, "events/tournament/links.html", context)


@director_only
def pair(request: HttpRequest, snapshot: TournamentSnapshot, number: int) -> HttpResponse:
    event = snapshot.event
    stored = snapshot.tournament.pairs.filter(pk=number).first()
    if not (stored and (card := snapshot.pairs.get(number))):
        messages.info(request, _("That pair is not on the list."))
        return redirect(event)
    names = dict(zip(("first", "second"), (person.name for person in card.people), strict=True))
    edit = forms.EditPairForm(request, initial=names | {"team": stored.team})
    substitute, withdraw = forms.SubstituteForm(request, card), forms.WithdrawForm(request)
    if edit.is_valid():
        with refusal_shown_on(edit):
            data = edit.cleaned_data
            pairs.edit(event.pk, number, (data["first"], data["second"]), data["team"])
            return redirect(event)
    if substitute.is_valid():
        with refusal_shown_on(substitute):
            data = substitute.cleaned_data
            places.substitute(event.pk, data["entrant"], data["name"], data["reason"])
            messages.info(request, _("Send the pair's new link to the substitute."))
            return redirect("tournament_pair", event.code, number)
    if withdraw.is_valid():
        with refusal_shown_on(withdraw):
            director.withdraw(event.pk, number, withdraw.cleaned_data["reason"])
            return redirect(event)
    if request.POST.get("do") == "remove":
        try:
            pairs.remove(event.pk, number)
            return redirect(event)
        except Refused as refusal:
            messages.error(request, templates.translate(refusal.text))
    context = {"event": event, "snapshot": snapshot, "pair": card}
    context |= {"edit": edit, "substitute": substitute, "withdraw": withdraw}
    context["link"] = shared_link(request, stored.get_absolute_url())
    return render(request, "events/tournament/pair.html", context)
