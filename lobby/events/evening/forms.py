from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.forms import NicknameForm
from accounts.names import NameField
from games.core.game import AnyGame
from games.core.inputs import folded
from lobby.events.evening import scores
from lobby.models import ROOM_NAME_LENGTH, Evening

ROTATE_EVERY = (1, 2, 4, 8)


class RateField(forms.IntegerField):
    def __init__(self, game: AnyGame, initial: int) -> None:
        label = (
            gettext("%(game)s: points for a level")
            if game.traits.plays_for_levels
            else gettext("%(game)s: points for a chip")
        )
        wrong = gettext("Type a whole number from 0 to %(most)s.") % {"most": scores.MAX_RATE}
        super().__init__(
            label=label % {"game": gettext(game.name)},
            min_value=0,
            max_value=scores.MAX_RATE,
            initial=initial,
            required=False,
            # A number input would drop the full-width digits that a Chinese keyboard types.
            widget=forms.TextInput({"inputmode": "numeric"}),
            error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), wrong),
        )

    def to_python(self, value: Any) -> int | None:
        return super().to_python(folded(value) if value and len(value) < 20 else value)


class EveningForm(NicknameForm):
    """An evening's settings. A field that is left empty keeps the value that it was shown with."""

    name = NameField(
        label=_("Name of the evening"),
        max_length=ROOM_NAME_LENGTH,
        required=False,
        error_messages={"max_length": _("A name is at most %(limit_value)d characters.")},
    )
    rotation = forms.ChoiceField(
        label=_("When people are waiting"),
        help_text=_(
            "In turn, whoever has sat the longest gets up. With losers up, whoever lost does."
        ),
        choices=Evening.Rotation.choices,
        required=False,
    )
    rotate_every = forms.TypedChoiceField(
        label=_("Change players"),
        choices=lambda: [
            (n, ngettext("After %(count)s hand", "After %(count)s hands", n) % {"count": n})
            for n in ROTATE_EVERY
        ],
        coerce=int,
        empty_value=None,
        required=False,
    )

    def __init__(self, request: HttpRequest, evening: Evening | None = None) -> None:
        super().__init__(request)
        name = evening.event.name if evening else gettext("Family evening")
        evening = evening or Evening()
        self.initial.update(name=name, rotation=evening.rotation, rotate_every=evening.rotate_every)
        rates = scores.rates(evening)
        for game in scores.scored_games():
            self.fields[f"rate_{game.id}"] = RateField(game, rates[game.id])

    @property
    def rate_fields(self) -> list[forms.BoundField]:
        return [self[f"rate_{game.id}"] for game in scores.scored_games()]

    def settings(self) -> dict[str, Any]:
        rates = {game.id: self._value(f"rate_{game.id}") for game in scores.scored_games()}
        names = ("name", "rotation", "rotate_every")
        return {name: self._value(name) for name in names} | {"rates": rates}

    def _value(self, name: str) -> Any:
        value = self.cleaned_data[name]
        return self[name].initial if value in (None, "") else value
