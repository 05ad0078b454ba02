from typing import Any

from django.db import migrations

# The formats whose experts had a model before any site had trained one.
CAME_TRAINED = [
    *("3x3-3-off", "15x15-5-off", "7x6-4-down", "9x7-5-down", "8x7-4-up", "8x7-4-left"),
    *("8x8-4-right", "8x8-6-clockwise", "9x9-6-anticlockwise", "8x8-6-random"),
    *("10x10-5-clockwise-3", "9x10-5-anticlockwise-3", "10x10-5-random-3"),
]


def drop_untrained_verdicts(apps: Any, schema_editor: Any) -> None:
    """Nearby designs go from the tests that stay, since untrained experts played those too."""
    trials = apps.get_model("laboratory", "Trial").objects
    trials.filter(model_number=0).exclude(format__in=CAME_TRAINED).delete()
    for trial in trials.all():
        endings = trial.findings.get("endings", {})
        own = {name: each for name, each in endings.items() if name == trial.format}
        trial.findings |= {"endings": own, "looks_nearby": False, "unfinished": []}
        trial.save(update_fields=["findings"])


class Migration(migrations.Migration):
    dependencies = [("laboratory", "0003_threes_nearby")]
    operations = [migrations.RunPython(drop_untrained_verdicts, migrations.RunPython.noop)]
