from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from accounts import game_labels
from games.registry import GAMES


class LobbyConfig(AppConfig):
    name = "lobby"
    verbose_name = _("Rooms and hands")

    def ready(self) -> None:
        # Importing these modules connects their signal receivers.
        import_module("lobby.receivers")
        import_module("lobby.live.rooms")
        import_module("lobby.live.events")
        import_module("lobby.live.pads")
        # Importing these registers their policies and admin pages.
        import_module("lobby.events.evening.policies")
        import_module("lobby.events.tournament.policies")
        import_module("lobby.practice.challenges")
        import_module("lobby.events.admin")
        import_module("lobby.pads.admin")
        for game in GAMES.values():
            game_labels.GAMES[game.id] = game.name
            game_labels.OUTCOMES |= {(game.id, key): label for key, label in game.outcomes.items()}
