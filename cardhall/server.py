"""daphne's server, extended with IPv6, staggered time-out checks and a prompt shutdown."""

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

from cardhall.gc_tuning import CollectionSchedule
from cardhall.protocols import HallProtocol, HallRequest, PushProtocol

CHECK_INTERVAL_SECONDS = 2
"""Every socket is checked for silence once in this time, in `CHECK_BATCHES` batches."""
CHECK_BATCHES = 40
SHUTDOWN_TIMEOUT_SECONDS = 1.5


class HallServer(Server):  # type: ignore[misc]
    def __init__(
        self,
        application: Any,
        host: str,
        port: int,
        ready: Callable[[int], None],
        protocol: type[HallProtocol] = PushProtocol,
    ) -> None:
        """Listen on `host`, which is an IPv4 or IPv6 address. `::` serves both families."""
        endpoints = build_endpoint_description_strings(host, port)
        super().__init__(application, endpoints, ping_interval=math.inf, ping_timeout=0)
        # Twisted's timers would otherwise stop for as long as the system clock is set back.
        reactor.seconds = time.monotonic  # type: ignore[method-assign, misc]
        self.ready, self.protocol = ready, protocol
        self.failure = ""
        self.gc_schedule = CollectionSchedule()

    def listen_success(self, port: Any) -> None:
        self.ws_factory.protocol = self.protocol
        _limit_bodies(self.http_factory)
        super().listen_success(port)
        if _is_ipv6_only(port.socket):
            reactor.listenTCP(port.getHost().port, port.factory)
        self.gc_schedule.disable_automatic_full_collections()
        self.ready(port.getHost().port)

    def timeout_checker(self) -> None:
        """Check the sockets in batches, because checking all at once would pause every table."""
        loop, protocols = asyncio.get_running_loop(), list(self.connections)
        for batch in range(min(CHECK_BATCHES, len(protocols))):
            loop.call_later(
                CHECK_INTERVAL_SECONDS * batch / CHECK_BATCHES,
                self._check,
                protocols[batch::CHECK_BATCHES],
            )
        loop.call_later(CHECK_INTERVAL_SECONDS, self.timeout_checker)
        self.gc_schedule.collect_if_due(len(protocols))

    def _check(self, protocols: Sequence[Any]) -> None:
        for protocol in protocols:
            if protocol in self.connections:
                protocol.check_timeouts()
        self.gc_schedule.collect_young()

    def kill_all_applications(self) -> Any:
        # Whatever players saw is committed, so not waiting for a stuck database loses nothing.
        deadline = threading.Timer(SHUTDOWN_TIMEOUT_SECONDS, os._exit, [0])
        deadline.daemon = True
        deadline.start()
        running = [details.get("application_instance") for details in self.connections.values()]
        cancelled = [task for task in running if task and task.cancel()]
        # daphne waits only for the first task, and the others then hang on a stopped loop.
        return Deferred.fromFuture(asyncio.gather(*cancelled, return_exceptions=True))

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, HallProtocol):
            # A seat's grace period runs from its last sign of life, not from the time-out.
            scope["heard_at"] = lambda: time.time() - protocol.silent_for()
        for end in ("client", "server"):
            scope[end][0] = _unmap_ipv4(scope[end][0])
        return super().create_application(protocol, scope)


def _limit_bodies(factory: Any) -> None:
    """Make the factory build `HallRequest`s, since daphne has no setting for the request class."""
    build = factory.buildProtocol

    def build_with_limit(address: Any) -> Any:
        channel = build(address)
        channel.requestFactory = HallRequest
        return channel

    factory.buildProtocol = build_with_limit


def _is_ipv6_only(listener: socket.socket) -> bool:
    """Tell whether a socket on `::` takes IPv6 alone, as it does on Windows and the BSDs."""
    return listener.getsockname()[0] == "::" and bool(
        listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)
    )


def _unmap_ipv4(address: str) -> str:
    """Turn `::ffff:10.0.0.7`, as a socket on `::` reports an IPv4 visitor, into `10.0.0.7`."""
    return str(getattr(ipaddress.ip_address(address), "ipv4_mapped", None) or address)
