"""Train the Taojiang master's networks from nothing: `python -m tools.tune_taojiang FILE`.

To play with the result, copy it over `games/taojiang/bots/master/weights.json`.
"""

import argparse
from pathlib import Path

from games.learning import weights
from tools.tune_taojiang.training import GENERATIONS, Training


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the file to write after each generation")
    out, training = parser.parse_args().out, Training()
    for generation in GENERATIONS:
        training.run(generation)
        about = {"command": "python -m tools.tune_taojiang FILE"}
        out.write_text(weights.dumps(training.networks, about))


if __name__ == "__main__":
    main()
