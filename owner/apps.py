from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules
from django.utils.translation import gettext_lazy


class OwnerConfig(AppConfig):
    name = "owner"
    verbose_name = gettext_lazy("Your site")

    def ready(self) -> None:
        from common import identity, names
        from owner.models import RetiredName, SiteSettings

        identity.SOURCE.read = SiteSettings.read_identity
        names.RETIRED.append(RetiredName.among)
        autodiscover_modules("disclosures")
