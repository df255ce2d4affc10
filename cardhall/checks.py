"""System checks for settings that cannot work. Each message is one line that says what to write."""

import tempfile
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core import checks

from cardhall import addresses, environment

TAG = "cardhall"


@checks.register(TAG)
def check_environment(**kwargs: Any) -> list[checks.CheckMessage]:
    return [checks.Error(message, id="cardhall.E005") for message in settings.ENVIRONMENT_ERRORS]


@checks.register(TAG)
def check_hosts(**kwargs: Any) -> list[checks.CheckMessage]:
    entries = addresses.split_list(environment.text("CARDHALL_HOSTS"))
    return _check_addresses("CARDHALL_HOSTS", entries, addresses.parse, "cardhall.E001")


@checks.register(TAG)
def check_url(**kwargs: Any) -> list[checks.CheckMessage]:
    url = environment.text("CARDHALL_URL")
    return _check_addresses(
        "CARDHALL_URL", [url] if url else [], addresses.parse_url, "cardhall.E002"
    )


@checks.register(TAG)
def check_time_zone(**kwargs: Any) -> list[checks.CheckMessage]:
    if environment.time_zone(settings.TZ_AS_WRITTEN):
        return []
    advice = "write the name of a time zone, such as Asia/Hong_Kong"
    return [checks.Error(f"TZ cannot be {settings.TZ_AS_WRITTEN!r}: {advice}", id="cardhall.E003")]


@checks.register(TAG)
def check_data_folder(**kwargs: Any) -> list[checks.CheckMessage]:
    try:
        with tempfile.TemporaryFile(dir=settings.DATA, buffering=0) as probe:
            probe.write(b"probe")
    except OSError as error:
        cause = f"cannot write to {settings.DATA} ({error.strerror})"
        advice = "mend that, or name another folder"
        return [checks.Error(f"CARDHALL_DATA: {cause}; {advice}", id="cardhall.E004")]
    return []


def _check_addresses(
    name: str, entries: list[str], read: Callable[[str], object], check_id: str
) -> list[checks.CheckMessage]:
    errors: list[checks.CheckMessage] = []
    for entry in entries:
        try:
            read(entry)
        except addresses.BadAddress as advice:
            errors.append(checks.Error(f"{name} cannot hold {entry!r}: {advice}", id=check_id))
    return errors
