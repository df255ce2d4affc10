import ipaddress
import os
import socket
import sys
from argparse import ArgumentParser, ArgumentTypeError
from threading import Event, Thread
from typing import Any

import ifaddr
import segno
from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection

from cardhall import addresses
from cardhall.lan import ranked_addresses
from cardhall.startup import StartupError, start_up
from games.management.base import HallCommand, whole_number
from lobby import cleanup

LOOPBACK = "127.0.0.1"
_port = whole_number(0, 65535)


def default_port() -> int:
    try:
        return _port(os.environ.get("PORT", "").strip() or "8000")
    except ArgumentTypeError as error:
        raise CommandError(f"PORT: {error}") from error


def lan_addresses() -> list[str]:
    return ranked_addresses(ifaddr.get_adapters())


def listening_address(text: str) -> str:
    """Return the IP address for `--host`, or for a name its IPv4 address if it has one."""
    try:
        host = addresses.parse(text)
        if host.port is not None:
            raise ArgumentTypeError("give the port with --port")
        name = "0.0.0.0" if host.host == "*" else host.host.strip("[]")
        found = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)
    except (ValueError, OSError):
        raise ArgumentTypeError(f"{text!r} is no address; write one such as 0.0.0.0") from None
    return str(min(found, key=lambda entry: entry[0] != socket.AF_INET)[4][0])


class Command(HallCommand):
    help = "Bring the database up to date, then serve the hall."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=_port, metavar="N", help="default: $PORT, or else 8000")
        parser.add_argument(
            "--host",
            type=listening_address,
            metavar="ADDRESS",
            help="the address or name to listen on, such as 0.0.0.0 or :: in a container",
        )
        parser.add_argument("--lan", action="store_true", help="let the local network in")

    def handle(self, *args: Any, port: int | None, lan: bool, **options: Any) -> None:
        port = default_port() if port is None else port
        host = str(options.get("host") or ("0.0.0.0" if lan else LOOPBACK))
        try:
            application = start_up()
        except StartupError as error:
            sys.exit(str(error))
        # Twisted is slow to import, so a hall that cannot start says so first.
        from cardhall.server import HallServer

        if connection.vendor == "sqlite":
            # An open connection lets `restore` tell that even an idle hall is serving.
            connection.ensure_connection()

        listening = ipaddress.ip_address(host)
        shared = _shared_addresses(listening) if lan else []
        if lan:
            name = socket.gethostname().lower()
            settings.ALLOWED_HOSTS += [*shared, name, f"{name}.local"]

        own_address = LOOPBACK if listening.is_unspecified else addresses.parse(host).host
        settings.ALLOWED_HOSTS += [own_address]

        def ready(bound: int) -> None:
            self.stdout.write(f"Cardhall is open at http://{own_address}:{bound}/")
            if shared:
                self.print_lan_urls([f"http://{address}:{bound}" for address in shared])
            elif lan and listening.is_loopback:
                self.stderr.write("Only this computer can reach it. Leave out --host.")
            elif lan:
                self.stderr.write("This machine has no network address to share.")
            elif listening.is_loopback and not (settings.PROXIES or settings.PUBLIC_URL):
                self.stdout.write("Only this computer can reach it. Add --lan to let phones in.")
            self.stdout.flush()

        stopped = Event()
        Thread(target=cleanup.tidy_hourly, args=(settings.IDLE_DAYS, stopped), daemon=True).start()
        server = HallServer(application, host, port, ready)
        server.run()
        stopped.set()
        if server.failure:
            raise CommandError(
                f"{server.failure} Choose another port with --port, or another --host."
            )

    def print_lan_urls(self, urls: list[str]) -> None:
        if not settings.PUBLIC_URL:
            # Links made in a browser on this machine must name an address that others can reach.
            settings.PUBLIC_URL, settings.PUBLIC_URL_IS_GUESSED = urls[0], True
        self.stdout.write(f"On this network: {urls[0]}/")
        if others := "  ".join(f"{url}/" for url in urls[1:]):
            self.stdout.write(f"If a phone cannot open that, try: {others}")
        has_half_blocks = "utf" in (sys.stdout.encoding or "").lower()
        segno.make_qr(f"{settings.PUBLIC_URL}/").terminal(sys.stdout, compact=has_half_blocks)


def _shared_addresses(listening: ipaddress.IPv4Address | ipaddress.IPv6Address) -> list[str]:
    if listening.is_unspecified:
        return lan_addresses()
    return [] if listening.is_loopback else [addresses.parse(str(listening)).host]
