"""The edges of `common.repeats`. Its main work is in `tests/accounts/test_repeats.py`."""

import asyncio

import pytest
from django.http import HttpResponse

from common.repeats import AnswerRepeatsOnce, FinishPosts


@pytest.mark.parametrize(
    ("first", "second", "times_acted"),
    [
        ({}, {}, 1),
        ({"HTTP_ACCEPT": "application/json"},) * 2 + (2,),
        ({"content_type": "application/json"},) * 2 + (2,),
        ({"HTTP_AUTHORIZATION": "Bearer a"}, {"HTTP_AUTHORIZATION": "Bearer b"}, 2),
    ],
    ids=["a repeat", "a script's polling", "a body that is no form", "two bots"],
)
def test_only_one_senders_form_is_a_repeat(rf, first, second, times_acted):
    acted, rf.cookies["csrftoken"] = [], "secret"
    middleware = AnswerRepeatsOnce(lambda request: acted.append(request) or HttpResponse())
    for options in (first, second):
        middleware(rf.post("/", {"name": "Ada"}, **options))
    assert len(acted) == times_acted


def test_a_streamed_answer_to_a_post_hears_that_its_reader_has_gone():
    arriving, heard = iter(("http.request", "http.disconnect")), []

    async def receive():
        return {"type": next(arriving)}

    async def send(message):
        pass

    async def export(scope, receive, send):
        await receive()
        await send({"type": "http.response.start"})
        heard.append(await asyncio.wait_for(receive(), 5))

    asyncio.run(FinishPosts(export)({"method": "POST"}, receive, send))
    assert heard == [{"type": "http.disconnect"}]
