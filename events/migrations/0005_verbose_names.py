import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0004_circles"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="entrant",
            options={
                "ordering": ["pk"],
                "verbose_name": "entrant",
                "verbose_name_plural": "entrants",
            },
        ),
        migrations.AlterModelOptions(
            name="event",
            options={
                "ordering": ["-created_at"],
                "verbose_name": "event",
                "verbose_name_plural": "events",
            },
        ),
        migrations.AlterField(
            model_name="entrant",
            name="is_bot",
            field=models.BooleanField(default=False, verbose_name="is bot"),
        ),
        migrations.AlterField(
            model_name="entrant",
            name="joined_at",
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name="joined at"),
        ),
        migrations.AlterField(
            model_name="entrant",
            name="name",
            field=models.CharField(max_length=30, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="event",
            name="allows_bots",
            field=models.BooleanField(default=False, verbose_name="allows bots"),
        ),
        migrations.AlterField(
            model_name="event",
            name="circle",
            field=models.CharField(
                blank=True, db_index=True, default="", max_length=6, verbose_name="club"
            ),
        ),
        migrations.AlterField(
            model_name="event",
            name="clock",
            field=models.CharField(blank=True, max_length=12, verbose_name="clock"),
        ),
        migrations.AlterField(
            model_name="event",
            name="code",
            field=models.CharField(
                max_length=6, primary_key=True, serialize=False, verbose_name="code"
            ),
        ),
        migrations.AlterField(
            model_name="event",
            name="computer",
            field=models.CharField(
                blank=True,
                choices=[
                    ("casual", "Casual"),
                    ("tactical", "Tactical"),
                    ("strategic", "Strategic"),
                ],
                max_length=10,
                verbose_name="computer",
            ),
        ),
        migrations.AlterField(
            model_name="event",
            name="created_at",
            field=models.DateTimeField(
                default=django.utils.timezone.now, verbose_name="created at"
            ),
        ),
        migrations.AlterField(
            model_name="event",
            name="ending",
            field=models.CharField(
                blank=True,
                choices=[
                    ("time_up", "The time ran out."),
                    ("heats_played", "Every round has been played."),
                    ("all_met", "Everyone who was still in has played everyone else."),
                    ("no_pairing", "No further round could be paired without a repeat."),
                    ("too_few", "Too few players were left to go on."),
                    ("nobody_returned", "It needed players who sat out and did not return."),
                    ("organiser", "The organiser ended it."),
                ],
                max_length=16,
                verbose_name="ending",
            ),
        ),
        migrations.AlterField(
            model_name="event",
            name="format",
            field=models.CharField(max_length=24, verbose_name="format"),
        ),
        migrations.AlterField(
            model_name="event",
            name="name",
            field=models.CharField(max_length=60, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="event",
            name="opening",
            field=models.JSONField(blank=True, default=dict, verbose_name="opening"),
        ),
        migrations.AlterField(
            model_name="event",
            name="organiser",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="accounts.player",
                verbose_name="organiser",
            ),
        ),
        migrations.AlterField(
            model_name="event",
            name="status",
            field=models.CharField(
                choices=[
                    ("open", "Not started"),
                    ("running", "Running"),
                    ("paused", "Paused"),
                    ("over", "Finished"),
                ],
                db_index=True,
                default="open",
                max_length=7,
                verbose_name="status",
            ),
        ),
        migrations.AlterField(
            model_name="event",
            name="system",
            field=models.CharField(
                choices=[("arena", "Arena"), ("swiss", "Swiss"), ("round_robin", "Round robin")],
                max_length=12,
                verbose_name="system",
            ),
        ),
    ]
