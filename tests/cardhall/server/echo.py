"""The hall's server around an application that only reports what it received."""

import asyncio
import json
import os
import sys
import time
from pathlib import Path

from tests.support.servers import ROOT, Process


class Echo(Process):
    """The server's process.

    `clock` is a file with the seconds that are added to its system clock.
    """

    def __init__(self, folder, host="127.0.0.1"):
        super().__init__(folder)
        self.host, self.clock = host, folder / "clock"

    def start(self):
        self.set_clock(0)
        env = os.environ | {"PYTHONPATH": str(ROOT), "CARDHALL_DATA": str(self.folder)}
        env["DJANGO_SETTINGS_MODULE"] = "cardhall.settings"
        return self.spawn([sys.executable, "-m", __name__, self.host, str(self.port)], env)

    def answers(self):
        assert self.process.poll() is None, self.log.read_text()
        return "ready" in self.log.read_text()

    def set_clock(self, seconds):
        (draft := self.folder / "draft").write_text(str(seconds))
        draft.replace(self.clock)


async def application(scope, receive, send):
    if scope["type"] == "http":
        size, more = 0, True
        while more:
            message = await receive()
            size, more = size + len(message["body"]), message["more_body"]
        report = json.dumps({"client": scope["client"][0], "size": size})
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": report.encode()})
        return
    await receive()
    await send({"type": "websocket.accept"})
    size = 0
    try:
        while (message := await receive())["type"] == "websocket.receive":
            if scope["path"] == "/repeat":
                await send({"type": "websocket.send", "text": message["text"]})
                continue
            size = len(message["text"])
            await send({"type": "websocket.send", "text": str(size)})
    finally:
        # This socket has work to do as it closes, as a table's socket does.
        await asyncio.sleep(size / 100)
        print("departed", flush=True)


def main():
    # The clock is replaced before Twisted is imported, since Twisted keeps a reference to it.
    true_time = time.time
    time.time = lambda: true_time() + float(Path("clock").read_text())

    import django

    django.setup()
    from cardhall.server import HallServer

    HallServer(
        application, sys.argv[1], int(sys.argv[2]), lambda _: print("ready", flush=True)
    ).run()


if __name__ == "__main__":
    main()
