from django.db import migrations


def fill_in(apps, schema_editor):
    """Until now, a round's leg and its count of given moves implied these terms."""
    rounds = apps.get_model("games", "Round").objects
    rounds.filter(leg__gt=0).update(is_match=True)
    given = rounds.filter(given_moves__gt=0).values_list("pk", "given_moves", "moves", "directions")
    for key, count, moves, directions in list(given):
        opening = {"moves": moves[:count], "directions": directions[: count // 2 + 1]}
        rounds.filter(pk=key).update(opening=opening)


class Migration(migrations.Migration):
    dependencies = [("games", "0009_openings_and_holds")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
