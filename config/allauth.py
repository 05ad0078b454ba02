from allauth.account.apps import AccountConfig


class EmailAddressesConfig(AccountConfig):
    verbose_name = "Email addresses"  # or the admin would have two sections named Accounts
