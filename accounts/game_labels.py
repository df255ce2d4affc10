"""The display names of the games and outcomes that the ledger stores by id.

`lobby` fills the tables in when Django starts, because this package may not import `games`.
"""

from django.utils.translation import gettext

GAMES: dict[str, str] = {}
OUTCOMES: dict[tuple[str, str], str] = {}


def game_name(game_id: str) -> str:
    return gettext(GAMES[game_id]) if game_id in GAMES else game_id


def outcome_name(outcome: str, game_id: str) -> str:
    return gettext(OUTCOMES[game_id, outcome]) if (game_id, outcome) in OUTCOMES else outcome
