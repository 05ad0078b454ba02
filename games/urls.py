from django.urls import path
from django.views.generic import TemplateView

from games.formats.catalog import GRAVITY_BLURBS
from games.views import designer, formats, history, home, laboratory, levels, pictures, play

guide = TemplateView.as_view(
    template_name="games/guide.html", extra_context={"gravities": GRAVITY_BLURBS}
)

urlpatterns = [
    path("", home.home, name="home"),
    path("site.webmanifest", home.manifest, name="manifest"),
    path("rules/", guide, name="guide"),
    path("preferences/", home.save_display, name="save_display"),
    path("four-in-a-row/", formats.setup, name="four_in_a_row"),
    path("games/<str:name>/", formats.setup, name="format"),
    path("games/<str:name>/preferences/", formats.save_setup, name="save_setup"),
    path("games/<str:name>/forget/", formats.reset_memory, name="reset_memory"),
    path("games/<str:name>/unsave/", designer.unsave, name="unsave_game"),
    path("games/<str:name>/picture.png", pictures.of_format, name="format_picture"),
    path("games/<str:name>/test/", laboratory.test, name="test_format"),
    path("games/<str:name>/practise/", laboratory.practise, name="practise_format"),
    path("games/<str:name>/watch/", laboratory.watch_any, name="watch_any"),
    path("games/<str:name>/watch/<int:number>/", laboratory.watch, name="watch"),
    path("games/<str:name>/watch/<int:number>/moves/", laboratory.watched_moves, name="watched"),
    path("more-games/", designer.designer, name="designer"),
    path("more-games/describe/", designer.describe, name="describe_format"),
    path("rounds/<slug:round_id>/", play.play, name="round"),
    path("rounds/<slug:round_id>/again/", play.play_again, name="play_again"),
    path("rounds/<slug:round_id>/level/", levels.level_news, name="level_news"),
    path("rounds/<slug:round_id>/replay/", history.replay, name="replay"),
    path("rounds/<slug:round_id>/picture.png", pictures.of_round, name="round_picture"),
    path("rounds/<slug:round_id>/export.txt", history.export_text, name="export_round_text"),
    path("rounds/<slug:round_id>/export.json", history.export_json, name="export_round_json"),
    path("rounds/<slug:round_id>/export.sgf", history.export_sgf, name="export_round_sgf"),
    path("my-games/", history.my_games, name="my_games"),
]
