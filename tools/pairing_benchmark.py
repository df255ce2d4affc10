"""Time the pairing of each round of simulated Swiss tournaments."""

import statistics
import time
from dataclasses import replace
from random import Random

from games.competition.pairing import swiss
from games.competition.standings import Meeting, standings

# The last two play every possible round, which makes the look-ahead work hardest.
FIELDS = ((128, 7), (127, 7), (12, 11), (32, 31))
TOURNAMENTS = 5


def simulate(count: int, rounds: int, rng: Random) -> tuple[list[float], int]:
    """Return the seconds that each round took to pair, and the rematches and second byes."""
    meetings: list[Meeting] = []
    seconds = []
    for rounds_left in range(rounds, 0, -1):
        began = time.perf_counter()
        paired = swiss(standings(range(count), meetings), meetings, rounds_left)
        seconds.append(time.perf_counter() - began)
        meetings += [replace(meeting, difference=rng.randint(-6, 6)) for meeting in paired]
    return seconds, len(meetings) - len({frozenset(meeting.pairs) for meeting in meetings})


def main() -> None:
    rng = Random(2026)
    for count, rounds in FIELDS:
        runs = [simulate(count, rounds, rng) for _ in range(TOURNAMENTS)]
        millis = [1000 * each for seconds, _ in runs for each in seconds]
        print(
            f"pairing {count} pairs over {rounds} rounds: {statistics.fmean(millis):.0f} ms mean, "
            f"{max(millis):.0f} ms at most, {sum(repeats for _, repeats in runs)} rematches"
        )
