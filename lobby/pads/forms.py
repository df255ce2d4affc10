"""The forms that open a score pad and say who sits at its table."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import NICKNAME_LENGTH, Player
from accounts.names import NameField
from games.core.game import AnyGame
from games.core.inputs import BadInput
from games.core.pad import PAD_SEATS
from games.core.switches import Switches
from lobby import saved_rules
from lobby.events.evening.snapshot import EveningSnapshot
from lobby.models import Member, Pad
from lobby.pads.seats import Sitter


def _name_field(label: str, placeholder: str = "") -> NameField:
    return NameField(
        label=label,
        max_length=NICKNAME_LENGTH,
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "placeholder": placeholder}),
        error_messages={"max_length": _("A name is at most %(limit_value)d characters.")},
    )


class PadForm(forms.Form):
    def __init__(self, request: HttpRequest, game: AnyGame, **kwargs: Any) -> None:
        data = request.POST if request.method == "POST" else None
        super().__init__(data, label_suffix="", **kwargs)
        self.request, self.game = request, game
        self.player = request.user if isinstance(request.user, Player) else None

    def ask_for_rules(self) -> None:
        """Offer the presets and the player's saved rules, and any that the address names."""
        start = saved_rules.starting_rules(self.player, self.game, get_language())
        offered = {each.code: each.label for each in saved_rules.choices(self.player, self.game)}
        if (linked := self._decoded(self.request.GET.get("rules", ""))) is not None:
            start = linked
        code = saved_rules.encode(start)
        offered.setdefault(code, saved_rules.name_of(self.game, start))
        self.fields["rules"] = forms.CharField(
            label=gettext("Rules"),
            initial=code,
            required=False,
            widget=forms.Select(choices=list(offered.items())),
        )

    def clean_rules(self) -> Switches:
        rules = self._decoded(self.cleaned_data["rules"] or self.fields["rules"].initial)
        if rules is None:
            raise forms.ValidationError(gettext("Choose one of the rules shown."))
        if objection := rules.objection():
            raise forms.ValidationError(objection.render(gettext))
        return rules

    def _decoded(self, code: str) -> Switches | None:
        try:
            return saved_rules.decode(self.game, code)
        except BadInput:
            return None


class NamesForm(PadForm):
    """The four names of a pad that is not at an evening. A name may be left out."""

    def __init__(self, request: HttpRequest, game: AnyGame, pad: Pad | None = None) -> None:
        super().__init__(request, game)
        for seat in PAD_SEATS:
            label = gettext("Seat %(number)s") % {"number": seat + 1}
            self.fields[f"name{seat}"] = _name_field(
                label, gettext("Player %(number)s") % {"number": seat + 1}
            )
        if pad:
            self.initial.update({f"name{seat.number}": seat.name for seat in pad.seats.all()})
        else:
            self.initial["name0"] = self.player.nickname if self.player else ""
            self.ask_for_rules()

    @property
    def name_fields(self) -> list[forms.BoundField]:
        return [self[f"name{seat}"] for seat in PAD_SEATS]

    def names(self) -> list[str]:
        return [self.cleaned_data[f"name{seat}"] for seat in PAD_SEATS]


class PlacesForm(PadForm):
    """The four places of an evening's pad. A typed name is someone without a phone."""

    def __init__(
        self, request: HttpRequest, game: AnyGame, evening: EveningSnapshot, pad: Pad | None = None
    ) -> None:
        super().__init__(request, game)
        sitting = list(pad.seats.values_list("member", flat=True)) if pad else []
        able = Member.objects.filter(event=evening.event).may_sit_at_a_pad()
        able_ids = set(able.values_list("pk", flat=True))
        people = [person for person in evening.people.values() if person.member_id in able_ids]
        free = [p for p in people if p.member_id in sitting or p.member_id not in evening.seated_at]
        choices = [("", "—"), *((person.member_id, person.name) for person in free)]
        for seat in PAD_SEATS:
            # Whether they may sit is checked under the evening's lock, which can say why not.
            self.fields[f"member{seat}"] = forms.IntegerField(
                label=gettext("Seat %(number)s") % {"number": seat + 1},
                required=False,
                widget=forms.Select(choices=choices),
            )
            self.fields[f"name{seat}"] = _name_field(
                gettext("Or, without a phone"), gettext("Their name")
            )
        self.phoneless = [p for p in people if p.member_id in sitting and p.has_no_phone]
        for person in self.phoneless:
            self.fields[f"correct{person.member_id}"] = _name_field(person.name)
        if not pad:
            sitting = [p.member_id for p in free if p.player_id == request.user.pk]
            self.ask_for_rules()
        self.initial.update({f"member{seat}": member for seat, member in enumerate(sitting)})

    @property
    def place_fields(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"member{seat}"], self[f"name{seat}"]) for seat in PAD_SEATS]

    @property
    def correction_fields(self) -> list[forms.BoundField]:
        return [self[f"correct{person.member_id}"] for person in self.phoneless]

    def sitters(self) -> list[Sitter]:
        data = self.cleaned_data
        return [data[f"name{seat}"] or data[f"member{seat}"] for seat in PAD_SEATS]

    def corrections(self) -> dict[int, str]:
        typed = {p.member_id: self.cleaned_data[f"correct{p.member_id}"] for p in self.phoneless}
        return {member_id: name for member_id, name in typed.items() if name}
