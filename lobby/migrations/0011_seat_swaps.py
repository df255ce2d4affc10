from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0010_hints"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="wants_seat",
            field=models.PositiveSmallIntegerField(
                help_text="The number of a seat whose player it has asked to swap.", null=True
            ),
        ),
    ]
