from django.db import migrations


def mark(apps, schema_editor):
    """Only an event has ever managed a room."""
    boards = apps.get_model("rooms", "Room").objects.filter(is_managed=True).values("pk")
    apps.get_model("games", "Round").objects.filter(room_code__in=boards).update(is_in_event=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0009_openings_and_holds"), ("rooms", "0004_terms_and_drops")]

    operations = [migrations.RunPython(mark, migrations.RunPython.noop)]
