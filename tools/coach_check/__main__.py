"""Check what the coaches say, in each game and preset. Any fault gives an exit status of 1."""

import sys
from argparse import ArgumentParser

from games.registry import GAMES
from tools.coach_check.checking import check

SHOWN_FAULTS = 10


def main() -> int:
    parser = ArgumentParser(prog="python -m tools.coach_check", description=__doc__)
    coached = [game.id for game in GAMES.values() if game.traits.coach]
    parser.add_argument("--game", choices=coached, help="The default is every game with a coach.")
    parser.add_argument("--decisions", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument(
        "--search-every",
        type=int,
        default=20,
        metavar="N",
        help="The master's sentences are checked at every Nth decision, or with 0 at none.",
    )
    options, faults = parser.parse_args(), 0
    for game in (GAMES[game_id] for game_id in ([options.game] if options.game else coached)):
        for preset in game.rules.presets or [""]:
            rules = game.rules.from_json({"preset": preset} if preset else {})
            report = check(game, rules, options.decisions, options.seed, options.search_every)
            faults += len(report.faults)
            print(
                f"{game.id} {preset}".strip() + f": {report.checked.total()} facts of"
                f" {len(report.checked)} kinds in {options.decisions} decisions,"
                f" {len(report.faults)} faults",
                *report.faults[:SHOWN_FAULTS],
                sep="\n  ",
                flush=True,
            )
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
