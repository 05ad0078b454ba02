from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from common.http import shows_a_form
from rooms.table import turn_mail


@csrf_exempt  # a mail program's one-click POST has no token, and the address is the secret
@shows_a_form
@never_cache
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    player = turn_mail.reader_of(token)
    if request.method == "POST":
        turn_mail.set_wanted(player=player, is_wanted="subscribe" in request.POST)
    return render(request, "rooms/unsubscribe.html", {"is_wanted": turn_mail.is_wanted_by(player)})
