"""What `serve` prints once it is ready."""

import io

import segno
from django.conf import settings


def welcome(*, here: str, for_friends: str, admin_invitation: list[str]) -> str:
    lines = ["", f"Plumbline is ready at {here}/"]
    if for_friends:
        segno.make_qr(f"{for_friends}/").terminal(picture := io.StringIO(), compact=True, border=2)
        lines += [f"Friends on your network can join at {for_friends}/", "", picture.getvalue()]
    if settings.IS_HTTPS and not settings.ALLAUTH_TRUSTED_PROXY_COUNT:
        lines.append("Set PLUMBLINE_PROXY_COUNT, or all visitors share the proxy's rate limits.")
    return "\n".join([*lines, *admin_invitation, "Press Ctrl-C to stop."])
