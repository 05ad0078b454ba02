from django.urls import path

from ratings import views

urlpatterns = [
    path("leaderboard/", views.leaderboard, name="leaderboard"),
    path("players/me/", views.own_profile, name="own_profile"),
    path("players/me/visibility/", views.set_visibility, name="profile_visibility"),
    path("players/<int:player_id>/", views.profile, name="player_profile"),
]
