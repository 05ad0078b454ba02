import gc
import os
import sys
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from hosting import data_folder
from hosting.first_admin import claims
from hosting.serving import network, preparation, workers
from hosting.serving.children import Children
from hosting.serving.welcome import welcome


class Command(BaseCommand):
    help = "Prepare everything and serve the site, with its workers."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets your network join.")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--web-only",
            action="store_true",
            help="Start no workers and prepare nothing: `prepare`, `worker` and `beat` do that.",
        )

    def handle(self, *args: Any, host: str, port: int, web_only: bool, **options: Any) -> None:
        if web_only and not settings.REDIS_URL:
            raise CommandError("--web-only needs REDIS_URL, to reach workers in other processes.")
        network.allow_many_sockets()
        listener = network.listen(host, port)
        public = settings.SITE_URL
        here, for_friends = self._open_to_visitors(host, listener.getsockname()[1])
        invitation = []
        with suppress(KeyboardInterrupt), listener, ExitStack() as running:
            if web_only:
                preparation.check_release()
            else:
                running.enter_context(data_folder.held())
                preparation.prepare(sys.stdout)
                invitation = claims.invitation(public or here)
                if settings.REDIS_URL:
                    running.callback(Children().stop)
                else:
                    workers.start_in_threads()
            text = welcome(here=here, for_friends=for_friends, admin_invitation=invitation)
            # Importing Daphne installs Twisted's reactor, which no other command wants.
            web = import_module("hosting.serving.web")
            gc.freeze()  # or each full collection walks all of Django and Numba while players wait
            web.serve(listener, lambda: print(text, flush=True))
        print("\nStopped.", flush=True)
        os._exit(0)  # a worker thread may be deep in a search, and all that matters is stored

    def _open_to_visitors(self, host: str, port: int) -> tuple[str, str]:
        """The address for this machine, and any for the rest of the network."""
        names = network.names_for(host)
        settings.ALLOWED_HOSTS += names
        best = f"http://{names[0]}:{port}"
        # For links in mail, which workers send. Those in other processes read the environment.
        settings.LOCAL_URL = os.environ.setdefault("PLUMBLINE_LOCAL_URL", best)
        if host not in network.EVERY_ADDRESS:
            return best, ""
        for_friends = "" if settings.SITE_URL else best
        settings.SITE_URL = settings.SITE_URL or for_friends
        return f"http://127.0.0.1:{port}", for_friends
