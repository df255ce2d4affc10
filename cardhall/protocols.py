"""daphne's HTTP request and WebSocket, with the hall's limits, compression and pings."""

import time
from collections.abc import Sequence
from typing import Any

from autobahn.websocket.compress import PerMessageDeflateOffer, PerMessageDeflateOfferAccept
from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.http import HttpRequest, parse_cookie

from cardhall import body_limit

WINDOW_BITS = 14
"""Reaches back over a round of pushes, for 72 KB a socket. zlib's own settings take 256 KB."""
PING_AFTER = 3
PING_TIMEOUT = 8
"""With a check every 2 s, a dead phone is dropped within 15 s, which is inside a seat's grace."""
CHECKS_BEFORE_DROPPING = 3
"""A server that was itself stalled has made no checks, and so blames no phone."""
TIME_TO_FINISH_SENDING = 30


class HallRequest(WebRequest):  # type: ignore[misc]
    """Twisted would store a body of any size, and parse it, before Django sees the request."""

    is_refused = False

    def gotLength(self, length: int | None) -> None:
        self._parsePOSTFormSubmission = False
        if length and body_limit.is_too_large(length):
            self._refuse()
        else:
            super().gotLength(length)

    def handleContentChunk(self, data: bytes) -> None:
        # A chunked body has no declared length, so it is measured as it arrives.
        if not self.is_refused and body_limit.is_too_large(self.content.tell() + len(data)):
            self._refuse()
        if not self.is_refused:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:
        if self.is_refused:
            self.loseConnection()
        else:
            super().requestReceived(*request_line)

    def check_timeouts(self) -> None:
        if self.is_refused and time.monotonic() - self.refused_at > TIME_TO_FINISH_SENDING:
            self.loseConnection()

    def _refuse(self) -> None:
        """Answer now, but read on and discard: a browser that is cut off shows its own error."""
        self.is_refused, self.refused_at = True, time.monotonic()
        self.requestHeaders.removeHeader(b"expect")
        request = HttpRequest()
        request.META["HTTP_ACCEPT_LANGUAGE"] = self._header(b"accept-language")
        request.COOKIES = parse_cookie(self._header(b"cookie"))
        response = body_limit.too_large(request)
        response["Content-Length"], response["Connection"] = len(response.content), "close"
        self.transport.write(b"HTTP/1.1 413 Content Too Large\r\n" + response.serialize())
        self.transport.loseWriteConnection()

    def _header(self, name: bytes) -> str:
        return bytes(self.getHeader(name) or b"").decode("latin1")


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
    """It sends its own pings, because daphne drops a phone that answers the first of two."""

    perMessageCompressionAccept = staticmethod(_accept_compression)
    heard_at = 0.0
    pinged_at: float | None = None
    checks_since_ping = 0

    def silent_for(self) -> float:
        return time.monotonic() - self.heard_at

    def dataReceived(self, data: bytes) -> None:
        self.heard_at, self.pinged_at = time.monotonic(), None
        super().dataReceived(data)

    def check_timeouts(self) -> None:
        super().check_timeouts()
        if self.state != self.STATE_OPEN:
            return
        if self.pinged_at is not None:
            self.checks_since_ping += 1
            is_late = time.monotonic() - self.pinged_at >= PING_TIMEOUT
            if is_late and self.checks_since_ping >= CHECKS_BEFORE_DROPPING:
                self.onAutoPingTimeout()
        elif self.silent_for() >= PING_AFTER:
            self.pinged_at, self.checks_since_ping = time.monotonic(), 0
            self.sendPing()

    def connectionLost(self, reason: Any) -> None:
        super().connectionLost(reason)
        # Most of a socket's memory, which would otherwise wait for a full collection.
        self._perMessageCompress = None
