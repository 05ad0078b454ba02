from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0012_guessed_moves")]

    operations = [
        migrations.AddField(
            model_name="round",
            name="is_in_circle",
            field=models.BooleanField(default=False),
        ),
    ]
