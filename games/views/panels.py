"""What the apps above put first on the home page."""

from collections.abc import Callable

from django.http import HttpRequest

# Each gives a rendered template, or "" when it has nothing for this visitor.
HOME_PANELS: list[Callable[[HttpRequest], str]] = []
