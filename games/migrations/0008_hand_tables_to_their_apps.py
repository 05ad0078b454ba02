"""These models now belong to other apps. Their tables, and staff's permissions on them, stay."""

from django.db import migrations

NEW_APPS = {
    "common": ["errand", "pulse"],
    "computer": ["defeat", "levelresult", "trainingsession", "modelversion", "learner"],
    "laboratory": ["trial"],
    "ratings": ["hiddenprofile", "ratingchange", "rating"],
}
MOVED_TASKS = {"give_hint": "computer", "test_format": "laboratory", "play_exhibition": "laboratory"}


def hand_over(apps, schema_editor):
    content_types = apps.get_model("contenttypes", "ContentType").objects
    for app, names in NEW_APPS.items():
        content_types.filter(app_label="games", model__in=names).update(app_label=app)
    errands = apps.get_model("games", "Errand").objects
    for task, app in MOVED_TASKS.items():
        errands.filter(task=f"games.tasks.{task}").update(task=f"{app}.tasks.{task}")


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
