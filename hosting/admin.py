"""What the libraries put in the admin, less what an owner never needs."""

from allauth.account.admin import EmailAddressAdmin
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin  # noqa: F401 - importing it registers it
from django.contrib.auth.models import Group
from django.http import HttpRequest

admin.site.unregister(Group)  # a site has few staff, who each get their own permissions
admin.site.unregister(EmailAddress)


@admin.register(EmailAddress)
class AddressAdmin(EmailAddressAdmin):
    """For confirming by hand an address that the site's mail does not reach."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
