from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.forms import NicknameForm
from accounts.names import NameField
from games.core.game import AnyGame
from games.core.traits import LEVELS
from games.registry import GAMES
from lobby.form_fields import choice_field, optional_field
from lobby.models import ROOM_NAME_LENGTH
from lobby.refusals import Why
from lobby.rule_set_forms import RuleSetForm
from lobby.saved_rules import Choice
from lobby.table import host


class QuickPlayForm(NicknameForm):
    game = forms.ChoiceField(choices=lambda: [(game_id, game_id) for game_id in GAMES])


class JoinForm(NicknameForm):
    """The field `seat` is a seat's number, `any`, `watch`, or `ask` and a lost seat's number."""

    seat = forms.RegexField(r"^(any|watch|(ask )?[0-9]{1,2})\Z", required=False)


def _aid(label: Any) -> forms.Field:
    help_text = _("Automatic is on for one person among bots, and off for several.")
    return optional_field(
        label, _("Automatic"), {True: _("On"), False: _("Off")}, help_text=help_text
    )


def _limit(label: Any, lengths: tuple[int, ...], help_text: Any = "") -> forms.Field:
    return forms.TypedChoiceField(
        label=label,
        help_text=help_text,
        choices=[("", _("No limit")), *((n, str(n)) for n in lengths if n)],
        coerce=int,
        empty_value=None,
        required=False,
    )


class RoomForm(RuleSetForm):
    """The form for a named room, which also saves its rules if they are given a name."""

    UNFOLDED = ("seat_count", "level", "listed")
    FOLDED = (
        *("match_hands", "match_minutes", "turn_seconds", "claim_seconds"),
        *("coach", "open_partner", "hints"),
    )

    name = NameField(
        label=_("Room name"),
        max_length=ROOM_NAME_LENGTH,
        error_messages={
            "required": _("Type a name for the room."),
            "max_length": _("A room's name is at most %(limit_value)d characters."),
        },
    )
    listed = forms.BooleanField(
        label=_("List this room in the lobby"),
        help_text=_("Otherwise only the link or the code leads to it."),
        initial=True,
        required=False,
    )
    match_hands = _limit(_("Hands in a match"), host.MATCH_HANDS)
    match_minutes = _limit(
        _("Minutes in a match"),
        host.MATCH_MINUTES,
        _("At either limit the hand in play is finished, and the leader wins."),
    )
    turn_seconds = forms.TypedChoiceField(
        label=_("Time for a turn"),
        help_text=_("Automatic sets no limit for one person among bots."),
        choices=lambda: [("", _("Automatic")), *_time_choices(host.TURN_SECONDS)],
        coerce=int,
        empty_value=None,
        required=False,
    )
    claim_seconds = forms.TypedChoiceField(
        label=_("Time for a claim"),
        choices=lambda: _time_choices(host.CLAIM_SECONDS),
        coerce=int,
    )
    coach = _aid(_("Coach"))
    open_partner = _aid(_("Partner's cards face up"))
    # This is a list and not a tick box, so that a form that omits it leaves hints on.
    hints = forms.ChoiceField(
        label=_("Hint button"), choices=[("on", _("On")), ("off", _("Off"))], required=False
    )
    level = forms.ChoiceField()
    seat_count = forms.TypedChoiceField(
        label=_("Seats at the table"), coerce=int, empty_value=None, required=False
    )

    def __init__(
        self, request: HttpRequest, game: AnyGame, start: Choice | None = None, **kwargs: Any
    ) -> None:
        super().__init__(request, game, start, **kwargs)
        self.only_saves = "save" in self.data
        self.fields["name"].required = not self.only_saves
        self.fields["set_name"].required = self.only_saves or "is_default" in self.data
        # The browser would otherwise ask for a room's name before it let the rules be saved.
        self.use_required_attribute = False
        traits = game.traits
        offered = {
            "claim_seconds": traits.claims,
            "coach": traits.coach,
            "open_partner": traits.open_partner,
            "hints": traits.hints,
            "level": traits.levels[1:],
            # Without bots, a hand is dealt to however many people sit down. Rules that allow one
            # number of players have asked for it already.
            "seat_count": traits.levels and game.sizes(game.rules())[1:],
        }
        for name in (name for name, is_offered in offered.items() if not is_offered):
            del self.fields[name]
        if "level" in self.fields:
            levels = {level: label for level, label in LEVELS.items() if level in traits.levels}
            self.fields["level"] = choice_field(_("The bots' level"), levels, traits.levels[0])
        if isinstance(seats := self.fields.get("seat_count"), forms.ChoiceField):
            seats.choices, seats.initial = [(n, str(n)) for n in traits.sizes], max(traits.sizes)
        if not traits.turn_seconds:
            self.fields["turn_seconds"].help_text = _("Automatic sets no limit.")

    @property
    def table_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.UNFOLDED if name in self.fields]

    @property
    def folded_table_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.FOLDED if name in self.fields]

    @property
    def has_folded_table_errors(self) -> bool:
        return any(field.errors for field in self.folded_table_fields)

    def clean(self) -> dict[str, Any] | None:
        super().clean()
        seat_count = self.cleaned_data.get("seat_count")
        if seat_count and not self.errors and seat_count not in self.game.sizes(self.rules()):
            self.add_error("seat_count", gettext(Why.WRONG_SIZE.value))
        return self.cleaned_data

    def settings(self) -> dict[str, Any]:
        names = ("name", "listed", "turn_seconds", "claim_seconds", "coach", "open_partner")
        limits = ("match_hands", "match_minutes")
        given = (name for name in (*names, *limits, "seat_count") if name in self.fields)
        settings = {name: self.cleaned_data[name] for name in given}
        return settings | {
            "rules_name": self.cleaned_data["set_name"] or self.rules_name(),
            "hints": self.cleaned_data.get("hints") != "off",
            "levels": [self.cleaned_data.get("level", "")] * len(self.game.traits.seats),
        }


def _time_choices(times: tuple[int, ...]) -> list[tuple[int, str]]:
    seconds = gettext("%(seconds)s s")
    return [(n, seconds % {"seconds": n} if n else gettext("No limit")) for n in times]
