"""Clubs and their people, made directly."""

import re
from html import unescape

from django.test import Client
from django.utils.crypto import get_random_string

from accounts.models import Player
from accounts.players import CARD_KEY
from clubs.models import Card, Club, Coach, Member
from clubs.roster import joining
from rooms import codes


def make_club(coach: Player, name="Thursday Club") -> Club:
    club = Club.objects.create(code=codes.unused_code(), name=name)
    Coach.objects.create(club=club, player=coach)
    return club


def add_member(club: Club, name: str) -> Member:
    player = Player.objects.create(guest_name=name, circle=club.code, card_mark="first")
    member = Member.objects.create(club=club, player=player)
    Card.objects.create(member=member, digest=get_random_string(64))
    return member


def enrol(club: Club, name: str) -> tuple[Member, str]:
    """A member, and the code on their card."""
    [(member, secret)] = joining.add_members(club=club, ticks=[f"0:{name}"])
    return member, secret.grouped


def ticked(page: str) -> list[str]:
    return [unescape(each) for each in re.findall(r'name="add" value="([^"]*)" checked', page)]


def codes_on(page: str) -> list[str]:
    return re.findall(r'data-card="([^"]*)"', page)


def add_account(club: Club, account: Player) -> Member:
    return Member.objects.create(club=club, player=account)


def card_client(member: Member) -> Client:
    client = Client()
    session = client.session
    session[CARD_KEY] = {"player": member.player.pk, "mark": member.player.card_mark}
    session.save()
    return client
