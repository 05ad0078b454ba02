from django.urls import path

from hosting import health
from hosting.first_admin.views import first_admin

urlpatterns = [
    path("healthz", health.healthz),
    path("readyz", health.readyz),
    path("metrics", health.metrics),
    path("first-admin/<str:key>/", first_admin, name="first_admin"),
]
