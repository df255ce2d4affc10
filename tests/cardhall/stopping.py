"""A trial, which runs in a process of its own."""

import asyncio
import sqlite3
from contextlib import closing

from django.conf import settings

from cardhall.trials import seating


def while_the_database_is_held(stage):
    [hall], parties = stage.halls, seating.among_people(4, stage.ports)

    async def stop():
        async with seating.connected(parties):
            with closing(sqlite3.connect(settings.DATA / "cardhall.sqlite3", timeout=30)) as other:
                other.execute("begin immediate")
                hall.process.terminate()
                # Each of the sixteen sockets would wait 20 s to give up its lease.
                return await asyncio.to_thread(hall.process.wait, 120)

    return {"status": asyncio.run(stop())}
