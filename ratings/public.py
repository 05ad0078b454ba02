"""The host's switch for the pages on which strangers see each other."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.utils.translation import gettext

from common.refusals import NotFound

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


def require_public_pages() -> None:
    if not settings.HAS_PUBLIC_PAGES:
        raise NotFound(gettext("This site’s host has switched off challenges and the leaderboard."))


def public_page(view: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    @wraps(view)
    def guarded(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        require_public_pages()
        return view(*args, **kwargs)

    return guarded
