"""Clubs and their people, made directly."""

from django.test import Client

from accounts.models import Player
from accounts.players import CARD_KEY
from clubs.models import Club, Coach, Member
from rooms import codes


def make_club(coach: Player, name="Thursday Club") -> Club:
    club = Club.objects.create(code=codes.unused_code(), name=name)
    Coach.objects.create(club=club, player=coach)
    return club


def add_member(club: Club, name: str) -> Member:
    player = Player.objects.create(guest_name=name, circle=club.code)
    return Member.objects.create(club=club, player=player)


def add_account(club: Club, account: Player) -> Member:
    return Member.objects.create(club=club, player=account)


def card_client(member: Member) -> Client:
    client = Client()
    session = client.session
    session[CARD_KEY] = {"player": member.player.pk, "mark": member.player.card_mark}
    session.save()
    return client
