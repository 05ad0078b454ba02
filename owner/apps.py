from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules
from django.utils.translation import gettext_lazy


class OwnerConfig(AppConfig):
    name = "owner"
    verbose_name = gettext_lazy("Your site")

    def ready(self) -> None:
        from allauth.account.signals import email_confirmed

        from accounts.holdings import HOLDINGS
        from accounts.signin import door
        from common import identity, names
        from owner import holdings, invitations
        from owner.models import RetiredName, SiteSettings

        identity.SOURCE.read = SiteSettings.read_identity
        names.RETIRED.append(RetiredName.among)
        door.SOURCE.read = invitations.read_policy
        HOLDINGS.append(holdings.ModerationHoldings())
        email_confirmed.connect(invitations.spend)
        autodiscover_modules("disclosures")
