"""Spaces and brackets that code puts between translated words."""

import pytest
from django.utils import translation

from common.templatetags.wording import percent
from common.wording import as_paragraph, aside


@pytest.mark.parametrize(
    ("language", "paragraph", "bracketed", "share"),
    [
        ("en-gb", "A. B. C.", " (x)", "75%"),
        ("de", "A. B. C.", " (x)", "75\N{NO-BREAK SPACE}%"),
        ("zh-hans", "A.B.C.", "\uff08x\uff09", "75%"),
    ],
)
def test_they_follow_the_language(language, paragraph, bracketed, share):
    with translation.override(language):
        assert as_paragraph("A.", "", "B.", None, "C.") == paragraph
        assert as_paragraph() == ""
        assert aside("x") == bracketed
        assert percent(75) == share
