from rooms.views.invitations import find_room, new_room, qr_code
from rooms.views.page import room

__all__ = ["find_room", "new_room", "qr_code", "room"]
