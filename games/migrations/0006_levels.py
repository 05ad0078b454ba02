import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_bots"),
        ("games", "0005_ratings"),
    ]

    operations = [
        migrations.AlterField(
            model_name="modelversion",
            name="status",
            field=models.CharField(
                choices=[
                    ("good", "Good"),
                    ("rolled_back", "Rolled Back"),
                    ("damaged", "Damaged"),
                    ("foreign", "Kept for another release"),
                    ("discarded", "Discarded to save space"),
                ],
                default="good",
                max_length=12,
            ),
        ),
        migrations.CreateModel(
            name="LevelResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("format", models.CharField(max_length=24)),
                ("opponent_level", models.PositiveSmallIntegerField()),
                ("points", models.FloatField()),
                ("level_before", models.PositiveSmallIntegerField()),
                ("level", models.PositiveSmallIntegerField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
                (
                    "round",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.round",
                    ),
                ),
            ],
            options={
                "ordering": ["at", "id"],
                "indexes": [models.Index(fields=["player", "format", "at"], name="level_history")],
            },
        ),
    ]
