from typing import Any

from django.db import migrations, models


def call_for_challenges(apps: Any, schema_editor: Any) -> None:
    """Models that were learned from nothing may be weaker than the new starting models."""
    learners = apps.get_model("computer", "Learner").objects
    learners.filter(versions__status="good").update(awaits_challenge=True, failures=0)


class Migration(migrations.Migration):

    dependencies = [
        ('computer', '0002_given_moves'),
    ]

    operations = [
        migrations.AddField(
            model_name='learner',
            name='awaits_challenge',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='learner',
            name='practised_at',
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name='modelversion',
            name='elo',
            field=models.FloatField(verbose_name='Elo gained'),
        ),
        migrations.RunPython(call_for_challenges, migrations.RunPython.noop),
    ]
