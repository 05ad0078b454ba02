"""An opening move is no longer counted as a mistake about how the board will fill up."""

from django.db import migrations

SQUEEZES = ("odd_threat", "even_threat", "zugzwang")
OPENING_PLIES = 10


def forget_their_kind(apps, schema_editor):
    for performance in apps.get_model("studies", "Performance").objects.iterator():
        early = [
            mistake
            for mistake in performance.mistakes
            if mistake["kind"] in SQUEEZES and mistake["ply"] <= OPENING_PLIES
        ]
        for mistake in early:
            mistake["kind"] = None
        if early:
            performance.save(update_fields=["mistakes"])


class Migration(migrations.Migration):
    dependencies = [("studies", "0002_progress")]
    operations = [migrations.RunPython(forget_their_kind, migrations.RunPython.noop)]
