"""Who may get an account. The owner decides, and their app supplies the policy."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from django.db.models import TextChoices
from django.utils.encoding import punycode
from django.utils.translation import gettext, gettext_lazy

from common import identity
from common.refusals import Forbidden
from common.wording import as_paragraph, listed_or


class SignUps(TextChoices):
    # Translators: This and the next three answer “Who may sign up?”.
    ANYONE = "anyone", gettext_lazy("Anyone")
    DOMAINS = "domains", gettext_lazy("Addresses at listed domains, and people whom you invite")
    INVITED = "invited", gettext_lazy("Only people whom you invite")
    NOBODY = "nobody", gettext_lazy("Nobody")


@dataclass(frozen=True)
class Policy:
    sign_ups: SignUps = SignUps.ANYONE
    domains: Collection[str] = ()  # in lower case
    is_invited: Callable[[str], bool] = lambda email: False

    def admits(self, email: str) -> bool:
        if self.sign_ups in (SignUps.ANYONE, SignUps.NOBODY):
            return self.sign_ups == SignUps.ANYONE
        is_listed = self.sign_ups == SignUps.DOMAINS and self._lists(email.rpartition("@")[2])
        return is_listed or self.is_invited(email.lower())

    def _lists(self, domain: str) -> bool:
        """A listed domain stands for its subdomains too."""
        try:
            spelt = f".{punycode(domain.lower())}"
        except UnicodeError:
            return False
        return spelt.endswith(tuple(f".{punycode(each)}" for each in self.domains))


@dataclass
class _Source:
    read: Callable[[], Policy] = Policy


SOURCE = _Source()


def is_shut() -> bool:
    return SOURCE.read().sign_ups == SignUps.NOBODY


def notice() -> str:
    """What a door that is not open to all says, and whom to ask."""
    policy = SOURCE.read()
    if policy.sign_ups == SignUps.ANYONE:
        return ""
    rule = {
        SignUps.DOMAINS: gettext("Accounts here are for addresses at %(domains)s."),
        SignUps.INVITED: gettext("Accounts here are only for addresses that have been invited."),
        SignUps.NOBODY: gettext("This site is not taking new accounts."),
    }[policy.sign_ups] % {"domains": listed_or(policy.domains)}
    return as_paragraph(rule, identity.whom_to_ask())


def require_may_join(email: str) -> None:
    if not SOURCE.read().admits(email):
        raise Forbidden(notice())


def require_may_move_to(email: str) -> None:
    """A change of address makes no new account, so only a list of domains stands in its way."""
    if SOURCE.read().sign_ups == SignUps.DOMAINS:
        require_may_join(email)
