"""At days a move, telling someone who is away that it is their turn, or that the game is over."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.languages import speaking_to
from accounts.models import Player
from common import identity
from common.mail import outbox
from common.refusals import NotFound
from common.stand_ins import shown_name
from engine.rules.position import Result, Side
from games.formats import catalog, preferences
from games.models import Round
from rooms.models import Room, TurnMail
from rooms.table import presence

REMINDER_AHEAD = timedelta(hours=8)

_signer = signing.Signer(salt="rooms.table.turn_mail", sep=".")


def is_by_mail(round: Round) -> bool:
    return round.clock.endswith("d")


def tell_of_turn(round: Round) -> None:
    """One mail for a turn, and one more near its end. Call it in the turn's own transaction."""
    if not (is_by_mail(round) and round.deadline) or _is_at_the_board(round, round.turn):
        return
    is_reminder = round.deadline < timezone.now() + REMINDER_AHEAD
    _note, is_new = TurnMail.objects.get_or_create(
        round=round, version=round.version, is_reminder=is_reminder
    )
    if is_new:
        subject = (
            gettext_lazy("Your time is running out against %(name)s")
            if is_reminder
            else gettext_lazy("Your move against %(name)s")
        )
        _write_about(round, round.turn, subject, "rooms/turn_mail.txt")


def tell_of_result(round: Round, result: Result | None, **kwargs: Any) -> None:
    if not is_by_mail(round):
        return
    for side in Side:
        subjects = {
            Result(side): gettext_lazy("You won against %(name)s"),
            Result(side.other): gettext_lazy("You lost to %(name)s"),
            Result.DRAW: gettext_lazy("You drew with %(name)s"),
            None: gettext_lazy("Your game with %(name)s ended without a result"),
        }
        if not _is_at_the_board(round, side):
            _write_about(round, side, subjects[result], "rooms/result_mail.txt")


def send_due() -> None:
    """The mail that only time causes: reminders, and the turns of those who have left the board."""
    sent = TurnMail.objects.filter(round=OuterRef("pk"), version=OuterRef("version"))
    is_late = Q(deadline__lt=timezone.now() + REMINDER_AHEAD)
    due = Round.objects.filter(
        ~Exists(sent) | (is_late & ~Exists(sent.filter(is_reminder=True))),
        clock__endswith="d",
        deadline__gt=timezone.now(),
    )
    for round in due.order_by("deadline"):
        with transaction.atomic():
            tell_of_turn(round)


def is_wanted_by(player: Player) -> bool:
    chosen = preferences.read(preferences.DisplayForm, player, preferences.SITE_WIDE)
    return bool(chosen["turn_mail"] == "on")


@transaction.atomic
def set_wanted(*, player: Player, is_wanted: bool) -> None:
    preferences.overlay(player, preferences.SITE_WIDE, {"turn_mail": "on" if is_wanted else "off"})


def reader_of(token: str) -> Player:
    """Whose mail an unsubscribe link came in."""
    try:
        return Player.objects.get(pk=_signer.unsign(token))
    except (signing.BadSignature, Player.DoesNotExist):
        raise NotFound(_("This link is incomplete, or its account is gone.")) from None


def write_to(
    player: Player, subject: str, template: str, context: Mapping[str, object], *, path: str
) -> None:
    """Only if they want such mail. The template also gets `link`, to `path`, and `unsubscribe`.

    Call it while `speaking_to` them, as the subject and the context are in their language too.
    """
    user, site = player.user, settings.SITE_URL or settings.LOCAL_URL
    if not (user and user.is_active and user.is_confirmed and is_wanted_by(player)):
        return
    unsubscribe = site + reverse("turn_mail", args=[_signer.sign(str(player.pk))])
    links = {"link": site + path, "unsubscribe": unsubscribe}
    with timezone.override(identity.current().time_zone or user.time_zone):
        body = render_to_string(template, {**context, **links})
    headers = {
        "List-Unsubscribe": f"<{unsubscribe}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    outbox.post(EmailMessage(subject, body, to=[user.email], headers=headers), user=user)


def _is_at_the_board(round: Round, side: Side) -> bool:
    return round.player_id_of(side) in presence.players_in([round.room_code])[round.room_code]


def _write_about(round: Round, side: Side, subject: StrOrPromise, template: str) -> None:
    """`subject` is lazy, because the language that is active is the other player's, or nobody's."""
    if player := Player.objects.filter(pk=round.player_id_of(side) or 0).first():
        path = f"{Room(code=round.room_code).get_absolute_url()}?for={player.pk}"
        with speaking_to(player.user):
            opponent = shown_name(round.name_of(side.other))
            game = catalog.named_format(round.position.format, player)
            context = {"round": round, "game": game.name, "opponent": opponent}
            write_to(player, subject % {"name": opponent}, template, context, path=path)
