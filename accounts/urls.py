from django.urls import path

from accounts import views

urlpatterns = [
    path("", views.profile, name="profile"),
    path("resend/", views.resend_confirmation, name="resend_confirmation"),
    path("export/", views.export, name="export_data"),
    path("delete/", views.delete, name="delete_account"),
]
