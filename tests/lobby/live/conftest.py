import re

import pytest
from channels.db import database_sync_to_async as db
from channels.layers import channel_layers
from channels.testing import WebsocketCommunicator

from lobby.live.routing import sockets
from tests.support.hongkong_deals import stacked
from tests.support.party import Party, client_of


class Socket(WebsocketCommunicator):
    async def until(self, text):
        """Return the first message that holds the text."""
        while text not in (message := await self.receive_from(timeout=30)):
            pass
        return message

    async def drained(self):
        """Return all that was on its way, up to the answer to a request that is made now."""
        await self.send_json_to({"selection": ""})
        heard = ""
        while not (message := await self.receive_from(timeout=30)).startswith('<div id="preview"'):
            heard += message
        return heard

    async def closing_code(self):
        while (output := await self.receive_output(timeout=30))["type"] != "websocket.close":
            pass
        return output["code"]


@pytest.fixture
async def table(settings):
    settings.PACE = 0
    channel_layers.backends.clear()
    return await db(Party)((0, 1), stacked({}), online=False)


@pytest.fixture
async def connect(table, settings):
    opened = []

    async def connect(who, origin="http://localhost:8000", query="", path=None, cookie=None):
        headers = [(b"host", b"localhost:8000")] + [(b"origin", origin.encode())] * bool(origin)
        client = who is not None and await db(client_of)(table.player(who))
        if client:
            key = client.cookies[settings.SESSION_COOKIE_NAME].value
            headers.append((b"cookie", f"{cookie or settings.SESSION_COOKIE_NAME}={key}".encode()))
        socket = Socket(sockets, path or f"/ws/t/{table.room.code}/{query}", headers)
        opened.append(socket)
        socket.client, (socket.accepted, _) = client, await socket.connect(timeout=30)
        return socket

    yield connect
    for socket in opened:
        if not socket.future.done():
            await socket.disconnect(timeout=30)


def ids(message):
    return set(re.findall(r'id="(\w+)" hx-swap-oob', message))
