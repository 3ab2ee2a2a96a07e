from contextlib import contextmanager

import pytest

from bot.cards import refusals
from bot.rules.refusal import Refusal


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.reason == reason
    assert refusals.sentence(caught.value)
