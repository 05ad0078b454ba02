"""Django puts groups in the admin. A site has few staff, who each get their own permissions."""

from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin  # noqa: F401 - importing it registers it
from django.contrib.auth.models import Group

admin.site.unregister(Group)
