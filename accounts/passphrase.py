"""The shared passphrase of a hall that is closed to strangers, and the limit on guessing."""

import unicodedata
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.auth import address_hash
from accounts.models import Knock

MOST_MISSES = 20
MAX_TYPED = 2000
REMEMBERED = timedelta(minutes=15)
_SESSION_KEY = "passphrase"


class TooManyMisses(Exception):
    """From one address, lately."""


def is_let_in(request: HttpRequest) -> bool:
    """A player is no stranger, however they became one."""
    if not settings.PASSPHRASE or request.user.is_authenticated:
        return True
    return _is_passphrase(request.session.get(_SESSION_KEY, ""))


def give_passphrase(request: HttpRequest, typed: str) -> bool:
    """If it is right, this browser is let in until the passphrase changes."""
    digest = _digest(typed)
    if is_right := guess(request, lambda: _is_passphrase(digest)):
        request.session[_SESSION_KEY] = digest
    return is_right


def guess(request: HttpRequest, is_right: Callable[[], bool]) -> bool:
    """Counted before it is judged, so that guesses sent all at once get no more tries."""
    Knock.objects.filter(made_at__lt=timezone.now() - REMEMBERED).delete()
    knock = Knock.objects.create(address=address_hash(request))
    if Knock.objects.filter(address=knock.address).count() > MOST_MISSES:
        knock.delete()
        raise TooManyMisses
    if outcome := is_right():
        knock.delete()
    return outcome


def _is_passphrase(digest: str) -> bool:
    return constant_time_compare(digest, _digest(settings.PASSPHRASE))


def _digest(phrase: str) -> str:
    """It is told aloud and typed on phones, so case, width and spaces do not count."""
    plain = "".join(unicodedata.normalize("NFKC", phrase).casefold().split())
    return salted_hmac("passphrase", plain, algorithm="sha256").hexdigest()
