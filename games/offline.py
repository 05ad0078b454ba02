"""The page that a browser keeps for when the site cannot be reached."""

from functools import lru_cache
from hashlib import sha256
from urllib.parse import urlencode

from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation

from common import identity


def page(language: str, site_name: str) -> str:
    """It is drawn without a request, so it can hold nothing of whoever asked for it."""
    with translation.override(language):
        context = {"language": language, "site_name": site_name}
        return render_to_string("installed/offline.html", context)


def worker_address(language: str) -> str:
    """It changes with the page, and a browser replaces a worker whose address has changed."""
    query = {
        "page": reverse("offline", args=[language]),
        "edition": _edition(language, identity.last_known().name),
    }
    return f"{static('js/offline/worker.js')}?{urlencode(query)}"


@lru_cache(maxsize=64)
def _edition(language: str, site_name: str) -> str:
    """The page names its files by their hashes, so this covers them too."""
    return sha256(page(language, site_name).encode()).hexdigest()[:12]
