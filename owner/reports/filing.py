from django.utils.translation import gettext, gettext_lazy

from accounts.models import Player
from common.limits import RateLimit
from common.refusals import NotFound, Refusal
from owner.models import Report
from owner.reports.scenes import Scene

_ROUNDS_KEPT = 5
_TOO_MANY = gettext_lazy("That is a lot of reports. Wait an hour before you send another.")
_OWN_REPORTS = RateLimit("reports_per_hour", 3600, _TOO_MANY)
_NETWORKS_REPORTS = RateLimit("reports_per_address", 3600, _TOO_MANY)


def file(
    *, scene: Scene, player_id: int, reason: str, details: str, by: Player | None, address: str
) -> None:
    """Sending the same report again changes nothing."""
    player = Player.objects.filter(pk=player_id).first()
    if player is None:
        raise NotFound(gettext("That player is no longer on this site."))
    if player == by:
        raise Refusal(gettext("You cannot report yourself."))
    claim = {"player": player, "reporter": by, "reason": reason, "details": details}
    claim |= {"place": scene.place, "key": scene.key, "name": scene.names[player_id] or player.name}
    if Report.objects.open().filter(**claim).exists():
        return
    # Their own limit comes first, so that one person does not use up a whole school's.
    _OWN_REPORTS.spend(by.pk if by else address)
    _NETWORKS_REPORTS.spend(address)
    rounds = scene.rounds_of(player, by).values_list("pk", flat=True)[:_ROUNDS_KEPT]
    Report.objects.create(**claim, title=scene.title, format=scene.format, rounds=list(rounds))
