"""The forms of the admin's pages for players, groups and the ledger."""

import re
import uuid
from itertools import count
from typing import Any

from django import forms
from django.contrib.auth.forms import SetPasswordMixin
from django.contrib.auth.models import Group, Permission
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.forms import UsernameField
from accounts.game_labels import game_name
from accounts.models import NICKNAME_LENGTH, Entry, Player, Total
from accounts.names import NameField

_ACTIONS = {"add": _("Add"), "change": _("Change"), "delete": _("Delete"), "view": _("View")}
_SHOWN_MODELS = (
    *("player", "entry", "group", "room", "seat", "hand", "move"),
    *("accessattempt", "accessfailurelog", "accesslog"),
)


class PlayerForm(forms.ModelForm[Player]):
    nickname = NameField(label=_("Nickname"), max_length=NICKNAME_LENGTH)

    class Meta:
        widgets = {"groups": forms.CheckboxSelectMultiple}
        help_texts = {
            "is_active": _(
                "Untick this to bar the player. They lose their seats to bots, and are told."
                " A barred guest can clear their cookies and come back as a new guest: to keep"
                " strangers out, set a passphrase with CARDHALL_PASSPHRASE."
            )
        }


class SetPasswordForm(SetPasswordMixin, forms.Form):  # type: ignore[type-arg]
    """Sets a password, and gives a guest the user name that they then need to sign in."""

    username = UsernameField(required=False, help_text=_("They will sign in with this name."))
    password1, password2 = SetPasswordMixin.create_password_fields()

    def __init__(self, user: Player, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        self.initial["username"] = user.username or _unused_username(user.nickname)
        self.fields["username"].disabled = not user.is_guest

    def clean_username(self) -> str:
        username = self.cleaned_data["username"] or self.initial["username"]
        if Player.objects.filter(username=username).exclude(pk=self.user.pk).exists():
            raise forms.ValidationError(_("That user name is taken."))
        return str(username)

    def clean(self) -> dict[str, Any]:
        self.validate_passwords()
        self.validate_password_for_user(self.user)
        # Django's view reads this key, because its own form can also remove a password.
        return self.cleaned_data | {"set_usable_password": True}

    def save(self) -> Player:
        self.user.username = self.cleaned_data["username"]
        self.set_password_and_save(self.user)
        return self.user


def _unused_username(nickname: str) -> str:
    stem = (
        re.sub(r"[^\w.@+-]", "", Player.normalize_username(nickname))[:NICKNAME_LENGTH] or "player"
    )
    names = (f"{stem}{number if number > 1 else ''}" for number in count(1))
    return next(name for name in names if not Player.objects.filter(username=name).exists())


class PermissionsField(forms.ModelMultipleChoiceField[Permission]):
    def label_from_instance(self, permission: Permission) -> str:
        """Build a translated label, because Django stores each permission's name in English."""
        action = _ACTIONS[permission.codename.partition("_")[0]]
        return f"{capfirst(permission.content_type.name)}: {action}"


class GroupForm(forms.ModelForm[Group]):
    permissions = PermissionsField(
        Permission.objects.filter(content_type__model__in=_SHOWN_MODELS),
        label=_("Permissions"),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )


def games_in_ledger() -> list[tuple[str, str]]:
    game_ids = Total.objects.order_by("game").values_list("game", flat=True).distinct()
    return [(game_id, game_name(game_id)) for game_id in game_ids]


class CorrectionForm(forms.ModelForm[Entry]):
    game = forms.ChoiceField(label=_("Game"), choices=games_in_ledger)
    amount = forms.IntegerField(
        label=_("Amount"),
        min_value=-(10**9),
        max_value=10**9,
        help_text=_(
            "This changes the total on the player's profile. It does not change the leaderboard,"
            " which counts refereed hands alone, or the score at any table."
        ),
    )
    reason = forms.CharField(
        label=_("Reason"), max_length=200, help_text=_("The player sees this in their ledger.")
    )
    # The token is made when the form is shown, so that a double submission adds one row.
    token = forms.UUIDField(initial=uuid.uuid4, widget=forms.HiddenInput, label="")

    def clean(self) -> dict[str, Any] | None:
        self.instance.key = f"correction/{self.cleaned_data.get('token')}"
        if Entry.objects.filter(key=self.instance.key).exists():
            raise forms.ValidationError(gettext("This correction has been added already."))
        return super().clean()
