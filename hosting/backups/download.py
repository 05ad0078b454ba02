"""The admin's page for taking the latest backup off the site."""

import asyncio
import logging
from collections.abc import AsyncIterator
from typing import BinaryIO

from allauth.account.forms import ReauthenticateForm
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from common.http import attachment, posted, shows_a_form
from hosting.backups import folder
from owner import log

logger = logging.getLogger(__name__)

_CHUNK_BYTES = 1 << 18


@shows_a_form
def download_backup(request: HttpRequest) -> HttpResponseBase:
    if not request.user.is_superuser:
        raise PermissionDenied
    backup, form = folder.latest(), ReauthenticateForm(posted(request), user=request.user)
    if backup and form.is_valid():
        return _send(backup, user_id=request.user.pk)
    page = {"title": gettext("Download the latest backup"), "backup": backup, "form": form}
    return render(request, "admin/download_backup.html", admin.site.each_context(request) | page)


def _send(backup: folder.Backup, *, user_id: int) -> StreamingHttpResponse:
    name = backup.path.name
    log.note_download(by_id=user_id, name=name)
    logger.warning("User %d downloaded the backup %s.", user_id, name)
    # With no length given, it is read no faster than the client takes it. Nor may nginx spool it.
    headers = attachment(name.removeprefix("plumbline-")) | {"X-Accel-Buffering": "no"}
    chunks = _chunks(backup.path.open("rb"))
    return StreamingHttpResponse(chunks, content_type="application/gzip", headers=headers)


async def _chunks(file: BinaryIO) -> AsyncIterator[bytes]:
    with file:
        while chunk := await asyncio.to_thread(file.read, _CHUNK_BYTES):
            yield chunk
