from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0009_group_hands_into_matches"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="hints",
            field=models.BooleanField(db_default=True, default=True, verbose_name="Hint button"),
        ),
    ]
