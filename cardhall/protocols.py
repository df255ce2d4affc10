"""daphne's HTTP request and WebSocket, with the hall's limits, compression and pings."""

import time
import zlib
from collections.abc import Sequence
from functools import partial
from typing import Any

from autobahn.websocket.compress import PerMessageDeflateOffer, PerMessageDeflateOfferAccept
from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.http import HttpRequest, parse_cookie

from cardhall import body_limit

WINDOW_BITS = 14
"""A compressor that is kept then costs 72 KB a socket, where zlib's defaults cost 256 KB."""
MEMORY_LEVEL = 4
PUSH_COMPRESSION_LEVEL = 8
"""This makes pushes 5% smaller than zlib's default does, and 9 gains nothing more."""
PING_AFTER_SECONDS = 3
PING_TIMEOUT_SECONDS = 8
"""With a check every 2 s, a dead phone is dropped within 15 s, inside a seat's grace period."""
MIN_CHECKS_BEFORE_DROPPING = 3
"""Counting checks keeps a server that was itself stalled from dropping healthy phones."""
DRAIN_TIMEOUT_SECONDS = 30


class HallRequest(WebRequest):  # type: ignore[misc]
    """A request with a size limit.

    Twisted would otherwise store and parse a body of any size before Django sees it.
    """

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
        if self.is_refused and time.monotonic() - self.refused_at > DRAIN_TIMEOUT_SECONDS:
            self.loseConnection()

    def _refuse(self) -> None:
        """Answer 413 now, but read and discard the rest, or a browser shows its own error."""
        self.is_refused, self.refused_at = True, time.monotonic()
        self.requestHeaders.removeHeader(b"expect")
        request = HttpRequest()
        request.META["HTTP_ACCEPT_LANGUAGE"] = self._header(b"accept-language")
        request.COOKIES = parse_cookie(self._header(b"cookie"))
        response = body_limit.too_large_response(request)
        response["Content-Length"], response["Connection"] = len(response.content), "close"
        self.transport.write(b"HTTP/1.1 413 Content Too Large\r\n" + response.serialize())
        self.transport.loseWriteConnection()

    def _header(self, name: bytes) -> str:
        return bytes(self.getHeader(name) or b"").decode("latin1")


def _accept_compression(
    offers: Sequence[object], window_bits: int = WINDOW_BITS, forgets_incoming: bool = False
) -> PerMessageDeflateOfferAccept | None:
    for offer in offers:
        if isinstance(offer, PerMessageDeflateOffer):
            return PerMessageDeflateOfferAccept(
                offer,
                request_no_context_takeover=forgets_incoming and offer.accept_no_context_takeover,
                # A page sends only short messages, so a small window is enough.
                request_max_window_bits=10 if offer.accept_max_window_bits else 0,
                window_bits=min(window_bits, offer.request_max_window_bits or window_bits),
                mem_level=MEMORY_LEVEL,
            )
    return None


class HallProtocol(WebSocketProtocol):  # type: ignore[misc]
    """A WebSocket with its own pings, since daphne drops a phone that answers the first of two."""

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
            is_late = time.monotonic() - self.pinged_at >= PING_TIMEOUT_SECONDS
            if is_late and self.checks_since_ping >= MIN_CHECKS_BEFORE_DROPPING:
                self.onAutoPingTimeout()
        elif self.silent_for() >= PING_AFTER_SECONDS:
            self.pinged_at, self.checks_since_ping = time.monotonic(), 0
            self.sendPing()

    def connectionLost(self, reason: Any) -> None:
        super().connectionLost(reason)
        # The compressor is most of a socket's memory, and would wait for a full collection.
        self._perMessageCompress = None


class PushProtocol(HallProtocol):
    """The hall's WebSocket, tuned for many small messages. The bare consumer does not use it."""

    perMessageCompressionAccept = staticmethod(
        partial(_accept_compression, window_bits=zlib.MAX_WBITS, forgets_incoming=True)
    )
    history = b""
    """This is the end of all that has been sent, which the page's decompressor also remembers."""

    def sendMessage(self, payload: bytes, isBinary: bool = False) -> None:
        """Give each message a new compressor, since a kept one is four times as big as its window.

        Priming it with the history costs about 0.1 ms, and buys the full window in less memory.
        """
        deflate = self._perMessageCompress
        if not deflate or deflate.server_no_context_takeover:
            super().sendMessage(payload, isBinary)
            return
        bits = deflate.server_max_window_bits
        deflate._compressor = zlib.compressobj(
            PUSH_COMPRESSION_LEVEL, wbits=-bits, memLevel=MEMORY_LEVEL, zdict=self.history
        )
        super().sendMessage(payload, isBinary)
        deflate._compressor, self.history = None, (self.history + payload)[-(1 << bits) :]

    def onMessage(self, payload: bytes, is_binary: bool) -> None:
        super().onMessage(payload, is_binary)
        deflate = self._perMessageCompress
        if deflate and deflate.client_no_context_takeover:
            # The next message gets a new one, and until then this one would hold 8 KB.
            deflate._decompressor = None

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """Write at once if nothing is buffered. Twisted would first wait a turn of the loop."""
        link = self.transport
        is_clear = not (link.dataBuffer or link._tempDataLen or self.send_queue or sync or chopsize)
        if is_clear and self.state == self.STATE_OPEN and link.connected:
            written = link.writeSomeData(data)
            # An error is returned and not raised. Twisted then meets it again, and handles it.
            data = data[written:] if isinstance(written, int) else data
        if data:
            super().sendData(data, sync, chopsize)

    def connectionLost(self, reason: Any) -> None:
        super().connectionLost(reason)
        self.history = b""
