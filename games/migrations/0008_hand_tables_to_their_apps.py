"""These models now belong to other apps. Their tables, and staff's permissions on them, stay."""

from django.db import migrations

NEW_APPS = {
    "common": ["errand", "pulse"],
    "computer": ["defeat", "levelresult", "trainingsession", "modelversion", "learner"],
    "laboratory": ["trial"],
    "ratings": ["hiddenprofile", "ratingchange", "rating"],
}


def hand_over(apps, schema_editor):
    content_types = apps.get_model("contenttypes", "ContentType").objects
    for app, names in NEW_APPS.items():
        content_types.filter(app_label="games", model__in=names).update(app_label=app)
    # These name tasks that have moved. Whoever still waits for one asks again by themselves.
    apps.get_model("games", "Errand").objects.filter(task__startswith="games.").delete()


class Migration(migrations.Migration):
    dependencies = [("games", "0007_laboratory"), ("contenttypes", "0002_remove_content_type_name")]

    operations = [
        migrations.RunPython(hand_over),
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.DeleteModel(name) for names in NEW_APPS.values() for name in names
            ]
        ),
    ]
