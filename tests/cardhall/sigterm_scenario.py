"""A sandbox scenario that sends SIGTERM to a hall whose database is locked."""

import asyncio
import sqlite3
from contextlib import closing

from django.conf import settings

from cardhall.stress.harness import seating


def run(sandbox):
    [hall], parties = sandbox.halls, seating.human_tables(1, sandbox.ports)

    async def stop():
        async with seating.connected(parties):
            with closing(sqlite3.connect(settings.DATA / "cardhall.sqlite3", timeout=30)) as other:
                other.execute("begin immediate")
                await parties[0].pages[0].send(do="read")
                await asyncio.sleep(0.5)
                hall.process.terminate()
                # That message alone would keep the database's thread for 20 s.
                return await asyncio.to_thread(hall.process.wait, 18)

    return {"status": asyncio.run(stop())}
