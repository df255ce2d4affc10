"""daphne, tuned for phones: compressed sockets, and a quick ear for one that has gone silent."""

import asyncio
import ipaddress
import os
import socket
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

from daphne.server import Server  # isort: skip (it must install its reactor first)
from autobahn.websocket.compress import PerMessageDeflateOffer, PerMessageDeflateOfferAccept
from daphne.endpoints import build_endpoint_description_strings
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet import reactor

from cardhall.collecting import Timetable

WINDOW_BITS = 14
"""Reaches back over a round of pushes, for 72 KB a socket. zlib's own settings take 256 KB."""
ROUND = 2
"""Seconds in which each socket is checked for silence, in so many turns."""
TURNS = 40
TIME_TO_STOP = 8


def _accept_compression(offers: Sequence[object]) -> PerMessageDeflateOfferAccept | None:
    for offer in offers:
        if isinstance(offer, PerMessageDeflateOffer):
            return PerMessageDeflateOfferAccept(
                offer,
                # What a page sends is short.
                request_max_window_bits=10 if offer.accept_max_window_bits else 0,
                window_bits=min(WINDOW_BITS, offer.request_max_window_bits or WINDOW_BITS),
                mem_level=4,
            )
    return None


class HallProtocol(WebSocketProtocol):  # type: ignore[misc]
    perMessageCompressionAccept = staticmethod(_accept_compression)
    heard_at = 0.0

    def dataReceived(self, data: bytes) -> None:
        self.heard_at = time.time()
        super().dataReceived(data)

    def connectionLost(self, reason: Any) -> None:
        super().connectionLost(reason)
        # Most of a socket's memory, which would otherwise wait for a full collection.
        self._perMessageCompress = None


class HallServer(Server):  # type: ignore[misc]
    def __init__(
        self, application: Any, host: str, port: int, ready: Callable[[int], None]
    ) -> None:
        """`host` is an IPv4 or IPv6 address. `::` serves both families."""
        endpoints = build_endpoint_description_strings(host, port)
        # A dead phone is dropped within 15 s, which is inside a seat's grace.
        super().__init__(application, endpoints, ping_interval=4, ping_timeout=8)
        self.ready = ready
        self.failure = ""
        self.timetable = Timetable()

    def listen_success(self, port: Any) -> None:
        self.ws_factory.protocol = HallProtocol
        super().listen_success(port)
        if _leaves_out_ipv4(port.socket):
            reactor.listenTCP(port.getHost().port, port.factory)  # type: ignore[attr-defined]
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
        return super().kill_all_applications()

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, HallProtocol):
            # So that a seat's grace runs from its last sign of life, not from the time-out.
            scope["heard_at"] = lambda: protocol.heard_at
        for end in ("client", "server"):
            scope[end][0] = _unmapped(scope[end][0])
        return super().create_application(protocol, scope)


def _leaves_out_ipv4(listener: socket.socket) -> bool:
    """On Windows and the BSDs, a socket that listens on `::` takes IPv6 alone."""
    return listener.getsockname()[0] == "::" and bool(
        listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)
    )


def _unmapped(address: str) -> str:
    """A socket on `::` calls an IPv4 visitor `::ffff:10.0.0.7`, which is in no IPv4 network."""
    return str(getattr(ipaddress.ip_address(address), "ipv4_mapped", None) or address)
