import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0007_labels_and_notices"),
    ]

    operations = [
        migrations.AlterField(
            model_name="lease",
            name="process",
            field=models.CharField(
                db_default="", help_text="The name of its process.", max_length=16
            ),
        ),
        migrations.AlterField(
            model_name="room",
            name="due",
            field=models.JSONField(
                default=dict, help_text="The deadline of each scheduled action."
            ),
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(verbose_name="match number")),
                ("game", models.CharField(max_length=32, verbose_name="game")),
                (
                    "champions",
                    models.JSONField(
                        help_text="Empty unless it was played to its end.",
                        null=True,
                        verbose_name="winning seats",
                    ),
                ),
                (
                    "started_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="started"),
                ),
                ("ended_at", models.DateTimeField(null=True, verbose_name="ended")),
                (
                    "room",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="matches",
                        to="lobby.room",
                        verbose_name="room",
                    ),
                ),
            ],
            options={
                "verbose_name": "match",
                "verbose_name_plural": "matches",
            },
        ),
        migrations.AddField(
            model_name="hand",
            name="match",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="hands",
                to="lobby.match",
                verbose_name="match",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(fields=("room", "number"), name="one_of_each_match"),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ended_at", None)),
                fields=("room",),
                name="one_match_in_progress",
            ),
        ),
    ]
