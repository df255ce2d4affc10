"""A trial, which runs in a process of its own."""

import asyncio
import sqlite3
from contextlib import closing

from django.conf import settings

from cardhall.stress import seating


def while_the_database_is_held(stage):
    [hall], parties = stage.halls, seating.among_people(1, stage.ports)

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
