from allauth.account import urls as allauth
from django.urls import URLPattern, path
from django.views import View

from accounts.signin import views

_OURS: dict[str, type[View]] = {
    "account_signup": views.SignUp,
    "account_confirm_email": views.Confirm,
    "account_email": views.ChangeEmail,
    "account_change_password": views.ChangePassword,
    "account_reset_password": views.AskForReset,
    "account_reset_password_from_key": views.Reset,
}

urlpatterns = [
    path("resend/", views.resend_confirmation, name="resend_confirmation"),
    *(
        URLPattern(route.pattern, _OURS[route.name].as_view(), name=route.name)
        if route.name in _OURS
        else route
        for route in allauth.urlpatterns
    ),
]
