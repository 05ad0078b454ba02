from django.contrib import admin
from django.urls import path

from hosting import health
from hosting.backups.download import download_backup
from hosting.first_admin.views import first_admin
from hosting.watch.trial_mail import send_test_mail

urlpatterns = [
    path("healthz", health.healthz),
    path("readyz", health.readyz),
    path("metrics", health.metrics),
    path("first-admin/<str:key>/", first_admin, name="first_admin"),
    path("admin/backup/", admin.site.admin_view(download_backup), name="download_backup"),
    path("admin/test-mail/", admin.site.admin_view(send_test_mail), name="send_test_mail"),
]
