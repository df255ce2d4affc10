from collections import defaultdict
from typing import Any

from django.db import migrations
from django.db.models import Count, Max, Q, Sum

HANDS, SCORED, WON = Q(kind="hand"), Q(kind="hand", scored=True), Q(won=True)


def add_up(apps: Any, schema_editor: Any) -> None:
    total, entry = apps.get_model("accounts", "Total"), apps.get_model("accounts", "Entry")
    rows = entry.objects.exclude(player=None).order_by()
    outcomes: dict[tuple[int, str], dict[str, int]] = defaultdict(dict)
    counted = rows.filter(HANDS).values_list("player", "game", "outcome").annotate(Count("id"))
    for player_id, game, outcome, times in counted:
        outcomes[player_id, game][outcome] = times
    sums = rows.values("player_id", "game").annotate(
        total=Sum("amount"),
        hands=Count("id", filter=HANDS),
        wins=Count("id", filter=WON),
        best=Max("amount", filter=HANDS),
        matches=Count("won_match"),
        matches_won=Count("id", filter=Q(won_match=True)),
        scored_total=Sum("amount", filter=SCORED, default=0),
        scored_hands=Count("id", filter=SCORED),
        scored_wins=Count("id", filter=SCORED & WON),
    )
    total.objects.all().delete()
    total.objects.bulk_create(
        (total(**row, outcomes=outcomes[row["player_id"], row["game"]]) for row in sums), 500
    )


class Migration(migrations.Migration):
    dependencies = [("accounts", "0006_totals")]

    operations = [migrations.RunPython(add_up, migrations.RunPython.noop)]
