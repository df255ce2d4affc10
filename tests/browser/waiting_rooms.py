"""Opens a waiting room without rendering the form for a new room."""

from games.registry import GAMES


def open_waiting_room(host, nickname, game_id, **fields):
    rules = GAMES[game_id].rules().to_json() if game_id in GAMES else {}
    form = {name: str(value) for name, value in rules.items() if value not in (False, [])}
    form |= {"nickname": nickname, "name": nickname, "claim_seconds": 30, **fields}
    return host.open(host.submit(f"{host.hall.url}/rooms/new/{game_id}/", **form))
