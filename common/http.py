"""Small helpers that every app's views share."""

from collections.abc import Mapping

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from common.refusals import Refusal

shows_a_form = require_http_methods(["GET", "HEAD", "POST"])


def wants_json(request: HttpRequest) -> bool:
    """True for a page's script, and for a bot."""
    return request.headers.get("Accept") == "application/json"


def posted(request: HttpRequest) -> QueryDict | None:
    """The data for a form that is bound on POST, even when every field was left out."""
    return request.POST if request.method == "POST" else None


def require_valid(form: BaseForm) -> None:
    """For a form that no page will show again: refuse with its first error."""
    for name, errors in form.errors.items():
        if name not in form.fields:
            raise Refusal(errors[0])
        # Translators: A field of a form, and what is wrong with it.
        words = gettext("%(label)s: %(error)s")
        raise Refusal(words % {"label": form[name].label, "error": errors[0]})


def attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="plumbline-{name}"'}


def text_download(text: str, name: str) -> HttpResponse:
    kind = "text/plain; charset=utf-8"
    return HttpResponse(text, content_type=kind, headers=attachment(f"{name}.txt"))


def json_download(data: Mapping[str, object], name: str) -> HttpResponse:
    readable = {"indent": 1, "ensure_ascii": False}
    return JsonResponse(data, json_dumps_params=readable, headers=attachment(f"{name}.json"))
