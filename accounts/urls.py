from django.urls import include, path

from accounts import views
from accounts.bots import views as bots

urlpatterns = [
    path("", views.profile, name="profile"),
    path("", include("accounts.signin.urls")),
    path("browser/", views.this_browser, name="this_browser"),
    path("afresh/", views.start_afresh, name="start_afresh"),
    path("guests/<int:guest_id>/", views.claim_guest, name="claim_guest"),
    path("guests/<int:guest_id>/back/", views.come_back, name="come_back"),
    path("export/", views.export, name="export_data"),
    path("delete/", views.delete, name="delete_account"),
    path("bots/", bots.bots, name="bots"),
    path("bots/<int:bot_id>/delete/", bots.delete_bot, name="delete_bot"),
    path("bots/<int:bot_id>/tokens/", bots.add_token, name="add_token"),
    path("bots/<int:bot_id>/tokens/<int:token_id>/revoke/", bots.revoke_token, name="revoke_token"),
]
