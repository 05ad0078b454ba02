from django.urls import path
from django.views.generic import TemplateView

from games.formats.descriptions import GRAVITY_BLURBS
from games.views import history, home, installed, pictures, play

guide = TemplateView.as_view(
    template_name="games/guide.html", extra_context={"gravities": GRAVITY_BLURBS}
)

urlpatterns = [
    path("", home.home, name="home"),
    path("site.webmanifest", installed.manifest, name="manifest"),
    path("offline/<slug:language>/", installed.offline, name="offline"),
    path("rules/", guide, name="guide"),
    path("preferences/", home.save_display, name="save_display"),
    path("games/<str:name>/picture.png", pictures.of_format, name="format_picture"),
    path("rounds/<slug:round_id>/", play.play, name="round"),
    path("rounds/<slug:round_id>/again/", play.play_again, name="play_again"),
    path("rounds/<slug:round_id>/replay/", history.replay, name="replay"),
    path("rounds/<slug:round_id>/picture.png", pictures.of_round, name="round_picture"),
    path("rounds/<slug:round_id>/export.txt", history.export_text, name="export_round_text"),
    path("rounds/<slug:round_id>/export.json", history.export_json, name="export_round_json"),
    path("rounds/<slug:round_id>/export.sgf", history.export_sgf, name="export_round_sgf"),
    path("my-games/", history.my_games, name="my_games"),
]
