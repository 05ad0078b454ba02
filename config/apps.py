from django.apps import AppConfig
from django.core.checks import register

from config.celery import app
from hosting.checks import check_hosting


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        app.set_default()  # so that tasks queued from any thread use this broker
        register(check_hosting, deploy=True)
