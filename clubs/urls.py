from django.urls import include, path

urlpatterns = [
    path("", include("clubs.roster.urls")),
    path("", include("clubs.term.urls")),
    path("", include("clubs.homework.urls")),
]
