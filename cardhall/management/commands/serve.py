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

from games.management.base import HallCommand, whole_number
from lobby import tidying
from lobby.management.database import migrate

LOOPBACK = "127.0.0.1"
_port = whole_number(0, 65535)


def default_port() -> int:
    try:
        return _port(os.environ.get("PORT", "").strip() or "8000")
    except ArgumentTypeError as error:
        raise CommandError(f"PORT: {error}") from error


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, a home network's likeliest first."""
    found = [
        ipaddress.IPv4Address(address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    # 172.16.0.0/12 is mostly containers' bridges.
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


class Command(HallCommand):
    help = "Bring the database up to date, then serve the hall."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=_port, metavar="N", help="default: $PORT, or else 8000")
        parser.add_argument(
            "--host",
            type=ipaddress.IPv4Address,
            metavar="ADDRESS",
            help="the IPv4 address to listen on, such as 0.0.0.0 in a container",
        )
        parser.add_argument("--lan", action="store_true", help="let the local network in")

    def handle(self, *args: Any, port: int | None, lan: bool, **options: Any) -> None:
        port = default_port() if port is None else port
        host = str(options.get("host") or ("0.0.0.0" if lan else LOOPBACK))
        migrate()
        # Loaded only now: twisted is slow to import, and the application collects static files.
        from cardhall.server import HallServer  # isort: skip
        from cardhall.asgi import application

        if connection.vendor == "sqlite":
            # Held from here on, which is how `restore` tells that even an idle hall is serving.
            connection.ensure_connection()

        addresses = lan_addresses() if lan else []
        if lan:
            name = socket.gethostname().lower()
            settings.ALLOWED_HOSTS += [*addresses, name, f"{name}.local"]

        own_address = LOOPBACK if host == "0.0.0.0" else host
        settings.ALLOWED_HOSTS += [own_address]

        def ready(bound: int) -> None:
            self.stdout.write(f"Cardhall is open at http://{own_address}:{bound}/")
            if addresses:
                self.invite([f"http://{address}:{bound}" for address in addresses])
            elif lan:
                self.stderr.write("This machine has no network address to share.")
            elif host == LOOPBACK and not settings.PROXIES:
                self.stdout.write("Only this computer can reach it. Add --lan to let phones in.")
            self.stdout.flush()

        stopped = Event()
        Thread(target=tidying.keep_tidy, args=(settings.IDLE_DAYS, stopped), daemon=True).start()
        server = HallServer(application, host, port, ready)
        server.run()
        stopped.set()
        if server.failure:
            raise CommandError(f"{server.failure} Choose another port with --port.")

    def invite(self, urls: list[str]) -> None:
        # Links made in a browser on this machine must name an address that others can reach.
        settings.PUBLIC_URL = settings.PUBLIC_URL or urls[0]
        self.stdout.write("On this network: " + "  ".join(f"{url}/" for url in urls))
        code = segno.make_qr(f"{settings.PUBLIC_URL}/")
        try:
            code.terminal(sys.stdout, compact=True)
        except UnicodeEncodeError:
            code.terminal(sys.stdout)
