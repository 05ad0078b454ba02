from django.urls import path

from computer import views

urlpatterns = [
    path("rounds/<slug:round_id>/level/", views.level_news, name="level_news"),
]
