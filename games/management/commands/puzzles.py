from argparse import ArgumentParser
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Any

from games import registry
from games.core.inputs import BadInput
from games.management.base import HallCommand, progress, whole_number
from games.puzzles import library, mining
from games.search.game import SearchGame

DEFAULT_COUNT, MAX_COUNT = 365, 10_000
DEFAULT_SEED = 1


class Command(HallCommand):
    help = "Mine a game's puzzles from seeded self-play."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", help="a game with a master")
        parser.add_argument(
            "--count", default=DEFAULT_COUNT, type=whole_number(1, MAX_COUNT), metavar="N"
        )
        parser.add_argument("--seed", default=DEFAULT_SEED, type=whole_number(0), metavar="S")
        parser.add_argument("--out", type=Path, metavar="FILE", help="default: GAME.jsonl.xz")

    def handle(self, *args: Any, **options: Any) -> None:
        game, count, seed = registry.find(options["game"]), options["count"], options["seed"]
        if not isinstance(game, SearchGame):
            raise BadInput(f"{game.id} has no master, so it can have no puzzles")
        shipped = library.path_of(game.id)
        out = options["out"] or Path(shipped.name)
        try:
            # A path that cannot be written is refused before the long search.
            out.open("ab").close()
        except OSError as error:
            raise BadInput(f"--out: cannot write {out}: {error.strerror}") from error
        found = list(progress(islice(mining.mine(game, seed), count), count, "Mining"))
        library.save(out, f"puzzles {game.id} --count {count} --seed {seed}", mining.graded(found))
        themes = Counter(puzzle.theme for puzzle in found).most_common()
        self.stdout.write(", ".join(f"{number} {theme}" for theme, number in themes))
        self.stdout.write(f"Wrote {out}. The hall reads {shipped}.")
