from collections.abc import Sequence

import pytest

from common.mail import postman


def deliver():
    """What the postman's thread does on a running site."""
    for mail in postman.claim_due(1000):
        postman.record(mail, postman.send(mail))


class Delivered(Sequence):
    def __init__(self, messages):
        self._messages = messages

    def _all(self):
        deliver()
        return self._messages

    def __getitem__(self, index):
        return self._all()[index]

    def __len__(self):
        return len(self._all())

    def __eq__(self, other):
        return self._all() == other

    def __repr__(self):
        return repr(self._messages)

    def clear(self):
        self._all().clear()

    def pop(self, index=-1):
        return self._all().pop(index)


@pytest.fixture
def mailoutbox(mailoutbox):
    """Whatever is due is delivered whenever a test looks."""
    return Delivered(mailoutbox)
