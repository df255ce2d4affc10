"""Forms made from a game's switches: for a new room, an open one, a tournament or a saved set."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.forms.boundfield import BoundWidget
from django.http import QueryDict
from django.utils.translation import gettext

from accounts.models import Player
from games.core import presets
from games.core.game import AnyGame
from games.core.inputs import BadInput, Json
from games.core.switches import Conflict, Switch, Switches
from games.core.text import Text
from lobby import saved_rules
from lobby.form_fields import switch_field
from lobby.rendering import templates
from lobby.saved_rules import Choice


@dataclass(frozen=True)
class Setting:
    """A switch's field, or one tick of a list, as a page shows it."""

    id: str
    field: forms.BoundField | BoundWidget
    is_hidden: bool
    """It has no effect at present. It stays in the page, since another answer may give it one."""
    ticks: tuple["Setting", ...] = ()


class SwitchesForm(forms.Form):
    """The base of a form with a field for each switch of the chosen preset or saved set.

    The hidden field `shown` holds the choice and the rules that the page was filled in from.
    """

    def add_switches(
        self, game: AnyGame, player: Player | None = None, start: Choice | None = None
    ) -> None:
        self.game = game
        self.choices = {choice.key: choice for choice in saved_rules.choices(player, game)}
        start = self._read_choice() if self.is_bound else start or next(iter(self.choices.values()))
        self.base = start.rules
        key = start.key if start.key in self.choices else presets.nearest(self.base)
        if self.is_bound:
            self._complete_data(start.key, key)
        self.initial.update(self.base.to_json(), preset=key)
        self.shown = f"{key} {presets.encode(self.base)}"
        self.fields["preset"] = forms.ChoiceField(
            label=gettext("Start from"),
            choices=[(choice.key, choice.label) for choice in self.choices.values()],
            widget=forms.RadioSelect,
        )
        self.asked = {each.switch: each for each in game.questionnaire.questions(self.base)}
        for name, switch in _switches(self.base).items():
            self.fields[name] = switch_field(switch, self.asked.get(name))

    @cached_property
    def _last_shown(self) -> Choice | None:
        key, _, code = str(self.data.get("shown", "")).partition(" ")
        with suppress(BadInput):
            return Choice("", saved_rules.decode(self.game, code), key=key)
        return None

    def _read_choice(self) -> Choice:
        shown, key = self._last_shown, self.data.get("preset")
        if shown and key in (None, "", shown.key):
            return shown
        return self.choices.get(key or "") or next(iter(self.choices.values()))

    def _complete_data(self, sent_key: str, key: str) -> None:
        """Give each switch that the sender did not answer the value of the chosen rules."""
        data = QueryDict(mutable=True)
        data.update(self.data)
        if data.get("preset") in (None, "", sent_key):
            data["preset"] = key
        for name, switch in _switches(self.base).items():
            answer = self._answer(name, switch, sent_key)
            value = self.base.to_json()[name] if answer is None else answer
            data.setlist(name, value if switch.is_list else [str(value)])
        self.data = data

    def _answer(self, name: str, switch: Switch, key: str) -> Any:
        shown, field = self._last_shown, switch_field(switch)
        sent = field.widget.value_from_datadict(self.data, {}, name)
        if not shown:
            # Before there was `shown`, a form had only the first book's switches, and one that
            # presets differ on was left blank to follow the preset.
            if name in self.base.set_by_presets():
                return sent if self.data.get(name) else None
            return sent if name in self.data or self.base.book == self.game.rules().book else None
        before = shown.rules.to_json()
        # A page that is sent before it has caught up with a new choice keeps only what was touched.
        is_kept = name in before and (key == shown.key or field.has_changed(before[name], sent))
        return sent if is_kept else None

    def clean(self) -> dict[str, Any] | None:
        if not self.switch_errors and (objection := self.objection()):
            raise forms.ValidationError(templates.translate(objection), code="conflict")
        return super().clean()

    def rules(self) -> Switches:
        """Return the rules that the answers amount to, leaving out any that are not valid."""
        given = getattr(self, "cleaned_data", {})
        values = self.base.to_json() | {n: given[n] for n in _switches(self.base) if n in given}
        rules = self.base.from_json(values)
        if not rules.objection():
            return rules
        # A preset's own default is never the cause of a refusal, even once the rules have come
        # closer to another preset, under which it would count as a change.
        untouched = self.game.questionnaire.without_effect(rules) & values.keys()
        untouched -= self._changed(values)
        usual = presets.plain(type(rules), presets.nearest(rules)).to_json()
        return self.base.from_json(values | {name: usual[name] for name in untouched})

    def _changed(self, values: Json) -> set[str]:
        """Return the switches, and the ticks of lists, that differ from the chosen preset's."""
        usual = presets.plain(type(self.base), presets.nearest(self.base)).to_json()
        changed = {name for name in values if values[name] != usual[name]}
        lists = (name for name in list(changed) if isinstance(usual[name], list))
        return changed | {f"{n}.{item}" for n in lists for item in {*values[n]} ^ {*usual[n]}}

    def objection(self) -> Text | None:
        try:
            return self.rules().objection()
        except Conflict as conflict:
            return conflict.text

    def rules_name(self) -> str:
        """Return the name of the chosen saved set, unless its rules were changed."""
        chosen = self.choices[self.cleaned_data["preset"]]
        return chosen.saved_name if chosen.rules == self.rules() else ""

    # The rest is for the templates.

    @property
    def switch_errors(self) -> list[forms.BoundField]:
        return [self[name] for name in _switches(self.base) if name in self.errors]

    @property
    def example(self) -> list[Text]:
        is_sound = not (self.switch_errors or self.objection())
        return list(self.game.questionnaire.example(self.rules())) if is_sound else []

    @cached_property
    def settings_by_name(self) -> dict[str, Setting]:
        hidden = self._hidden()
        return {name: _setting(self[name], s, hidden) for name, s in _switches(self.base).items()}

    @property
    def questions(self) -> list[Setting]:
        return [self.settings_by_name[name] for name in self.asked]

    @property
    def folded(self) -> list[Setting]:
        return [each for name, each in self.settings_by_name.items() if name not in self.asked]

    @property
    def is_unfolded(self) -> bool:
        """Return whether the cause of a refusal may be among the folded switches."""
        return bool(self.switch_errors) or self.has_error(NON_FIELD_ERRORS, "conflict")

    def _hidden(self) -> set[str]:
        errors = set(self.errors)
        try:
            rules = self.rules()
        except Conflict:
            return set()
        # A switch that was changed may be the cause of an objection, so it must stay in reach.
        suspects = self._changed(rules.to_json()) if rules.objection() else set()
        return self.game.questionnaire.without_effect(rules) - suspects - errors


class RulesForm(SwitchesForm):
    """The switches alone, as in the sheet where a host edits the rules of an open room."""

    def __init__(
        self,
        game: AnyGame,
        rules: Json,
        data: QueryDict | None = None,
        *,
        player: Player | None = None,
        name: str = "",
    ) -> None:
        """With a name, the form starts from the player's saved set, if it has these rules."""
        super().__init__(data, label_suffix="")
        start = saved_rules.matching(player, game, game.rules.from_json(rules), name)
        self.add_switches(game, player, start)


def _switches(rules: Switches) -> dict[str, Switch]:
    return rules.declared(rules.book)


def _setting(field: forms.BoundField, switch: Switch, hidden: set[str]) -> Setting:
    ticks = tuple(
        Setting(f"{field.name}-{value}", tick, f"{field.name}.{value}" in hidden)
        for tick in (field.subwidgets if switch.is_list else ())
        for value in [tick.data["value"]]
    )
    return Setting(field.name, field, field.name in hidden, ticks)
