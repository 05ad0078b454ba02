import os

from django.core.asgi import get_asgi_application
from django.utils.module_loading import import_string

from hosting.serving.static_memory import RememberStaticFiles

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

# Consumers import models, so Django must be set up before the routes are loaded.
_pages = RememberStaticFiles(get_asgi_application())
application = import_string("config.routing.make_router")(_pages)
import_string("common.uptime.keep_noting")()
import_string("common.mail.postman.start")()
import_string("hosting.watch.chores.start")()
