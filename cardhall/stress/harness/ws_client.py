"""A WebSocket client that compresses as a browser does, and counts the bytes that it receives."""

from django.conf import settings
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from cardhall.stress.harness.services import LOOPBACK


class CountingSocket(ClientConnection):
    received = 0
    """The bytes are counted as they arrive: compressed and framed, with pings included."""

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        super().data_received(data)


async def open_socket(port: int, path: str, session_key: str = "") -> CountingSocket:
    socket = await connect(
        f"ws://{LOOPBACK}:{port}{path}",
        origin=Origin(f"http://{LOOPBACK}:{port}"),
        additional_headers={"Cookie": f"{settings.SESSION_COOKIE_NAME}={session_key}"},
        proxy=None,
        ping_interval=None,
        open_timeout=60,
        create_connection=CountingSocket,
    )
    assert isinstance(socket, CountingSocket)
    return socket
