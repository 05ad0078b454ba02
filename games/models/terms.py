from dataclasses import asdict

from django.db import models
from django.utils.translation import pgettext_lazy

from engine.rules.formats import Format
from engine.rules.gravity import Direction
from games.values.clocks import Clock
from games.values.terms import Opening, Terms

FORMAT_LENGTH = 24


class CarriesTerms(models.Model):
    """The columns that hold a `Terms`. A new term goes here, in `Terms` and in `TermsForm`."""

    format = models.CharField(pgettext_lazy("terms of a round", "format"), max_length=FORMAT_LENGTH)
    clock = models.CharField(pgettext_lazy("terms of a round", "clock"), max_length=12, blank=True)
    is_match = models.BooleanField(pgettext_lazy("terms of a round", "match"), default=False)
    is_rated = models.BooleanField(pgettext_lazy("terms of a round", "rated"), default=False)
    # Empty for the empty board.
    opening = models.JSONField(
        pgettext_lazy("terms of a round", "opening"), default=dict, blank=True
    )

    class Meta:
        abstract = True

    @property
    def terms(self) -> Terms:
        opening = Opening(
            tuple(self.opening.get("moves", ())),
            tuple(map(Direction, self.opening.get("directions", ()))),
            self.opening.get("is_even", False),
        )
        return Terms(
            Format.parse(self.format), self.time_control, self.is_match, self.is_rated, opening
        )

    @terms.setter
    def terms(self, terms: Terms) -> None:
        self.format, self.clock = str(terms.format), str(terms.clock or "")
        self.is_match, self.is_rated = terms.is_match, terms.is_rated
        self.opening = {name: value for name, value in asdict(terms.opening).items() if value}

    @property
    def time_control(self) -> Clock | None:
        return Clock.parse(self.clock) if self.clock else None
