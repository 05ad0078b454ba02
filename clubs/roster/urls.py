from django.urls import include, path

from clubs.roster.views import cards, clubs, members

_within_a_club = [
    path("members/", members.members, name="club_members"),
    path("members/<int:member_id>/", members.member, name="club_member"),
    path("members/<int:member_id>/export.json", members.export, name="export_member"),
    path("members/<int:member_id>/remove/", members.remove, name="remove_member"),
    path("cards/", cards.replace, name="new_cards"),
    path("settings/", clubs.settings, name="club_settings"),
    path("coaches/", clubs.add_coach, name="add_coach"),
    path("coaches/<int:coach_id>/remove/", clubs.remove_coach, name="remove_coach"),
    path("invitation/", clubs.renew_invitation, name="renew_invitation"),
    path("join/<slug:key>/", clubs.invitation, name="club_invitation"),
    path("leave/", clubs.leave, name="leave_club"),
    path("delete/", clubs.delete, name="delete_club"),
]

urlpatterns = [
    path("clubs/", clubs.index, name="clubs"),
    path("clubs/new/", clubs.new, name="new_club"),
    path("card/", cards.sign_in, name="card"),
    path("card/mine/", cards.mine, name="my_card"),
    path("card/hand-over/", cards.hand_over, name="hand_over"),
    path("c/<str:code>/", include(_within_a_club)),
]
