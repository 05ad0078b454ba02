from typing import Any

from django import template

from rooms.forms import CodeForm

register = template.Library()


@register.inclusion_tag("rooms/code_form.html")
def code_field(form: CodeForm | None = None) -> dict[str, Any]:
    return {"form": form or CodeForm()}
