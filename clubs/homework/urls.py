from django.urls import include, path

from clubs.homework.views import homework, progress

_HOMEWORK = [
    path("", homework.index, name="club_homework"),
    path("new/<slug:kind>/", homework.new, name="new_homework"),
    path("<int:number>/start/", homework.start, name="start_homework"),
    path("<int:number>/put-away/", homework.put_away, name="put_homework_away"),
    path("<int:number>/bring-back/", homework.bring_back, name="bring_homework_back"),
    path("<int:number>/delete/", homework.delete, name="delete_homework"),
]
_PROGRESS = [
    path("", progress.grid, name="club_progress"),
    path("catch-up/", progress.catch_up, name="club_catch_up"),
    path("<int:number>/<int:ply>/", progress.mistake, name="club_mistake"),
]

urlpatterns = [
    path("c/<slug:code>/homework/", include(_HOMEWORK)),
    path("c/<slug:code>/progress/", include(_PROGRESS)),
]
