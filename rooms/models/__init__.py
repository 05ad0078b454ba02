from rooms.models.challenges import Block, Challenge
from rooms.models.mail import TurnMail
from rooms.models.presence import Presence
from rooms.models.room import Offer, Room, RoomQuerySet, Seat, other_seat

__all__ = [
    "Block",
    "Challenge",
    "Offer",
    "Presence",
    "Room",
    "RoomQuerySet",
    "Seat",
    "TurnMail",
    "other_seat",
]
