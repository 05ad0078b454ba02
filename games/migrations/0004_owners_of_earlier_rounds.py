from django.db import migrations
from django.db.models import F
from django.db.models.functions import Coalesce


def fill_in(apps, schema_editor):
    """Until now, a round's kind implied its owner and what it allowed."""
    rounds = apps.get_model("games", "Round").objects
    rounds.filter(kind="room").update(allows_takebacks=True, attended_until=F("changed_at"))
    rounds.exclude(kind="room").update(
        owner=Coalesce("white", "black"),
        allows_undo=True,
        allows_hints=True,
        attended_until=F("changed_at"),
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0003_terms_of_a_round")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
