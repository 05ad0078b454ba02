from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("hosting", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="Trouble",
            fields=[
                ("code", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("since", models.DateTimeField()),
                ("seen_at", models.DateTimeField()),
                ("is_told", models.BooleanField(default=False)),
            ],
            options={"default_permissions": ()},
        ),
    ]
