"""How much of the site's time one visitor may take."""

from django.utils.translation import gettext_lazy as _

from common.limits import RateLimit

NEW_ROUNDS = RateLimit(
    "rounds_per_min", 60, _("You are starting games very quickly. Wait a minute.")
)
COMPUTER_MOVES = RateLimit(
    "computer_moves_per_min",
    60,
    _("You have asked the computer for too many moves. Wait a minute."),
)
