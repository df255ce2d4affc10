"""The hall's command line with the toy games registered, for a test that needs a real server."""

import sys
from pathlib import Path

# The server runs in its data folder, from which the `tests` package cannot be imported.
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from cardhall.cli import main
from games.registry import GAMES
from tests.support.toy import Toy
from tests.support.toy_tricks import ToyTricks, ToyTricksForTwelve

# This is outside the guard below because spawned workers import this script, and need the bots.
GAMES.update({game.id: game for game in (Toy(), ToyTricks(), ToyTricksForTwelve())})

if __name__ == "__main__":
    main()
