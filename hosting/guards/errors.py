"""Pages that say what went wrong."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from common.refusals import Forbidden, NotFound, Refusal, Unavailable


def explain(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if request.headers.get("Accept") == "application/json":
        return JsonResponse({"error": str(refusal), "code": refusal.code}, status=refusal.status)
    if isinstance(refusal, Unavailable):
        # Without the request, the page asks nothing of the database.
        page = render_to_string("refusal.html", {"refusal": refusal})
        return HttpResponse(page, status=refusal.status)
    return render(request, "refusal.html", {"refusal": refusal}, status=refusal.status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "The request was too large or malformed, or it named a host that is not this site."
    return HttpResponse(render_to_string("refusal.html", {"refusal": Refusal(message)}), status=400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, Forbidden("Your account may not do that."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, NotFound("There is no page at this address."))


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "This page has expired, or cookies are off. Go back, reload it and try again."
    return explain(request, Forbidden(message))
