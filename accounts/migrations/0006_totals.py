import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_knocks"),
    ]

    operations = [
        migrations.CreateModel(
            name="Total",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=32)),
                ("total", models.BigIntegerField(default=0)),
                ("hands", models.PositiveIntegerField(default=0)),
                ("wins", models.PositiveIntegerField(default=0)),
                ("best", models.BigIntegerField(null=True)),
                ("outcomes", models.JSONField(default=dict)),
                ("matches", models.PositiveIntegerField(default=0)),
                ("matches_won", models.PositiveIntegerField(default=0)),
                (
                    "scored_total",
                    models.BigIntegerField(default=0, help_text="Of refereed hands alone."),
                ),
                ("scored_hands", models.PositiveIntegerField(default=0)),
                ("scored_wins", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="totals",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["game", "-scored_total", "-scored_wins", "player"],
                        name="accounts_to_game_ff36a8_idx",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "game"), name="one_total_each")
                ],
            },
        ),
    ]
