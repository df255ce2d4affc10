"""daphne's server, on IPv4 and IPv6, with its checks spread out and a prompt stop."""

import asyncio
import ipaddress
import math
import os
import socket
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

from daphne.server import Server  # isort: skip (it must install its reactor first)
from daphne.endpoints import build_endpoint_description_strings
from twisted.internet import reactor
from twisted.internet.defer import Deferred

from cardhall.gc_tuning import Timetable
from cardhall.protocols import HallProtocol, HallRequest

ROUND = 2
"""Seconds in which each socket is checked for silence, in so many turns."""
TURNS = 40
TIME_TO_STOP = 1.5


class HallServer(Server):  # type: ignore[misc]
    def __init__(
        self, application: Any, host: str, port: int, ready: Callable[[int], None]
    ) -> None:
        """`host` is an IPv4 or IPv6 address. `::` serves both families."""
        endpoints = build_endpoint_description_strings(host, port)
        super().__init__(application, endpoints, ping_interval=math.inf, ping_timeout=0)
        # Twisted's timers would otherwise stop for as long as the system clock is set back.
        reactor.seconds = time.monotonic  # type: ignore[method-assign, misc]
        self.ready = ready
        self.failure = ""
        self.timetable = Timetable()

    def listen_success(self, port: Any) -> None:
        self.ws_factory.protocol = HallProtocol
        _limit_bodies(self.http_factory)
        super().listen_success(port)
        if _leaves_out_ipv4(port.socket):
            reactor.listenTCP(port.getHost().port, port.factory)
        self.timetable.take_over()
        self.ready(port.getHost().port)

    def timeout_checker(self) -> None:
        """A few sockets at a time. daphne pings all at once, which holds up every table."""
        loop, protocols = asyncio.get_running_loop(), list(self.connections)
        for turn in range(min(TURNS, len(protocols))):
            loop.call_later(ROUND * turn / TURNS, self._check, protocols[turn::TURNS])
        loop.call_later(ROUND, self.timeout_checker)
        self.timetable.collect_if_due(len(protocols))

    def _check(self, protocols: Sequence[Any]) -> None:
        for protocol in protocols:
            if protocol in self.connections:
                protocol.check_timeouts()
        self.timetable.collect_young()

    def kill_all_applications(self) -> Any:
        # All that was shown is stored, so nothing is lost by not waiting for a stuck database.
        deadline = threading.Timer(TIME_TO_STOP, os._exit, [0])
        deadline.daemon = True
        deadline.start()
        running = [details.get("application_instance") for details in self.connections.values()]
        cancelled = [task for task in running if task and task.cancel()]
        # daphne waits only for the first, and the others then hang on a loop that has stopped.
        return Deferred.fromFuture(asyncio.gather(*cancelled, return_exceptions=True))

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, HallProtocol):
            # So that a seat's grace runs from its last sign of life, not from the time-out.
            scope["heard_at"] = lambda: time.time() - protocol.silent_for()
        for end in ("client", "server"):
            scope[end][0] = _unmapped(scope[end][0])
        return super().create_application(protocol, scope)


def _limit_bodies(factory: Any) -> None:
    """daphne has no setting for the class of its requests."""
    build = factory.buildProtocol

    def build_with_limit(address: Any) -> Any:
        channel = build(address)
        channel.requestFactory = HallRequest
        return channel

    factory.buildProtocol = build_with_limit


def _leaves_out_ipv4(listener: socket.socket) -> bool:
    """On Windows and the BSDs, a socket that listens on `::` takes IPv6 alone."""
    return listener.getsockname()[0] == "::" and bool(
        listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)
    )


def _unmapped(address: str) -> str:
    """A socket on `::` calls an IPv4 visitor `::ffff:10.0.0.7`, which is in no IPv4 network."""
    return str(getattr(ipaddress.ip_address(address), "ipv4_mapped", None) or address)
