"""Checking the hall's shared passphrase, with a rate limit on wrong guesses."""

import unicodedata
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.auth import address_hash
from accounts.models import Knock

MAX_FAILED_ATTEMPTS = 20
MAX_PASSPHRASE_LENGTH = 2000
ATTEMPT_WINDOW = timedelta(minutes=15)
_SESSION_KEY = "passphrase"


class TooManyAttempts(Exception):
    """This address has made too many wrong guesses recently."""


def is_admitted(request: HttpRequest) -> bool:
    """Tell whether the visitor may enter. A signed-in player never needs the passphrase."""
    if not settings.PASSPHRASE or request.user.is_authenticated:
        return True
    return _is_passphrase(request.session.get(_SESSION_KEY, ""))


def admit(request: HttpRequest) -> None:
    """Admit a visitor who came by an invitation, as if they had typed the passphrase."""
    if not is_admitted(request):
        request.session[_SESSION_KEY] = _digest(settings.PASSPHRASE)


def submit_passphrase(request: HttpRequest, typed: str) -> bool:
    """Check the typed passphrase and, if it is right, admit this session until it is changed."""
    digest = _digest(typed)
    if is_right := rate_limited_attempt(request, lambda: _is_passphrase(digest)):
        request.session[_SESSION_KEY] = digest
    return is_right


def rate_limited_attempt(request: HttpRequest, is_right: Callable[[], bool]) -> bool:
    """Return `is_right()`, or raise TooManyAttempts if the address is over its limit.

    The attempt is recorded before it is judged, so that concurrent guesses get no extra tries.
    """
    Knock.objects.filter(made_at__lt=timezone.now() - ATTEMPT_WINDOW).delete()
    attempt = Knock.objects.create(address=address_hash(request))
    if Knock.objects.filter(address=attempt.address).count() > MAX_FAILED_ATTEMPTS:
        attempt.delete()
        raise TooManyAttempts
    if outcome := is_right():
        attempt.delete()
    return outcome


def _is_passphrase(digest: str) -> bool:
    return constant_time_compare(digest, _digest(settings.PASSPHRASE))


def _digest(phrase: str) -> str:
    """Hash a phrase without its case, width and spaces, which vary when it is told aloud."""
    plain = "".join(unicodedata.normalize("NFKC", phrase).casefold().split())
    return salted_hmac("passphrase", plain, algorithm="sha256").hexdigest()
