from io import BytesIO
from typing import Any

import segno
from django.http import HttpResponse


def qr_response(link: str) -> HttpResponse:
    picture: Any = BytesIO()
    segno.make_qr(link).save(picture, "svg", light="#fff", omitsize=True)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")
