import random
from collections.abc import Callable, Collection
from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm, SetPasswordForm
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.auth import get_or_create_player
from accounts.avatars import Avatar
from accounts.models import NICKNAME_LENGTH, USERNAME_LENGTH, Player
from accounts.names import NameField
from accounts.nicknames import suggest_nickname


class NicknameForm(forms.Form):
    """The base of every form that a new visitor may submit, since a nickname makes them a guest."""

    nickname = NameField(
        label=_("Your nickname"),
        max_length=NICKNAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "nickname"}),
        error_messages={
            "required": _("Type a nickname first."),
            "max_length": _("A nickname is at most %(limit_value)d characters."),
        },
    )
    # A page that offers the choice draws this field with accounts/avatar_picker.html.
    avatar = forms.ChoiceField(
        choices=Avatar.choices,
        required=False,
        widget=forms.HiddenInput,
        error_messages={"invalid_choice": _("Choose one of the avatars shown.")},
    )

    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        kwargs.setdefault("data", request.POST if request.method == "POST" else None)
        super().__init__(label_suffix="", **kwargs)
        self.request = request
        self.suggestions: dict[str, str] = {}
        """For a newcomer, this holds a suggested nickname for each avatar."""
        if isinstance(request.user, Player):
            self.fields["nickname"].required = False
            self.initial.update(nickname=request.user.nickname, avatar=request.user.avatar)
        else:
            self.suggestions = {avatar.value: suggest_nickname(avatar) for avatar in Avatar}
            self.suggest()

    def suggest(self, taken: Collection[str] = ()) -> None:
        """Fill in a newcomer's nickname and avatar, avoiding the taken avatars if any is left."""
        if self.suggestions:
            avatar = random.choice(
                [key for key in Avatar.values if key not in taken] or Avatar.values
            )
            self.initial.update(nickname=self.suggestions[avatar], avatar=avatar)

    @property
    def shown_avatar(self) -> str:
        sent = self["avatar"].value()
        return str(sent if sent in Avatar.values else self.initial["avatar"])

    def player(self, admit: Callable[[], None] | None = None) -> Player | None:
        """Return the sender, signed in as a new guest if need be, or None if there are errors.

        `admit` has the meaning that it has in `get_or_create_player`.
        """
        if not self.is_valid():
            return None
        nickname, avatar = self.cleaned_data["nickname"], self.cleaned_data["avatar"]
        try:
            return get_or_create_player(self.request, nickname, avatar, admit)
        except ValidationError as error:
            self.add_error(None, error)
            return None


class RenameForm(NicknameForm):
    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(request, **kwargs)
        self.fields["nickname"].required = True


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("The user name or password is wrong."),
    }


class UsernameField(NameField):
    default_validators = [
        *NameField.default_validators,
        RegexValidator(r"^[\w.@+-]+\Z", _("Use letters, digits and . @ + - _ without spaces.")),
    ]

    def __init__(self, **kwargs: Any) -> None:
        widget = forms.TextInput({"autocomplete": "username", "autocapitalize": "none"})
        too_long = _("A user name is at most %(limit_value)d characters.")
        super().__init__(
            label=_("User name"),
            max_length=USERNAME_LENGTH,
            widget=widget,
            error_messages={"max_length": too_long},
            **kwargs,
        )

    def to_python(self, value: Any) -> str:
        return Player.normalize_username(super().to_python(value))


class RegistrationForm(SetPasswordForm):  # type: ignore[type-arg]
    """Gives a guest a user name and password, and keeps the same player row."""

    username = UsernameField()
    field_order = ["username"]

    def register(self) -> bool:
        """Save and return True, unless the form has errors or the user name is taken."""
        if not self.is_valid():
            return False
        self.user.username = self.cleaned_data["username"]
        try:
            with transaction.atomic():
                self.save()
        except IntegrityError:
            self.user.refresh_from_db()
            self.add_error("username", _("That user name is taken."))
        return not self.errors


class DeleteAccountForm(forms.Form):
    password = forms.CharField(
        label=_("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )
    sure = forms.BooleanField(label=_("I understand that this cannot be undone."))

    def __init__(self, player: Player, data: Any) -> None:
        super().__init__(data, label_suffix="")
        self.player = player
        if not player.has_usable_password():
            del self.fields["password"]

    def clean_password(self) -> None:
        if not self.player.check_password(self.cleaned_data["password"]):
            raise ValidationError(_("That is not your password."))
