"""A club's terms. Their tables are counted from the events each time, and never stored."""

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext

from clubs.models.roster import Club
from events.models import Entrant, Event

MAX_TERM_NAME_LENGTH = 40


class Term(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="terms")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=MAX_TERM_NAME_LENGTH, blank=True)
    best = models.PositiveSmallIntegerField(null=True)  # how many events count, if not all
    ended_at = models.DateTimeField(null=True)
    # Filled in as it ends. Until then it has each event of the club that no other term has.
    events = models.ManyToManyField(Event, related_name="ended_terms")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["club", "number"], name="each_term_once")]

    def __str__(self) -> str:
        # Translators: A school term or a season, which its coach has not named.
        return self.name or gettext("Term %(number)d") % {"number": self.number}

    def get_absolute_url(self) -> str:
        return reverse("club_term", args=[self.club_id, self.number])


class Leaver(models.Model):
    """Someone who has gone, without their name. It keeps an ended term's ranks as they were."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    joined_at = models.DateTimeField()
    places = models.ManyToManyField(Entrant, related_name="leavers")

    def __str__(self) -> str:
        return gettext("Former member")
