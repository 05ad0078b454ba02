from typing import Any

from django.contrib import admin
from django.contrib.admin.helpers import AdminForm
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def ask(
    page: admin.ModelAdmin[Any], request: HttpRequest, form: Form, *, title: str, **words: str
) -> HttpResponse:
    """A page of the admin with one small form. `words` are its `lead`, `button` and `way_back`."""
    context = {
        **page.admin_site.each_context(request),
        "opts": page.opts,
        "title": title,
        "form": AdminForm(form, [(None, {"fields": list(form.fields)})], {}),  # type: ignore[arg-type]
    }
    return render(request, "admin/owner/ask.html", context | words)
