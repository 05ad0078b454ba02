from django.urls import path

from rooms.news.views import news
from rooms.views import invitations, mail, page, seats

urlpatterns = [
    path("news/", news, name="news"),
    path("rooms/new/", invitations.new_room, name="new_room"),
    path("rooms/join/", invitations.find_room, name="find_room"),
    path("r/<str:typed>/", page.room, name="room"),
    path("r/<str:typed>/qr.svg", invitations.qr_code, name="room_qr"),
    path("r/<str:typed>/seat.svg", seats.private_qr_code, name="seat_qr"),
    path("r/<str:typed>/seat/", seats.ask_for_seat, name="ask_for_seat"),
    path("r/<str:typed>/seat/<slug:key>/", seats.take_seat, name="take_seat"),
    path("turn-mail/<str:token>/", mail.unsubscribe, name="turn_mail"),
]
