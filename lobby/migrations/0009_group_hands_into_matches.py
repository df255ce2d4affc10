"""Gives each stored hand its match. A match ends where a result says so, or when its room closed."""

from typing import Any

from django.db import migrations


def group_hands(apps: Any, schema_editor: Any) -> None:
    rooms = apps.get_model("lobby", "Room").objects.only("game", "closed_at")
    for room in rooms.iterator():
        hands = room.hands.order_by("number")
        rows = list(hands.values_list("number", "started_at", "ended_at", "result"))
        first, count = 0, 0
        for index, (number, _, ended_at, result) in enumerate(rows):
            is_over = bool(result and result.get("match_over"))
            if is_over or index == len(rows) - 1:
                count += 1
                match = room.matches.create(
                    number=count,
                    game=room.game,
                    started_at=rows[first][1],
                    ended_at=ended_at if is_over else room.closed_at,
                    champions=champions(result) if is_over else None,
                )
                hands.filter(number__range=(rows[first][0], number)).update(match=match)
                first = index + 1


def champions(result: dict[str, Any]) -> list[int]:
    winners = [share["seat"] for share in result["shares"] if share["won"]]
    return sorted(result.get("champions", winners))


def ungroup_hands(apps: Any, schema_editor: Any) -> None:
    apps.get_model("lobby", "Match").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("lobby", "0008_matches")]

    operations = [migrations.RunPython(group_hands, ungroup_hands)]
