from django.urls import path

from owner import pages
from owner.reports.views import report

urlpatterns = [
    path("about/", pages.about, name="about"),
    path("privacy/", pages.privacy, name="privacy"),
    path("report/<slug:place>/<slug:key>/", report, name="report"),
]
