from django.urls import path

from laboratory.views import designer, game_page, testing

urlpatterns = [
    path("four-in-a-row/", game_page.setup, name="four_in_a_row"),
    path("games/<str:name>/", game_page.setup, name="format"),
    path("games/<str:name>/preferences/", game_page.save_setup, name="save_setup"),
    path("games/<str:name>/forget/", game_page.reset_memory, name="reset_memory"),
    path("games/<str:name>/unsave/", designer.unsave, name="unsave_game"),
    path("games/<str:name>/test/", testing.test, name="test_format"),
    path("games/<str:name>/openings/", testing.seek_openings, name="seek_openings"),
    path("games/<str:name>/practise/", testing.practise, name="practise_format"),
    path("games/<str:name>/watch/", testing.watch_any, name="watch_any"),
    path("games/<str:name>/watch/<int:number>/", testing.watch, name="watch"),
    path("games/<str:name>/watch/<int:number>/moves/", testing.watched_moves, name="watched"),
    path("more-games/", designer.designer, name="designer"),
    path("more-games/describe/", designer.describe, name="describe_format"),
]
