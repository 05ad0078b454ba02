"""Becoming a member: from a coach's list, or by the club's invitation."""

from collections import Counter
from collections.abc import Sequence

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils.crypto import constant_time_compare, get_random_string
from django.utils.translation import gettext, ngettext

from accounts import signals
from accounts.models import Player
from clubs.models import Card, Club, Member
from clubs.models.roster import new_invitation
from clubs.roster import cards, founding
from clubs.roster.lists import checking
from common.refusals import Forbidden, NotFound, Refusal, Stale, TooMany


def members_of(club: Club) -> QuerySet[Member]:
    return club.members.select_related("player__user", "card")


def require_within_limit(names: int) -> None:
    if names > (limit := settings.LIMITS["members"]):
        text = ngettext(
            "A club can have %(limit)d member, and this list has %(names)d names.",
            "A club can have %(limit)d members, and this list has %(names)d names.",
            int(limit),
        )
        raise TooMany(text % {"limit": limit, "names": names})


def require_room(club: Club, newcomers: int) -> None:
    limit, members = settings.LIMITS["members"], club.members.count()
    if newcomers and members + newcomers > limit:
        text = ngettext(
            "A club can have %(limit)d member. This one has %(members)d, "
            "so there is no room for %(newcomers)d more.",
            "A club can have %(limit)d members. This one has %(members)d, "
            "so there is no room for %(newcomers)d more.",
            int(limit),
        )
        raise TooMany(text % {"limit": limit, "members": members, "newcomers": newcomers})


def add_members(*, club: Club, ticks: Sequence[str]) -> list[cards.Issued]:
    """Each tick is a `Candidate.tick`. Sending the same ones again adds nobody."""
    require_within_limit(len(ticks))
    wanted = _wanted(ticks)
    newcomers = _still_missing(wanted, checking.Roll(members_of(club)))
    require_room(club, len(newcomers))
    fresh = cards.mint(len(newcomers))
    with transaction.atomic():
        cards.lock(club)
        roll = checking.Roll(members_of(club))  # again, now that it is locked
        newcomers = _still_missing(wanted, roll)[: len(fresh)]
        require_room(club, len(newcomers))
        people = []
        for listed_as in newcomers:
            roll.reserve(name := roll.name_for(listed_as))
            people.append(Player(guest_name=name, circle=club.pk, card_mark=get_random_string(32)))
        members = Member.objects.bulk_create(
            Member(club=club, player=player, listed_as=listed_as)
            for player, listed_as in zip(Player.objects.bulk_create(people), newcomers, strict=True)
        )
        issued = list(zip(members, fresh, strict=False))
        Card.objects.bulk_create(Card(member=each, digest=secret.digest) for each, secret in issued)
    return issued


@transaction.atomic
def rename(*, member: Member, name: str) -> None:
    if not member.has_card:
        raise Forbidden(gettext("An account chooses its own name."))
    require_no_namesake(member, name)
    member.player.guest_name = name
    member.player.save(update_fields=["guest_name"])
    signals.renamed.send(Player, player=member.player)


def require_no_namesake(member: Member, name: str) -> None:
    others = members_of(member.club).exclude(pk=member.pk)
    if any(checking.key_of(other.name) == checking.key_of(name) for other in others):
        raise Stale(gettext("Another member has that name. Add an initial to tell them apart."))


def inviting_club(code: str, key: str) -> Club:
    club = Club.objects.filter(pk=code.upper()).first()
    if club is None or not constant_time_compare(club.invitation, key):
        raise NotFound(gettext("This invitation is no longer open. Ask the coach for a new one."))
    return club


@transaction.atomic
def accept_invitation(*, club: Club, account: Player) -> None:
    if not founding.may_coach(account):
        raise Forbidden(gettext("Only an account with a confirmed email can take an invitation."))
    cards.lock(club)
    if not club.members.filter(player=account).exists():
        require_room(club, 1)
        Member.objects.create(club=club, player=account)


def renew_invitation(*, club: Club) -> None:
    club.invitation = new_invitation()
    club.save(update_fields=["invitation"])


def _wanted(ticks: Sequence[str]) -> list[tuple[str, int]]:
    parts = [tick.partition(":") for tick in ticks]
    wanted = []
    for (had, _, text), (name, problem) in zip(
        parts, checking.vet([text for *_, text in parts]), strict=True
    ):
        if not (had.isdecimal() and len(had) < 10):
            raise Refusal(gettext("This list has not been checked. Check it first."))
        if problem:
            # Translators: A name in a list, and a whole sentence that says what is wrong with it.
            raise Refusal(gettext("“%(name)s”: %(problem)s") % {"name": text, "problem": problem})
        wanted.append((name, int(had)))
    return wanted


def _still_missing(wanted: Sequence[tuple[str, int]], roll: checking.Roll) -> list[str]:
    """Namesakes who have been added since the list was checked are taken to be these."""
    seen: Counter[str] = Counter()
    missing = []
    for name, had in wanted:
        seen[checking.key_of(name)] += 1
        if had + seen[checking.key_of(name)] > roll.namesakes(name):
            missing.append(name)
    return missing
