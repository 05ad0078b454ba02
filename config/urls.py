from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from accounts.language_switch import choose_language
from common import script_catalogues
from hosting.guards import errors

admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

handler400, handler403, handler404 = errors.bad_request, errors.forbidden, errors.not_found
handler500 = errors.server_error

urlpatterns = [
    path("", include("games.urls")),
    path("", include("computer.urls")),
    path("", include("laboratory.urls")),
    path("", include("ratings.urls")),
    path("", include("rooms.urls")),
    path("", include("events.urls")),
    path("", include("rooms.challenges.urls")),
    path("", include("studies.urls")),
    path("", include("clubs.urls")),
    path("", include("owner.urls")),
    path("accounts/", include("accounts.urls")),
    path("language/", choose_language, name="choose_language"),
    path(
        "words/<slug:language>.<slug:digest>.js", script_catalogues.serve, name="script_catalogue"
    ),
    path("api/", include("accounts.bots.urls")),
    path("", include("hosting.urls")),
    path("admin/password_change/", RedirectView.as_view(pattern_name="account_change_password")),
    path("admin/", admin.site.urls),
    path("favicon.ico", RedirectView.as_view(url="/static/icon.svg")),
]
