"""Becoming a player: as a new guest, or through a link from another device."""

import hashlib
import secrets
from collections.abc import Collection, Mapping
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

LINK_MINUTES = 10


class PlayerRequest(HttpRequest):
    """A request that has passed `login_required`."""

    user: Player


def sign_in(request: HttpRequest, player: Player) -> None:
    login(request, player, backend="django.contrib.auth.backends.ModelBackend")


def address_hash(request: HttpRequest) -> str:
    return salted_hmac("guest address", request.META.get("REMOTE_ADDR", "")).hexdigest()[:32]


def player_named(request: HttpRequest, nickname: str) -> Player:
    """The request's player, renamed if they typed another name, or else a new guest."""
    if isinstance(player := request.user, Player):
        if nickname and nickname != player.nickname:
            _rename(player, nickname)
        return player
    address = address_hash(request)
    hour_ago = timezone.now() - timedelta(hours=1)
    with transaction.atomic():
        recent = Player.objects.filter(joined_from=address, joined_at__gt=hour_ago)
        if recent.count() >= settings.GUESTS_PER_HOUR:
            raise ValidationError(
                _("Too many new players have come from this address. Try again later, or sign in."),
                code="throttled",
            )
        guest = Player.objects.create_guest(nickname, joined_from=address)
    sign_in(request, guest)
    return guest


@transaction.atomic
def _rename(player: Player, nickname: str) -> None:
    if not Player.objects.lock_if_usable(player.pk):
        raise ValidationError(_("This account is deleted or barred."), code="gone")
    player.nickname = nickname
    player.save(update_fields=["nickname"])


@dataclass(frozen=True)
class SignIn:
    """What a socket was opened with, which it may outlive."""

    session_key: str
    player_id: int
    password: str = field(repr=False)


def ended(sign_ins: Collection[SignIn]) -> set[SignIn]:
    """Those that have signed out or expired, or whose player is barred or has a new password."""
    sessions = Session.objects.filter(pk__in=[one.session_key for one in sign_ins])
    keys = set(sessions.filter(expire_date__gt=timezone.now()).values_list("pk", flat=True))
    players = Player.objects.filter(pk__in=[one.player_id for one in sign_ins], is_active=True)
    passwords = dict(players.values_list("pk", "password"))
    return {
        one
        for one in sign_ins
        if one.session_key not in keys or passwords.get(one.player_id) != one.password
    }


def attempted_username(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """What failed sign-ins are counted under, so that each spelling does not get its own tries."""
    return Player.normalize_username((credentials or request.POST).get("username") or "")


def issue_link(player: Player) -> str:
    """A new token, which cancels the player's earlier one."""
    token = secrets.token_urlsafe(24)
    expires_at = timezone.now() + timedelta(minutes=LINK_MINUTES)
    DeviceLink.objects.update_or_create(
        player=player, defaults={"digest": _digest(token), "expires_at": expires_at}
    )
    return token


def link_owner(token: str) -> Player | None:
    link = _live_links(token).select_related("player").first()
    return link.player if link else None


def use_link(token: str) -> Player | None:
    """The link's owner, for the one caller whose delete removes it."""
    player = link_owner(token)
    deleted, _by_model = _live_links(token).delete()
    return player if deleted else None


def _live_links(token: str) -> QuerySet[DeviceLink]:
    return DeviceLink.objects.filter(
        digest=_digest(token), expires_at__gt=timezone.now(), player__is_active=True
    )


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
