"""A card's code: making it, recognising it, and replacing it."""

import hashlib
import secrets
import textwrap
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field

from django.db import transaction

from accounts import players
from accounts.models import Player, User
from clubs.models import Card, Club, Member
from clubs.term import presence
from rooms.codes import ALPHABET

LENGTH = 12  # 50 bits
_GROUP = 4
_MOST_TYPED = 200


@dataclass(frozen=True)
class Secret:
    """It lives only as long as the request that shows it."""

    code: str = field(repr=False)
    digest: str

    @property
    def grouped(self) -> str:
        return "-".join(textwrap.wrap(self.code, _GROUP))


Issued = tuple[Member, Secret]


def mint(count: int) -> list[Secret]:
    """Slow, so it is done before the transaction that would hold up others' moves."""
    codes = ("".join(secrets.choice(ALPHABET) for _ in range(LENGTH)) for _ in range(count))
    return [Secret(code, _digest(code)) for code in codes]


def tidy(typed: str) -> str:
    """A code from what someone typed or pasted, even the link in its QR code."""
    text = unicodedata.normalize("NFKC", typed[:_MOST_TYPED]).upper()
    return "".join(filter(str.isalnum, text.rpartition("#")[2]))


def holder_of(code: str) -> Member | None:
    if len(code) != LENGTH:
        return None
    return Member.objects.select_related("player").filter(card__digest=_digest(code)).first()


def replace(*, club: Club, card_ids: Collection[int]) -> list[Issued]:
    """A card that has been replaced already is passed over, so a repeat cannot void a new one."""
    old = Card.objects.filter(member__club=club, pk__in=card_ids)
    fresh = mint(old.count())
    with transaction.atomic():
        lock(club)
        members = [card.member for card in old.select_related("member__player").order_by("member")]
        issued = list(zip(members, fresh, strict=False))
        for member, secret in issued:
            _void(member)
            Card.objects.create(member=member, digest=secret.digest)
    return issued


def lock(club: Club) -> None:
    """So that two changes to a club's people take turns."""
    Club.objects.select_for_update(no_key=True).filter(pk=club.pk).first()


def _void(member: Member) -> None:
    Card.objects.filter(member=member).delete()
    Player.objects.filter(pk=member.player_id).update(card_mark=secrets.token_hex(16))
    # Whoever found the card may have begun to turn it into an account.
    User.objects.filter(signed_up_as=member.player_id).update(signed_up_as=None)
    players.recheck_sockets(member.player_id)
    presence.note_left(member.player)


def _digest(code: str) -> str:
    # A code short enough to type needs a slow hash. The salt is fixed so that a card can be looked
    # up, and is not the secret key, so that cards outlive a restore on another machine.
    return hashlib.scrypt(code.encode(), salt=b"clubs.card", n=2**11, r=8, p=1, dklen=32).hex()
