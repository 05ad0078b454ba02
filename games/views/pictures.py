"""The images that a shared link unfurls with."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games import audience
from games.formats import catalog, pictures
from games.forms.terms import OpeningForm


@require_safe
@cache_control(max_age=86400)
def of_format(request: HttpRequest, name: str) -> HttpResponse:
    format = catalog.format_at(name)
    position = OpeningForm(query=request.GET, format=format).position or pictures.sample(format)
    return HttpResponse(pictures.as_png(position), content_type="image/png")


@require_safe
@cache_control(no_cache=True)
def of_round(request: HttpRequest, round_id: str) -> HttpResponse:
    position = audience.round_for(request, round_id).position
    return HttpResponse(pictures.as_png(position), content_type="image/png")
