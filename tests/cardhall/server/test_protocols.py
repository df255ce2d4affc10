"""The server's limits on size, its compression, and its time-outs for a slow phone."""

import json
import signal
import socket
import time
from contextlib import closing
from http.client import HTTPConnection
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.sync.client import connect

from tests.cardhall.server.echo import Echo

LIMIT = 256 * 1024
HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
PING, NO_MASK = 0x89, b"\0\0\0\0"


@pytest.fixture
def server(tmp_path):
    with Echo(tmp_path) as server:
        yield server


class SlowPhone:
    """A socket that answers a ping only when it is told to."""

    def __init__(self, server):
        self.link = socket.create_connection(("127.0.0.1", server.port), timeout=30)
        self.link.sendall(HANDSHAKE)
        assert self.link.recv(4096).startswith(b"HTTP/1.1 101")

    def next_ping(self):
        kind, length = self.link.recv(2)
        assert kind == PING
        return self.link.recv(length) if length else b""

    def answer(self, ping):
        self.link.sendall(bytes([0x8A, 0x80 | len(ping)]) + NO_MASK + ping)


def post(server, body, **headers):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=20)) as connection:
        connection.request("POST", "/", body, headers)
        answer = connection.getresponse()
        return answer.status, answer.read().decode()


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_body_is_taken_up_to_the_limit_and_no_further(server, is_chunked):
    def body(size):
        return iter([b"x" * size]) if is_chunked else b"x" * size

    assert json.loads(post(server, body(LIMIT))[1])["size"] == LIMIT
    assert [post(server, body(size))[0] for size in (LIMIT + 1, 40 * LIMIT)] == [413, 413]


def test_a_declared_length_is_refused_before_any_of_the_body_is_sent(server):
    headers = {"Content-Length": 10**8, "Expect": "100-continue", "Accept-Language": "zh-HK"}
    status, page = post(server, None, **headers)
    assert (status, "最多接收 256 KB" in page) == (413, True)


def test_a_socket_message_is_not_unpacked_past_its_limit(server):
    with connect(f"ws://127.0.0.1:{server.port}/", proxy=None) as websocket:
        websocket.send("x" * 20_000_000)
        with pytest.raises(ConnectionClosed):
            websocket.recv(timeout=20)


def pushed_sizes(server, texts, **offer):
    """Have each text pushed back, and return the compressed size of each push."""
    url, sizes = f"ws://127.0.0.1:{server.port}/repeat", []
    with connect(url, proxy=None, extensions=[ClientPerMessageDeflateFactory(**offer)]) as page:
        deflate = page.protocol.extensions[0]
        decode = deflate.decode

        def measure(frame, **limits):
            sizes.extend([len(frame.data)] if frame.rsv1 else [])
            return decode(frame, **limits)

        deflate.decode = measure
        for text in texts:
            page.send(text)
            assert page.recv(timeout=20) == text
    return sizes


def test_pushes_arrive_whole_long_past_any_window_that_a_page_asks_for(server):
    random = Random(1)
    pieces = [random.randbytes(random.randrange(900)).hex() + "碰" for _ in range(40)]
    texts = ["".join(random.choices(pieces, k=k)) for k in (*[1, 3] * 60, 70, 1, 3)]
    offers = [{"server_max_window_bits": bits} for bits in (None, 9, 12)]
    for offer in (*offers, {"server_no_context_takeover": True}):
        assert len(pushed_sizes(server, texts, **offer)) == len(texts)


def test_a_push_refers_to_one_that_was_sent_30_kb_earlier(server):
    first, other = (Random(size).randbytes(size // 2).hex() for size in (1000, 29_000))
    sizes = pushed_sizes(server, [first, other, first])
    assert sizes[2] < 50 < 500 < sizes[0]


@pytest.mark.journey
def test_a_phone_that_stalls_for_6_s_lives_and_a_dead_one_is_dropped(server):
    phone = SlowPhone(server)
    ping = phone.next_ping()
    time.sleep(6.5)
    phone.answer(ping)
    for _ in range(3):
        phone.answer(phone.next_ping())
    phone.next_ping()
    with pytest.raises((ValueError, ConnectionResetError)):
        phone.next_ping()


@pytest.mark.journey
def test_neither_a_stalled_server_nor_its_clock_drops_a_phone(server):
    phone = SlowPhone(server)
    ping = phone.next_ping()
    server.process.send_signal(signal.SIGSTOP)
    time.sleep(10)
    server.set_clock(-3600)
    server.process.send_signal(signal.SIGCONT)
    time.sleep(0.5)
    phone.answer(ping)
    assert phone.next_ping() == b""


def test_sigterm_waits_for_every_socket_to_depart_and_not_only_the_first(server):
    url = f"ws://127.0.0.1:{server.port}/"
    with connect(url, proxy=None), connect(url, proxy=None) as slower:
        slower.send("x" * 20)
        slower.recv()
        server.process.terminate()
        assert server.process.wait(30) == 0
    assert server.log.read_text().count("departed") == 2
