from django.urls import path

from rooms import views

urlpatterns = [
    path("rooms/new/", views.new_room, name="new_room"),
    path("rooms/join/", views.find_room, name="find_room"),
    path("r/<str:typed>/", views.room, name="room"),
    path("r/<str:typed>/qr.svg", views.qr_code, name="room_qr"),
]
