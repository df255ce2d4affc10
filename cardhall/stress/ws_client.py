"""A compressed socket as a browser opens it, which counts what it is sent."""

from django.conf import settings
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from cardhall.stress.services import LOOPBACK


class Wire(ClientConnection):
    received = 0
    """Bytes, as they came: compressed and framed, pings included."""

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        super().data_received(data)


async def open_wire(port: int, path: str, session_key: str = "") -> Wire:
    wire = await connect(
        f"ws://{LOOPBACK}:{port}{path}",
        origin=Origin(f"http://{LOOPBACK}:{port}"),
        additional_headers={"Cookie": f"{settings.SESSION_COOKIE_NAME}={session_key}"},
        proxy=None,
        ping_interval=None,
        open_timeout=60,
        create_connection=Wire,
    )
    assert isinstance(wire, Wire)
    return wire
