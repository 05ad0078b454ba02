from django.urls import path

from accounts.bots import views

urlpatterns = [
    path("me/", views.me, name="bot_me"),
    path("openapi.json", views.openapi, name="openapi"),
]
