from typing import Any

from django.db import migrations


def settle_turning_tests(apps: Any, schema_editor: Any) -> None:
    """Their nearby designs now include threes, so a finished test would seem to have stopped."""
    for trial in apps.get_model("laboratory", "Trial").objects.filter(format__regex="wise$|random$"):
        trial.findings["looks_nearby"] = False
        trial.save(update_fields=["findings"])


class Migration(migrations.Migration):
    dependencies = [("laboratory", "0002_even_openings")]
    operations = [migrations.RunPython(settle_turning_tests, migrations.RunPython.noop)]
