"""Measure the figures of docs/developers/performance.md on throwaway data. It needs Chromium."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from timeit import timeit

from playwright.sync_api import sync_playwright

from cardhall.stress.harness import sandbox
from games.cards.deck import TWO_DECKS
from games.guandan.plays import plays
from games.guandan.rules import Rules
from games.guandan.splits import fewest_plays
from games.registry import GAMES
from games.taojiang.rules import TILE_SET
from games.taojiang.rules import Rules as TaojiangRules
from games.taojiang.scoring import By, Setting, score
from tools import (
    feel,
    follow_benchmark,
    load_benchmark,
    master_benchmark,
    pairing_benchmark,
    puzzle_check,
    rating_simulation,
    standings_benchmark,
    trick_chances,
)
from tools.relay import LOOPBACK, Relay

MANAGE = [sys.executable, str(Path(__file__).resolve().parent.parent / "manage.py")]
START_SAMPLES = 7
ARENA_HANDS = 2000
LADDER = ("expert,baseline", "expert,intermediate", "intermediate,beginner")


@contextmanager
def serving() -> Iterator[tuple[int, float]]:
    """Start a server, and yield its port and the seconds from its launch to its first home page."""
    began = time.perf_counter()
    with subprocess.Popen([*MANAGE, "serve", "--port=0"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            port = int(server.stdout.readline().rpartition(b":")[2].strip(b"/\r\n"))
            connection = HTTPConnection(LOOPBACK, port)
            connection.request("GET", "/")
            assert connection.getresponse().status == 200
            yield port, time.perf_counter() - began
        finally:
            server.terminate()


def table_page_bytes(port: int, game: str = "hongkong") -> int:
    """Return the bytes that a table costs with an empty cache, until it is live with every face."""
    meter = Relay(port)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        first = browser.new_page()
        first.goto(f"http://{LOOPBACK}:{port}/")
        first.fill("[name=nickname]", "Benchmark")
        first.click(f"[name=game][value={game}]")
        first.wait_for_selector("body[data-link=live]")
        cold = browser.new_page(storage_state=first.context.storage_state(), locale="zh-CN")
        cold.goto(first.url.replace(f":{port}/", f":{meter.server_address[1]}/"))
        cold.wait_for_selector("body[data-link=live]")
        cold.wait_for_load_state("networkidle")
        return sum(meter.chunks)


def arena(
    rules: str,
    game: str = "hongkong",
    bots: str = "intermediate,baseline",
    hands: int = ARENA_HANDS,
    seed: int = 2026,
) -> str:
    options = [f"--bots={bots}", f"--hands={hands}", f"--seed={seed}", f"--rules={rules}", "--json"]
    return subprocess.check_output([*MANAGE, "arena", game, *options]).decode().strip()


def ladder(game: str, *more: str, rules: str = "{}") -> None:
    for bots in (*LADDER, *more):
        print(f"arena {game} {bots}: {arena(rules, game, bots)}", flush=True)


def pages() -> None:
    with serving() as (port, seconds):
        print(f"first start, with set-up: {seconds:.2f} s")
        for game in GAMES:
            print(f"first {game} page: {table_page_bytes(port, game) / 1000:.0f} KB on the wire")
    times = []
    for _ in range(START_SAMPLES):
        with serving() as (_port, seconds):
            times.append(seconds)
    print(f"later starts: {statistics.median(times):.2f} s median, {max(times):.2f} s at most")


def frames_and_taps() -> None:
    with serving() as (port, _seconds):
        for cpu_slowdown in (1, 4):
            print(f"CPU slowed {cpu_slowdown}x:", flush=True)
            print(feel.measure(port, "hongkong", cpu_slowdown))


def hongkong() -> None:
    ladder("hongkong")
    for seed in (2027, 2028):
        print(f"arena hongkong, seed {seed}: {arena('{}', bots=LADDER[0], seed=seed)}", flush=True)


def guandan() -> None:
    rng, others = Random(2026), [card for card in TWO_DECKS if card != "2H"]
    hands = [(*rng.sample(others, 25), "2H", "2H") for _ in range(1000)]
    for preset in Rules.presets:
        rules = Rules.from_json({"preset": preset})
        print(f"listing plays, {preset}: {timed(partial(plays, level='2', rules=rules), hands)}")
    fewest = partial(fewest_plays, level="2", rules=Rules())
    print(f"arranging by fewest plays: {timed(fewest, hands[:200])}")
    ladder("guandan", "beginner,baseline", rules='{"preset": "competition", "tribute": false}')


def taojiang() -> None:
    rng, setting = Random(2026), Setting(TaojiangRules(), earth="8s")
    suit = [tile for tile in TILE_SET if tile[1] == "s" and tile != setting.king]
    # Ten tiles of the king's own suit give the most readings. No hand comes twice to the cache.
    hands = {tuple(sorted(rng.sample(suit, 10))) for _ in range(3000)}

    def scored(tiles: tuple[str, ...]) -> object:
        return score([*tiles, *[setting.king] * 3], setting.king, By.DRAW, setting)

    print(f"scoring {len(hands)} hands with four kings: {timed(scored, sorted(hands))}")
    ladder("taojiang")
    untrained = "games.taojiang.bots.expert.course:untrained,baseline"
    print(f"arena taojiang {untrained}: {arena('{}', 'taojiang', untrained, 400)}")


def tractor() -> None:
    follow_benchmark.report(decks=2, hand_size=25)
    ladder("tractor")


def friends() -> None:
    for players in (5, 8):
        ladder("friends", "beginner,baseline", rules=f'{{"players": {players}}}')


def timed(work: Callable[[tuple[str, ...]], object], hands: list[tuple[str, ...]]) -> str:
    millis = [1000 * timeit(partial(work, hand), number=1) for hand in hands]
    p99 = statistics.quantiles(millis, n=100)[-1]
    return f"{statistics.fmean(millis):.2f} ms mean, {p99:.2f} ms p99, {max(millis):.2f} ms at most"


def coach_facts() -> None:
    subprocess.run([sys.executable, "-m", "tools.coach_check"], check=True)


def list_pages() -> None:
    subprocess.run([sys.executable, "-m", "tools.list_pages"], check=True)


def oversized_requests() -> None:
    for name, figure in sandbox.run_scenario(
        "tools.oversized_requests.run", None, pace=0.05
    ).items():
        print(f"{name}: {figure}")


def soak() -> None:
    subprocess.run([sys.executable, "-m", "tools.soak"], check=True)


def main() -> None:
    """Run the parts that are named on the command line, or else all of them."""
    parts: dict[str, Callable[[], None]] = {
        "pages": pages,
        "feel": frames_and_taps,
        "lists": list_pages,
        "mishaps": oversized_requests,
        "load": load_benchmark.main,
        "soak": soak,
        "hongkong": hongkong,
        "taojiang": taojiang,
        "guandan": guandan,
        "tractor": tractor,
        "friends": friends,
        "follows": partial(follow_benchmark.report, decks=4, hand_size=52),
        "masters": master_benchmark.arenas,
        "decisions": master_benchmark.decisions,
        "reviews": master_benchmark.reviews,
        "coach": coach_facts,
        "chances": trick_chances.main,
        "puzzles": puzzle_check.agreement,
        "solutions": puzzle_check.explanations,
        "ratings": rating_simulation.main,
        "pairing": pairing_benchmark.main,
        "standings": standings_benchmark.main,
    }
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"unknown: {', '.join(unknown)}; the parts are {', '.join(parts)}")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CARDHALL_DATA"] = folder
        for name in sys.argv[1:] or parts:
            parts[name]()


if __name__ == "__main__":
    main()
