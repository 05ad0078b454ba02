from django.urls import path, register_converter
from django.urls.converters import IntConverter

from rooms.challenges.views import answers, lobby, players


class KeyConverter(IntConverter):
    regex = "[0-9]{1,18}"  # a longer number would overflow the database's integers


register_converter(KeyConverter, "key")

urlpatterns = [
    path("play/", lobby.lobby, name="lobby"),
    path("play/invitations/", lobby.invitations, name="invitations"),
    path("play/<key:challenge_id>/", answers.show, name="challenge"),
    path("play/<key:challenge_id>/accept/", answers.accept, name="accept_challenge"),
    path("play/<key:challenge_id>/decline/", answers.decline, name="decline_challenge"),
    path("play/<key:challenge_id>/withdraw/", lobby.withdraw, name="withdraw_challenge"),
    path("players/blocked/", players.blocked, name="blocked_players"),
    path("players/<key:player_id>/block/", players.block, name="block_player"),
    path("players/<key:player_id>/unblock/", players.unblock, name="unblock_player"),
    path("rounds/<slug:round_id>/players/", players.of_round, name="round_players"),
]
