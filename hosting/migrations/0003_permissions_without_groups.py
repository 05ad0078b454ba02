from django.db import migrations


def give_members_their_groups_permissions(apps, schema_editor):
    """The admin no longer shows groups, so nobody could see or take back what one grants."""
    for user in apps.get_model("accounts", "User").objects.exclude(groups=None):
        for group in user.groups.all():
            user.user_permissions.add(*group.permissions.all())
        user.groups.clear()


class Migration(migrations.Migration):
    dependencies = [("hosting", "0002_trouble"), ("accounts", "0001_initial")]

    operations = [
        migrations.RunPython(give_members_their_groups_permissions, migrations.RunPython.noop)
    ]
