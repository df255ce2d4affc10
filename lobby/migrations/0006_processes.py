from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0005_reviews"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="lease",
            name="process",
            field=models.CharField(db_default="", help_text="Its name on the roll.", max_length=16),
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                models.F("id"), condition=models.Q(("closed_at", None)), name="open_rooms"
            ),
        ),
    ]
