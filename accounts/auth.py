"""Signing in as a new guest or through a device link, and noticing that a sign-in has ended."""

import hashlib
import secrets
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from datetime import timedelta

from django.conf import settings
from django.contrib.auth import login
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.models import DeviceLink, Player

LINK_LIFETIME_MINUTES = 10


class PlayerRequest(HttpRequest):
    """A request that has passed `login_required`."""

    user: Player


def sign_in(request: HttpRequest, player: Player) -> None:
    login(request, player, backend="django.contrib.auth.backends.ModelBackend")


def address_hash(request: HttpRequest) -> str:
    return salted_hmac("guest address", request.META.get("REMOTE_ADDR", "")).hexdigest()[:32]


def get_or_create_player(
    request: HttpRequest, nickname: str, avatar: str = "", admit: Callable[[], None] | None = None
) -> Player:
    """Return the request's player, with any new nickname or avatar saved, or else a new guest.

    `admit` replaces the limit on new guests from one address. It raises to refuse the guest.
    """
    if isinstance(player := request.user, Player):
        changes = {}
        if nickname and nickname != player.nickname:
            changes["nickname"] = nickname
        if avatar and avatar != player.avatar:
            changes["chosen_avatar"] = avatar
        if changes:
            _update(player, changes)
        return player
    address = "" if admit else address_hash(request)
    with transaction.atomic():
        if admit:
            admit()
        else:
            _check_address_limit(address)
        guest = Player.objects.create_guest(nickname, chosen_avatar=avatar, joined_from=address)
    sign_in(request, guest)
    return guest


def _check_address_limit(address: str) -> None:
    hour_ago = timezone.now() - timedelta(hours=1)
    recent = Player.objects.filter(joined_from=address, joined_at__gt=hour_ago)
    if recent.count() >= settings.GUESTS_PER_HOUR:
        raise ValidationError(
            _("Too many new players have come from this address. Try again later, or sign in."),
            code="throttled",
        )


@transaction.atomic
def _update(player: Player, changes: Mapping[str, str]) -> None:
    if not Player.objects.lock_if_usable(player.pk):
        raise ValidationError(_("This account is deleted or barred."), code="gone")
    for name, value in changes.items():
        setattr(player, name, value)
    player.save(update_fields=changes)


@dataclass(frozen=True)
class SignIn:
    """The session and credentials with which a socket was opened. The socket may outlive them."""

    session_key: str
    player_id: int
    password: str = field(repr=False)


def ended_sign_ins(sign_ins: Collection[SignIn]) -> set[SignIn]:
    """Return the sign-ins that are no longer valid.

    A sign-in ends when its session is signed out or expires, or when its player is barred or gets a
    new password.
    """
    sessions = Session.objects.filter(pk__in=[entry.session_key for entry in sign_ins])
    keys = set(sessions.filter(expire_date__gt=timezone.now()).values_list("pk", flat=True))
    players = Player.objects.filter(pk__in=[entry.player_id for entry in sign_ins], is_active=True)
    passwords = dict(players.values_list("pk", "password"))
    return {
        entry
        for entry in sign_ins
        if entry.session_key not in keys or passwords.get(entry.player_id) != entry.password
    }


def attempted_username(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """Return the normalised user name, so that django-axes counts all its spellings together."""
    return Player.normalize_username((credentials or request.POST).get("username") or "")


def issue_link(player: Player) -> str:
    """Return a new device link's token, and cancel the player's earlier link."""
    token = secrets.token_urlsafe(24)
    expires_at = timezone.now() + timedelta(minutes=LINK_LIFETIME_MINUTES)
    DeviceLink.objects.update_or_create(
        player=player, defaults={"digest": _digest(token), "expires_at": expires_at}
    )
    return token


def link_owner(token: str) -> Player | None:
    link = _valid_links(token).select_related("player").first()
    return link.player if link else None


def use_link(token: str) -> Player | None:
    """Use the link up and return its owner.

    Of several concurrent callers, only one gets the owner.
    """
    player = link_owner(token)
    deleted, _by_model = _valid_links(token).delete()
    return player if deleted else None


def _valid_links(token: str) -> QuerySet[DeviceLink]:
    return DeviceLink.objects.filter(
        digest=_digest(token), expires_at__gt=timezone.now(), player__is_active=True
    )


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
