"""Shows a person the settlement of a result, without playing its hand."""

import json

from accounts.avatars import Avatar
from games.registry import GAMES


def store_result(hall, code, result, others=("", "", "")):
    """End the room's hand with this result. `others` names the seats after the first."""
    [(hand, game_id, owners)] = hall.sql(
        "select h.id, h.game, owners from lobby_hand h join lobby_room r on r.hand_id = h.id"
        " where r.code = ?",
        code,
    )
    changes = {share["seat"]: share["change"] for share in result.get("shares", [])}
    opening = GAMES[game_id].traits.opening_score
    for standing in result.get("details", {}).get("standings", []):
        changes[standing["seat"]] = standing["total"]
    names = [json.loads(owners)[0]["name"], *others]
    names += [""] * (len(changes) - len(names))
    seats = [
        {"seat": seat, "name": name, "score": opening + changes.get(seat, 0), "level": 2}
        | ({"avatar": Avatar.values[3 * seat % 12]} if name else {})
        for seat, name in enumerate(names)
    ]
    ending = "update lobby_hand set result = ?, seats = ?, ended_at = datetime() where id = ?"
    hall.sql(ending, json.dumps(result), json.dumps(seats), hand)
    hall.sql("update lobby_room set version = version + 1, due = '{}' where code = ?", code)


def show_result(someone, game_id, result, nickname="Lan", others=("", "", "")):
    table = someone.submit(someone.hall.url, nickname=nickname, game=game_id)
    store_result(someone.hall, table.split("/")[4], result, others)
    return someone.open(table)
