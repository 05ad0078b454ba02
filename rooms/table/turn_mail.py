"""Telling someone who is away that it is their move, in a round at days a move."""

import logging
from collections.abc import Mapping
from datetime import timedelta
from smtplib import SMTPDataError, SMTPRecipientsRefused

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from common.refusals import NotFound
from games.formats import catalog, preferences
from games.models import Round
from rooms.live import presence
from rooms.models import Room, Seat, TurnMail, other_seat

logger = logging.getLogger(__name__)

REMINDER_AHEAD = timedelta(hours=8)

_signer = signing.Signer(salt="rooms.table.turn_mail", sep=".")


def send_due() -> None:
    """One mail for a turn, and one more near its end. Neither goes to someone at the board."""
    sent = TurnMail.objects.filter(round=OuterRef("round"), version=OuterRef("round__version"))
    is_late = Q(round__deadline__lt=timezone.now() + REMINDER_AHEAD)
    due = Room.objects.filter(
        ~Exists(sent) | (is_late & ~Exists(sent.filter(is_reminder=True))),
        clock__endswith="d",
        round__deadline__gt=timezone.now(),
    )
    rooms = list(due.select_related("round", "host__user", "guest__user"))
    who = presence.of_rooms([room.code for room in rooms])
    for room in rooms:
        assert room.round
        seat = Seat(room.white_seat)
        seat = seat if room.round.turn is room.side_in(seat) else other_seat(seat)
        if not who[room.code].is_here(seat):
            try:
                _send_once(room, room.round, room.player_in(seat))
            except OSError as error:  # smtplib's errors are OSErrors too
                logger.warning("Mail about a turn could not be sent: %s", type(error).__name__)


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
        raise NotFound("This link is incomplete, or its account is gone.") from None


def write_to(
    player: Player, subject: str, template: str, context: Mapping[str, object], *, path: str
) -> None:
    """Only if they want such mail. The template also gets `link`, to `path`, and `unsubscribe`."""
    user, site = player.user, settings.SITE_URL or settings.LOCAL_URL
    if not (user and user.is_active and user.is_confirmed and is_wanted_by(player)):
        return
    unsubscribe = site + reverse("turn_mail", args=[_signer.sign(str(player.pk))])
    EmailMessage(
        f"{settings.ACCOUNT_EMAIL_SUBJECT_PREFIX}{subject}",
        render_to_string(template, {**context, "link": site + path, "unsubscribe": unsubscribe}),
        to=[user.email],
        headers={
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    ).send()


def _send_once(room: Room, round: Round, player: Player | None) -> None:
    assert round.deadline
    is_reminder = round.deadline < timezone.now() + REMINDER_AHEAD
    note, is_new = TurnMail.objects.get_or_create(
        round=round, version=round.version, is_reminder=is_reminder
    )
    if is_new and player:
        opponent = round.name_of(round.turn.other)
        subject = f"{'Your time is running out' if is_reminder else 'Your move'} against {opponent}"
        game = catalog.named_format(round.position.format, player)
        context = {"round": round, "game": game, "opponent": opponent}
        try:
            write_to(player, subject, "rooms/turn_mail.txt", context, path=room.get_absolute_url())
        except (SMTPRecipientsRefused, SMTPDataError):  # it would be refused again
            raise
        except OSError:
            note.delete()  # so that the next sweep tries again
            raise
