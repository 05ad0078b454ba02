from allauth.account.apps import AccountConfig
from django.utils.translation import gettext_lazy


class EmailAddressesConfig(AccountConfig):
    # Or the admin would have two sections named Accounts.
    verbose_name = gettext_lazy("Email addresses")
