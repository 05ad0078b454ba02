from django import forms
from django.utils.translation import gettext_lazy

from clubs.models.terms import MAX_TERM_NAME_LENGTH
from common.names import NameField

MOST_COUNTED = 99


class TermForm(forms.Form):
    name = NameField(
        # Translators: A term is a school term or a season: a run of events with one table.
        label=gettext_lazy("Name of the term"),
        max_length=MAX_TERM_NAME_LENGTH,
        required=False,
    )
    best = forms.IntegerField(
        label=gettext_lazy("Best events to count"),
        help_text=gettext_lazy(
            "With 5, each member’s five best events count, so a missed week costs less. "
            "Leave it empty to count them all."
        ),
        min_value=1,
        max_value=MOST_COUNTED,
        required=False,
    )
