from typing import Any

from games.management.base import HallCommand
from games.registry import GAMES
from lobby import ratings
from lobby.management.database import migrate


class Command(HallCommand):
    help = "Work out every rating again from the stored hands."

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        for game in GAMES.values():
            if game.bot_ratings:
                self.stdout.write(f"{game.id}: {ratings.rebuild(game.id)} rated hands")
