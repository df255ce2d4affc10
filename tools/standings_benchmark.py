"""Time how long a hand's end takes to reach every page of a full evening."""

from cardhall.stress.harness.sandbox import run_scenario


def main() -> None:
    for processes, label in ((None, "one process, SQLite"), (2, "two processes, PostgreSQL")):
        report = run_scenario("cardhall.stress.load.evening.run", processes, pace=1)
        print(
            f"standings for {report['pages']} pages ({label}): {report['median_ms']} ms median and "
            f"{report['worst_ms']} ms at most over {report['hands']} hands; "
            f"{report['rush_ms']} ms when {report['rush']} end at once; {report['queries']} queries"
        )
