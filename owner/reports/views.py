from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from accounts.players import find_player
from common.http import posted, shows_a_form
from common.limits import address_of
from common.refusals import Refusal
from common.stand_ins import shown_name
from owner.models import Report
from owner.reports import filing, scenes


class ReportForm(forms.Form):
    reason = forms.ChoiceField(
        label=_("What is wrong?"),
        choices=[
            (Report.Reason.NAME, _("Their name")),
            (Report.Reason.CONDUCT, _("What they did")),
        ],
        initial=Report.Reason.NAME,
        widget=forms.RadioSelect,
    )
    details = forms.CharField(
        label=_("What happened?"),
        help_text=_("You can leave this empty if it is about a name."),
        required=False,
        max_length=1000,
        widget=forms.Textarea({"rows": 4, "dir": "auto"}),
    )

    def __init__(self, scene: scenes.Scene, data: Any) -> None:
        super().__init__(data)
        people = [
            (key, shown_name(name) or gettext("The organiser")) for key, name in scene.names.items()
        ]
        is_plain = len(people) == 1
        self.only_name = shown_name(scene.names[people[0][0]]) if is_plain else ""
        self.fields["player"] = forms.TypedChoiceField(
            label=gettext("Who is it about?"),
            choices=[("", gettext("Choose a player")), *people],
            coerce=int,
            initial=people[0][0] if is_plain else None,
            widget=forms.HiddenInput if is_plain else forms.Select,
        )
        self.order_fields(["player"])

    def clean_details(self) -> str:
        details: str = self.cleaned_data["details"]
        if self.cleaned_data.get("reason") == Report.Reason.CONDUCT and not details:
            raise forms.ValidationError(gettext("Say in a few words what they did."))
        return details


@shows_a_form
@never_cache
def report(request: HttpRequest, place: str, key: str) -> HttpResponse:
    viewer, status = find_player(request), 200
    as_it_was = scenes.Scene.unsealed(request.POST.get("scene", ""))
    scene = as_it_was or scenes.find(request, place, key, viewer)
    form = ReportForm(scene, posted(request))
    if form.is_valid():
        try:
            filing.file(
                scene=scene,
                player_id=form.cleaned_data["player"],
                reason=form.cleaned_data["reason"],
                details=form.cleaned_data["details"],
                by=viewer,
                address=address_of(request),
            )
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            status = refusal.status
        else:
            messages.success(request, gettext("Thank you. Your report has been sent."))
            return HttpResponseRedirect(scene.way_back)
    return render(request, "owner/report.html", {"scene": scene, "form": form}, status=status)
