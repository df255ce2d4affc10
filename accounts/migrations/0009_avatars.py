from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_labels_and_deletion"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="chosen_avatar",
            field=models.CharField(
                blank=True,
                choices=[
                    ("rat", "Rat"),
                    ("ox", "Ox"),
                    ("tiger", "Tiger"),
                    ("rabbit", "Rabbit"),
                    ("dragon", "Dragon"),
                    ("snake", "Snake"),
                    ("horse", "Horse"),
                    ("goat", "Goat"),
                    ("monkey", "Monkey"),
                    ("rooster", "Rooster"),
                    ("dog", "Dog"),
                    ("pig", "Pig"),
                ],
                db_default="",
                default="",
                max_length=16,
                verbose_name="avatar",
            ),
        ),
    ]
