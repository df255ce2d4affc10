"""The entry point for an ASGI server that is run directly, as `daphne cardhall.asgi:application`.

Importing this module only loads Django. `cardhall serve` does not use it, and calls `start_up`
before it listens.
"""

import asyncio
import os
import sys
import traceback
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardhall.settings")
django.setup(set_prefix=False)

# These imports need the apps that the line above loads.
from django.core.management.base import CommandError  # noqa: E402

from cardhall.startup import StartupError, start_up  # noqa: E402


class LazyApplication:
    """An ASGI application that starts the hall up once, while its first connections wait."""

    def __init__(self) -> None:
        self._started: asyncio.Task[Any] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if self._started is None:
            self._started = asyncio.create_task(asyncio.to_thread(_start_up_or_exit))
        # The shield keeps a visitor who gives up from cancelling the start-up for everyone.
        hall = await asyncio.shield(self._started)
        await hall(scope, receive, send)


def _start_up_or_exit() -> Any:
    try:
        return start_up()
    except StartupError as error:
        message = str(error)
    except CommandError as error:
        message = f"cardhall: {error}"
    except Exception:
        message = traceback.format_exc()
    print(message, file=sys.stderr, flush=True)
    # An ASGI server may catch even SystemExit, and would then run on with no hall behind it.
    os._exit(1)


application = LazyApplication()
