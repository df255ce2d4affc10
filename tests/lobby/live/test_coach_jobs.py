import asyncio

from lobby import workers
from lobby.live import coach_jobs


async def test_those_who_ask_the_same_share_a_job_until_the_last_gives_up(monkeypatch):
    begun, question = [], object()

    async def run(job, priority):
        begun.append(asyncio.current_task())
        await asyncio.Event().wait()

    monkeypatch.setattr(workers, "run", run)
    askers = [asyncio.create_task(coach_jobs.run(str, q)) for q in (question, question, object())]
    for asker, cancelled in zip(askers, ([0, 0], [1, 0], [1, 1]), strict=True):
        await asyncio.sleep(0.001)
        asker.cancel()
        await asyncio.wait([asker])
        assert [job.cancelling() for job in begun] == cancelled
