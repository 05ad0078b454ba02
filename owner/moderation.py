"""What staff can do about a player. Each act is logged, and settles the reports that it answers."""

from collections.abc import Collection

from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import Q
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy
from django_stubs_ext import StrOrPromise

from accounts import players, suspensions
from accounts.holdings import HOLDINGS
from accounts.languages import speaking_to
from accounts.models import BOT_LABEL, Player, User
from common.mail import outbox
from common.names import likeness
from common.refusals import Forbidden, Refusal, Stale
from common.stand_ins import StandIn
from owner import log, sessions
from owner.log import Act
from owner.models import Report, RetiredName

# What the site itself calls people who gave no name.
_STAND_INS = {likeness(name) for name in (StandIn.GUEST, StandIn.PLAYER)}


@transaction.atomic
def rename(
    *, player: Player, name: str, by: User, report: Report | None = None, retires: bool = True
) -> None:
    """The name that was reported goes too, even if they have changed it since."""
    _require_rank(by, player)
    shown = [player.name, *([report.name] if report else [])]
    old_names = dict.fromkeys(each.removeprefix(BOT_LABEL) for each in shown)
    if set(old_names) == {name}:
        raise Stale(gettext("That is their name already."))
    _store_name(player, name)
    if retires:
        _retire(old_names, apart_from=name)
    for holdings in HOLDINGS:
        holdings.rename(player, {*shown, *old_names})
    _settle(player, Report.Reason.NAME, report, Report.Outcome.RENAMED)
    log.note(by=by, about=player, act=Act.RENAMED, old=list(old_names), new=name)
    _tell(player, gettext_lazy("Your name has been changed"), "owner/renamed_mail.txt")


@transaction.atomic
def suspend(*, player: Player, reason: str, by: User, report: Report | None = None) -> None:
    _require_rank(by, player)
    if player.user == by:
        raise Refusal(gettext("You cannot suspend yourself."))
    shut_out(player, reason)
    _settle(player, Report.Reason.CONDUCT, report, Report.Outcome.SUSPENDED)
    log.note(by=by, about=player, act=Act.SUSPENDED, reason=reason)
    _tell(player, gettext_lazy("You are suspended"), "owner/suspension_mail.txt")


def shut_out(player: Player, reason: str) -> None:
    """Call it in a transaction. An account's bots stop with it."""
    player.suspended_for = reason
    player.save(update_fields=["suspended_for"])
    for each in (player, *(player.user.bots.order_by("pk") if player.user else ())):
        players.recheck_sockets(each.pk)  # first, so that they hear why before they see the effect
        for holdings in HOLDINGS:
            holdings.suspend(each)


@transaction.atomic
def lift_suspension(*, player: Player, by: User) -> None:
    _require_rank(by, player)
    if Player.objects.filter(pk=player.pk).exclude(suspended_for="").update(suspended_for=""):
        player.suspended_for = ""
        log.note(by=by, about=player, act=Act.LIFTED)
        _tell(player, gettext_lazy("You can play again"), "owner/suspension_mail.txt")


@transaction.atomic
def dismiss(*, report: Report, by: User) -> None:
    still_open = Report.objects.open().filter(pk=report.pk)
    if not still_open.update(outcome=Report.Outcome.DISMISSED, closed_at=timezone.now()):
        raise Stale(gettext("That report has already been dealt with."))
    log.note(by=by, about=report, act=Act.DISMISSED)


def erase(*, doomed: Collection[Player], by: User) -> None:
    """As if each had asked for it."""
    for player in doomed:
        _require_rank(by, player)
    guest_ids = {player.pk for player in doomed if player.is_guest}
    their_sessions = sessions.of_guests(guest_ids)  # slow, so not inside the transaction
    with transaction.atomic():
        sessions.forget_guests(their_sessions)
        for player in doomed:
            log.note(by=by, about=player, act=Act.ERASED)
            if player.user:
                players.delete_account(user=player.user)
            else:
                players.delete_player(player=player)


def may_act_on(by: User, user: User | None) -> bool:
    return by.is_superuser or not (user and user.is_staff)


def _require_rank(by: User, player: Player) -> None:
    if not may_act_on(by, player.user):
        raise Forbidden(gettext("Only a superuser can do that to someone on the staff."))


def _store_name(player: Player, name: str) -> None:
    if player.user:
        player.user.name = name
        player.user.save(update_fields=["name"])
    else:
        field = "bot_name" if player.is_bot else "guest_name"
        setattr(player, field, name)
        player.save(update_fields=[field])


def _retire(names: Collection[str], *, apart_from: str) -> None:
    for name in names:
        if (alike := likeness(name)) not in {*_STAND_INS, likeness(apart_from)}:
            RetiredName.objects.get_or_create(likeness=alike, defaults={"name": name})


def _settle(player: Player, reason: str, report: Report | None, outcome: str) -> None:
    answered = Q(reason=reason) | Q(pk=report.pk if report else 0)
    Report.objects.open().filter(answered, player=player).update(
        outcome=outcome, closed_at=timezone.now()
    )


def _tell(player: Player, subject: StrOrPromise, template: str) -> None:
    if (user := player.user) and user.is_active and user.is_confirmed:
        with speaking_to(user):
            body = render_to_string(template, {"player": player, "why": suspensions.of(player.pk)})
            outbox.post(EmailMessage(str(subject), body, to=[user.email]), user=user)
