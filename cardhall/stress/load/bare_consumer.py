"""The baseline of `loadtest`: a stock consumer that sends a fixed message to a group's sockets."""

import sys
from typing import Any

import django
from channels.generic.websocket import AsyncWebsocketConsumer

MESSAGE = "".join(f'<li id="line-{number}">{number**3}</li>' for number in range(99))[:2048]


class BareConsumer(AsyncWebsocketConsumer):
    channel_layer: Any

    async def connect(self) -> None:
        self.groups = [self.scope["path"].strip("/")]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self.accept()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.channel_layer.group_send(self.groups[0], {"type": "tell", "text": MESSAGE})

    async def tell(self, event: dict[str, str]) -> None:
        await self.send(event["text"])


if __name__ == "__main__":
    django.setup()
    from cardhall.protocols import HallProtocol
    from cardhall.server import HallServer

    address = "127.0.0.1", int(sys.argv[1])
    HallServer(BareConsumer.as_asgi(), *address, lambda port: None, HallProtocol).run()
