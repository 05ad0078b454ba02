from io import BytesIO
from typing import Any

import segno
from django.http import HttpResponse
from django.utils.safestring import SafeString


def qr_response(link: str) -> HttpResponse:
    picture: Any = BytesIO()
    segno.make_qr(link).save(picture, "svg", light="#fff", omitsize=True)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")


def qr_svg(link: str) -> SafeString:
    """To put in a page, for a link that must not have an address of its own."""
    # With the mask given, segno does not try all eight, which takes most of its time.
    return SafeString(segno.make_qr(link, mask=2).svg_inline(light="#fff", omitsize=True))
