from django.urls import path

from rooms import views
from rooms.views import mail, seats

urlpatterns = [
    path("rooms/new/", views.new_room, name="new_room"),
    path("rooms/join/", views.find_room, name="find_room"),
    path("r/<str:typed>/", views.room, name="room"),
    path("r/<str:typed>/qr.svg", views.qr_code, name="room_qr"),
    path("r/<str:typed>/seat.svg", seats.private_qr_code, name="seat_qr"),
    path("r/<str:typed>/seat/", seats.ask_for_seat, name="ask_for_seat"),
    path("r/<str:typed>/seat/<slug:key>/", seats.take_seat, name="take_seat"),
    path("turn-mail/<str:token>/", mail.unsubscribe, name="turn_mail"),
]
